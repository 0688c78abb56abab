//! The checks of lesson 4, one for each exercise. Read them as examples.

use kit::{call, case};
use turns::Disc;

#[test]
fn symbol() {
    call!(Disc::Black.symbol())
        .mistake('○', "Black is the filled circle.")
        .expect('●');
    call!(Disc::White.symbol()).expect('○');
}

#[test]
fn opponent() {
    call!(Disc::Black.opponent()).expect(Disc::White);
    call!(Disc::White.opponent()).expect(Disc::Black);
}

// ANCHOR: example
#[test]
fn mover_on_turn() {
    let ask = |turn| case(format!("Who moves on turn {turn}?")).yours(turns::mover_on_turn(turn));
    ask(1)
        .note("Turns count from 1, so Black has the odd ones.")
        .expect(Disc::Black);
    for round in 1..=30 {
        ask(2 * round - 1).expect(Disc::Black);
        ask(2 * round).expect(Disc::White);
    }
}
// ANCHOR_END: example

#[test]
fn announce_turns() {
    let ask = |first: Disc, count| {
        case(format!("{count} turns, and {first:?} moves first:"))
            .text(turns::announce_turns(first, count))
            .mistake_if(
                |yours| {
                    yours.contains("White moves, White") || yours.contains("Black moves, Black")
                },
                "One side is its own opponent. Two variables hold one fact, and they have \
                 drifted apart.",
            )
    };
    ask(Disc::Black, 4).snapshot("four_turns");
    ask(Disc::White, 2)
        .note("The side that starts is `first`. It is not always Black.")
        .expect("1. White moves, Black waits\n2. Black moves, White waits\n");
    ask(Disc::Black, 0).expect("");
    ask(Disc::White, 1)
        .note("The number of turns may be odd.")
        .expect("1. White moves, Black waits\n");
}
