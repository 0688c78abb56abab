//! Moves and flips with AVX2, which works on four `u64`s at once: one for each line.
//!
//! This is the only `unsafe` code in the games. Running an instruction that the processor lacks is
//! not allowed, so each block relies on one fact: an `Avx2` exists only if `detect` has found them.

use std::arch::x86_64::{
    __m256i as Four, _mm256_add_epi64 as add, _mm256_and_si256 as and,
    _mm256_andnot_si256 as not_and, _mm256_cmpeq_epi64 as equal, _mm256_extract_epi64 as extract,
    _mm256_or_si256 as or, _mm256_permute4x64_epi64 as permute, _mm256_set1_epi64x as repeat,
    _mm256_setr_epi64x as list, _mm256_shuffle_epi32 as shuffle, _mm256_sllv_epi64 as up,
    _mm256_srlv_epi64 as down, _mm256_sub_epi64 as subtract,
};

use bitboards::Bits;

use crate::kernel::{INNER, Kernel, RAYS, STEPS};

// ANCHOR: proof
/// Proof that this processor has the instructions. Its field is private, so no other code can make
/// one.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }
}
// ANCHOR_END: proof

impl Kernel for Avx2 {
    // ANCHOR: use_of_proof
    #[inline(always)]
    fn moves(self, position: Bits) -> u64 {
        // SAFETY: `self` exists, so the processor has AVX2.
        unsafe { moves(position) }
    }
    // ANCHOR_END: use_of_proof

    #[inline(always)]
    fn flips(self, position: Bits, square: u32) -> u64 {
        // SAFETY: `self` exists, so the processor has AVX2.
        unsafe { flips(position, square) }
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` exists, so the processor has all three features.
        unsafe { run(work) }
    }
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn run<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[inline]
#[target_feature(enable = "avx2")]
fn moves(position: Bits) -> u64 {
    let mine = repeat(position.mine as i64);
    let theirs = and(repeat(position.theirs as i64), four(INNER));
    let (one, two) = steps();
    let upper_pairs = and(theirs, up(theirs, one));
    let lower_pairs = down(upper_pairs, one);

    let (mut upper, mut lower) = (and(theirs, up(mine, one)), and(theirs, down(mine, one)));
    upper = or(upper, and(theirs, up(upper, one)));
    lower = or(lower, and(theirs, down(lower, one)));
    for _ in 0..2 {
        upper = or(upper, and(upper_pairs, up(upper, two)));
        lower = or(lower, and(lower_pairs, down(lower, two)));
    }
    union(or(up(upper, one), down(lower, one))) & position.empty()
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips(position: Bits, square: u32) -> u64 {
    let (mine, theirs) = (repeat(position.mine as i64), repeat(position.theirs as i64));
    let rays = &RAYS[square as usize % 64];
    let (upward, downward, zero) = (four(rays[0]), four(rays[1]), repeat(0));
    let (one, two) = steps();

    let stops = not_and(theirs, upward);
    let closing = and(and(stops, subtract(zero, stops)), mine);
    let upper = not_and(
        equal(closing, zero),
        and(upward, subtract(closing, repeat(1))),
    );

    // AVX2 cannot find the highest bit. So every stop is copied on to all the squares beyond it,
    // and what is left of the ray is the run.
    let mut stops = not_and(theirs, downward);
    stops = or(stops, down(stops, one));
    stops = or(stops, down(stops, two));
    stops = or(stops, down(stops, add(two, two)));
    let run = not_and(stops, downward);
    let closing = and(down(run, one), and(mine, downward));
    union(or(upper, not_and(equal(closing, zero), run)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn four([a, b, c, d]: [u64; 4]) -> Four {
    list(a as i64, b as i64, c as i64, d as i64)
}

/// One step along each line, and two.
#[inline]
#[target_feature(enable = "avx2")]
fn steps() -> (Four, Four) {
    let [a, b, c, d] = STEPS;
    let one = four([a.into(), b.into(), c.into(), d.into()]);
    (one, add(one, one))
}

/// The four sets as one.
#[inline]
#[target_feature(enable = "avx2")]
fn union(sets: Four) -> u64 {
    const SWAP_HALVES: i32 = 0b01_00_11_10;
    let pairs = or(sets, permute::<SWAP_HALVES>(sets));
    extract::<0>(or(pairs, shuffle::<SWAP_HALVES>(pairs))) as u64
}
