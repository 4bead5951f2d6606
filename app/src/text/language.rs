//! The languages, and where each one's Fluent files come from.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

/// Declares the languages, each with its tag, which is also the name of its folder in `app/locales`.
macro_rules! languages {
    ($($name:ident => $tag:literal,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub(crate) enum Language {
            #[default]
            #[serde(rename = "en")]
            English,
            $(#[serde(rename = $tag)] $name,)*
        }

        impl Language {
            pub const ALL: [Self; 1 + [$($tag),*].len()] = [Self::English, $(Self::$name),*];

            pub fn tag(self) -> &'static str {
                match self {
                    Self::English => "en",
                    $(Self::$name => $tag,)*
                }
            }

            /// A web page has only English compiled in, and fetches the language that it needs.
            fn compiled_in(self) -> &'static [&'static str] {
                match self {
                    Self::English => files!("en"),
                    #[cfg(target_family = "wasm")]
                    _ => &[],
                    $(#[cfg(not(target_family = "wasm"))] Self::$name => files!($tag),)*
                }
            }
        }
    };
}

macro_rules! files {
    ($tag:literal) => {
        files!($tag: "game" "app" "climb" "coach" "terminal" "web" "learn" "table" "plans" "message"
            "data" "players" "tournament" "house" "club")
    };
    ($tag:literal: $($name:literal)*) => {
        &[$(include_str!(concat!("../../locales/", $tag, "/", $name, ".ftl"))),*]
    };
}

languages! {
    Nepali => "ne",
    Thai => "th",
    Tamil => "ta",
    Hindi => "hi",
    Telugu => "te",
    Kannada => "kn",
}

static FETCHED: [OnceLock<String>; Language::ALL.len()] = [const { OnceLock::new() }; _];

impl Language {
    /// There is none until a web page has fetched them.
    pub fn files(self) -> Vec<&'static str> {
        let fetched = FETCHED[self as usize].get().map(String::as_str);
        self.compiled_in().iter().copied().chain(fetched).collect()
    }

    pub fn is_at_hand(self) -> bool {
        !self.files().is_empty()
    }

    /// Takes all of its files, joined into one.
    pub fn supply(self, files: String) {
        FETCHED[self as usize].get_or_init(|| files);
    }

    /// The first of the system's languages that the app speaks. Tags may be `ne-NP` or `th_TH.UTF-8`.
    pub fn best_for(tags: &[String]) -> Self {
        let known = |tag: &String| {
            let code = tag.split(['-', '_', '.']).next()?;
            Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(code))
        };
        tags.iter().find_map(known).unwrap_or_default()
    }
}
