//! All that crosses between the app and a shell, as plain data.

mod board;
mod drawing;
mod event;
mod layout;
mod view;

pub use board::*;
pub use drawing::*;
pub use event::*;
pub use layout::*;
pub use view::*;
