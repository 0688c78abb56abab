//! The two operations that everything else spends its time in, and the choice of processor.

use crate::Bits;

/// One way to find moves and flips. Every tuned search is generic over this.
pub trait Kernel: Copy + Send + Sync {
    fn moves(self, position: Bits) -> u64;

    fn flips(self, position: Bits, square: u32) -> u64;

    /// Calls `work` from a function that may use this kernel's instructions.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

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

/// Which kernel to use. The choice is made once, and not at every move.
#[derive(Clone, Copy, Debug)]
pub enum Cpu {
    /// Plain Rust, for any processor.
    Portable,
    /// For most PCs since 2013.
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Avx2),
}

/// Evaluates `$body` with `$kernel` as the kernel that `$cpu` holds. A closure could not do this,
/// because the kernel has a different type in each arm.
macro_rules! with_kernel {
    ($cpu:expr, $kernel:ident => $body:expr) => {
        match $cpu {
            $crate::tuned::Cpu::Portable => {
                let $kernel = $crate::tuned::portable::Portable;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            $crate::tuned::Cpu::Avx2($kernel) => $body,
        }
    };
}

impl Cpu {
    /// The fastest that this machine can run.
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = super::avx2::Avx2::detect() {
            return Self::Avx2(kernel);
        }
        Self::Portable
    }

    /// See [`crate::moves`].
    pub fn moves(self, position: Bits) -> u64 {
        with_kernel!(self, kernel => kernel.moves(position))
    }

    /// See [`crate::flips`].
    pub fn flips(self, position: Bits, square: u32) -> u64 {
        with_kernel!(self, kernel => kernel.flips(position, square))
    }
}

/// How far a step goes along each of the four lines: a row, a column and two diagonals.
pub const STEPS: [u32; 4] = [1, 8, 9, 7];

/// For each line, where a disc can be flipped along it. Leaving the side columns out here also
/// stops a run from spilling into the next row.
pub const INNER: [u64; 4] = {
    let sides = crate::COLUMN_A | crate::COLUMN_H;
    [!sides, !0, !sides, !sides]
};

/// For each square and line, the squares from there to the edge: towards h8, and towards a1.
pub static RAYS: [[[u64; 4]; 2]; 64] = {
    let mut rays = [[[0; 4]; 2]; 64];
    let mut entry = 0;
    while entry < 64 * 8 {
        let (square, line, way) = (entry / 8, entry % 8 / 2, entry % 2);
        let (right, down) = crate::DIRECTIONS[entry % 8];
        let (mut x, mut y) = ((square % 8) as i32 + right, (square / 8) as i32 + down);
        while 0 <= x && x < 8 && 0 <= y && y < 8 {
            rays[square][way][line] |= 1 << (8 * y + x);
            (x, y) = (x + right, y + down);
        }
        entry += 1;
    }
    rays
};
