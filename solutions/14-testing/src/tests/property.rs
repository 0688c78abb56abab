//! A property of `winning_move`. `can_win` has no bug here, so you can trust it.

use crate::{Ending, Memory, can_win, take, winning_move};

// ANCHOR: property
#[test]
fn it_wins_whenever_a_win_is_possible() {
    for ending in [Ending::LastLoses, Ending::LastWins] {
        let mut memory = Memory::new();
        for a in 1..=9 {
            for b in 0..=3 {
                for c in 0..=2 {
                    for d in 0..=2 {
                        check(&[a, b, c, d], ending, &mut memory);
                    }
                }
            }
        }
    }
}

fn check(heaps: &[usize], ending: Ending, memory: &mut Memory) {
    match winning_move(heaps, ending) {
        Some(chosen) => {
            let after = take(heaps, chosen).unwrap();
            let lost = can_win(&after, ending, memory);
            assert!(!lost, "{chosen:?} loses from {heaps:?}, {ending:?}");
        }
        None => {
            let missed = can_win(heaps, ending, memory);
            assert!(!missed, "a win was missed from {heaps:?}, {ending:?}");
        }
    }
}
// ANCHOR_END: property
