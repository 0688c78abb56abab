//! Pig, an old game with one die. This game is yours: change it and play again.

use tabletop::{roll, say, yes};
use turns::{Disc, mover_on_turn};

const GOAL: usize = 30;
/// The computer stops when it has this many points at stake.
const ENOUGH: usize = 12;

fn main() {
    say(format!(
        "You are Black, and the first side to save {GOAL} points wins."
    ));
    say("Roll as often as you dare. A 1 loses all that you have at stake.");
    for game in 1.. {
        let winner = race(mover_on_turn(game));
        say(format!("{} {} wins!", winner.symbol(), winner.name()));
        if !yes("Another race? ") {
            break;
        }
    }
}

/// Plays one game, and returns the winner.
fn race(first: Disc) -> Disc {
    let (mut black, mut white) = (0, 0);
    let mut mover = first;
    loop {
        say("");
        match mover {
            Disc::Black => black += take_turn(mover, black),
            Disc::White => white += take_turn(mover, white),
        }
        show_track(Disc::Black, black);
        show_track(Disc::White, white);
        if black >= GOAL || white >= GOAL {
            return mover;
        }
        mover = mover.opponent();
    }
}

/// Returns the points that `mover` adds to those that it has `saved`.
fn take_turn(mover: Disc, saved: usize) -> usize {
    let name = mover.name();
    let mut at_stake = 0;
    loop {
        let die = roll(6);
        if die == 1 {
            say(format!("{name} rolls a 1, and gets nothing."));
            return 0;
        }
        at_stake += die;
        say(format!(
            "{name} rolls a {die}, and has {at_stake} at stake."
        ));
        if saved + at_stake >= GOAL || !rolls_again(mover, at_stake) {
            return at_stake;
        }
    }
}

fn rolls_again(mover: Disc, at_stake: usize) -> bool {
    match mover {
        Disc::Black => yes("Roll again? (y or n) "),
        Disc::White => at_stake < ENOUGH,
    }
}

fn show_track(side: Disc, points: usize) {
    let mut track = String::new();
    for step in 0..=GOAL {
        let is_here = step == points.min(GOAL);
        track.push(if is_here { side.symbol() } else { '-' });
    }
    say(format!("    {track}| {} {points}", side.name()));
}
