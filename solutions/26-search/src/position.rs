//! Given: what a search needs to know about a game.

// ANCHOR: position
/// The value of a game that is won. No guess about an unfinished game is as large.
pub const WIN: i32 = 10_000;

/// A moment in a game for two, in which the players take turns.
pub trait Position {
    /// What a player does on one turn.
    type Move: Copy;

    /// Every legal move. There are none exactly when the game is over.
    fn moves(&self) -> Vec<Self::Move>;

    /// The position after a legal move. It is always the other player's turn there.
    fn after(&self, chosen: Self::Move) -> Self;

    /// How good this is for the player to move. If the game is not over, it is a guess.
    fn value(&self) -> i32;
}
// ANCHOR_END: position

/// Larger than any value. `-INFINITY` can be negated, where `i32::MIN` would overflow.
pub const INFINITY: i32 = 1_000_000;
