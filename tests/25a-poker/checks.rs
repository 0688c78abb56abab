//! The checks of project 25a, one for each stage. `model.rs` knows the right answers.

mod model;

use std::cmp::Ordering;

use kit::talk::{self, Fault, Talk};
use kit::{Dice, one_of_each, pattern};
use model::{KINDS, RANKS, deal, deal_kind, kind, worth};

const KIND: &[&str] = &[
    "kind: high card",
    "kind: pair",
    "kind: two pair",
    "kind: three of a kind",
    "kind: straight",
    "kind: flush",
    "kind: full house",
    "kind: four of a kind",
    "kind: straight flush",
];
const COUNT: &[&str] = &[
    "high card: #",
    "pair: #",
    "two pair: #",
    "three of a kind: #",
    "straight: #",
    "flush: #",
    "full house: #",
    "four of a kind: #",
    "straight flush: #",
];

fn check_kind(command: &str, hand: &str, why: &str) {
    talk::case(format!("The hand is {hand}."), &[command, hand], KIND)
        .prints(&format!("kind: {}", kind(hand)), |_| why.to_owned());
}

fn is_by_rank(kind: &&str) -> bool {
    !kind.contains("straight") && !kind.contains("flush")
}

#[test]
fn equal_ranks() {
    let why = "Count the cards of each rank, wherever they stand in the hand.";
    for hand in [
        "KH KS 4D 4C 9H",
        "2C 5D 9H JS AC",
        "7D 2C 9S QH 7H",
        "3C TD 3H TS 3S",
    ] {
        check_kind("name", hand, why);
    }
    check_kind(
        "name",
        "th Ts tD 4c 9h",
        "A card may be written in either case.",
    );
    let mut dice = Dice::seeded(1);
    for kind in KINDS.into_iter().filter(is_by_rank) {
        check_kind("name", &deal_kind(&mut dice, 5, kind), why);
    }
    let mut hands = Vec::from_iter((0..2000).map(|_| deal(&mut dice, 5)));
    hands.retain(|hand| is_by_rank(&kind(hand)));
    let arrangements = one_of_each(&hands, |hand| pattern(&model::ranks(hand)));
    // A program that sorts sees the groups in the order of their ranks.
    let sorted = one_of_each(&hands, |hand| model::sorted_pattern(hand));
    let ranks = one_of_each(&hands, |hand| worth(hand)[1]);
    for hand in [arrangements, sorted, ranks].concat() {
        check_kind("name", hand, why);
    }
}

#[test]
fn all_kinds() {
    let straight = "A straight is five different ranks in a row, in any order in the hand.";
    let ace = "An ace is high. It is low only in A-2-3-4-5, and no straight goes round the corner.";
    let flush =
        "A flush is five cards of one suit. If they are a straight too, it is a straight flush.";
    for (hand, why) in [
        ("5C 6D 7H 8S 9C", straight),
        ("JC 8D QH TS 9C", straight),
        ("5C 5D 7H 8S 9C", straight),
        ("5C 6D 7H 8S TC", straight),
        ("2H 9H KH 4H JH", flush),
        ("2H 9H KH 4H JS", flush),
        ("2S 9H KH 4H JH", flush),
        ("2h 9H kh 4H Jh", flush),
        ("5D 6D 7D 8D 9D", flush),
        ("TC JD QH KS AC", ace),
        ("TS JS QS KS AS", flush),
        ("3C AD 2H 5S 4C", ace),
        ("AC 2C 3C 4C 5C", ace),
        ("QC KD AH 2S 3C", ace),
        ("KC AD 2H 3S 4C", ace),
        ("AC 2D 3H 4S 6C", ace),
        ("KC 2D 3H 4S 5C", straight),
        ("AC AD 2H 3S 5C", straight),
        ("AC 2D 3H 4S 4C", straight),
    ] {
        check_kind("name", hand, why);
    }
    // Every five ranks in a row, and the three that go round the corner.
    for low in 0..13 {
        let ranks = [2, 0, 4, 1, 3].map(|step| (low + step) % 13);
        let why = if low < 9 { straight } else { ace };
        check_kind("name", &model::written(&ranks, Some(low % 5), low), why);
        check_kind("name", &model::written(&ranks, None, low), flush);
    }
    // One card spoils a flush, or a straight.
    for place in 0..5 {
        check_kind(
            "name",
            &model::written(&[7, 0, 11, 2, 9], Some(place), place),
            flush,
        );
        let gap = Vec::from_iter((0..5).map(|at| 3 + at + usize::from(at > place)));
        check_kind("name", &model::written(&gap, Some(place), place), straight);
    }
    let mut dice = Dice::seeded(2);
    for kind in KINDS {
        for _ in 0..if is_by_rank(&kind) { 1 } else { 4 } {
            check_kind(
                "name",
                &deal_kind(&mut dice, 5, kind),
                "Name the best kind that fits.",
            );
        }
    }
}

/// Each way to spoil the good hand `rest` and `9H`, with the reason.
fn bad_hands(rest: &str) -> Vec<(String, String)> {
    let cards = ["1H", "9X", "9", "9HH", "10H", "H9", "♥9", "9♥", "é"];
    let bad = cards.map(|card| (format!("{rest} {card}"), format!("{card} is not a card.")));
    let first = &rest[..2];
    let others = [
        (format!("{rest} {first}"), "A card is there twice."),
        (
            format!("{rest} {}", first.to_lowercase()),
            "A card is there twice, in two spellings.",
        ),
        (rest.to_owned(), "A card is missing."),
        (format!("{rest} 9H 9S"), "There is one card too many."),
        (String::new(), "The hand is empty."),
    ];
    let others = others.map(|(hand, why)| (hand, why.to_owned()));
    [&bad[..], &others].concat()
}

#[test]
fn bad_cards() {
    for (hand, why) in bad_hands("KH KS 4D 4C") {
        talk::case(why, &["name", &hand], &[]).refuses(None);
    }
    let good = ["2C", "5D", "9H", "JS", "AC"];
    for place in 0..5 {
        let twice = good[..place]
            .iter()
            .map(|&card| (card, "A card is there twice."));
        for (card, why) in twice.chain([("1X", "1X is not a card.")]) {
            let mut cards = good;
            cards[place] = card;
            talk::case(why, &["name", &cards.join(" ")], &[]).refuses(None);
        }
    }
    let seven = "2H 9H KH 4H 4C 4D JH";
    talk::case(
        "`name` takes five cards, and not seven.",
        &["name", seven],
        &[],
    )
    .refuses(None);
    talk::case("There is no hand.", &["name"], &[]).refuses(None);
    talk::case(
        "There is no such command.",
        &["dance", "KH KS 4D 4C 9H"],
        &[],
    )
    .refuses(None);
    check_kind("name", "KH KS 4D 4C 9H", "This hand has no fault.");
}

fn check_compare(first: &str, second: &str) {
    let (ours, theirs) = (worth(first), worth(second));
    let expected = match ours.cmp(&theirs) {
        Ordering::Greater => "first wins",
        Ordering::Less => "second wins",
        Ordering::Equal => "tie",
    };
    let why = match ours.iter().zip(&theirs).position(|(a, b)| a != b) {
        None => "The ranks are the same, and suits never break a tie.".to_owned(),
        Some(0) => "The better kind wins, whatever the ranks are.".to_owned(),
        Some(_) if kind(first).contains("straight") => {
            "The straight with the higher top card wins. In A-2-3-4-5, that card is the 5."
                .to_owned()
        }
        Some(at) => format!(
            "Compare the larger groups of equal ranks first, then the smaller ones and the \
             kickers, each from the highest. The first difference is {} against {}.",
            &RANKS[ours[at]..=ours[at]],
            &RANKS[theirs[at]..=theirs[at]]
        ),
    };
    let what = format!(
        "{first} ({}) meets {second} ({}).",
        kind(first),
        kind(second)
    );
    let forms = &["first wins", "second wins", "tie"];
    talk::case(what, &["compare", first, second], forms)
        .note("The two hands may share cards.")
        .prints(expected, |_| why.clone());
}

/// The best hand of each kind but the last.
const STRONGEST: [&str; 8] = [
    "AC KD QH JS 9C",
    "AC AD KH QS JC",
    "AC AD KH KS QC",
    "AC AD AH KS QC",
    "AC KD QH JS TC",
    "AC KC QC JC 9C",
    "AC AD AH KS KC",
    "AC AD AH AS KC",
];

#[test]
fn compare() {
    let ladder = [
        "AC KD QH JS 9C",
        "2C 2D 3H 4S 5C",
        "3C 3D 2H 2S 4C",
        "2C 2D 2H 3S 4C",
        "AC 2D 3H 4S 5C",
        "2C 3C 4C 5C 7C",
        "2C 2D 2H 3S 3C",
        "2C 2D 2H 2S 3C",
        "AD 2D 3D 4D 5D",
    ];
    // In each pair, the second is the better.
    let close = [
        ("3C 3D AH KS QC", "4C 4D 2H 3S 5C"),
        ("8C 8D AH 7S 2C", "8H 8S AD 7C 3D"),
        ("8C 8D KH QS JC", "8H 8S AD 3C 2D"),
        ("QC QD JH JS AC", "KC KD 2H 2S 3C"),
        ("KC KD 3H 3S AC", "KH KS 4H 4S 2C"),
        ("KH KS 4D 4C 9H", "KD KC 4H 4S TH"),
        ("7C 7D 7H AS KC", "8C 8D 8H 2S 3C"),
        ("7C 7D 7H AS 2C", "7C 7D 7H AS 3C"),
        ("AC 2D 3H 4S 5C", "2C 3D 4H 5S 6C"),
        ("9C TD JH QS KC", "TC JD QH KS AC"),
        ("AH JH 8H 5H 2H", "AS JS 8S 5S 3S"),
        ("KH QH JH TH 8H", "AS 6S 4S 3S 2S"),
        ("2C 2D 2H AS AC", "3C 3D 3H 4S 4C"),
        ("9C 9D 9H 2S 2C", "9C 9D 9H 3S 3C"),
        ("5C 5D 5H 5S AC", "6C 6D 6H 6S 2C"),
        ("5C 5D 5H 5S QC", "5C 5D 5H 5S KC"),
        ("AD 2D 3D 4D 5D", "2S 3S 4S 5S 6S"),
        ("AC JD 8H 5S 2C", "AD JH 8S 5C 3D"),
    ];
    let steps = ladder.windows(2).map(|pair| (pair[0], pair[1]));
    for (turn, (worse, better)) in steps.chain(close).enumerate() {
        match turn % 2 {
            0 => check_compare(better, worse),
            _ => check_compare(worse, better),
        }
    }
    let either_way = |one: &str, other: &str| {
        check_compare(one, other);
        check_compare(other, one);
    };
    // The same ranks, which only the suits tell apart.
    for ranks in [
        [0, 2, 5, 7, 9],
        [3, 4, 5, 6, 7],
        [12, 0, 1, 2, 3],
        [8, 9, 10, 11, 12],
    ] {
        either_way(
            &model::written(&ranks, None, 2),
            &model::written(&ranks, Some(1), 0),
        );
    }
    // Each rank against the next, where nothing else differs.
    for rank in 0..12 {
        let four = |rank: usize| model::grouped(&[4, 1], &[rank, (rank + 6) % 13], false);
        check_compare(&four(rank + rank % 2), &four(rank + 1 - rank % 2));
    }
    let mut dice = Dice::seeded(4);
    for (one, other) in model::close_pairs(&mut dice) {
        either_way(&one, &other);
    }
    // The worse kind has the highest ranks that it can have, and the better has the lowest.
    for (better, low) in ladder.iter().enumerate().skip(1) {
        for (worse, high) in STRONGEST[..better].iter().enumerate() {
            match (better + worse) % 2 {
                0 => check_compare(low, high),
                _ => check_compare(high, low),
            }
        }
    }
    for kind in KINDS {
        let hand = deal_kind(&mut dice, 5, kind);
        let other_suit = |sign| "CDHSC".chars().skip_while(|&suit| suit != sign).nth(1);
        let twin = String::from_iter(hand.chars().map(|c| other_suit(c).unwrap_or(c)));
        check_compare(&hand, &Vec::from_iter(twin.rsplit(' ')).join(" "));
        check_compare(&hand, &deal_kind(&mut dice, 5, kind));
    }

    let good = "2C 5D 9H JS AC";
    check_compare(good, good);
    for (bad, why) in bad_hands("KH KS 4D 4C").iter().skip(7).step_by(2) {
        talk::case(why, &["compare", bad, good], &[]).refuses(None);
        talk::case(why, &["compare", good, bad], &[]).refuses(None);
    }
    talk::case("The second hand is missing.", &["compare", good], &[]).refuses(None);
}

#[test]
fn best() {
    let why = "Any five of the seven may be the best, and all five must make the kind together.";
    for hand in [
        "2H 9H KH 4H 4C 4D JH",
        "2C 7D 9H 9S 9C KD KH",
        "2C 2D 5H 5S 9C 9D KH",
        "2C 2D 2H 9S 9C 9D KH",
        "4C 4D 4H 4S 9C 9D 9H",
        "5H 6H 7H 8H 9C KH 2D",
        "4C 5D 5H 6S 6C 7D 8H",
        "AC KD 2H 3S 4C 9D 5H",
        "5H 6H 7H 8H 9H TC AH",
        "QC KD AH 2S 3C 8D 9H",
    ] {
        check_kind("best", hand, why);
    }
    // A straight needs all of its five, so this leaves out each pair of places in turn.
    for (first, second) in (0..7).flat_map(|second| (0..second).map(move |first| (first, second))) {
        let mut cards = vec!["7C", "5D", "9H", "6S", "8C"];
        cards.insert(first, "KD");
        cards.insert(second, "2H");
        check_kind("best", &cards.join(" "), why);
    }
    let mut dice = Dice::seeded(5);
    let hands = (0..6000).map(|_| deal(&mut dice, 7));
    for hand in one_of_each(hands, |hand| model::shape(hand)) {
        check_kind("best", &hand, why);
    }
    for (hand, why) in bad_hands("KH KS 4D 4C 2S 7D").iter().skip(7) {
        talk::case(why, &["best", hand], &[]).refuses(None);
    }
    talk::case(
        "`best` takes seven cards.",
        &["best", "KH KS 4D 4C 9H"],
        &[],
    )
    .refuses(None);
}

fn check_counts(talk: &mut Talk, ranks: usize) -> Result<(), Fault> {
    let counts = model::counts(ranks);
    let expected = KINDS.iter().zip(counts).map(|(k, n)| format!("{k}: {n}"));
    let expected = Vec::from_iter(expected);
    let mut yours = Vec::new();
    for line in &expected {
        yours.push(talk.last_like(line, "Print a line for each of the nine kinds, even a 0.")?);
    }
    let total: usize = counts.iter().sum();
    let your_total = yours.iter().map(|line| line.numbers()[0]);
    let why = match your_total.fold(0, usize::saturating_add) {
        yours if yours == total => {
            format!(
                "Your counts add up to {total}, which is right, so some hands have the wrong kind."
            )
        }
        yours => format!(
            "This deck gives {total} hands, and your counts add up to {yours}. Count each set of \
             five cards once, in whatever order they were dealt, and however many threads there are."
        ),
    };
    let mut pairs = yours.iter().zip(&expected);
    pairs.try_for_each(|(yours, expected)| talk.compare(yours, expected, &why))
}

#[test]
fn count() {
    for (args, note) in [
        ("--lowest Q --threads 1", ""),
        ("--lowest T --threads 1", ""),
        ("--lowest 9 --threads 2", ""),
        (
            "--threads 3 --lowest T",
            "The options may come in either order.",
        ),
        ("--lowest j --threads 3", "The rank may be in either case."),
        // The last four cards begin no hand, so only a remainder of five or more can be missed.
        ("--lowest T --threads 7", ""),
        ("--lowest J --threads 11", ""),
        (
            "--lowest K --threads 300",
            "There may be more threads than cards.",
        ),
        (
            "--lowest A --threads 2",
            "Four cards give no hand, so every count is 0.",
        ),
    ] {
        let args = Vec::from_iter(["count"].into_iter().chain(args.split(' ')));
        let value = |option| {
            args.iter()
                .skip_while(|arg| **arg != option)
                .nth(1)
                .copied()
        };
        let [lowest, threads] = ["--lowest", "--threads"].map(|o| value(o).unwrap_or_default());
        let ranks = RANKS.len() - RANKS.find(&lowest.to_uppercase()).unwrap_or_default();
        let what = format!(
            "The deck has {} cards, and --threads is {threads}.",
            4 * ranks
        );
        talk::case(what, &args, COUNT)
            .slow()
            .note(note)
            .converse(|talk| check_counts(talk, ranks));
    }
    for (args, why) in [
        ("--lowest Q", "Both options are required."),
        ("--threads 2", "Both options are required."),
        (
            "--lowest Q --threads 0",
            "There must be at least one thread.",
        ),
        ("--lowest Q --threads two", "`two` is not a number."),
        ("--lowest X --threads 2", "X is not a rank."),
        ("--lowest QK --threads 2", "QK is not a rank."),
        (
            "--lowest Q --threads 2 --banana 1",
            "There is no option --banana.",
        ),
        ("--lowest Q --threads", "The number of threads is missing."),
    ] {
        let args = Vec::from_iter(["count"].into_iter().chain(args.split(' ')));
        talk::case(why, &args, &[]).slow().refuses(None);
    }
}
