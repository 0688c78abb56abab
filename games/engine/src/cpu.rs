//! The choice of processor.

use bitboards::Bits;

use crate::kernel::Kernel;

/// Which kernel to use. The choice is made once, and not at every move.
#[derive(Clone, Copy, Debug)]
pub enum Cpu {
    /// Plain Rust, for any processor.
    Portable,
    /// For most PCs since 2013.
    #[cfg(target_arch = "x86_64")]
    Avx2(crate::avx2::Avx2),
}

// ANCHOR: with_kernel
/// Evaluates `$body` with `$kernel` as the kernel that `$cpu` holds. A closure could not do this,
/// because the kernel has a different type in each arm.
macro_rules! with_kernel {
    ($cpu:expr, $kernel:ident => $body:expr) => {
        match $cpu {
            $crate::Cpu::Portable => {
                let $kernel = $crate::portable::Portable;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            $crate::Cpu::Avx2($kernel) => $body,
        }
    };
}
// ANCHOR_END: with_kernel

impl Cpu {
    /// The fastest that this machine can run.
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = crate::avx2::Avx2::detect() {
            return Self::Avx2(kernel);
        }
        Self::Portable
    }

    /// See [`bitboards::moves`].
    pub fn moves(self, position: Bits) -> u64 {
        with_kernel!(self, kernel => kernel.moves(position))
    }

    /// See [`bitboards::flips`].
    pub fn flips(self, position: Bits, square: u32) -> u64 {
        with_kernel!(self, kernel => kernel.flips(position, square))
    }
}
