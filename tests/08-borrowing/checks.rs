//! The checks of lesson 8, one for each exercise. Read them as examples.

#[path = "../boards.rs"]
mod boards;

use board::Square;
use boards::{at, board, disc, position, square};
use kit::othello::{self, BLACK, EMPTY, Position, WHITE, name, number, side_name};
use kit::{Case, Dice, case};

const OCCUPIED: &str = "That square already holds a disc, so nobody may play there.";

fn playing(position: Position, on: usize, side: char) -> Case {
    let what = format!("{} tries to play {}", side_name(side), name(on));
    match position.0[on] {
        EMPTY => case(format!("{what} (*):")).showing(position.marked(&[on], '*')),
        _ => case(format!("{what}:")).showing(position),
    }
}

/// Moves to try, legal and not, the plainest first.
fn attempts() -> Vec<(Position, usize, char)> {
    let mut attempts = vec![
        (Position::start(), number("d3"), BLACK),
        (Position::start(), number("a1"), BLACK),
        (Position::start(), number("e3"), BLACK),
        (Position::with("d4", "b4 c4"), number("b4"), BLACK),
        (Position::with("b4 d4", "c4"), number("b4"), BLACK),
    ];
    let mut dice = Dice::seeded(8);
    for _ in 0..150 {
        attempts.push((
            Position::scattered(&mut dice),
            dice.roll(0..=63),
            dice.pick(&[BLACK, WHITE]),
        ));
    }
    attempts
}

/// Why a move is not legal. Empty if it is.
fn fault(position: Position, on: usize, side: char) -> &'static str {
    match position.played(on, side) {
        Some(_) => "",
        None if position.0[on] != EMPTY => OCCUPIED,
        None => "That move flips nothing, so it is not legal and changes nothing.",
    }
}

#[test]
fn flip_count() {
    for (position, on, side) in attempts() {
        let legal = position.played(on, side).is_some();
        playing(position, on, side)
            .yours(borrowing::flip_count(
                &board(position),
                square(on),
                disc(side),
            ))
            .note(fault(position, on, side))
            .expect(if legal {
                position.flips(on, side).len()
            } else {
                0
            });
    }
}

#[test]
fn legal_moves() {
    let check = |position: Position, side| {
        let expected: Vec<Square> = position.moves(side).into_iter().map(square).collect();
        let asking = case(format!("Where may {} play?", side_name(side))).showing(position);
        let yours = borrowing::legal_moves(&board(position), disc(side));
        let same_squares =
            yours.len() == expected.len() && expected.iter().all(|s| yours.contains(s));
        asking
            .yours(yours.clone())
            .mistake_if(
                |_| same_squares,
                "Those are the right squares. List them row by row.",
            )
            .expect(expected);
        format!("{}: {yours:?}\n", side_name(side))
    };
    check(Position::start(), BLACK);
    check(Position::with("a1", "h8"), WHITE);

    let game = othello::random_game(&mut Dice::seeded(8));
    let choices: Vec<String> = game
        .iter()
        .map(|step| check(step.position, step.side))
        .collect();
    case("The choices in the first six turns of a game:")
        .text(choices[..6].concat())
        .snapshot("opening");
}

#[test]
fn place() {
    for (before, on, side) in attempts() {
        let after = before.played(on, side);
        let placing = playing(before, on, side);
        let mut board = board(before);
        let answer = borrowing::place(&mut board, square(on), disc(side));
        placing
            .yours(position(&board))
            .mistake_if(
                |yours| after.is_some() && yours.0[on] == EMPTY,
                "The new disc itself is missing.",
            )
            .mistake_if(
                |yours| after.is_some() && *yours == before.marked(&[on], side),
                "The disc is down, but nothing flipped. Ask flip_count before you set the \
                 disc, because afterwards it gives 0. Then call flip_all.",
            )
            .note(fault(before, on, side))
            .expect(after.unwrap_or(before));
        placing
            .yours(answer)
            .mistake(
                Some(0),
                "Once the disc is down, flip_count gives 0. flip_all returns the number that \
                 you need.",
            )
            .note(
                "The board is right. The answer counts flips only, and is None for an illegal \
                 move.",
            )
            .expect(after.map(|_| before.flips(on, side).len()));
    }
}

#[test]
fn after_move() {
    for (before, on, side) in attempts() {
        let imagining = playing(before, on, side);
        match (
            borrowing::after_move(&board(before), square(on), disc(side)),
            before.played(on, side),
        ) {
            (Some(yours), Some(after)) => imagining
                .yours(position(&yours))
                .mistake(
                    before,
                    "This is the board from before the move. Return the copy that you changed.",
                )
                .expect(after),
            (None, after) => imagining.require(
                after.is_none(),
                "That move is legal, but the answer was None.",
            ),
            (Some(_), None) => {
                imagining.require(
                    false,
                    format!("The answer must be None. {}", fault(before, on, side)),
                );
            }
        }
    }
}

#[test]
fn last_moves() {
    let history = ["d3", "c3", "c4", "e3"].map(at);
    for (count, first) in [(1, 3), (3, 1), (4, 0), (0, 4), (9, 0)] {
        case(format!("The last {count} of {history:?}:"))
            .yours(borrowing::last_moves(&history, count))
            .mistake(
                &history[..count.min(4)],
                "Those are the first moves, not the last.",
            )
            .expect(&history[first..]);
    }
    case("The last 2 of an empty history:")
        .yours(borrowing::last_moves(&[], 2).len())
        .expect(0);
}
