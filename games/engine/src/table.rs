//! A cache of positions. It has a fixed size, so old entries give way to new ones.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bitboards::Bits;

/// What a search found out. Alpha-beta often learns only a limit, so both limits are kept.
#[derive(Clone, Copy)]
pub struct Known {
    pub least: i32,
    pub most: i32,
    /// The move to try first next time.
    pub square: u32,
    /// How far that search looked.
    pub depth: u32,
}

impl Known {
    /// The result of a search that was asked about the window from `alpha` to `beta`.
    #[inline(always)]
    pub fn new(value: i32, (alpha, beta): (i32, i32), square: u32, depth: u32) -> Self {
        let least = if value > alpha {
            value
        } else {
            i16::MIN.into()
        };
        let most = if value < beta { value } else { i16::MAX.into() };
        Self {
            least,
            most,
            square,
            depth,
        }
    }

    /// The value, if it is enough to answer a search of this window.
    #[inline(always)]
    pub fn settles(self, alpha: i32, beta: i32) -> Option<i32> {
        if self.least >= beta || self.least == self.most {
            Some(self.least)
        } else {
            (self.most <= alpha).then_some(self.most)
        }
    }

    #[inline(always)]
    fn pack(self) -> u64 {
        u64::from(self.least as u16)
            | u64::from(self.most as u16) << 16
            | u64::from(self.square) << 32
            | u64::from(self.depth) << 48
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        let (least, most) = ((data as i16).into(), ((data >> 16) as i16).into());
        Self {
            least,
            most,
            square: (data >> 32) as u32 % 64,
            depth: (data >> 48) as u32,
        }
    }
}

/// Threads write here with no lock, so a reader may see parts of two entries. Each half of the
/// position is therefore stored mixed with the data, and the chance that such a mixture matches a
/// position is too small to matter.
#[derive(Default)]
struct Slot([AtomicU64; 3]);

impl Slot {
    #[inline(always)]
    fn get(&self, position: Bits) -> Option<Known> {
        let [mine, theirs, data] = [
            self.0[0].load(Relaxed),
            self.0[1].load(Relaxed),
            self.0[2].load(Relaxed),
        ];
        (mine ^ scramble(data) == position.mine && theirs ^ scramble(data) == position.theirs)
            .then(|| Known::unpack(data))
    }

    #[inline(always)]
    fn set(&self, position: Bits, known: Known) {
        let data = known.pack();
        self.0[0].store(position.mine ^ scramble(data), Relaxed);
        self.0[1].store(position.theirs ^ scramble(data), Relaxed);
        self.0[2].store(data, Relaxed);
    }
}

/// Two slots, in the 64 bytes that a processor fetches at once. The first keeps the deeper search.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 2]);

pub struct Table(Vec<Bucket>);

impl Table {
    /// A table of 64 bytes times 2 to the power of `bits`.
    pub fn new(bits: u32) -> Self {
        Self((0..1 << bits).map(|_| Bucket::default()).collect())
    }

    #[inline(always)]
    fn slots(&self, position: Bits) -> &[Slot; 2] {
        &self.0[(hash(position) >> 32) as usize & (self.0.len() - 1)].0
    }

    #[inline(always)]
    pub fn get(&self, position: Bits) -> Option<Known> {
        let [deep, recent] = self.slots(position);
        deep.get(position).or_else(|| recent.get(position))
    }

    #[inline(always)]
    pub fn set(&self, position: Bits, mut known: Known) {
        if let Some(old) = self.get(position).filter(|old| old.depth == known.depth) {
            // When no move beat alpha, the best of them is no better a guess than the old one.
            if known.least == i16::MIN.into() {
                known.square = old.square;
            }
            if old.least <= known.most && known.least <= old.most {
                (known.least, known.most) = (known.least.max(old.least), known.most.min(old.most));
            }
        }
        let [deep, recent] = self.slots(position);
        let is_deeper = known.depth >= Known::unpack(deep.0[2].load(Relaxed)).depth;
        let slot = if is_deeper { deep } else { recent };
        slot.set(position, known);
    }
}

/// Spreads every bit of a number over all the others.
#[inline(always)]
fn scramble(number: u64) -> u64 {
    let product = u128::from(number) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

#[inline(always)]
pub fn hash(position: Bits) -> u64 {
    scramble(scramble(position.mine) ^ position.theirs)
}
