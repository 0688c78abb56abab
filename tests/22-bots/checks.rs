//! The checks of lesson 22, one for each exercise. Read them as examples.

#[path = "../decks.rs"]
mod decks;

use cards::{Total, describe, hand, names};
use kit::case;
use table::{Action, View};

/// Tries a strategy on many hands, against every shown card. `stands` is the rule, and `why` may
/// explain a failure.
fn try_out(
    name: &str,
    mut strategy: impl FnMut(&View) -> Action,
    stands: impl Fn(Total, u32) -> bool,
    why: impl Fn(Total, u32) -> &'static str,
) {
    let shown_cards = hand("7 A 2 3 4 5 6 8 9 10 K");
    for cards in decks::hands() {
        let (total, held) = (
            Total::of(&cards),
            format!("{} ({})", names(&cards), describe(&cards)),
        );
        for &shown in &shown_cards {
            case(format!("{name} has {held}, and the dealer shows {shown}."))
                .yours(strategy(&View::new(&cards, shown, &[])))
                .note(why(total, shown.value()))
                .expect(if stands(total, shown.value()) {
                    Action::Stand
                } else {
                    Action::Hit
                });
        }
    }
}

fn basic_stands(total: Total, _: u32) -> bool {
    total.points() >= 17 + u32::from(total.is_soft())
}

#[test]
fn stand_on() {
    for limit in [17, 12] {
        try_out(
            &format!("stand_on({limit})"),
            bots::stand_on(limit),
            |total, _| total.low >= limit,
            |total, _| {
                if total.is_soft() {
                    "This strategy counts every ace as 1, so it looks at `low`."
                } else {
                    "It stands on `limit` or more, and hits below that."
                }
            },
        );
    }
}

#[test]
fn aces() {
    try_out(
        "aces",
        bots::aces,
        |total, _| total.points() >= 17,
        |total, _| {
            if total.has_ace && total.points() < 17 {
                "No count of this hand is from 17 to 21. A count over 21 is no reason to stand."
            } else {
                "It stands on 17 to 21, hard or soft."
            }
        },
    );
}

#[test]
fn basic() {
    try_out("basic", bots::basic, basic_stands, |total, _| {
        match (total.is_soft(), total.has_ace) {
            (true, _) => "A soft hand stands from 18 up.",
            (false, true) => {
                "The ace has to count 1 here, so the hand is hard. It stands from 17 up."
            }
            (false, false) => "A hard hand stands from 17 up.",
        }
    });
}

#[test]
fn upcard() {
    try_out(
        "upcard",
        bots::upcard,
        |total, shown| {
            basic_stands(total, shown)
                || !total.is_soft() && total.low >= 12 && (2..=6).contains(&shown)
        },
        |total, shown| match shown {
            1 => {
                "An ace has the value 1, but it is the dealer's best card. It is not among 2 to 6."
            }
            _ if total.is_soft() => {
                "The new rule is only for hard hands. A soft hand cannot go bust, and \
                 plays as in `basic`."
            }
            _ if total.has_ace => {
                "The ace has to count 1 here, so the hand is hard. Ask `is_soft`, and not \
                 `has_ace`. The new rule is for a hard 12 to 16 against 2 to 6."
            }
            _ => "The new rule is for 12 to 16 against 2 to 6. Both ranges include their ends.",
        },
    );
    case("The chart of upcard, with H for hit:")
        .text(bots::chart(bots::upcard))
        .snapshot("upcard_chart");
}

#[test]
fn by_name() {
    let charts = [
        bots::chart(bots::stand_on(17)),
        bots::chart(bots::aces),
        bots::chart(bots::basic),
        bots::chart(bots::upcard),
    ];
    for (name, chart) in bots::NAMES.into_iter().zip(charts) {
        let asking = case(format!("The chart of by_name({name:?}), with H for hit:"));
        let found = bots::by_name(name).map(bots::chart);
        asking.require(
            found.is_some(),
            "The answer is None, but that is one of the NAMES.",
        );
        asking
            .text(found.unwrap_or_default())
            .note("That is a different strategy.")
            .expect(&chart);
    }
    case("by_name(\"lucky\")").require(
        bots::by_name("lucky").is_none(),
        "An unknown name must give None.",
    );
}
