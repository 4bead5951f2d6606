//! A game by message.
//!
//! A turn's series and round name its saved game. The link holds all that its sender knows of that game, with the score and how the
//! two games before it ended. So links may be lost, repeated or crossed: once each player has opened the other's newest, the devices agree.
//!
//! | When | Both devices conclude |
//! |---|---|
//! | An ending crosses a move | The move is dropped. |
//! | Two endings cross | The one that came earlier in the game stands. At the same move it is a draw. |
//! | An offer crosses a move that has been sent | The offer has lapsed. |
//! | Two offers cross | The draw is agreed. |
//! | Only the rematch's link is opened | The game before it has ended as that link says, and counts in the score. |
//!
//! A turn is taken if it has that game's moves, with at most one more by the sender or one fewer by the receiver. Any other link changes
//! nothing, and the app says which of these it is:
//!
//! | The link | Is known by |
//! |---|---|
//! | Cut short, altered, or from a newer release | Its fields, check and version |
//! | The player's own | Its sender's side |
//! | Repeated or old | Its serial, or too few moves |
//! | Changes the rules, the start or an earlier move | The saved game |
//! | Makes a move for the receiver, or agrees to a draw that is not on offer | The saved game |
//!
//! A turn of a game that is not on the device adds the game, with the player on the receiver's side. That is how an
//! invitation works, and how a game moves from a browser to the app. A device cannot tell that such a link is old, or the player's own.

mod correspondent;
mod delivery;
mod exchange;

pub(crate) use correspondent::Correspondent;
pub(crate) use delivery::Delivery;
pub(crate) use exchange::{Exchange, News};
