//! What the solver found, in the forms that ship with the app.

pub mod index;
