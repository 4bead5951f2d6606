use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::game_name;
use crate::rules::{GameKind, Rules, RulesError};

const LONGEST: usize = 256;

impl Rules {
    /// The rule sets of `kind` that have names, each with the id of its messages. The usual game is first.
    #[doc(hidden)]
    pub fn presets(kind: GameKind) -> impl Iterator<Item = (&'static str, Self)> {
        let parse = |rules: &str| rules.parse().expect("the presets are well formed");
        kind.description().presets.iter().map(move |&(id, rules)| (id, parse(rules)))
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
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
        let mut rules =
            game_name::exact(name).ok_or_else(|| RulesError::UnknownGame(name.to_owned()))?;
        let options = parts.map(|part| part.split_once('=').unwrap_or((part, "")));
        let mut options: Vec<_> =
            options.map(|(name, value)| (name.trim(), value.trim())).collect();
        // The capture target's range depends on the number of prey.
        options.sort_by_key(|(option, _)| *option == "captures");
        for (index, &(option, value)) in options.iter().enumerate() {
            rules = rules.with(option, value)?;
            if options[..index].iter().any(|(earlier, _)| *earlier == option) {
                return Err(RulesError::RepeatedOption(option.to_owned()));
            }
        }
        Ok(rules)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_known_option_is_called_repeated() {
        let error = |text: &str| text.parse::<Rules>().unwrap_err().to_string();
        assert_eq!(error("len-choa,gates=4,gates=6"), "the option gates is given twice");
        assert!(error("len-choa,\0,\0").starts_with("this game has no option \"\\0\""));
    }
}
