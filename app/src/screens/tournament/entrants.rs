//! A tournament's players: to add a latecomer, withdraw somebody or take that back, and put a name right.

use super::wording::{describe_list_error, face};
use crate::api::{ListRow, ListSection};
use crate::model::Tournament;
use crate::model::tournament::{Entrant, Format, NameList, distinct};
use crate::runtime::{Content, Nav, Screen, Session, Ui};
use crate::text::tidy;
use crate::widgets::{length_problem, typed_name};

pub(in crate::screens) struct Entrants {
    tournament: Tournament,
    /// The entrant who is shown alone.
    open: Option<usize>,
    /// Their name as typed, or else the latecomers'.
    text: String,
    /// Why the last latecomer was not added.
    problem: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::screens) enum Action {
    Latecomer,
    Admit,
    Open(usize),
    Name(usize),
    Withdraw(usize),
    Done,
}

impl Entrants {
    pub fn new(tournament: Tournament) -> Self {
        Self { tournament, open: None, text: String::new(), problem: None }
    }

    fn all(&self, ui: &Ui<Action>) -> Content {
        let entrants = &self.tournament.entrants;
        let mut order = Vec::from_iter(0..entrants.len());
        order.sort_by_cached_key(|&entrant| entrants[entrant].name.to_lowercase());
        let row = |entrant: usize| {
            let detail = entrants[entrant].withdrawn.then(|| say!(ui, "entrant-withdrawn"));
            let control = ui.control(Action::Open(entrant), self.tournament.name_of(entrant));
            control
                .pictured(face(&self.tournament, entrant, ui.env).unwrap_or("face-guest"), detail)
        };
        let field = ui.field(
            Action::Latecomer,
            say!(ui, "latecomer-field"),
            &self.text,
            false,
            self.problem.clone(),
        );
        let admit =
            ui.control_if(!self.text.trim().is_empty(), Action::Admit, say!(ui, "latecomer-add"));
        let sections =
            vec![ListSection::plain([field]), ListSection::plain(order.into_iter().map(row))];
        Content::list(say!(ui, "entrants"), sections, vec![admit.icon("plus").primary()])
    }

    fn one(&self, entrant: usize, ui: &Ui<Action>) -> Content {
        let name = ui.field(
            Action::Name(entrant),
            say!(ui, "table-name"),
            &self.text,
            false,
            length_problem(&self.text, ui.env),
        );
        let has_left = self.tournament.entrants[entrant].withdrawn;
        let withdraw = ui.switch(
            Action::Withdraw(entrant),
            say!(ui, "entrant-withdrawn"),
            Some(say!(ui, "entrant-withdrawn-detail")),
            has_left,
        );
        let half = (self.tournament.format() == Format::RoundRobin)
            .then(|| ListRow::text(say!(ui, "entrant-annulled-detail")));
        let done = ui.control(Action::Done, say!(ui, "done")).primary();
        Content::list(
            self.tournament.name_of(entrant),
            vec![ListSection::plain([name, withdraw].into_iter().chain(half))],
            vec![done],
        )
    }

    /// Whoever cannot be added stays in the field.
    fn admit(&mut self, cx: &mut Session) {
        let mut names = match NameList::parse(&self.text) {
            Ok(list) => list.names,
            Err(error) => return self.problem = Some(describe_list_error(&error, cx.words())),
        };
        self.tournament.update(&mut cx.store, |tournament| {
            names.retain(|name| {
                let name = distinct(name, tournament.entrants.iter().map(|it| &*it.name));
                !tournament.admit(Entrant::new(name, None))
            });
        });
        let (least, most) = Tournament::SIZES.into_inner();
        self.problem = (!names.is_empty()).then(|| match self.tournament.entrants.len() {
            count if count == most => say!(cx, "entrants-limits", least = least, most = most),
            _ => say!(cx, "latecomer-too-late"),
        });
        self.text = names.join(", ");
    }
}

impl Screen for Entrants {
    type Action = Action;

    const NAME: &str = "entrants";

    fn show(&self, ui: &Ui<Action>) -> Content {
        self.open.map_or_else(|| self.all(ui), |entrant| self.one(entrant, ui))
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        match action {
            Action::Admit => self.admit(cx),
            Action::Open(entrant) => {
                (self.open, self.text) =
                    (Some(entrant), self.tournament.entrants[entrant].name.clone())
            }
            Action::Withdraw(entrant) => {
                self.tournament.update(&mut cx.store, |it| it.entrants[entrant].withdrawn ^= true)
            }
            Action::Done => return self.back(cx),
            Action::Latecomer | Action::Name(_) => {}
        }
        Nav::Stay
    }

    /// A name is saved as it is typed, so that no way of leaving loses it.
    fn edit(&mut self, field: Action, text: String, cx: &mut Session) {
        (self.text, self.problem) = (typed_name(&text), None);
        let name = tidy(&self.text);
        if let Action::Name(entrant) = field
            && !name.is_empty()
            && length_problem(&name, &cx.env).is_none()
        {
            self.tournament.update(&mut cx.store, |tournament| {
                tournament.entrants[entrant].name.clear();
                tournament.entrants[entrant].name =
                    distinct(&name, tournament.entrants.iter().map(|it| &*it.name));
            });
        }
    }

    fn back(&mut self, _: &mut Session) -> Nav {
        (self.text, self.problem) = (String::new(), None);
        if self.open.take().is_some() { Nav::Stay } else { Nav::Back }
    }
}
