//! The draws at every size, under results, corrections, latecomers and withdrawals that a seed picks.

use std::collections::HashSet;

use baghchal_core::rules::Side;
use fastrand::Rng;

use super::*;
use crate::text::Language;

fn entrant(number: usize) -> Entrant {
    Entrant::new(format!("Pupil {number}"), None)
}

fn drawn(format: Format, size: usize, random: &mut Rng) -> Tournament {
    Tournament::new(format, Rules::default(), (0..size).map(entrant).collect(), random)
}

fn play(tournament: &mut Tournament, pair: [usize; 2], random: &mut Rng) {
    for game in 0..3 {
        let winner = random.choice([None, Some(Side::Prey), Some(Side::Tigers)]).unwrap();
        tournament.set_score(pair, game, Some(Score { winner, captures: random.u8(..3) }));
    }
}

/// Plays what is open in the first round that has any, or else pairs the next. Says whether anything was left.
fn advance(tournament: &mut Tournament, share: f32, random: &mut Rng) -> bool {
    if tournament.is_over() {
        return false;
    }
    match tournament.open_round() {
        None => tournament.pair_next_round(),
        Some(round) => {
            for pair in tournament.rounds().swap_remove(round).into_iter().filter_map(pair_in) {
                if tournament.outcome(pair) == Outcome::Open && random.f32() < share {
                    play(tournament, pair, random);
                }
            }
        }
    }
    true
}

fn byes(tournament: &Tournament) -> Vec<usize> {
    tournament.rounds().into_iter().flatten().filter_map(bye_in).collect()
}

#[track_caller]
fn assert_nobody_meets_twice_or_plays_twice_at_once(tournament: &Tournament) {
    let pairs: Vec<_> = tournament.pairs().collect();
    assert_eq!(pairs.iter().collect::<HashSet<_>>().len(), pairs.len());
    for round in tournament.rounds() {
        let mut seen = HashSet::new();
        assert!(
            round
                .iter()
                .flatten()
                .all(|place| !matches!(place, Place::Entrant(it) if !seen.insert(*it)))
        );
    }
    assert!(tournament.is_sound());
}

#[test]
fn at_every_size_each_format_has_its_rounds_fair_byes_and_a_champion() {
    let mut random = Rng::with_seed(1);
    for (size, format) in
        Tournament::SIZES.flat_map(|size| Format::ALL.map(|format| (size, format)))
    {
        let mut tournament = drawn(format, size, &mut random);
        while advance(&mut tournament, 1.0, &mut random) {}
        assert_nobody_meets_twice_or_plays_twice_at_once(&tournament);
        let (rounds, byes, pairs) =
            (tournament.rounds(), byes(&tournament), tournament.pairs().count());
        assert_eq!(rounds.len(), format.rounds_for(size));
        assert_eq!(
            byes.iter().collect::<HashSet<_>>().len(),
            byes.len(),
            "{format:?} {size}: a second bye"
        );
        let expected = match format {
            Format::Knockout => (size - 1, size.next_power_of_two() - size),
            Format::RoundRobin => (size * (size - 1) / 2, size % 2 * size),
            Format::Swiss => (size / 2 * rounds.len(), size % 2 * rounds.len()),
        };
        assert_eq!((pairs, byes.len()), expected, "{format:?} {size}");
        let (table, champions) = (tournament.standings(), tournament.champions());
        assert!(champions.contains(&table[0].entrant) && table.is_sorted_by_key(|it| it.rank));
        if format == Format::Knockout {
            assert!(
                champions.len() == 1
                    && table[0].lost == 0
                    && table[1..].iter().all(|it| it.lost == 1)
            );
            let in_half = |half: &[[Place; 2]]| {
                half.iter().filter(|places| bye_in(**places).is_some()).count()
            };
            let (upper, lower) = rounds[0].split_at(rounds[0].len() / 2);
            assert!(
                in_half(upper).abs_diff(in_half(lower)) <= 1
                    && in_half(upper) + in_half(lower) == byes.len()
            );
        } else {
            assert!(table.is_sorted_by(|one, next| one.won >= next.won));
        }
        for pair in tournament.pairs() {
            let [one, other] = tournament.sides(pair, 0);
            assert_eq!(tournament.sides(pair, 1), [other, one]);
        }
    }
}

#[test]
fn a_swiss_pairs_like_with_like_and_gives_its_bye_to_the_lowest_who_has_had_none() {
    let mut random = Rng::with_seed(2);
    for size in Tournament::SIZES {
        let mut tournament = drawn(Format::Swiss, size, &mut random);
        advance(&mut tournament, 1.0, &mut random);
        let (table, rested) = (tournament.standings(), byes(&tournament));
        tournament.pair_next_round();
        let won = |entrant: usize| table.iter().find(|it| it.entrant == entrant).unwrap().won;
        let second = tournament.rounds().pop().unwrap();
        assert!(
            second
                .iter()
                .filter_map(|&it| pair_in(it))
                .filter(|pair| won(pair[0]) != won(pair[1]))
                .count()
                <= 1,
            "{size}"
        );
        let lowest = table.iter().rev().map(|it| it.entrant).find(|it| !rested.contains(it));
        assert_eq!(second.into_iter().find_map(bye_in), lowest.filter(|_| size % 2 == 1));
    }
}

#[test]
fn at_every_size_latecomers_withdrawals_and_corrections_spoil_nothing() {
    let (mut random, mut admitted) = (Rng::with_seed(3), 0);
    for (size, format) in
        Tournament::SIZES.flat_map(|size| Format::ALL.map(|format| (size, format)))
    {
        let mut tournament = drawn(format, size, &mut random);
        for _ in 0..8 {
            let played: Vec<_> =
                tournament.pairs().filter(|&pair| tournament.has_begun(pair)).collect();
            match random.u8(..3) {
                0 => {
                    admitted += usize::from(tournament.admit(entrant(tournament.entrants.len())));
                    let pairs: HashSet<_> = tournament.pairs().collect();
                    assert!(
                        played.iter().all(|pair| pairs.contains(pair)),
                        "{format:?} {size}: a result was lost"
                    );
                }
                1 => {
                    let leaving = random.usize(..tournament.entrants.len());
                    tournament.entrants[leaving].withdrawn ^= true;
                }
                _ => random
                    .choice(played)
                    .into_iter()
                    .for_each(|pair| play(&mut tournament, pair, &mut random)),
            }
            assert_nobody_meets_twice_or_plays_twice_at_once(&tournament);
            advance(&mut tournament, 0.5, &mut random);
        }
        while advance(&mut tournament, 1.0, &mut random) {}
        assert_nobody_meets_twice_or_plays_twice_at_once(&tournament);
        assert!(tournament.pairs().all(|pair| tournament.outcome(pair) != Outcome::Open));
        assert_eq!(
            serde_json::from_str::<Tournament>(&serde_json::to_string(&tournament).unwrap())
                .unwrap(),
            tournament
        );
    }
    assert!(admitted > 300, "{admitted}");
}

#[test]
fn a_full_knockout_takes_a_latecomer_in_a_round_before_the_first() {
    let mut random = Rng::with_seed(4);
    let mut tournament = drawn(Format::Knockout, 8, &mut random);
    let first = tournament.pairs().next().unwrap();
    play(&mut tournament, first, &mut random);
    assert!(tournament.admit(entrant(8)));
    assert_eq!((tournament.round_count(), byes(&tournament).len()), (4, 7));
    assert!(tournament.rounds()[1].iter().any(|&places| pair_in(places) == Some(first)));
}

#[test]
fn a_round_robin_leaves_out_whoever_withdraws_before_half_way() {
    let mut random = Rng::with_seed(5);
    for (rounds, pairings_counted) in [(2, 10), (3, 15)] {
        let mut tournament = drawn(Format::RoundRobin, 6, &mut random);
        (0..rounds).for_each(|_| assert!(advance(&mut tournament, 1.0, &mut random)));
        tournament.entrants[0].withdrawn = true;
        while advance(&mut tournament, 1.0, &mut random) {}
        assert_eq!(tournament.standings().iter().map(|it| it.won).sum::<usize>(), pairings_counted);
    }
}

#[test]
fn resigning_early_saves_no_captures() {
    let mut tournament = drawn(Format::Knockout, 4, &mut Rng::with_seed(6));
    let pair = tournament.pairs().next().unwrap();
    for (game, captures) in [(0, 5), (1, 0)] {
        tournament.set_score(pair, game, Some(Score { winner: Some(Side::Tigers), captures }));
    }
    assert_eq!((tournament.outcome(pair), tournament.games_needed(pair)), (Outcome::Open, 3));
}

#[test]
fn in_a_spreadsheet_a_name_stays_text() {
    let names = ["=1+1", "+977", "-x", "@home", "007", "Rai, \"Sita\"", "सीता"];
    let entrants = names.map(|name| Entrant::new(name.into(), None)).into();
    let csv =
        Tournament::new(Format::RoundRobin, Rules::default(), entrants, &mut Rng::with_seed(7))
            .to_csv(&Words::new(Language::English));
    let rows: Vec<_> = csv::Reader::from_reader(csv.strip_prefix('\u{feff}').unwrap().as_bytes())
        .records()
        .map(Result::unwrap)
        .collect();
    let written: HashSet<&str> = rows.iter().map(|row| &row[1]).collect();
    assert_eq!(
        written,
        HashSet::from(["'=1+1", "'+977", "'-x", "'@home", "'007", "Rai, \"Sita\"", "सीता"])
    );
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
}

#[test]
fn a_list_of_names_is_read_however_it_was_typed() {
    for (text, title) in [
        ("Sita Rai\nRam\nA. Kumar", ""),
        ("\u{feff}  Sita   Rai \r\n\r\nRam\r\n\r\n\r\nA. Kumar\r\n", ""),
        ("Sita\u{a0}Rai\rRam\u{200b}\rA. Kumar", ""),
        ("Sita Rai\n\nRam\nA. Kumar", ""),
        ("Sita Rai, Ram,A. Kumar,", ""),
        ("Sita Rai; Ram\nA. Kumar", ""),
        ("Sita Rai, Ram and A. Kumar.", ""),
        ("Sita Rai, Ram, and A. Kumar", ""),
        ("Sita Rai\tRam\tA. Kumar", ""),
        ("Sita Rai，Ram、A. Kumar", ""),
        ("1. Sita Rai\n2) Ram,\n(3) A. Kumar", ""),
        ("1 Sita Rai\n02 - Ram\n#3: A. Kumar", ""),
        ("१. Sita Rai\n๒. Ram\n௩) A. Kumar", ""),
        ("1️⃣ Sita Rai\n②Ram\nc) A. Kumar", ""),
        ("1.Sita Rai 2.Ram 3.A. Kumar", ""),
        ("1. Sita Rai, 2. Ram, 3. A. Kumar", ""),
        ("- Sita Rai\n• Ram\n* A. Kumar", ""),
        ("1\tSita\tRai\n2\tRam\t\n3\tA. Kumar\t", ""),
        ("No\tFirst name\tLast name\n1\tSita\tRai\n\tRam\t\n3\tA.\tKumar", ""),
        ("Friday\nName;Mother's name\nSita Rai;Gita\nRam;Maya\nA. Kumar;\nTotal;3", "Friday"),
        (
            "```\n| Name | Class |\n|---|---|\n| Sita Rai | 5A |\n| Ram | 5A |\n| A. Kumar | 5B |\n```",
            "",
        ),
        ("no,name\n1,\"Sita Rai\"\n2,Ram\n3,A. Kumar", ""),
        ("NAMES\n-----\nSita Rai\nRam\nA. Kumar", ""),
        ("Players: Sita Rai, Ram, A. Kumar", ""),
        ("Class 5: Sita Rai, Ram, A. Kumar", "Class 5"),
        ("Class 5 Bagh-Chal cup\n\nSita Rai\nRam\nA. Kumar", "Class 5 Bagh-Chal cup"),
        ("Friday:\nSita Rai\nRam\nA. Kumar", "Friday"),
        ("# Friday\nSita Rai\nRam\nA. Kumar", "Friday"),
        ("Friday\nNames\n1. Sita Rai\n2. Ram\n3. A. Kumar", "Friday"),
        ("Friday\n======\nSita Rai\nRam\nA. Kumar", "Friday"),
        ("कक्षा ५\nSita Rai\nRam\nA. Kumar", "कक्षा ५"),
        ("รายชื่อนักเรียน\nSita Rai\nRam\nA. Kumar", "รายชื่อนักเรียน"),
    ] {
        let names = ["Sita Rai", "Ram", "A. Kumar"].map(str::to_owned).into();
        assert_eq!(NameList::parse(text), Ok(NameList { title: title.into(), names }), "{text:?}");
    }
}

#[test]
fn what_only_looks_like_a_title_or_a_separator_is_part_of_a_name() {
    for (text, names) in [
        ("Player 1\nPlayer 2\nPlayer 3", &["Player 1", "Player 2", "Player 3"][..]),
        ("1. Rai, Sita\n2. Rai, Ram\n3. Kumar S.", &["Rai, Sita", "Rai, Ram", "Kumar S."]),
        ("\"Rai, Sita\", O'Neil, Anne-Marie", &["Rai, Sita", "O'Neil", "Anne-Marie"]),
        ("सीता राई, น้ำผึ้ง, மீனா, مريم, 🐯", &["सीता राई", "น้ำผึ้ง", "மீனா", "مريم", "🐯"]),
        ("=1+1, 5A Gita, +977", &["=1+1", "5A Gita", "+977"]),
        ("12\n7\n31", &["12", "7", "31"]),
    ] {
        assert_eq!(NameList::parse(text).unwrap().names, names, "{text:?}");
    }
}
