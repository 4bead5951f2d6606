//! What screens are written against: the screen trait, routes, the view builder and background work.
//!
//! A screen shows itself through a [`Ui`] and acts through the [`Session`]. Both hold the [`Env`], which
//! is all that code needs if it only reads.

mod arrival;
mod board_content;
mod chart;
mod double_tap;
mod effects;
mod env;
mod graph;
mod input;
mod job;
mod notice;
mod open_screen;
mod page;
mod route;
mod screen;
mod session;
mod ui;
mod window;
mod work;

pub(crate) use arrival::Refusal;
pub(crate) use board_content::{BoardContent, LeadChart, MovePair, Panel, Seat, StripCell};
pub(crate) use chart::{Chart, Fortune, Name, TableRow};
pub(crate) use double_tap::DoubleTapFilter;
pub(crate) use effects::Effects;
pub(crate) use env::{Env, System};
pub(crate) use graph::{GameGraph, RatingGraph, Tap};
pub(crate) use input::BoardInput;
pub(crate) use job::{Job, JobResult};
pub(crate) use notice::{Answer, Notice};
pub(crate) use open_screen::{OpenScreen, ScreenView, boxed};
pub(crate) use page::{
    Card, Land, Page, Part, Sheet, Stage, Stepper, Stop, Switch, Tableau, Verdict, is_icon,
};
pub(crate) use route::{JudgedMove, Nav, Reply, Route, StudyPlace};
pub(crate) use screen::{Body, Content, Screen};
pub(crate) use session::Session;
pub(crate) use ui::Ui;
pub(crate) use window::{BoardRoom, Window};
pub(crate) use work::Pending;
pub use work::{ExportedJob, Worker, run_exported};
