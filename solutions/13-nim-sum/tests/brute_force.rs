//! `perfect` against a search that knows nothing of the nim-sum.

use heaps::{Ending, take};
use nim_sum::{Memory, can_win, perfect, random_heaps};

fn positions(smallest: usize) -> impl Iterator<Item = [usize; 3]> {
    let all = (0..16 * 16 * 16).map(|number| [number / 256, number / 16 % 16, number % 16]);
    all.filter(move |heaps| heaps.iter().all(|&size| size >= smallest))
}

#[test]
fn perfect_never_lets_a_win_go_with_three_heaps_up_to_15() {
    for ending in [Ending::LastLoses, Ending::LastWins] {
        let mut memory = Memory::new();
        for heaps in positions(0).skip(1) {
            let after = take(&heaps, perfect(&heaps, ending).unwrap()).unwrap();
            let kept = !can_win(&after, ending, &mut memory);
            assert_eq!(
                kept,
                can_win(&heaps, ending, &mut memory),
                "{heaps:?}, {ending:?}"
            );
        }
    }
}

#[test]
fn the_first_player_loses_211_of_the_3375_starts() {
    let mut memory = Memory::new();
    let lost = positions(1).filter(|heaps| !can_win(heaps, Ending::LastLoses, &mut memory));
    assert_eq!((lost.count(), positions(1).count()), (211, 3375));
}

#[test]
fn random_heaps_have_every_size_from_1_to_15() {
    let sizes: std::collections::BTreeSet<_> = (0..100).flat_map(random_heaps).collect();
    assert!(sizes.into_iter().eq(1..=15));
}
