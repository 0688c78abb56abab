use super::*;
use kit::call;

fn first_right<P: Puzzle>(puzzle: P, guesses: [P::Answer; 3]) -> Option<usize> {
    guesses.into_iter().position(|guess| puzzle.accepts(guess))
}

#[test]
fn own_trait() {
    call!(first_right(Sum(3, 4), [12_u32, 7, 1])).expect(Some(1));
    call!(first_right(Initial("nim"), ['m', 'i', 'n'])).expect(Some(2));
    call!(first_right(Initial("othello"), ['a', 'b', 'c'])).expect(None);
    call!(first_right(Sum(2, 6), [7_u32, 9, 8]))
        .note("A `Sum` accepts only the exact sum, and no number below it or above it.")
        .expect(Some(2));
}
