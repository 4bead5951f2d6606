use baghchal_core::notation::Record;

use crate::process::printed;

#[test]
fn lists_puzzles_whose_solutions_can_be_played() {
    let listing = printed(&["puzzles"], "");
    assert!(listing.lines().count() >= 300);
    for line in listing.lines() {
        let fields: [&str; 4] = line.split('\t').collect::<Vec<_>>().try_into().expect(line);
        let [rules, position, theme, solution] = fields;
        let record: Record = format!("[Rules \"{rules}\"] [Position \"{position}\"] {solution}")
            .parse()
            .expect(line);
        if let Some(moves) = theme.strip_prefix("trap-in-") {
            assert_eq!(
                record.game.moves().len(),
                2 * moves.parse::<usize>().unwrap() - 1,
                "{line}"
            );
            assert_eq!(Record::new(record.game).result_text(), "1-0", "{line}");
        }
    }
}
