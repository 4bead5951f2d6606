//! The screens that Home keeps under More.

use std::fmt::Debug;

use baghchal_core::rules::{Rules, Side};

use crate::api::ListSection;
use crate::runtime::{Route, Ui};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Errand {
    Learn,
    Message,
    Tournament,
    Climb,
    Rating,
    About,
}

impl Errand {
    /// For a screen whose own actions hold an errand by `wrap`.
    pub fn section<A: Debug>(wrap: fn(Self) -> A, ui: &Ui<A>) -> ListSection {
        let control = |errand: Self, id: &str| ui.control(wrap(errand), say!(ui, id));
        ListSection::plain([
            control(Self::Learn, "learn").pictured("sign-lessons", Some(say!(ui, "learn-detail"))),
            (control(Self::Message, "message-play").key('t'))
                .pictured("sign-message", Some(say!(ui, "message-play-detail"))),
            control(Self::Tournament, "tournaments")
                .pictured("sign-trophy", Some(say!(ui, "tournaments-detail"))),
            control(Self::Climb, "climb")
                .key('l')
                .pictured("medal-gold", Some(say!(ui, "climb-detail"))),
            control(Self::Rating, "rating").pictured("sign-goal", Some(say!(ui, "rating-detail"))),
            control(Self::About, "about").pictured("tiger", None),
        ])
    }

    pub fn route(self, rules: Rules, side: Side) -> Route {
        match self {
            Self::Learn => Route::Learn,
            Self::Message => Route::Invite(rules),
            Self::Tournament => Route::Tournaments,
            Self::Climb => Route::Climb(rules, side),
            Self::Rating => Route::Rating(rules.kind(), side),
            Self::About => Route::About,
        }
    }
}
