//! The fast versions of lesson 27. `perft` and the solver give the same answers as the plain code.
//! `midgame` only estimates.
//!
//! Here "up" means towards the higher bits, which is towards h8. An `AtomicU64` is a number that
//! threads may share with no lock, and `Relaxed` asks for nothing more than that. A `static` is one
//! value for the whole program. `target_feature` lets one function use special instructions.
//!
//! | File | Trick |
//! |---|---|
//! | `kernel`, `cpu` | One source, compiled once for each kind of processor |
//! | `portable`, `avx2` | Moves and flips with no loop that depends on the discs |
//! | `perft` | Counting the last moves without playing them |
//! | `stable` | Discs that can never flip, which limit the score |
//! | `evaluate`, `weights` | A guess at the final score, fitted to games |
//! | `table` | A cache of fixed size that threads share |
//! | `order` | Trying the best move first |
//! | `midgame` | A search to a fixed depth |
//! | `last_moves`, `endgame`, `solver` | A search to the end of the game |

#[macro_use]
mod kernel;
#[macro_use]
mod cpu;

#[cfg(target_arch = "x86_64")]
mod avx2;
mod deadline;
mod endgame;
mod evaluate;
mod last_moves;
mod midgame;
mod order;
mod perft;
mod portable;
mod solver;
mod stable;
mod table;
mod weights;

pub use cpu::Cpu;
pub use evaluate::{DISC, features, phase};
pub use midgame::Thinker;
pub use perft::perft;
pub use solver::{Solution, Solver};
pub use stable::stable;
pub use weights::FEATURES;
