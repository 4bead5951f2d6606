//! Levels 1 to 4: a player who looks one move ahead, and errs as people do.
//!
//! Skill sets two things. *Attention* is how often it notices a capture or a threat. *Shape* is how much it
//! cares where its pieces stand: unskilled tigers drift into corners, and unskilled prey stray apart.

use fastrand::Rng;

use super::classic::{are_tigers_trapped, steps};
use super::dead_ends::{self, Straying};
use super::level::Skill;
use super::restless;
use super::score::Score;
use crate::rules::{Game, Geometry, Move, Position, Rules, Side};

/// The most that chance adds to a move's score. The other weights are on this scale.
const NOISE: Score = 100;
const WIN: Score = 1_000_000;
const CAPTURE: Score = 10_000;
/// The cost of a position that has stood once, and of one that would end the game by standing again.
const REPEATS: [Score; 3] = [0, 100, 3_000];
/// Where the prey may step with some still in hand, they would rather bring one in.
const PLACEMENT: Score = 150;
/// At full skill: a step open to the tigers, a threat of theirs, and a line on which prey could be jumped.
const STEP: Score = 60;
const THREAT: Score = 150;
const EXPOSURE: Score = 20;

/// A few tigers make for a dead end on every move at skill 0, and on none from this skill up.
const STRAYS_BELOW: Score = 50;
/// The score of an attraction of 1. A capture at hand outweighs any attraction.
const ATTRACTION: f32 = 50_000.0;
const CAPTURE_AT_HAND: Score = 200_000;

/// What the player has in mind on one move.
struct Outlook {
    notices_captures: bool,
    /// Whether the tigers see that they could be trapped next move.
    notices_traps: bool,
    /// From -100, which seeks the worst shape, to 100.
    shape: Score,
    /// Whether the tigers make for a dead end instead.
    strays: Option<Straying>,
}

/// The move of a player with `skill`, among `moves`, of which there is at least one. As the tigers it
/// notices `least_attention` captures in a hundred, however poorly it stands.
pub(super) fn choose(
    game: &Game,
    moves: &[Move],
    skill: Skill,
    least_attention: Score,
    rng: &mut Rng,
) -> Move {
    let skill = Score::from(skill);
    // Attention comes early and shape late, so that the middle levels take most captures but have no plan.
    let (attention, shape) = (100 - (100 - skill).pow(2) / 100, skill.pow(2) / 100);
    let is_tigers = game.position().turn() == Side::Tigers;
    let attention = if is_tigers { attention.max(least_attention) } else { attention };
    let may_stray = is_tigers && game.rules().tigers() <= dead_ends::MAX_TIGERS;
    let strays = may_stray && (rng.i32(0..STRAYS_BELOW) >= skill || restless::do_tigers_roam(game));
    let is_hungry = may_stray && restless::are_tigers_hungry(game);
    let outlook = Outlook {
        strays: strays.then(|| Straying::new(game, moves.len(), attention)),
        notices_captures: rng.i32(0..100) < attention || is_hungry,
        notices_traps: rng.i32(0..100) < shape,
        shape: if is_tigers { 2 * shape - 100 } else { shape },
    };
    let scored = moves.iter().map(|&mv| (outlook.score(game, mv) + rng.i32(0..=NOISE), mv));
    scored.max_by_key(|&(score, _)| score).map_or(moves[0], |(_, mv)| mv)
}

impl Outlook {
    fn score(&self, game: &Game, mv: Move) -> Score {
        let (rules, position) = (game.rules(), game.position());
        let next = position.after(rules, mv);
        if next.captured() >= rules.captures() || are_tigers_trapped(rules, &next) {
            return WIN;
        }
        let own = match position.turn() {
            Side::Tigers => self.for_tigers(rules, &next, next.captured() - position.captured()),
            Side::Prey => {
                self.for_prey(rules, &next) + PLACEMENT * Score::from(mv.from().is_none())
            }
        };
        // The way into a dead end often leads back and forth.
        let standings = game.standings(&next).min(2);
        own - if self.strays.is_some() && standings == 1 { 0 } else { REPEATS[standings] }
    }

    fn for_tigers(&self, rules: &Rules, next: &Position, captures: u8) -> Score {
        // A capture that it has not noticed is not among the moves that it thinks of.
        let captures = Score::from(captures) * if self.notices_captures { 1 } else { -1 };
        if let Some(straying) = &self.strays {
            let attraction = ATTRACTION * straying.attraction(rules, next);
            return captures * CAPTURE_AT_HAND + attraction as Score;
        }
        let mut is_trapped_next = false;
        if self.notices_traps {
            next.for_each_move(rules, |reply| {
                is_trapped_next |= are_tigers_trapped(rules, &next.after(rules, reply));
            });
        }
        let threat = if self.shape > 0 { THREAT } else { STEP };
        let room = steps(rules, next) * STEP + next.threatened(rules).len() as Score * threat;
        (captures - 2 * Score::from(is_trapped_next)) * CAPTURE + room * self.shape / 100
    }

    fn for_prey(&self, rules: &Rules, next: &Position) -> Score {
        let threats = if self.notices_captures { next.threatened(rules).len() as Score } else { 0 };
        let weakness = steps(rules, next) * STEP + exposure(rules, next) * EXPOSURE;
        -threats * CAPTURE - weakness * self.shape / 100
    }
}

/// The jumps that a tiger could make if it stood anywhere. Prey on the edge, or backed up, allow few.
fn exposure(rules: &Rules, position: &Position) -> Score {
    let (geometry, prey) = (Geometry::of(rules.board()), position.prey());
    let leaps = (rules.board().points() - prey).flat_map(|from| geometry.leaps(from));
    leaps.filter(|leap| prey.contains(leap.over) && !prey.contains(leap.to)).count() as Score
}
