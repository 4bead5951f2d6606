use baghchal_core::rules::{Point, Position, Rules, Setup, Side};

/// An arrangement with this many prey in hand, drawn evenly by captures and side to move. The tigers have
/// not reached their target.
pub fn random_position(rules: &Rules, in_hand: u8, rng: &mut fastrand::Rng) -> Position {
    let mut points: Vec<Point> = rules.board().points().collect();
    rng.shuffle(&mut points);
    let captured = rng.u8(0..rules.captures().min(rules.prey() - in_hand + 1));
    let (tigers, rest) = points.split_at(rules.tigers().into());
    let setup = Setup {
        tigers: tigers.iter().copied().collect(),
        prey: rest.iter().copied().take((rules.prey() - in_hand - captured).into()).collect(),
        in_hand,
        captured,
        turn: if rng.bool() { Side::Prey } else { Side::Tigers },
    };
    Position::new(rules, setup).expect("the counts add up")
}
