//! Names, compares and counts poker hands.
//!
//! ```
//! use poker::{Kind, Strength};
//!
//! let kings = Strength::of(poker::read_cards("KH KS 4D 4C 9H")?);
//! let straight = Strength::of(poker::read_cards("AH 2S 3D 4C 5H")?);
//! assert_eq!(kings.kind(), Kind::TwoPair);
//! assert!(straight > kings);
//! # Ok::<(), poker::Error>(())
//! ```

mod card;
mod count;
mod hands;
mod strength;

pub use card::{Card, Error, Rank, read_cards};
pub use count::count;
pub use strength::{Kind, Strength};
