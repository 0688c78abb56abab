//! Drill: write a whole function, `knock_out`, which finds the players for the next round.
//!
//! It takes two lists of `String` names: first the players of this round, and then the losers. It
//! returns a `Vec` of the players who are not among the losers, in their order.
//!
//! The caller has no more use for the list of players, which is a `Vec`, but does still need the
//! list of losers. No name may be copied.

// Write `knock_out` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/knock_out.rs"]
mod checks;
