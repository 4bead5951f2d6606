//! All that crosses between the app and a shell, as plain data. The shells' own types are generated from it.

macro_rules_attribute::attribute_alias! {
    #[apply(record!)] =
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
        #[cfg_attr(test, derive(ts_rs::TS))];
    #[apply(choice!)] =
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
        #[cfg_attr(test, derive(ts_rs::TS))];
}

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
