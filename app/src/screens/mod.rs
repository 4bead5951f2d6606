//! The screens, a file or a folder each. None knows another: each names a route, and [`open`] follows it.

mod about;
mod backup;
mod blockade;
mod climb;
mod code;
mod course;
mod courses;
mod editor;
mod exercise;
mod games;
mod home;
mod house_rules;
mod learn;
mod lessons;
mod line;
mod mistakes;
mod more;
mod moves;
mod name_friend;
mod openings;
mod paste;
mod pick_player;
mod play;
mod players;
mod profile;
mod puzzles;
mod rating;
mod results;
mod retry;
mod review;
mod rules;
mod settings;
mod setup;
mod studies;
mod study;
mod study_notes;
mod tournament;
mod variants;
mod variations;
mod welcome;

use baghchal_core::rules::Side;

use crate::model::{Ladder, OpeningResults, Progress, Tournament};
use crate::runtime::{OpenScreen, Route, Screen, Session, boxed};
use house_rules::{Errand, HouseRulesScreen};

/// The name of the screen on which a game is played.
pub(super) const PLAY: &str = play::Play::NAME;
/// The name of the screen that takes a file.
pub(super) const BACKUP: &str = backup::BackupScreen::NAME;

/// The home screen, and over it the game or the first lesson at which the app was last left, if it was.
pub(super) fn at_launch(cx: &mut Session) -> Vec<Box<dyn OpenScreen>> {
    let mut stack = vec![boxed(home::Home::default())];
    if cx.env.settings.at_board {
        stack.extend(play::Play::last_open(cx).map(boxed));
    } else {
        stack.extend(exercise::Exercise::left_open(cx).map(boxed));
    }
    stack
}

/// The screen that `route` names, unless it needs a saved file that cannot be used.
pub(super) fn open(route: Route, cx: &mut Session) -> Option<Box<dyn OpenScreen>> {
    Some(match route {
        Route::About => boxed(about::About),
        Route::More => boxed(more::More),
        Route::Licences => boxed(about::Licences),
        Route::Settings => boxed(settings::SettingsScreen),
        Route::Rules(rules, table) => boxed(rules::RulesScreen::new(rules, table)),
        Route::Setup { with_friend, rules } => boxed(setup::Setup::new(with_friend, rules, cx)),
        Route::Invite(rules) => boxed(setup::Setup::by_message(rules, cx)),
        Route::PlayFrom { game, side } => boxed(setup::Setup::go_on_from(game, side, cx)),
        Route::Variants(rules) => boxed(variants::Variants(rules)),
        Route::HouseRules(rules) => boxed(HouseRulesScreen::new(rules, Errand::Choose, &cx.env)),
        Route::FreeStart(rules) => boxed(HouseRulesScreen::new(rules, Errand::PlaceTiger, &cx.env)),
        Route::ReceivedRules(rules, name) => {
            boxed(HouseRulesScreen::received(rules, &name, &cx.env))
        }
        Route::NewGame(game, options) => boxed(play::Play::start(game, options, cx)),
        Route::SavedGame(name) => boxed(play::Play::open(&name, cx)?),
        Route::Delivery(delivery) => boxed(play::Play::deliver(*delivery, cx)),
        Route::NameFriend(file) => boxed(name_friend::NameFriend::new(&file, cx)?),
        Route::Games => boxed(games::Games::default()),
        Route::Results => boxed(results::Results::default()),
        Route::Climb(rules, side) => {
            boxed(climb::Climb::new(rules, side, Ladder::load(&mut cx.store)))
        }
        Route::Moves(record) => boxed(moves::Moves::new(record, Side::Prey)),
        Route::GameMoves(state) => boxed(moves::Moves::of_game(&state, &cx.env)),
        Route::Review { record, goal, near } => {
            boxed(review::ReviewScreen::new(record, goal, near))
        }
        Route::Refutation(judged) => boxed(line::Line::refuting(*judged, &cx.env)),
        Route::BetterLine(judged) => boxed(line::Line::better(*judged, &cx.env)?),
        Route::Blockade { game, near } => boxed(blockade::Blockade::new(game, near, &cx.env)),
        Route::Retry { fault, record, goal } => boxed(retry::Retry::new(fault, record, goal)),
        Route::Mistakes => boxed(mistakes::Mistakes::default()),
        Route::Study(place) => boxed(study::Study::new(*place, &mut cx.store)),
        Route::Variations { place, replaces_study } => {
            boxed(variations::Variations::new(place, replaces_study, &mut cx.store))
        }
        Route::StudyNotes(place) => boxed(study_notes::StudyNotes::new(place, cx)),
        Route::Studies => boxed(studies::StudyList::default()),
        Route::Openings(game) => {
            boxed(openings::Openings { game, results: OpeningResults::load(&mut cx.store) })
        }
        Route::Courses(game) => boxed(courses::Courses { game, progress: Progress::default() }),
        Route::Course(course) => boxed(course::CourseScreen::new(course, cx)),
        Route::PuzzleRun(game) => boxed(exercise::PuzzleRun::new(game, cx)),
        Route::Rating(game, side) => boxed(rating::RatingScreen::new(game, side, cx)),
        Route::Editor(rules, position) => boxed(editor::Editor::new(rules, position)),
        Route::Paste => boxed(paste::Paste::default()),
        Route::Learn => boxed(learn::LearnMenu::default()),
        Route::Lessons(game) => boxed(lessons::Lessons::new(game)),
        Route::FirstLesson(lesson) => {
            boxed(exercise::Exercise::first_lesson(lesson, &mut cx.store))
        }
        Route::Puzzles(game) => boxed(puzzles::Puzzles::new(game)),
        Route::Exercise(series) => boxed(exercise::Exercise::new(series, &mut cx.store)),
        Route::Welcome => boxed(welcome::Welcome),
        Route::Players => boxed(players::Players),
        Route::Profile(id) => boxed(profile::Profile::new(id, cx)?),
        Route::PickPlayer { chosen, allows_guest } => {
            boxed(pick_player::PickPlayer { chosen, allows_guest })
        }
        Route::Backup => boxed(backup::BackupScreen::default()),
        Route::Code { title, code } => boxed(code::Code { title, code }),
        Route::Tournaments => boxed(tournament::List::default()),
        Route::NewTournament => boxed(tournament::NewTournament::new(&cx.env)),
        Route::Tournament(id) => {
            boxed(tournament::Overview::new(Tournament::load(id, &mut cx.store)?))
        }
        Route::Chart(id) => boxed(tournament::ChartScreen(Tournament::load(id, &mut cx.store)?)),
        Route::Entrants(id) => {
            boxed(tournament::Entrants::new(Tournament::load(id, &mut cx.store)?))
        }
        Route::Pairing(pairing) => boxed(tournament::PairingScreen::open(pairing, &mut cx.store)?),
    })
}
