//! One line of UGI, read without regard to the state.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use baghchal_core::engine::{Level, Limits};
use baghchal_core::rules::{Rules, Side};

/// Far past what any machine can count.
const DEEPEST_PERFT: u64 = 64;
/// A search takes this share of the clock, as if so many moves were left.
const MOVES_TO_GO: u32 = 25;

#[derive(Debug)]
pub enum Command {
    Ugi,
    IsReady,
    NewGame,
    Stop,
    Quit,
    SetRules(Rules),
    SetLevel(Level),
    SetSeed(u64),
    /// With no position, the usual start.
    Position {
        position: Option<String>,
        moves: String,
    },
    Go(Go),
    Perft(u32),
    Query(Question),
}

#[derive(Clone, Copy, Debug)]
pub enum Question {
    PreyToMove,
    GameOver,
    Result,
    Value,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Go {
    limits: Limits,
    /// The prey's, then the tigers'.
    clocks: [Clock; 2],
    /// The answer waits for `stop`.
    pub infinite: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Clock {
    left: Option<Duration>,
    increment: Duration,
}

impl Command {
    pub fn parse(line: &str) -> Result<Self> {
        let line = line.to_ascii_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        Ok(match words[..] {
            ["ugi"] => Self::Ugi,
            ["isready"] => Self::IsReady,
            ["uginewgame"] => Self::NewGame,
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            [name @ ("ugi" | "isready" | "uginewgame" | "stop" | "quit"), ..] => {
                bail!("nothing may follow {name}")
            }
            ["setoption", "name", name, "value", ref value @ ..] => option(name, &value.join(" "))?,
            ["setoption", ..] => bail!("write setoption name NAME value VALUE"),
            ["position", ref rest @ ..] => position(rest)?,
            ["go", "perft", ref depth @ ..] => {
                Self::Perft(number("perft", &depth.join(" "), 0..=DEEPEST_PERFT)? as u32)
            }
            ["go", ref limits @ ..] => Self::Go(Go::parse(limits)?),
            ["query", "p1turn"] => Self::Query(Question::PreyToMove),
            ["query", "gameover"] => Self::Query(Question::GameOver),
            ["query", "result"] => Self::Query(Question::Result),
            ["query", "value"] => Self::Query(Question::Value),
            ["query", ref question @ ..] => bail!(
                "unknown query {}: ask p1turn, gameover, result or value",
                quoted(&question.join(" "))
            ),
            _ => bail!("unknown command {}", quoted(&line)),
        })
    }
}

fn option(name: &str, value: &str) -> Result<Command> {
    Ok(match name {
        "rules" => Command::SetRules(value.trim_matches(['"', '“', '”']).parse()?),
        "level" => {
            let level = number("Level", value, 1..=Level::MAX.get().into())?;
            Command::SetLevel(Level::new(level as u8).context("there is no such level")?)
        }
        "seed" => Command::SetSeed(number("Seed", value, 0..=u64::MAX)?),
        _ => bail!("unknown option {}: there are Rules, Level and Seed", quoted(name)),
    })
}

fn position(words: &[&str]) -> Result<Command> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let position = match parts.next() {
        Some(["startpos"]) => None,
        Some(["fen", fields @ ..]) => Some(fields.join(" ")),
        _ => bail!("write position startpos or position fen POSITION, then moves and any moves"),
    };
    Ok(Command::Position { position, moves: parts.next().unwrap_or_default().join(" ") })
}

impl Go {
    fn parse(words: &[&str]) -> Result<Self> {
        let mut go = Self::default();
        let mut words = words.iter().copied();
        while let Some(name) = words.next() {
            let mut value = |most| number(name, words.next().unwrap_or_default(), 0..=most);
            match name {
                "infinite" => go.infinite = true,
                "depth" => go.limits.depth = Some(value(u32::MAX.into())? as u32),
                "nodes" => go.limits.nodes = Some(value(u64::MAX)?),
                "movetime" => go.limits.movetime = Some(Duration::from_millis(value(u64::MAX)?)),
                "p1time" => go.clocks[0].left = Some(Duration::from_millis(value(u64::MAX)?)),
                "p2time" => go.clocks[1].left = Some(Duration::from_millis(value(u64::MAX)?)),
                "p1inc" => go.clocks[0].increment = Duration::from_millis(value(u64::MAX)?),
                "p2inc" => go.clocks[1].increment = Duration::from_millis(value(u64::MAX)?),
                _ => bail!(
                    "unknown limit {}: go takes movetime, depth, nodes, infinite, p1time, p2time, \
                     p1inc and p2inc, or perft alone",
                    quoted(name)
                ),
            }
        }
        ensure!(!go.infinite || go.limits == Limits::default(), "go infinite takes no limit");
        Ok(go)
    }

    /// The limits of a search for `side`.
    pub fn limits(&self, side: Side) -> Limits {
        if self.infinite {
            return Limits::depth(u32::MAX);
        }
        let Clock { left, increment } = self.clocks[usize::from(side == Side::Tigers)];
        let share = left.map(|left| (left / MOVES_TO_GO + increment / 2).min(left / 2));
        Limits { movetime: share.into_iter().chain(self.limits.movetime).min(), ..self.limits }
    }
}

fn number(name: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64> {
    text.parse().ok().filter(|number| range.contains(number)).with_context(|| {
        let (least, most) = (range.start(), range.end());
        format!("{name} takes a whole number from {least} to {most}, not {}", quoted(text))
    })
}

/// The start of `text`, safe to print within one line.
pub fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
