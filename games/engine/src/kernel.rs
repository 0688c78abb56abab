//! The two operations that everything else spends its time in.

use bitboards::{Bits, COLUMN_A, COLUMN_H, DIRECTIONS};

// ANCHOR: kernel
/// One way to find moves and flips. Every tuned search is generic over this.
pub trait Kernel: Copy + Send + Sync {
    fn moves(self, position: Bits) -> u64;

    fn flips(self, position: Bits, square: u32) -> u64;

    /// Calls `work` from a function that may use this kernel's instructions.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
    // ANCHOR_END: kernel

    #[inline(always)]
    fn play(self, position: Bits, square: u32) -> Bits {
        position.after(square, self.flips(position, square))
    }
}

/// Compiles a function's body for the kernel's processor. Only then can `moves` and `flips` be
/// copied into it, and not be called.
macro_rules! compiled_for {
    ($kernel:expr, $body:block) => {
        $kernel.run(
            #[inline(always)]
            || $body,
        )
    };
}

/// How far a step goes along each of the four lines: a row, a column and two diagonals.
pub const STEPS: [u32; 4] = [1, 8, 9, 7];

/// For each line, where a disc can be flipped along it. Leaving the side columns out here also
/// stops a run from spilling into the next row.
pub const INNER: [u64; 4] = {
    let sides = COLUMN_A | COLUMN_H;
    [!sides, !0, !sides, !sides]
};

/// For each square and line, the squares from there to the edge: towards h8, and towards a1.
pub static RAYS: [[[u64; 4]; 2]; 64] = {
    let mut rays = [[[0; 4]; 2]; 64];
    let mut entry = 0;
    while entry < 64 * 8 {
        let (square, line, way) = (entry / 8, entry % 8 / 2, entry % 2);
        let (right, down) = DIRECTIONS[entry % 8];
        let (mut x, mut y) = ((square % 8) as i32 + right, (square / 8) as i32 + down);
        while 0 <= x && x < 8 && 0 <= y && y < 8 {
            rays[square][way][line] |= 1 << (8 * y + x);
            (x, y) = (x + right, y + down);
        }
        entry += 1;
    }
    rays
};
