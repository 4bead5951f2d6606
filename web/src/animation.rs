//! Sends a frame of animation as what it changes. A whole view takes a slow phone too long to read and show.

use baghchal_app::{AppView, Drawing, Effect, ScreenBody, Update};
use serde::Serialize;

/// What the page gets for an event.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer<'a> {
    Whole(&'a Update),
    /// The last view again, but for its backdrop and its scene.
    Frame {
        splices: Vec<Splice>,
        effects: &'a [Effect],
    },
}

/// The arguments of JavaScript's `splice`: where, how many to remove, and what to put there.
#[derive(Serialize)]
pub struct Splice(usize, usize, Vec<Drawing>);

impl Splice {
    fn between(old: &[Drawing], new: &[Drawing]) -> Self {
        let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let (old, new) = (&old[start..], &new[start..]);
        let end =
            old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
        Self(start, old.len() - end, new[..new.len() - end].to_vec())
    }
}

fn layers(view: &mut AppView) -> Vec<&mut Vec<Drawing>> {
    match &mut view.screen.body {
        ScreenBody::Rows { .. } => Vec::new(),
        ScreenBody::Board { board } => vec![&mut board.layout.backdrop, &mut board.scene.drawings],
        ScreenBody::Drawn { layout } => vec![&mut layout.backdrop],
    }
}

/// How to turn `last` into `next`, if both are drawn and differ only in their drawings.
pub fn splices(mut last: AppView, next: &mut AppView) -> Option<Vec<Splice>> {
    let splice = |(old, new): (&mut Vec<Drawing>, &mut Vec<Drawing>)| {
        let splice = Splice::between(old, new);
        old.splice(splice.0..splice.0 + splice.1, splice.2.iter().cloned());
        splice
    };
    let splices: Vec<_> = layers(&mut last).into_iter().zip(layers(next)).map(splice).collect();
    (!splices.is_empty() && last == *next).then_some(splices)
}
