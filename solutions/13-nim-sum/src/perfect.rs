//! Finding the winning move without a search. Heaps of any size take no time.

use heaps::{Ending, Move, open_heaps, simple};

// ANCHOR: nim_sum
/// All the sizes, combined with XOR. It is 0 exactly when the heaps are balanced.
pub fn nim_sum(heaps: &[usize]) -> usize {
    heaps.iter().fold(0, |sum, &stones| sum ^ stones)
}
// ANCHOR_END: nim_sum

// ANCHOR: balancing_move
/// A legal move after which the nim-sum is 0. If there are several, any of them will do.
///
/// Returns `None` if the nim-sum is 0 already, because then there is no such move.
pub fn balancing_move(heaps: &[usize]) -> Option<Move> {
    let sum = nim_sum(heaps);
    let heap = heaps.iter().position(|&size| (size ^ sum) < size)?;
    let left = heaps[heap] ^ sum;
    let stones = heaps[heap] - left;
    Some(Move { heap, stones })
}
// ANCHOR_END: balancing_move

// ANCHOR: winning_move
/// A move after which the opponent cannot win, or `None` if there is no such move.
///
/// It is the balancing move, except when the last stone loses and at most one heap has two or
/// more stones. Then it is a move that leaves only heaps of one stone, and an odd number of them.
pub fn winning_move(heaps: &[usize], ending: Ending) -> Option<Move> {
    let tall = heaps.iter().filter(|&&size| size >= 2).count();
    if ending == Ending::LastWins || tall >= 2 {
        return balancing_move(heaps);
    }
    let open = open_heaps(heaps);
    let heap = open.iter().copied().max_by_key(|&heap| heaps[heap])?;
    // Each of the other open heaps has one stone.
    let others = open.len() - 1;
    let left = if others.is_multiple_of(2) { 1 } else { 0 };
    let stones = heaps[heap] - left;
    (stones > 0).then_some(Move { heap, stones })
}
// ANCHOR_END: winning_move

// ANCHOR: perfect
/// A winning move if there is one. If not, the move of `simple`, which makes the game last.
pub fn perfect(heaps: &[usize], ending: Ending) -> Option<Move> {
    winning_move(heaps, ending).or_else(|| simple(heaps))
}
// ANCHOR_END: perfect
