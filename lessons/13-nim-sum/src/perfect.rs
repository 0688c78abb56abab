//! Finding the winning move without a search. Heaps of any size take no time.

use heaps::{Ending, Move, open_heaps, simple};

// Exercise 4
/// All the sizes, combined with XOR. It is 0 exactly when the heaps are balanced.
pub fn nim_sum(heaps: &[usize]) -> usize {
    todo!("exercise 4: return the nim-sum of the heaps")
}

// Exercise 5
/// A legal move after which the nim-sum is 0. If there are several, any of them will do.
///
/// Returns `None` if the nim-sum is 0 already, because then there is no such move.
pub fn balancing_move(heaps: &[usize]) -> Option<Move> {
    todo!("exercise 5: find a move that balances the heaps")
}

// Exercise 6
/// A move after which the opponent cannot win, or `None` if there is no such move.
///
/// It is the balancing move, except when the last stone loses and at most one heap has two or
/// more stones. Then it is a move that leaves only heaps of one stone, and an odd number of them.
pub fn winning_move(heaps: &[usize], ending: Ending) -> Option<Move> {
    todo!("exercise 6: find a move that wins, with either ending")
}

// Exercise 7
/// A winning move if there is one. If not, the move of `simple`, which makes the game last.
pub fn perfect(heaps: &[usize], ending: Ending) -> Option<Move> {
    todo!("exercise 7: choose the perfect computer's move")
}
