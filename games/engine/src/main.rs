//! Counts games in four ways, and times them. Use `cargo run -- run 27 --release`.

use std::env;
use std::time::Instant;

use bitboards::{Bits, perft};
use board::Board;
use search::{Othello, Position};
use tuned::Cpu;
use turns::Disc;

const DEPTH: u32 = if cfg!(debug_assertions) { 6 } else { 9 };

fn main() {
    let is_timed = env::args().nth(1).is_none_or(|word| word != "--no-times");
    let board = Othello {
        board: Board::start(),
        mover: Disc::Black,
    };
    let ways: [(&str, &dyn Fn() -> u64); 4] = [
        ("your board from Part I", &|| count(&board, DEPTH)),
        ("your bitboards", &|| perft(Bits::START, DEPTH)),
        ("tuned, for any processor", &|| {
            tuned::perft(Cpu::Portable, Bits::START, DEPTH)
        }),
        ("tuned, for this processor", &|| {
            tuned::perft(Cpu::best(), Bits::START, DEPTH)
        }),
    ];
    println!("The ways to play the first {DEPTH} moves:");
    let mut slowest = None;
    for (name, way) in ways {
        let started = Instant::now();
        print!("  {name:27}{:8}", way());
        let seconds = started.elapsed().as_secs_f64();
        if is_timed {
            print!(
                "{seconds:9.4} s {:7.1} times as fast",
                *slowest.get_or_insert(seconds) / seconds
            );
        }
        println!();
    }
}

/// `perft`, for any game.
fn count(position: &impl Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let ways = position
        .moves()
        .into_iter()
        .map(|chosen| count(&position.after(chosen), depth - 1));
    ways.sum::<u64>().max(1)
}
