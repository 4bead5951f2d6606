//! What a drawn screen has to show: a stage to look at, and a sheet of things to press.
//!
//! The layout turns it into tiles. For a shell that is text only it becomes rows instead.

use qrcodegen::QrCode;

use super::{Chart, GameGraph, RatingGraph};
use crate::api::{Control, ListRow, ListSection};

/// A drawn screen with no board.
pub(crate) struct Page {
    pub stage: Stage,
    pub sheet: Sheet,
    /// Rows that are a tap away when it is drawn, and that text shows at once.
    pub folded: Vec<ListSection>,
}

/// What lies above the sheet, or beside it in a wide window.
pub(crate) enum Stage {
    /// An ornament, which is left out when the sheet needs its room.
    Banner(String),
    Land(Land),
    Chart(Chart),
    Code(QrCode),
}

/// A country's scenery, with a road through it.
pub(crate) struct Land {
    /// As the pictures of its skyline and its props begin.
    pub name: &'static str,
    /// The other places to go.
    pub places: Vec<Card>,
    /// From the foot of the road, each with the button that plays it.
    pub stops: Vec<(Stop, Card)>,
}

/// A character on the road.
#[derive(Clone)]
pub(crate) struct Stop {
    pub face: String,
    /// A medal, or a gift that is yet to be won.
    pub badge: Option<&'static str>,
    /// How far the badge has come down onto it, from 0 to 1.
    pub landed: f64,
    pub is_next: bool,
}

/// Parts from top to bottom. They scroll if they must, but the footer stays in sight.
#[derive(Default)]
pub(crate) struct Sheet {
    pub parts: Vec<Part>,
    pub footer: Vec<Part>,
    /// An icon in its corner.
    pub close: Option<Control>,
}

pub(crate) enum Part {
    /// Cards of one size, each a picture over its caption.
    Grid {
        title: Option<String>,
        cards: Vec<Card>,
    },
    /// A grid, and under it the detail of the card that is chosen.
    ExplainedGrid(Vec<Card>),
    /// Cards side by side, each a picture beside its caption and detail.
    Row {
        title: Option<String>,
        cards: Vec<Card>,
    },
    /// One such card, as wide as the sheet, which lines up with others above and below it.
    Item(Box<Card>),
    Heading(String),
    /// How a game ended, in large type.
    Result(String),
    Text(String),
    Tableau(Tableau),
    /// The road in small, only to be looked at.
    Trail(Vec<Stop>),
    Stepper(Box<Stepper>),
    Switch(Box<Switch>),
    Verdict(Box<Verdict>),
    /// A grid whose pictures are boards, and so are larger.
    Boards(Vec<Card>),
    GameGraph(Box<GameGraph>),
    RatingGraph(Box<RatingGraph>),
}

/// A number between the buttons that lower and raise it.
pub(crate) struct Stepper {
    pub title: String,
    pub value: String,
    pub buttons: [Control; 2],
}

/// A rule that is on or off. The control's label says what holds when it is on.
pub(crate) struct Switch {
    pub control: Control,
    pub is_on: bool,
    /// The same in a word, for screen readers.
    pub state: String,
}

/// What follows from the choices above it, on a panel of its own.
pub(crate) struct Verdict {
    pub text: String,
    /// It is a refusal.
    pub warns: bool,
    /// How far the work on it has come, from 0 to 1.
    pub progress: Option<f32>,
    /// An icon beside it, which stops or starts that work.
    pub control: Option<Control>,
}

/// Two players, and between them what ended their game.
pub(crate) struct Tableau {
    /// Each one's picture, and whether they won.
    pub players: [(String, bool); 2],
    /// Pictures from back to front.
    pub cause: Vec<&'static str>,
    /// If the cause is a piece that was captured, how many were.
    pub captured: Option<u8>,
}

/// A button with a picture.
#[derive(Clone)]
pub(crate) struct Card {
    pub control: Control,
    /// An icon, which is tinted, or a picture in full colour.
    pub picture: String,
    /// What it shows of its label; none if the picture stands alone.
    pub caption: Option<String>,
    pub detail: Option<String>,
    /// Whether it is the chosen one, if it is one of several alternatives.
    pub chosen: Option<bool>,
    /// A small picture on the corner of the other.
    pub badge: Option<&'static str>,
}

impl Control {
    pub(crate) fn with_own_picture(self) -> Card {
        let picture = self.icon.clone().unwrap_or_default();
        self.card(picture)
    }
    pub(crate) fn card(self, picture: impl Into<String>) -> Card {
        let (picture, caption) = (picture.into(), Some(self.label.clone()));
        Card { control: self, picture, caption, detail: None, chosen: None, badge: None }
    }
}

/// Whether a picture is of one colour, to be tinted.
pub(crate) fn is_icon(picture: &str) -> bool {
    picture.starts_with("icon-")
}

impl Card {
    pub fn caption(self, caption: Option<String>) -> Self {
        Self { caption, ..self }
    }

    pub fn detail(self, detail: impl Into<Option<String>>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { chosen: Some(is_chosen), ..self }
    }

    pub fn badge(self, badge: Option<&'static str>) -> Self {
        Self { badge, ..self }
    }

    fn row(&self) -> ListRow {
        let (control, detail) = (self.control.clone(), self.detail.clone());
        ListRow::Button { control, detail, picture: None, selected: self.chosen }
    }
}

impl Part {
    pub fn grid(cards: impl IntoIterator<Item = Card>) -> Self {
        Self::Grid { title: None, cards: cards.into_iter().collect() }
    }

    /// The controls as cards in a row, each with its icon.
    pub fn buttons(controls: impl IntoIterator<Item = Control>) -> Self {
        Self::row(controls.into_iter().map(Control::with_own_picture))
    }

    pub fn row(cards: impl IntoIterator<Item = Card>) -> Self {
        Self::Row { title: None, cards: cards.into_iter().collect() }
    }

    fn cards(&self) -> &[Card] {
        match self {
            Self::Grid { cards, .. }
            | Self::Row { cards, .. }
            | Self::ExplainedGrid(cards)
            | Self::Boards(cards) => cards,
            Self::Item(card) => std::slice::from_ref(card),
            _ => &[],
        }
    }

    fn section(&self) -> ListSection {
        match self {
            Self::Grid { title, cards } | Self::Row { title, cards } => {
                // A picture that stands alone is the lesser choice, wherever it is drawn.
                let mut cards = Vec::from_iter(cards);
                cards.sort_by_cached_key(|card| usize::from(card.caption.is_none()));
                ListSection {
                    title: title.clone(),
                    rows: cards.into_iter().map(Card::row).collect(),
                }
            }
            Self::ExplainedGrid(_) | Self::Item(_) | Self::Boards(_) => {
                ListSection::plain(self.cards().iter().map(Card::row))
            }
            Self::Heading(text) | Self::Result(text) | Self::Text(text) => {
                ListSection::plain([ListRow::text(text.clone())])
            }
            Self::Stepper(stepper) => {
                let fact =
                    ListRow::Fact { title: stepper.title.clone(), value: stepper.value.clone() };
                ListSection::plain(
                    [fact].into_iter().chain(stepper.buttons.clone().map(|it| it.row(None))),
                )
            }
            Self::Switch(switch) => {
                let Control { action, label, .. } = switch.control.clone();
                ListSection::plain([ListRow::Switch {
                    action,
                    title: label,
                    detail: None,
                    on: switch.is_on,
                }])
            }
            Self::Verdict(verdict) => {
                let control = verdict.control.clone().map(|control| control.row(None));
                ListSection::plain([ListRow::text(verdict.text.clone())].into_iter().chain(control))
            }
            Self::Tableau(_) | Self::Trail(_) | Self::GameGraph(_) | Self::RatingGraph(_) => {
                ListSection::plain([])
            }
        }
    }
}

impl Sheet {
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.parts.iter().chain(&self.footer).flat_map(Part::cards)
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.cards().map(|card| &card.control).chain(&self.close)
    }
}

impl Page {
    pub fn new(stage: Stage, parts: Vec<Part>, footer: Vec<Part>) -> Self {
        Self { stage, sheet: Sheet { parts, footer, close: None }, folded: Vec::new() }
    }
    /// The same choices as words: the sections, and the buttons under them.
    pub(super) fn into_rows(self) -> (Vec<ListSection>, Vec<Control>) {
        let mut sections: Vec<_> = self.sheet.parts.iter().map(Part::section).collect();
        sections.extend(self.folded);
        if let Stage::Land(land) = &self.stage {
            sections.push(ListSection::plain(land.places.iter().map(Card::row)));
            sections.push(ListSection::plain(land.stops.iter().map(|(_, card)| card.row())));
        }
        if let Stage::Chart(chart) = &self.stage {
            sections.insert(0, chart.section());
        }
        let footer = self.sheet.footer.iter().flat_map(Part::cards);
        (sections, footer.map(|card| card.control.clone()).collect())
    }
}
