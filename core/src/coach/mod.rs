//! What a teacher would say of a position or a game, as data with no wording.
