//! Colours, pictures and sounds.

pub(crate) mod art;
pub(crate) mod palette;
mod sound;
