//! Charts.

use std::collections::BTreeMap;

use cards::{Card, Dice, hand, names, shuffle};
use threads::{Curve, Plan, simulate};

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[
    ("shuffles.svg", shuffles),
    ("settling.svg", settling),
    ("odds.svg", exact_odds),
];

fn shuffles() -> String {
    type Shuffle = fn(&mut [Card], &mut Dice);
    let biased: Shuffle = |cards, dice| (0..3).for_each(|place| cards.swap(place, dice.below(3)));
    let mut canvas = Canvas::new(400);
    for (top, title, fill, mix) in [
        (20, "Swapping with any card", ROSE, biased),
        (218, "Choosing among those left", MINT, shuffle),
    ] {
        let (mut counts, mut dice) = (BTreeMap::new(), Dice::new(1));
        for _ in 0..60_000 {
            let mut cards = hand("A 2 3");
            mix(&mut cards, &mut dice);
            *counts.entry(cards).or_insert(0) += 1;
        }
        canvas.text((240, top), title);
        canvas.bars(
            top + 18,
            fill,
            counts
                .iter()
                .map(|(cards, count)| (names(cards), count / 42, count.to_string())),
        );
    }
    canvas.svg()
}

fn settling() -> String {
    let plan = Plan {
        rounds: 200_000,
        seed: 1,
        table: false,
    };
    let mut curve = Curve::new(plan);
    simulate(plan, 2, &|| Box::new(bots::basic), |block, tally| {
        curve.record(block, tally)
    });
    curve.svg("basic")
}

fn exact_odds() -> String {
    let mut canvas = Canvas::new(215);
    let bar = |name: &&str| {
        let chance = odds::win_chance(odds::by_name(name).unwrap());
        (
            name.to_string(),
            (chance * 680.0) as i32,
            format!("{:.1}%", 100.0 * chance),
        )
    };
    canvas.bars(42, BLUE, odds::NAMES[..6].iter().map(bar));
    canvas.line(RED, 2, &[(470, 32), (470, 203)]);
    canvas.tinted((372, 20), RED, "50%: neither gain nor loss");
    canvas.svg()
}
