//! The checks of lesson 13, one for each exercise. Read them as examples.

use std::collections::HashSet;

use heaps::Ending::{self, LastLoses, LastWins};
use heaps::Move;
use kit::{Case, Dice, case};
use nim_sum::Memory;

/// A heap that no search could finish with.
const HUGE: usize = 1_000_000_000;

/// Who wins, by the rule that this lesson discovers.
fn mover_wins(heaps: &[usize], ending: Ending) -> bool {
    let balanced = heaps.iter().fold(0, |sum, size| sum ^ size) == 0;
    let only_ones = heaps.iter().all(|&size| size <= 1);
    balanced == (only_ones && ending == LastLoses)
}

/// Every position of three heaps up to `largest`, the small ones first.
fn three_heaps(largest: usize) -> Vec<Vec<usize>> {
    let n = largest + 1;
    let mut all: Vec<_> = (0..n * n * n)
        .map(|i| vec![i % n, i / n % n, i / n / n])
        .collect();
    all.sort_by_key(|heaps| heaps.iter().sum::<usize>());
    all
}

/// Small positions, then some with more heaps, then huge ones.
fn positions() -> Vec<Vec<usize>> {
    let mut dice = Dice::seeded(13);
    let mut all = three_heaps(7);
    for largest in [1, 2, 15, HUGE] {
        for _ in 0..60 {
            all.push(
                (0..dice.roll(1..=6))
                    .map(|_| dice.roll(0..=largest))
                    .collect(),
            );
        }
    }
    all
}

/// The heaps after the learner's move, which must be legal.
fn after(asking: &Case, heaps: &[usize], chosen: Move) -> Vec<usize> {
    let size = heaps.get(chosen.heap).copied().unwrap_or(0);
    asking.require(
        (1..=size).contains(&chosen.stones),
        format!(
            "Your answer is {chosen:?}, which is not a legal move. A move takes at least \
             1 stone, and at most the whole heap."
        ),
    );
    let mut after = heaps.to_vec();
    after[chosen.heap] -= chosen.stones;
    after
}

/// Fails unless `chosen` wins whenever some move does.
fn require_a_win(asking: &Case, heaps: &[usize], ending: Ending, chosen: Option<Move>) {
    let Some(chosen) = chosen else {
        return asking.require(false, "Your answer is None, but there is a winning move.");
    };
    let after = after(asking, heaps, chosen);
    let why = if ending == LastLoses && after.iter().all(|&size| size <= 1) {
        " When only heaps of one remain, and the last stone loses, leave an odd number of them."
    } else {
        ""
    };
    asking.require(
        !mover_wins(&after, ending),
        format!("Your answer is {chosen:?}. It leaves {after:?}, and then the opponent wins.{why}"),
    );
}

#[test]
fn can_win() {
    let ask = |heaps: &[usize], ending, memory: &mut Memory| {
        case(format!("{ending} Can the mover win from {heaps:?}?"))
            .yours(nim_sum::can_win(heaps, ending, memory))
    };
    ask(&[0, 0], LastWins, &mut Memory::new())
        .note("The opponent took the last stone, and has won.")
        .expect(false);
    ask(&[0, 0], LastLoses, &mut Memory::new())
        .note("The opponent took the last stone, and has lost.")
        .expect(true);
    ask(&[1], LastWins, &mut Memory::new())
        .note(
            "After a move, it is the opponent's turn. So a good move is one after which \
             `can_win` is false.",
        )
        .expect(true);
    ask(&[2], LastWins, &mut Memory::new())
        .note("One good move is enough, even if other moves lose.")
        .expect(true);

    for (heaps, wins) in [([1, 2], true), ([2, 2], false)] {
        let mut memory = Memory::new();
        ask(&heaps, LastWins, &mut memory).expect(wins);
        case(format!(
            "After can_win(&{heaps:?}, LastWins, memory), what does the cache hold for {heaps:?}?"
        ))
        .yours(memory.get(heaps.as_slice()).copied())
        .note("Store the answer before you return it, whether it is true or false.")
        .expect(Some(wins));
    }
    case(
        "As a test, the cache holds the wrong answer `true` for [2, 2]. Can the mover \
         win from [2, 2]?",
    )
    .yours(nim_sum::can_win(
        &[2, 2],
        LastWins,
        &mut Memory::from([(vec![2, 2], true)]),
    ))
    .note("Look in the cache first. If the answer is there, return it with no more work.")
    .expect(true);

    case("As a test, the cache holds the wrong answer `false` for [1, 2]. Can the mover win?")
        .yours(nim_sum::can_win(
            &[1, 2],
            LastWins,
            &mut Memory::from([(vec![1, 2], false)]),
        ))
        .note("Use the answer in the cache, whether it is true or false.")
        .expect(false);
    for ending in [LastWins, LastLoses] {
        let mut memory = Memory::new();
        for heaps in three_heaps(5).into_iter().chain([vec![1, 3, 5, 7]]) {
            ask(&heaps, ending, &mut memory).expect(mover_wins(&heaps, ending));
        }
    }
}

#[test]
fn lost_positions() {
    let ask = |largest, ending| {
        let asking = case(format!("lost_positions({largest}, {ending:?})"));
        let mut lost = Vec::from_iter::<HashSet<_>>(nim_sum::lost_positions(largest, ending));
        lost.sort();
        asking.yours(lost)
    };
    ask(3, LastWins)
        .mistake_if(
            |lost| lost.iter().any(|heaps| heaps.contains(&0)),
            "Each heap has at least 1 stone.",
        )
        .mistake_if(
            |lost| lost.contains(&[3, 2, 1]),
            "[1, 2, 3] and [3, 2, 1] are the same position. Sort the sizes before you store them.",
        )
        .mistake_if(
            |lost| lost.contains(&[1, 1, 2]),
            "Keep the positions that the mover cannot win.",
        )
        .mistake_if(Vec::is_empty, "A heap may have exactly `largest` stones.")
        .expect([[1, 2, 3]]);
    ask(3, LastLoses)
        .note("Two heaps may have the same size, and the ending matters.")
        .expect([[1, 1, 1], [1, 2, 3]]);
    case("The lost positions with heaps of up to 7, one in each column:")
        .text(nim_sum::lost_table(7, LastWins, false))
        .snapshot("lost_up_to_7");
}

#[test]
fn nim_sum() {
    let ask = |heaps: &[usize]| case(format!("nim_sum(&{heaps:?})")).yours(nim_sum::nim_sum(heaps));
    ask(&[3, 4, 5])
        .mistake(12, "That is the ordinary sum. XOR is written ^.")
        .mistake(
            7,
            "That is OR, which keeps a column that has two 1s. XOR is written ^.",
        )
        .mistake(3, "Start the fold at 0, which changes nothing.")
        .expect(2);
    ask(&[]).expect(0);
    for heaps in positions() {
        let is_odd = |bit: &usize| heaps.iter().filter(|&&size| size & bit != 0).count() % 2 == 1;
        ask(&heaps).expect(
            (0..32)
                .map(|column| 1 << column)
                .filter(is_odd)
                .sum::<usize>(),
        );
    }
}

#[test]
fn balancing_move() {
    let plain = [vec![3, 4, 5], vec![1, 2, 3], vec![4, 3]];
    for heaps in plain.into_iter().chain(positions()) {
        let asking = case(format!("balancing_move(&{heaps:?})"));
        let chosen = nim_sum::balancing_move(&heaps);
        if !mover_wins(&heaps, LastWins) {
            asking
                .yours(chosen)
                .note("The nim-sum is 0 already.")
                .expect(None);
            continue;
        }
        asking.require(
            chosen.is_some(),
            "Your answer is None, but the nim-sum is not 0. Look for a heap that becomes \
             smaller when you XOR it with the nim-sum.",
        );
        let after = after(&asking, &heaps, chosen.unwrap());
        asking.require(
            !mover_wins(&after, LastWins),
            format!(
                "Your move leaves {after:?}, which is not balanced. `size ^ sum` is what the \
                 heap must be left with, not what is taken."
            ),
        );
    }
}

#[test]
fn winning_move() {
    for ending in [LastWins, LastLoses] {
        for heaps in positions() {
            let asking = case(format!("winning_move(&{heaps:?}, {ending:?})"));
            let chosen = nim_sum::winning_move(&heaps, ending);
            if mover_wins(&heaps, ending) && heaps.iter().any(|&size| size > 0) {
                require_a_win(&asking, &heaps, ending, chosen);
            } else {
                asking
                    .yours(chosen)
                    .mistake_if(
                        |chosen| chosen.is_some_and(|chosen| chosen.stones == 0),
                        "Taking 0 stones is not a move.",
                    )
                    .mistake_if(
                        |_| {
                            ending == LastLoses
                                && heaps.contains(&1)
                                && heaps.iter().all(|&size| size <= 1)
                        },
                        "When only heaps of one remain, and the last stone loses, an odd \
                         number of them is lost for the mover.",
                    )
                    .note("No move wins here.")
                    .expect(None);
            }
        }
    }
}

#[test]
fn perfect() {
    for ending in [LastWins, LastLoses] {
        for heaps in positions() {
            let asking = case(format!("perfect(&{heaps:?}, {ending:?})"));
            let chosen = nim_sum::perfect(&heaps, ending);
            if mover_wins(&heaps, ending) && heaps.iter().any(|&size| size > 0) {
                require_a_win(&asking, &heaps, ending, chosen);
            } else {
                asking
                    .yours(chosen)
                    .note("No move wins here, so play as `simple` does.")
                    .expect(heaps::simple(&heaps));
            }
        }
    }
}
