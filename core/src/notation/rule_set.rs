use std::fmt;
use std::str::FromStr;

use crate::rules::{GameKind, Rules, RulesError};

const LONGEST: usize = 256;
const GAMES: [(GameKind, &str); 3] = [
    (GameKind::BaghChal, "bagh-chal"),
    (GameKind::LenChoa, "len-choa"),
    (GameKind::LenChoaTriangle, "len-choa-triangle"),
];

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(GAMES[*self as usize].1)
    }
}

/// Writes the game, then the options that differ from its defaults.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind())?;
        self.options()
            .zip(Self::new(self.kind()).options())
            .filter(|(option, default)| option.value != default.value)
            .try_for_each(|(option, _)| write!(f, ",{}={}", option.name, option.value))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        if text.len() > LONGEST {
            return Err(RulesError::TooLong(LONGEST));
        }
        let text = text.to_lowercase();
        let mut parts = text.split(',').map(str::trim).filter(|part| !part.is_empty());
        let name = parts.next().unwrap_or_default();
        let letters = |name: &str| name.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
        let (kind, _) = GAMES
            .into_iter()
            .find(|(_, known)| letters(known) == letters(name))
            .ok_or_else(|| RulesError::UnknownGame(name.to_owned()))?;
        let mut options: Vec<(&str, &str)> = Vec::new();
        for part in parts {
            let (option, value) = part.split_once('=').unwrap_or((part, ""));
            if options.iter().any(|(seen, _)| *seen == option.trim()) {
                return Err(RulesError::RepeatedOption(option.trim().to_owned()));
            }
            options.push((option.trim(), value.trim()));
        }
        // The capture target's range depends on the number of prey.
        options.sort_by_key(|(option, _)| *option == "captures");
        options
            .into_iter()
            .try_fold(Self::new(kind), |rules, (option, value)| rules.with(option, value))
    }
}
