//! What the coach says, as arrows and rings. The pieces ringed are those that its words call so.

use baghchal_core::coach::{Clue, Cost, Idea, Judgement, Plan, Praise, Reason};
use baghchal_core::rules::{Move, Points, Rules};

use crate::board::Marks;

/// The pieces that a move takes, or else those that its reason names.
fn stake(idea: Idea, rules: &Rules) -> Points {
    let taken = idea.mv.captures(rules.board());
    if taken.is_empty() { idea.reason.map_or(Points::EMPTY, Reason::points) } else { taken }
}

impl Marks {
    /// A move that is about to be played; as a reply, if it is the other side's.
    pub fn of_idea(idea: Idea, is_reply: bool, rules: &Rules) -> Self {
        let (arrows, replies) =
            if is_reply { (vec![], vec![idea.mv]) } else { (vec![idea.mv], vec![]) };
        Self { arrows, replies, at_stake: stake(idea, rules), ..Self::default() }
    }

    /// The first stage of a hint.
    pub fn of_clue(clue: Clue) -> Self {
        match clue {
            Clue::Piece(piece) => {
                Self { hinted: piece.into(), at_stake: piece.into(), ..Self::default() }
            }
            Clue::Row(hinted) => Self { hinted, ..Self::default() },
        }
    }

    /// The second stage of a hint.
    pub fn of_plan(mv: Move, plan: &Plan) -> Self {
        let (hinted, replies) = (mv.from().unwrap_or(mv.to()).into(), Vec::from_iter(plan.reply));
        Self { hinted, arrows: vec![mv], replies, at_stake: plan.pieces, ..Self::default() }
    }

    /// What comes of a judged move, without a sign of a better one.
    pub fn of_consequence(judgement: &Judgement, rules: &Rules) -> Self {
        let at_stake = match (judgement.reply(), judgement.slip, judgement.praise) {
            (Some(reply), ..) => stake(reply, rules),
            (_, Some(slip), _) if slip.cost == Cost::Capture => stake(slip.better, rules),
            (_, Some(_), _) => Points::EMPTY,
            (.., Some(Praise::Sacrifice(prey))) => prey,
            _ => stake(judgement.played, rules),
        };
        let replies = judgement.reply().iter().map(|reply| reply.mv).collect();
        Self { replies, at_stake, ..Self::default() }
    }

    /// The same, with the better move.
    pub fn of_judgement(judgement: &Judgement, rules: &Rules) -> Self {
        let arrows = judgement.resistance.or(judgement.better()).iter().map(|it| it.mv).collect();
        Self { arrows, ..Self::of_consequence(judgement, rules) }
    }
}
