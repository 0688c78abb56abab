//! Each tuned function against the plain one, with each kernel that this machine can run.

use std::time::Instant;

use bitboards::{Bits, Squares, flips, moves, perft, solve};
use kit::Dice;
use tuned::{Cpu, DISC, Solver, Thinker, stable};

fn cpus() -> [Cpu; 2] {
    [Cpu::Portable, Cpu::best()]
}

fn play(position: Bits, square: u32) -> Bits {
    position.after(square, flips(position, square))
}

/// Every position of a random game, passes and the end included.
fn game(seed: u64) -> Vec<Bits> {
    let mut dice = Dice::seeded(seed);
    let next = |&position: &Bits| match Vec::from_iter(Squares(moves(position))).as_slice() {
        [] => (moves(position.pass()) != 0).then(|| position.pass()),
        squares => Some(play(position, dice.pick(squares))),
    };
    std::iter::successors(Some(Bits::START), next).collect()
}

/// Discs thrown on at random, which gives long runs that games seldom have.
fn scattered(dice: &mut Dice) -> Bits {
    let (mut mine, mut theirs) = (0, 0);
    let (my_share, empty_share) = (dice.roll(0..=5), dice.roll(1..=4));
    for square in 0..64 {
        match dice.roll(0..=9) {
            roll if roll < my_share => mine |= 1 << square,
            roll if roll >= my_share + empty_share => theirs |= 1 << square,
            _ => {}
        }
    }
    Bits { mine, theirs }
}

#[test]
fn the_kernels_find_the_same_moves_and_flips() {
    let mut dice = Dice::seeded(27);
    for position in (0..20)
        .flat_map(game)
        .chain((0..5000).map(|_| scattered(&mut dice)))
    {
        for cpu in cpus() {
            assert_eq!(cpu.moves(position), moves(position), "{position:?}");
            for square in Squares(position.empty()) {
                assert_eq!(
                    cpu.flips(position, square),
                    flips(position, square),
                    "{position:?}"
                );
            }
        }
    }
}

#[test]
fn perft_is_the_same_from_the_start_and_through_the_end() {
    let counts = [
        1, 4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284,
    ];
    for cpu in cpus() {
        for (depth, count) in (0..).zip(counts) {
            assert_eq!(tuned::perft(cpu, Bits::START, depth), count);
        }
        for position in (0..20).flat_map(|seed| game(seed).into_iter().rev().take(9)) {
            for depth in 0..7 {
                assert_eq!(tuned::perft(cpu, position, depth), perft(position, depth));
            }
        }
    }
}

#[test]
fn a_stable_disc_is_never_flipped() {
    let mut found = 0;
    for game in (0..300).map(game) {
        let mut safe = 0;
        for pair in game.windows(2) {
            let [now, next] = [pair[0], pair[1]];
            safe |= stable(now.theirs, now.empty()) | stable(now.mine, now.empty());
            assert_eq!(now.theirs & next.theirs & safe, 0, "{now:?}");
        }
        found += safe.count_ones();
    }
    assert!(found > 300 * 30);
}

#[test]
fn the_solver_finds_the_plain_score_and_a_move_that_gets_it() {
    let [portable, best] = cpus();
    let solvers = [
        Solver::new(portable, 1, 1),
        Solver::new(best, 1, 1),
        Solver::new(best, 3, 1),
    ];
    for seed in 0..24 {
        // Threads are used only from 16 empty squares, where the plain search is slow.
        let most_empty = if seed < 2 { 16 } else { 12 };
        for position in game(seed)
            .into_iter()
            .filter(|at| at.empty().count_ones() <= most_empty)
        {
            let score = solve(position, -65, 65);
            for solver in &solvers {
                let solution = solver.solve(position, None).unwrap();
                assert_eq!(solution.score, score, "{position:?}");
                assert_eq!(solution.square.is_some(), moves(position) != 0);
                if let Some(square) = solution.square {
                    assert_ne!(moves(position) & 1 << square, 0);
                    assert_eq!(
                        solve(play(position, square), -score - 1, -score + 1),
                        -score
                    );
                }
            }
        }
    }
}

#[test]
fn the_solver_copes_with_losing_every_disc() {
    let doomed = Bits {
        mine: 0b0100,
        theirs: !0 << 8 | 0b1111_1010,
    };
    let solution = Solver::new(Cpu::best(), 1, 1).solve(doomed, None).unwrap();
    assert_eq!(
        (solution.square, solution.score),
        (Some(0), solve(doomed, -65, 65))
    );
}

#[test]
fn a_thinker_that_sees_the_end_is_exact_and_both_kernels_agree() {
    for position in (0..10)
        .flat_map(game)
        .filter(|&at| moves(at) != 0)
        .step_by(3)
    {
        let [portable, best] = cpus().map(|cpu| tuned::features(cpu, position));
        assert_eq!(portable, best);
        if position.empty().count_ones() <= 3 {
            let (_, value) = Thinker::new(Cpu::best()).think(position, 4, None).unwrap();
            assert_eq!(value, solve(position, -65, 65) * DISC);
        }
    }
}

#[test]
fn a_deadline_that_has_passed_stops_both_searches() {
    let (position, now) = (game(1)[20], Some(Instant::now()));
    assert_eq!(Thinker::new(Cpu::best()).think(position, 30, now), None);
    assert_eq!(
        Solver::new(Cpu::best(), 2, 1).is_above(position, 0, now),
        None
    );
}
