//! One player's face and name, and the ways to back them up, start them afresh or remove them.

use crate::api::{AppDialog, ListSection};
use crate::model::store::PlayerId;
use crate::model::{Entry, Player, Roster};
use crate::runtime::{Content, Env, Nav, Page, Part, Reply, Screen, Session, Stage, Ui};
use crate::text::{FACES, sentences, tidy};
use crate::widgets::{banner_name, length_problem, save_backup, typed_name};

pub(super) struct Profile {
    /// With the name as typed.
    draft: Player,
    is_new: bool,
    shows_faces: bool,
    question: Option<Question>,
}

/// With how many of the player's games are theirs alone, and how many another player has too.
struct Question {
    erasure: Erasure,
    alone: usize,
    shared: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Erasure {
    Reset,
    Remove,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Name,
    ShowFaces,
    Face(&'static str),
    BackUp,
    Ask(Erasure),
    Erase(Erasure),
    Keep,
    Done,
}

impl Profile {
    pub fn new(id: Option<PlayerId>, cx: &mut Session) -> Option<Self> {
        let draft = match id {
            Some(id) => cx.env.roster.get(id)?.clone(),
            None => Player { id: Self::fresh_id(cx), name: String::new(), face: String::new() },
        };
        Some(Self { draft, is_new: id.is_none(), shows_faces: id.is_none(), question: None })
    }

    fn fresh_id(cx: &mut Session) -> PlayerId {
        Roster::load(&mut cx.store).free_id(cx.random_id())
    }

    fn player(&self) -> Player {
        Player { name: tidy(&self.draft.name), ..self.draft.clone() }
    }

    fn problem(&self, env: &Env) -> Option<String> {
        let name = |player: &Player| player.shown_name(&env.words).to_lowercase();
        let is_changed =
            env.roster.get(self.draft.id).is_none_or(|old| name(old) != name(&self.draft));
        let is_taken =
            is_changed && env.roster.players.iter().any(|other| name(other) == name(&self.draft));
        length_problem(&self.draft.name, env)
            .or_else(|| is_taken.then(|| say!(env, "player-name-taken")))
    }

    fn save(&self, cx: &mut Session) {
        let player = self.player();
        if self.problem(&cx.env).is_some() || cx.env.roster.get(player.id) == Some(&player) {
            return;
        }
        if self.is_new {
            let settings = cx.env.settings.for_newcomer();
            cx.store.as_player(player.id, |store| store.write_own(&settings));
        } else {
            Roster::rename_in_games(
                player.id,
                &tidy(&player.shown_name(cx.words())),
                &mut cx.store,
            );
        }
        cx.change_roster(|roster| roster.put(player));
    }

    fn faces(&self, ui: &Ui<Action>) -> Content {
        let cards = FACES.map(|face| {
            ui.control(Action::Face(face), say!(ui, face))
                .card(face)
                .chosen(face == self.draft.face)
        });
        let stage = Stage::Banner(banner_name(ui.env.own_rules().kind(), ui.env));
        Content::page(
            say!(ui, "player-choose-face"),
            Page::new(stage, vec![Part::grid(cards)], Vec::new()),
            ui.env,
        )
    }

    fn dialog(&self, ui: &Ui<Action>) -> Option<AppDialog> {
        let &Question { erasure, alone, shared } = self.question.as_ref()?;
        let (title, label) = match erasure {
            Erasure::Reset => ("player-reset-question", "player-reset"),
            Erasure::Remove => ("player-remove-question", "player-remove"),
        };
        let stays = (shared > 0).then(|| say!(ui, "player-shared-games", count = shared));
        let text = sentences([Some(say!(ui, "player-what-goes", count = alone)), stays]);
        let buttons = vec![
            ui.control(Action::Erase(erasure), say!(ui, label)).destructive(),
            ui.control(Action::Keep, say!(ui, "cancel")),
        ];
        Some(AppDialog::new(
            say!(ui, title, name = self.draft.shown_name(ui.words())),
            Some(text),
            buttons,
        ))
    }
}

impl Screen for Profile {
    type Action = Action;

    const NAME: &str = "profile";

    fn show(&self, ui: &Ui<Action>) -> Content {
        if self.shows_faces {
            return self.faces(ui);
        }
        let (problem, picture) = (self.problem(ui.env), self.draft.picture());
        let done = ui.control_if(problem.is_none(), Action::Done, say!(ui, "done")).primary();
        let face = ui
            .control(Action::ShowFaces, say!(ui, "player-change-face"))
            .pictured(picture, Some(say!(ui, picture)));
        let name =
            ui.field(Action::Name, say!(ui, "player-name-field"), &self.draft.name, false, problem);
        let mut sections = vec![ListSection::plain([face, name])];
        if !self.is_new {
            let control =
                |action: Action, id: &str, icon: &str| ui.control(action, say!(ui, id)).icon(icon);
            let mut controls = vec![
                control(Action::BackUp, "player-back-up", "save"),
                control(Action::Ask(Erasure::Reset), "player-reset", "rematch").destructive(),
            ];
            let remove =
                || control(Action::Ask(Erasure::Remove), "player-remove", "trash").destructive();
            controls.extend(ui.env.roster.has_several().then(remove));
            sections
                .push(ListSection::plain(controls.into_iter().map(|control| control.row(None))));
        }
        let title = ui
            .env
            .roster
            .get(self.draft.id)
            .map_or_else(|| say!(ui, "player-add"), |it| it.shown_name(ui.words()));
        Content::list(title, sections, vec![done]).dialog(self.dialog(ui))
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let id = self.draft.id;
        match action {
            Action::Name | Action::Keep => self.question = None,
            Action::ShowFaces => self.shows_faces = true,
            Action::Face(face) => (self.draft.face, self.shows_faces) = (face.to_owned(), false),
            Action::BackUp => {
                self.save(cx);
                save_backup(Some(id), cx);
            }
            Action::Ask(erasure) => {
                let games: Vec<Entry> = cx.store.as_player(id, |store| Entry::all(store).collect());
                let shared = games.iter().filter(|entry| entry.game.holders.len() > 1).count();
                self.question = Some(Question { erasure, alone: games.len() - shared, shared });
            }
            Action::Erase(Erasure::Reset) => {
                self.save(cx);
                let (fresh, settings) = (Self::fresh_id(cx), cx.env.settings.for_newcomer());
                cx.change_roster(|roster| roster.reset(id, fresh));
                cx.store.as_player(fresh, |store| store.write_own(&settings));
                return Nav::Back;
            }
            Action::Erase(Erasure::Remove) => {
                cx.change_roster(|roster| roster.remove(id));
                return Nav::Back;
            }
            Action::Done if self.is_new => {
                self.save(cx);
                return Nav::Answer(Reply::Player(Some(id)));
            }
            Action::Done => return Nav::Back,
        }
        Nav::Stay
    }

    fn edit(&mut self, _: Action, text: String, _: &mut Session) {
        self.draft.name = typed_name(&text);
    }

    fn back(&mut self, _: &mut Session) -> Nav {
        let has_face = !self.draft.face.is_empty();
        if std::mem::take(&mut self.shows_faces) && has_face { Nav::Stay } else { Nav::Back }
    }

    /// Every way of leaving keeps a change, unless the player has just been erased.
    fn hide(&mut self, cx: &mut Session) {
        if !self.is_new && cx.env.roster.get(self.draft.id).is_some() {
            self.save(cx);
        }
    }
}
