//! Prints new weights for the Othello evaluation.
//!
//! The engine plays itself from random openings, perfectly for the last moves. Each position is
//! then labelled with how its game ended, and least squares finds the weights that predict it best.

use std::thread;

use bitboards::{Bits, Squares};
use carving::{Dice, Seeded};
use tuned::{Cpu, DISC, FEATURES, Solver, Thinker, features, phase};

const GAMES: u64 = 40_000;
const THREADS: u64 = 2;
const DEPTH: u32 = 3;
const PHASES: usize = 11;

fn main() {
    let play = |first| {
        let (thinker, solver) = (Thinker::new(Cpu::best()), Solver::new(Cpu::best(), 1, 1));
        let seeds = (first..GAMES).step_by(THREADS as usize);
        Vec::from_iter(seeds.flat_map(|seed| game(seed, &thinker, &solver)))
    };
    let samples: Vec<_> = thread::scope(|scope| {
        let threads = Vec::from_iter((0..THREADS).map(|first| scope.spawn(move || play(first))));
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap_or_default())
            .collect()
    });
    for row in 0..PHASES {
        let weights = fit(samples
            .iter()
            .filter(|(position, _)| phase(*position) == row));
        println!(
            "    {:?},",
            weights.map(|weight| (weight * f64::from(DISC)).round() as i16)
        );
    }
}

/// The positions after a game's random moves, each with the final score for its mover.
fn game(seed: u64, thinker: &Thinker, solver: &Solver) -> Vec<(Bits, f64)> {
    let (cpu, mut dice) = (Cpu::best(), Seeded::new(seed));
    // A search meets many foolish moves, so the fit must see them too: a few early, and one later.
    let (opening, slip) = (4 + dice.below(9), dice.below(54));
    let (mut position, mut seen) = (Bits::START, Vec::new());
    for turn in 0.. {
        let legal = Vec::from_iter(Squares(cpu.moves(position)));
        seen.push(position);
        let square = if legal.is_empty() {
            None
        } else if turn < opening || turn == slip && !seed.is_multiple_of(4) {
            seen.clear();
            Some(legal[dice.below(legal.len())])
        } else if position.empty().count_ones() <= 12 {
            solver
                .solve(position, None)
                .and_then(|solution| solution.square)
        } else {
            thinker
                .think(position, DEPTH, None)
                .map(|(square, _)| square)
        };
        position = match square {
            Some(square) => position.after(square, cpu.flips(position, square)),
            None if cpu.moves(position.pass()) == 0 => break,
            None => position.pass(),
        };
    }
    let scores = [1.0, -1.0].map(|sign| sign * f64::from(position.score()));
    seen.into_iter()
        .rev()
        .zip(scores.into_iter().cycle())
        .collect()
}

/// Solves the normal equations, one weight at a time, until they settle.
fn fit<'a>(samples: impl Iterator<Item = &'a (Bits, f64)>) -> [f64; FEATURES] {
    let (mut products, mut targets) = ([[0.0; FEATURES]; FEATURES], [0.0; FEATURES]);
    for &(position, score) in samples {
        let counts = features(Cpu::best(), position).map(f64::from);
        for (one, count) in counts.iter().enumerate() {
            targets[one] += count * score;
            products[one]
                .iter_mut()
                .zip(counts)
                .for_each(|(product, other)| *product += count * other);
        }
    }
    let mut weights = [0.0; FEATURES];
    for one in (0..FEATURES).cycle().take(20_000 * FEATURES) {
        weights[one] = 0.0;
        let explained: f64 = products[one]
            .iter()
            .zip(weights)
            .map(|(product, weight)| product * weight)
            .sum();
        // The 20 keeps a count that hardly ever occurs from getting a wild weight.
        weights[one] = (targets[one] - explained) / (products[one][one] + 20.0);
    }
    weights
}
