//! Parts that several screens share.

mod annotation;
mod autoplay;
mod challenge;
mod errands;
mod fault_finder;
mod pending_survey;
mod replay;
mod rows;
mod sharing;
mod table_form;

pub(crate) use autoplay::Autoplay;
pub(crate) use challenge::{Challenge, GIFT_LEVEL, close_game, reply_pause_ms, stops};
pub(crate) use errands::Errand;
pub(crate) use fault_finder::FaultFinder;
pub(crate) use pending_survey::PendingSurvey;
pub(crate) use replay::{Replay, Step};
pub(crate) use rows::*;
pub(crate) use sharing::{code_control, save_backup, share_record, show_code};
pub(crate) use table_form::{
    TableAction, TableForm, chosen_friends, friend_name_field, length_problem, name_problem, seats,
    signature_field, sit_face_to_face, typed_name,
};
