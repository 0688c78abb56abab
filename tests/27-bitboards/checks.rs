//! The checks of lesson 27, one for each exercise. Read them as examples.

use bitboards::{Bits, DIRECTIONS, Squares, picture};
use kit::othello::{self, BLACK, Position, WHITE, name, side_name, squares};
use kit::{Dice, case};

fn set(squares: impl IntoIterator<Item = usize>) -> u64 {
    squares.into_iter().fold(0, |set, square| set | 1 << square)
}

/// A set of squares as their names, which are easier to compare than two long numbers.
fn names(set: u64) -> String {
    Squares(set)
        .map(|square| name(square as usize))
        .collect::<Vec<_>>()
        .join(" ")
}

fn bits(position: Position, side: char) -> Bits {
    let discs = |side| set((0..64).filter(|&square| position.0[square] == side));
    Bits {
        mine: discs(side),
        theirs: discs(othello::other(side)),
    }
}

/// The positions of some games, each with the side to move.
fn positions() -> Vec<(Position, char)> {
    let games = (0..3).flat_map(|seed| othello::random_game(&mut Dice::seeded(seed)));
    games.map(|step| (step.position, step.side)).collect()
}

#[test]
fn shift() {
    let ask = |from: u64, towards: (i32, i32)| {
        case(format!(
            "Shifting {} by {towards:?}, which is (right, down):",
            names(from)
        ))
        .showing(picture(from))
        .yours(names(bitboards::shift(from, towards)))
    };
    let spill = "A square on the edge has spilled into another row. Clear column H before a \
        shift to the right, and column A before a shift to the left.";
    ask(set(squares("d4e5")), (1, 0)).expect("e4 f5");
    ask(set(squares("d4h4")), (1, 0))
        .mistake("e4 a5", spill)
        .expect("e4");
    ask(set(squares("a4h4")), (0, 1))
        .note("A step straight down loses neither side.")
        .expect("a5 h5");
    for towards in DIRECTIONS {
        for square in 0..64 {
            let (x, y) = (square % 8 + towards.0, square / 8 + towards.1);
            let on_board = (0..8).contains(&x) && (0..8).contains(&y);
            ask(1 << square, towards)
                .mistake_if(|_| !on_board, spill)
                .expect(if on_board {
                    name((8 * y + x) as usize)
                } else {
                    String::new()
                });
        }
    }
    case("The left, top and right edges, shifted right and down:")
        .text(picture(bitboards::shift(0x8181_8181_8181_81ff, (1, 1))))
        .snapshot("three_edges");
}

#[test]
fn moves() {
    let ask = |position: Position, side| {
        case(format!("The moves for {}:", side_name(side)))
            .showing(position)
            .yours(names(bitboards::moves(bits(position, side))))
    };
    ask(Position::start(), BLACK).expect("d3 c4 f5 e6");
    ask(Position::with("a1", "b1 c1"), BLACK)
        .mistake("c1 d1", "A move must be on an empty square.")
        .note("A run can be longer than one disc.")
        .expect("d1");
    ask(Position::with("a1", "b1 c1 d1 e1 f1 g1"), BLACK)
        .note("The longest run has six discs.")
        .expect("h1");
    for (position, side) in positions() {
        ask(position, side).expect(names(set(position.moves(side))));
    }
}

#[test]
fn flips() {
    let ask = |position: Position, side, on: usize| {
        case(format!(
            "{} plays {} (*), and flips:",
            side_name(side),
            name(on)
        ))
        .showing(position.marked(&[on], '*'))
        .yours(names(bitboards::flips(bits(position, side), on as u32)))
    };
    ask(Position::start(), BLACK, squares("d3")[0])
        .mistake("d3 d4", "The new disc is not one of the flips.")
        .expect("d4");
    ask(Position::with("d1", "b1 c1 a2 a3"), BLACK, 0)
        .mistake(
            "b1 c1 a2 a3",
            "A run flips only if one of the mover's discs closes it.",
        )
        .expect("b1 c1");
    ask(Position::with("h1", "b1 c1 d1 e1 f1 g1"), BLACK, 0)
        .note("The longest run has six discs.")
        .expect("b1 c1 d1 e1 f1 g1");
    for (position, side) in positions().into_iter().step_by(3) {
        for on in position.moves(side) {
            ask(position, side, on).expect(names(set(position.flips(on, side))));
        }
    }
}

#[test]
fn perft() {
    for (depth, count) in (0..).zip([1, 4, 12, 56, 244, 1396]) {
        case(format!("perft from the start, with depth {depth}:"))
            .yours(bitboards::perft(Bits::START, depth))
            .note(
                "There is exactly one way to play no moves. Otherwise, add up the ways after \
                 each move.",
            )
            .expect(count);
    }
    let ask = |position: Position, depth| {
        case(format!("perft with depth {depth}, and Black to move:"))
            .showing(position)
            .yours(bitboards::perft(bits(position, BLACK), depth))
    };
    ask(Position::with("a1", "h8"), 3)
        .note("A game that is over counts as one way.")
        .expect(1);
    let stuck = Position::with("b1 a2", "a1");
    ask(stuck, 1)
        .note("Black must pass. That is one move, and it uses up the depth.")
        .expect(1);
    ask(stuck, 2)
        .note("After the pass, White has two moves.")
        .expect(2);
}

/// The final score, with no pruning.
fn exact(position: Bits) -> i32 {
    let scores = Squares(bitboards::moves(position))
        .map(|on| -exact(position.after(on, bitboards::flips(position, on))));
    scores
        .max()
        .unwrap_or_else(|| match bitboards::moves(position.pass()) {
            0 => position.score(),
            _ => -exact(position.pass()),
        })
}

#[test]
fn solve() {
    let ask = |position: Position, side, alpha, beta| {
        case(format!(
            "The final score for {}, who is to move, between {alpha} and {beta}:",
            side_name(side)
        ))
        .showing(position)
        .yours(bitboards::solve(bits(position, side), alpha, beta).clamp(alpha, beta))
    };
    ask(Position::with("a1 b1", "h8"), BLACK, -65, 65)
        .note("The game is over. `position.score()` gives the empty squares to the winner.")
        .expect(62);
    for side in [BLACK, WHITE] {
        ask(Position::with("a1", "h8"), side, -65, 65)
            .note(
                "The game is over, and the sides have the same number of discs. In a draw, \
                 nobody gets the empty squares. `position.score()` knows that.",
            )
            .expect(0);
    }
    ask(Position::with("a1", "b1"), BLACK, -65, 65)
        .note("After a move, the score is the opponent's, so negate it.")
        .expect(64);
    ask(Position::with("a1", "b1"), WHITE, -65, 65)
        .mistake(
            64,
            "White passes. After a pass too, the score is the opponent's, so negate it.",
        )
        .expect(-64);

    let late = positions()
        .into_iter()
        .filter(|&(position, side)| bits(position, side).empty().count_ones() <= 6);
    for (position, _) in late {
        for side in [BLACK, WHITE] {
            let score = exact(bits(position, side));
            for (alpha, beta) in [
                (-65, 65),
                (score - 3, score + 3),
                (score + 1, score + 9),
                (score - 9, score - 1),
            ] {
                ask(position, side, alpha, beta)
                    .note(
                        "For the opponent, the window is from -beta to -alpha. That is so \
                         after a pass too.",
                    )
                    .expect(score.clamp(alpha, beta));
            }
        }
    }
}
