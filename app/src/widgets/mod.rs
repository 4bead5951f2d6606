//! Parts that several screens share.

mod annotation;
mod autoplay;
mod challenge;
mod pending_survey;
mod replay;
mod rows;
mod table_form;

pub(crate) use autoplay::Autoplay;
pub(crate) use challenge::Challenge;
pub(crate) use pending_survey::PendingSurvey;
pub(crate) use replay::{Replay, Step};
pub(crate) use rows::*;
pub(crate) use table_form::{
    TableAction, TableForm, chosen_friends, friend_name_field, is_name_too_long, name_problem,
    typed_name,
};
