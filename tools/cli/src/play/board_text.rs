//! A board screen's tiles, sorted by their roles. A terminal places them itself.

use baghchal_app::{BoardScene, BoardScreen, Control, Tile, TileRole};
use baghchal_core::rules::Side;

pub struct BoardText<'a> {
    pub scene: &'a BoardScene,
    /// The far player first.
    pub players: Vec<Player<'a>>,
    pub status: &'a str,
    pub is_over: bool,
    /// With whether it is a warning.
    pub note: Option<(&'a str, bool)>,
    pub progress: Option<f32>,
    pub prompts: Vec<Control>,
    pub controls: Vec<Control>,
    pub moves: Vec<ListedMove<'a>>,
}

pub struct Player<'a> {
    pub side: Side,
    pub name: &'a str,
    pub detail: &'a str,
    pub active: bool,
    /// With whether little time is left.
    pub clock: Option<(&'a str, bool)>,
}

pub struct ListedMove<'a> {
    pub action: &'a str,
    /// A bad move's ends in a question mark, since a terminal may have no colour.
    pub text: String,
    pub current: bool,
    pub lead: Option<f32>,
    pub mistake: bool,
}

impl<'a> BoardText<'a> {
    pub fn of(BoardScreen { scene, layout }: &'a BoardScreen) -> Self {
        let (players, status, is_over, note, progress, prompts, controls, moves) =
            Default::default();
        let mut board =
            Self { scene, players, status, is_over, note, progress, prompts, controls, moves };
        let moves = layout.scroller.iter().flat_map(|moves| &moves.tiles);
        layout.tiles.iter().chain(moves).for_each(|tile| board.add(tile));
        board
    }

    fn add(&mut self, tile: &'a Tile) {
        let (label, action) = (tile.label.as_str(), tile.action.as_deref().unwrap_or_default());
        match tile.role {
            TileRole::Player { side, ref name, ref detail, active } => {
                self.players.push(Player { side, name, detail, active, clock: None });
            }
            TileRole::Clock { urgent } => {
                self.players.last_mut().into_iter().for_each(|it| it.clock = Some((label, urgent)));
            }
            TileRole::Status => self.status = label,
            TileRole::Result => (self.status, self.is_over) = (label, true),
            TileRole::Note { warns } => self.note = Some((label, warns)),
            TileRole::Progress { done } => self.progress = Some(done),
            TileRole::Button { prompt, emphasis, ref shortcut } => {
                let (action, label, shortcut) = (action.into(), label.into(), shortcut.clone());
                let group = if prompt { &mut self.prompts } else { &mut self.controls };
                group.push(Control {
                    action,
                    label,
                    icon: None,
                    enabled: tile.enabled,
                    emphasis,
                    shortcut,
                });
            }
            TileRole::Move { lead, mistake } => {
                let mut text: String =
                    tile.texts.iter().map(|placed| placed.text.as_str()).collect();
                text.extend((mistake && !text.ends_with('?')).then_some('?'));
                self.moves.push(ListedMove { action, text, current: tile.selected, lead, mistake });
            }
            // The terminal has a title bar of its own.
            TileRole::Title | TileRole::Tool | TileRole::History | TileRole::Choice => {}
        }
    }
}
