//! Alpha-beta gives the value that minimax gives, in both real games.

#[path = "../../../tests/boards.rs"]
mod boards;

use kit::{Dice, othello};
use search::{Heaps, INFINITY, Othello, Position, alpha_beta, best_move, minimax};

fn assert_agreement(position: &impl Position, depth: u32) {
    let value = minimax(position, depth);
    assert_eq!(alpha_beta(position, depth, -INFINITY, INFINITY), value);
    if let Some((chosen, claimed)) = best_move(position, depth) {
        assert_eq!(
            (claimed, -minimax(&position.after(chosen), depth - 1)),
            (value, value)
        );
    }
}

#[test]
fn in_nim() {
    for number in 0..64 {
        for depth in [1, 2, 3, 9] {
            assert_agreement(&Heaps(vec![number / 16, number / 4 % 4, number % 4]), depth);
        }
    }
}

#[test]
fn in_othello_through_passes_and_to_the_end() {
    for seed in 0..3 {
        for (played, step) in othello::random_game(&mut Dice::seeded(seed))
            .into_iter()
            .enumerate()
        {
            let game = Othello {
                board: boards::board(step.position),
                mover: boards::disc(step.side),
            };
            assert_agreement(&game, if played < 54 { 2 } else { 12 });
        }
    }
}
