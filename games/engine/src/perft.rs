//! Counting games. Nine in ten positions are on the last level, and those need only be counted.

use bitboards::{Bits, Squares};

use crate::cpu::Cpu;
use crate::kernel::Kernel;

/// See [`bitboards::perft`].
pub fn perft(cpu: Cpu, position: Bits, depth: u32) -> u64 {
    with_kernel!(cpu, kernel => count(kernel, position, depth))
}

fn count<K: Kernel>(kernel: K, position: Bits, depth: u32) -> u64 {
    compiled_for!(kernel, {
        if depth == 0 {
            return 1;
        }
        let legal = kernel.moves(position);
        if legal == 0 {
            let is_over = kernel.moves(position.pass()) == 0;
            return if is_over {
                1
            } else {
                count(kernel, position.pass(), depth - 1)
            };
        }
        let mut ways = 0;
        for square in Squares(legal) {
            let next = kernel.play(position, square);
            ways += match depth {
                // With no move, there is one way: a pass, or the end of the game.
                2 => u64::from(kernel.moves(next).count_ones().max(1)),
                _ => count(kernel, next, depth - 1),
            };
        }
        ways
    })
}
