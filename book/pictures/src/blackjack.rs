//! Charts.

use std::collections::BTreeMap;

use cards::{Card, Dice, hand, names, shuffle};
use threads::{Plan, Tally, simulate};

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
    let mut canvas = Canvas::new(410);
    for (top, title, fill, mix) in [
        (20, "Swapping with any card", ROSE, biased),
        (222, "Choosing among those left", MINT, shuffle),
    ] {
        let (mut counts, mut dice) = (BTreeMap::new(), Dice::new(1));
        for _ in 0..60_000 {
            let mut cards = hand("A 2 3");
            mix(&mut cards, &mut dice);
            *counts.entry(cards).or_insert(0) += 1;
        }
        canvas.text((AXIS + 90, top), title);
        canvas.bars(
            top + 18,
            fill,
            counts
                .iter()
                .map(|(cards, count)| (names(cards), count / 42, count.to_string())),
        );
        let even = AXIS + 10_000 / 42;
        canvas.line(INK, 1, &[(even, top + 12), (even, top + 176)]);
        canvas.note((even - 24, top), "10000");
    }
    canvas.svg()
}

/// The program's own chart of this has text that is too small for a phone.
fn settling() -> String {
    let plan = Plan {
        rounds: 200_000,
        seed: 1,
        table: false,
    };
    let mut blocks = BTreeMap::new();
    simulate(plan, 2, &|| Box::new(bots::basic), |block, tally| {
        blocks.insert(block, tally);
    });
    let mut all = Tally::default();
    let so_far = Vec::from_iter(blocks.into_values().map(|tally| {
        all += tally;
        all
    }));

    let x = |rounds: u64| 56 + (380 * rounds / plan.rounds) as i32;
    let y = |rate: f64| (150.0 - 5000.0 * (rate - 0.41)).clamp(50.0, 250.0).round() as i32;
    let line = |margins: f64| {
        let point =
            move |tally: &Tally| (x(tally.rounds), y(tally.rate() + margins * tally.margin()));
        so_far.iter().map(point)
    };
    let mut canvas = Canvas::new(310);
    canvas.text((240, 22), format!("basic wins {all}"));
    canvas.area(BLUE, &Vec::from_iter(line(1.0).chain(line(-1.0).rev())));
    for step in 0..=4 {
        let (percent, rounds) = (39 + step, plan.rounds * step / 4);
        let level = y(percent as f64 / 100.0);
        canvas.line("#0003", 1, &[(x(0), level), (x(plan.rounds), level)]);
        canvas.note((14, level), format!("{percent}%"));
        canvas.tinted((x(rounds), 268), GREY, rounds);
    }
    canvas.line(NAVY, 2, &Vec::from_iter(line(0.0)));
    canvas.tinted((246, 292), GREY, "rounds played");
    canvas.svg()
}

fn exact_odds() -> String {
    let mut canvas = Canvas::new(215);
    let bar = |name: &&str| {
        let chance = odds::win_chance(odds::by_name(name).unwrap());
        (
            name.to_string(),
            (chance * 640.0) as i32,
            format!("{:.1}%", 100.0 * chance),
        )
    };
    canvas.bars(42, BLUE, odds::NAMES[..6].iter().map(bar));
    canvas.line(RED, 2, &[(AXIS + 320, 34), (AXIS + 320, 203)]);
    canvas.tinted((370, 20), RED, "50%: neither gain nor loss");
    canvas.svg()
}
