//! Every name, signature, field, variant and trait of `baghchal_core::app` in release 1.0.0.

use std::fmt::Debug;
use std::hash::Hash;
use std::path::Path;
use baghchal_core::app::{App, AppDialog, AppView, BoardKey, BoardScene, BoardScreen, ChoiceOption, Commentator, Control, Drawing, Effect, Emphasis, Event, Figure, Haptic, Ink, InkStop, ListRow, ListSection, Moment, Palette, Panel, PathStep, Picture, Screen, ScreenBody, Sound, Spot, SpotLink, SpotMark, StripCell, TouchPhase, Update, Worker, picture};
use baghchal_core::coach::Judgement;
use baghchal_core::rules::{Rules, Side};

fn app_traits() where App: Send {}
fn app_open(folder: &Path, seed: u64) -> App { App::open(folder, seed) }
fn app_handle(it: &mut App, event: Event, moment: Moment) -> Update { App::handle(it, event, moment) }
fn app_worker(it: &App) -> Worker { App::worker(it) }
fn app_text(it: &App, id: &str) -> String { App::text(it, id) }

fn app_dialog_traits() where AppDialog: Clone + Debug + Eq + PartialEq + Send + Sync {}
fn read_app_dialog(it: AppDialog) {
    let _: String = it.title;
    let _: Option<String> = it.text;
    let _: Vec<Control> = it.buttons;
    let _: bool = it.upside_down;
}

fn app_view_traits() where AppView: Clone + Debug + PartialEq + Send + Sync {}
fn read_app_view(it: AppView) {
    let _: Vec<String> = it.trail;
    let _: Screen = it.screen;
    let _: Option<AppDialog> = it.dialog;
    let _: Option<String> = it.warning;
    let _: String = it.back_label;
    let _: String = it.language;
    let _: Palette = it.palette;
    let _: Option<i32> = it.wake_in_ms;
}

fn board_key_traits() where BoardKey: Clone + Copy + Debug + Eq + PartialEq + Send + Sync {}
fn match_board_key(it: BoardKey) {
    match it {
        BoardKey::Up => {}
        BoardKey::Down => {}
        BoardKey::Left => {}
        BoardKey::Right => {}
        BoardKey::Select => {}
        BoardKey::Cancel => {}
    }
}

fn board_scene_traits() where BoardScene: Clone + Debug + PartialEq + Send + Sync {}
fn read_board_scene(it: BoardScene) {
    let _: String = it.label;
    let _: Vec<Drawing> = it.drawings;
    let _: Vec<Spot> = it.spots;
    let _: Vec<SpotLink> = it.links;
}

fn board_screen_traits() where BoardScreen: Clone + Debug + PartialEq + Send + Sync {}
fn read_board_screen(it: BoardScreen) {
    let _: Option<Panel> = it.far;
    let _: Option<Panel> = it.near;
    let _: BoardScene = it.scene;
    let _: String = it.status;
    let _: Option<String> = it.note;
    let _: bool = it.note_warns;
    let _: bool = it.words_upside_down;
    let _: Vec<StripCell> = it.strip;
    let _: Option<f32> = it.progress;
    let _: Vec<Control> = it.prompts;
    let _: Vec<Control> = it.controls;
}

fn choice_option_traits() where ChoiceOption: Clone + Debug + Eq + PartialEq + Send + Sync {}
fn read_choice_option(it: ChoiceOption) {
    let _: String = it.action;
    let _: String = it.label;
}

fn commentator_traits() where Commentator: Send + Sync {}
fn commentator_new(language: &str) -> Commentator { Commentator::new(language) }
fn commentator_explain(it: &Commentator, rules: &Rules, judgement: &Judgement) -> String { Commentator::explain(it, rules, judgement) }

fn control_traits() where Control: Clone + Debug + Eq + PartialEq + Send + Sync {}
fn read_control(it: Control) {
    let _: String = it.action;
    let _: String = it.label;
    let _: Option<String> = it.icon;
    let _: bool = it.enabled;
    let _: Emphasis = it.emphasis;
    let _: Option<String> = it.shortcut;
}

fn drawing_traits() where Drawing: Clone + Debug + PartialEq + Send + Sync {}
fn match_drawing(it: Drawing) {
    match it {
        Drawing::Sprite { picture, x, y, size, degrees, alpha } => { let _: (String, f32, f32, f32, f32, f32) = (picture, x, y, size, degrees, alpha); }
        Drawing::Path { figure } => { let _: Figure = figure; }
        Drawing::Letters { text, x, y, size, color } => { let _: (String, f32, f32, f32, i32) = (text, x, y, size, color); }
        _ => {}
    }
}

fn effect_traits() where Effect: Clone + Debug + Eq + PartialEq + Send + Sync {}
fn match_effect(it: Effect) {
    match it {
        Effect::Work => {}
        Effect::Play { sound } => { let _: Sound = sound; }
        Effect::Vibrate { haptic } => { let _: Haptic = haptic; }
        Effect::Announce { text } => { let _: String = text; }
        Effect::Share { title, text } => { let _: (String, String) = (title, text); }
        _ => {}
    }
}

fn emphasis_traits() where Emphasis: Clone + Copy + Debug + Eq + PartialEq + Send + Sync {}
fn match_emphasis(it: Emphasis) {
    match it {
        Emphasis::Plain => {}
        Emphasis::Primary => {}
        Emphasis::Destructive => {}
    }
}

fn event_traits() where Event: Clone + Debug + PartialEq + Send + Sync {}
fn match_event(it: Event) {
    match it {
        Event::Configure { languages, dark, reduced_motion, screen_reader, utc_offset_minutes } => { let _: (Vec<String>, bool, bool, bool, i32) = (languages, dark, reduced_motion, screen_reader, utc_offset_minutes); }
        Event::BoardResized { width, height } => { let _: (f32, f32) = (width, height); }
        Event::Press { action } => { let _: String = action; }
        Event::Edit { action, text } => { let _: (String, String) = (action, text); }
        Event::Touch { phase, finger, x, y } => { let _: (TouchPhase, i32, f32, f32) = (phase, finger, x, y); }
        Event::Key { key } => { let _: BoardKey = key; }
        Event::TypeMove { text } => { let _: String = text; }
        Event::Back => {}
        Event::Tick => {}
        Event::Background => {}
        Event::Foreground => {}
        Event::WorkDone => {}
        _ => {}
    }
}

fn figure_traits() where Figure: Clone + Debug + PartialEq + Send + Sync {}
fn read_figure(it: Figure) {
    let _: Vec<PathStep> = it.path;
    let _: Ink = it.ink;
    let _: Option<f32> = it.stroke;
}

fn haptic_traits() where Haptic: Clone + Copy + Debug + Eq + PartialEq + Send + Sync {}
fn match_haptic(it: Haptic) {
    match it {
        Haptic::Light => {}
        Haptic::Heavy => {}
        Haptic::Refuse => {}
        Haptic::Success => {}
        _ => {}
    }
}

fn ink_traits() where Ink: Clone + Debug + PartialEq + Send + Sync {}
fn match_ink(it: Ink) {
    match it {
        Ink::Solid { color } => { let _: i32 = color; }
        Ink::Linear { x1, y1, x2, y2, stops } => { let _: (f32, f32, f32, f32, Vec<InkStop>) = (x1, y1, x2, y2, stops); }
        Ink::Radial { x, y, radius, stops } => { let _: (f32, f32, f32, Vec<InkStop>) = (x, y, radius, stops); }
    }
}

fn ink_stop_traits() where InkStop: Clone + Copy + Debug + PartialEq + Send + Sync {}
fn build_ink_stop(offset: f32, color: i32) -> InkStop { InkStop { offset, color } }

fn list_row_traits() where ListRow: Clone + Debug + Eq + PartialEq + Send + Sync {}
fn match_list_row(it: ListRow) {
    match it {
        ListRow::Button { control, detail, picture, selected } => { let _: (Control, Option<String>, Option<String>, Option<bool>) = (control, detail, picture, selected); }
        ListRow::Switch { action, title, detail, on } => { let _: (String, String, Option<String>, bool) = (action, title, detail, on); }
        ListRow::Choice { title, detail, options, chosen } => { let _: (String, Option<String>, Vec<ChoiceOption>, i32) = (title, detail, options, chosen); }
        ListRow::Text { text } => { let _: String = text; }
        ListRow::Fact { title, value } => { let _: (String, String) = (title, value); }
        ListRow::Field { action, title, text, multiline, problem } => { let _: (String, String, String, bool, Option<String>) = (action, title, text, multiline, problem); }
        ListRow::Picture { picture, description } => { let _: (String, Option<String>) = (picture, description); }
        _ => {}
    }
}

fn list_section_traits() where ListSection: Clone + Debug + Eq + PartialEq + Send + Sync {}
fn read_list_section(it: ListSection) {
    let _: Option<String> = it.title;
    let _: Vec<ListRow> = it.rows;
}

fn moment_traits() where Moment: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync {}
fn build_moment(uptime_ms: i64, unix_ms: i64) -> Moment { Moment { uptime_ms, unix_ms } }

fn palette_traits() where Palette: Clone + Copy + Debug + Eq + PartialEq + Send + Sync {}
fn read_palette(it: Palette) {
    let _: bool = it.dark;
    let _: i32 = it.background;
    let _: i32 = it.surface;
    let _: i32 = it.text;
    let _: i32 = it.faint_text;
    let _: i32 = it.outline;
    let _: i32 = it.accent;
    let _: i32 = it.on_accent;
    let _: i32 = it.soft_accent;
    let _: i32 = it.on_soft_accent;
    let _: i32 = it.danger;
    let _: i32 = it.on_danger;
    let _: i32 = it.tigers;
    let _: i32 = it.prey;
}
const fn palette_of(dark: bool) -> Palette { Palette::of(dark) }

fn panel_traits() where Panel: Clone + Debug + Eq + PartialEq + Send + Sync {}
fn read_panel(it: Panel) {
    let _: Side = it.side;
    let _: String = it.picture;
    let _: String = it.name;
    let _: String = it.detail;
    let _: Option<String> = it.badge;
    let _: Option<String> = it.clock;
    let _: bool = it.urgent;
    let _: bool = it.active;
    let _: bool = it.upside_down;
}

fn path_step_traits() where PathStep: Clone + Copy + Debug + PartialEq + Send + Sync {}
fn match_path_step(it: PathStep) {
    match it {
        PathStep::Move { x, y } => { let _: (f32, f32) = (x, y); }
        PathStep::Line { x, y } => { let _: (f32, f32) = (x, y); }
        PathStep::Cubic { x1, y1, x2, y2, x, y } => { let _: (f32, f32, f32, f32, f32, f32) = (x1, y1, x2, y2, x, y); }
        PathStep::Close => {}
    }
}

fn picture_traits() where Picture: Clone + Debug + PartialEq + Send + Sync {}
fn read_picture(it: Picture) {
    let _: f32 = it.width;
    let _: f32 = it.height;
    let _: Vec<Figure> = it.figures;
}

fn screen_traits() where Screen: Clone + Debug + PartialEq + Send + Sync {}
fn read_screen(it: Screen) {
    let _: String = it.id;
    let _: String = it.title;
    let _: Vec<Control> = it.toolbar;
    let _: ScreenBody = it.body;
}

fn screen_body_traits() where ScreenBody: Clone + Debug + PartialEq + Send + Sync {}
fn match_screen_body(it: ScreenBody) {
    match it {
        ScreenBody::Rows { sections, footer } => { let _: (Vec<ListSection>, Vec<Control>) = (sections, footer); }
        ScreenBody::Board { board } => { let _: BoardScreen = board; }
        _ => {}
    }
}

fn sound_traits() where Sound: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync {}
fn match_sound(it: Sound) {
    match it {
        Sound::Place => {}
        Sound::Step => {}
        Sound::Capture => {}
        Sound::Refuse => {}
        Sound::Hurry => {}
        Sound::Win => {}
        Sound::Lose => {}
        Sound::Draw => {}
        _ => {}
    }
}
const _: &[Sound] = Sound::ALL;
fn sound_wav(it: Sound) -> Vec<u8> { Sound::wav(it) }

fn spot_traits() where Spot: Clone + Debug + PartialEq + Send + Sync {}
fn read_spot(it: Spot) {
    let _: String = it.name;
    let _: String = it.action;
    let _: String = it.label;
    let _: f32 = it.x;
    let _: f32 = it.y;
    let _: f32 = it.size;
    let _: Option<Side> = it.piece;
    let _: String = it.letter;
    let _: Option<SpotMark> = it.mark;
    let _: bool = it.gate;
    let _: bool = it.cursor;
}

fn spot_link_traits() where SpotLink: Clone + Copy + Debug + Eq + PartialEq + Send + Sync {}
fn build_spot_link(start: i32, end: i32) -> SpotLink { SpotLink { start, end } }

fn spot_mark_traits() where SpotMark: Clone + Copy + Debug + Eq + PartialEq + Send + Sync {}
fn match_spot_mark(it: SpotMark) {
    match it {
        SpotMark::Selected => {}
        SpotMark::Target => {}
        SpotMark::Capture => {}
        SpotMark::Hint => {}
        SpotMark::Threatened => {}
        SpotMark::Trapped => {}
        SpotMark::LastMove => {}
        _ => {}
    }
}

fn strip_cell_traits() where StripCell: Clone + Debug + PartialEq + Send + Sync {}
fn read_strip_cell(it: StripCell) {
    let _: String = it.action;
    let _: String = it.text;
    let _: String = it.label;
    let _: bool = it.current;
    let _: Option<f32> = it.lead;
    let _: bool = it.mistake;
}

fn touch_phase_traits() where TouchPhase: Clone + Copy + Debug + Eq + PartialEq + Send + Sync {}
fn match_touch_phase(it: TouchPhase) {
    match it {
        TouchPhase::Down => {}
        TouchPhase::Move => {}
        TouchPhase::Up => {}
        TouchPhase::Cancel => {}
    }
}

fn update_traits() where Update: Clone + Debug + PartialEq + Send + Sync {}
fn read_update(it: Update) {
    let _: AppView = it.view;
    let _: Vec<Effect> = it.effects;
}

fn worker_traits() where Worker: Clone + Send + Sync {}
fn worker_work(it: &Worker) { Worker::work(it) }

fn call_picture(name: &str) -> Option<Picture> { picture(name) }
