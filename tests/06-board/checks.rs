//! The checks of lesson 6, one for each exercise. Read them as examples.

#[path = "../boards.rs"]
mod boards;

use board::{Board, Square};
use boards::{at, board, disc, position};
use kit::othello::{self, BLACK, Position, WHITE, side_name};
use kit::{Dice, case};

#[test]
fn square_new() {
    let ask = |x, y| {
        case(format!("Square::new({x}, {y}), and then its number():"))
            .yours(Square::new(x, y).map(Square::number))
    };
    ask(4, 3)
        .mistake(
            Some(26),
            "x and y are swapped. x is the column and y is the row.",
        )
        .expect(Some(19));
    for y in 1..=8 {
        for x in 1..=8 {
            ask(x, y).expect(Some(8 * y + x - 9));
        }
    }
    ask(9, 1)
        .note("There is no column 9. Left unchecked, it lands in the next row.")
        .expect(None);
    for (x, y) in [(1, 9), (0, 4), (4, 0), (0, 0), (100, 100)] {
        ask(x, y).expect(None);
    }
}

#[test]
fn set() {
    let mut board = Board::empty();
    let mut expected = Position::with("", "");
    for (name, side) in [("d3", BLACK), ("h1", WHITE), ("d3", WHITE), ("a8", BLACK)] {
        let setting = case(format!("Setting {name} to {}:", side_name(side))).showing(expected);
        board.set(at(name), disc(side));
        expected = expected.marked(&[othello::number(name)], side);
        setting.yours(position(&board)).expect(expected);
    }
}

#[test]
fn start() {
    case("The board at the start of a game:")
        .yours(position(&Board::start()))
        .mistake(
            Position::with("d4 e5", "e4 d5"),
            "The colours are swapped. d4 is white.",
        )
        .mistake(
            Position::with("d3 c4", "c3 d4"),
            "Square::new counts from 1, so d is column 4.",
        )
        .expect(Position::start());
}

#[test]
fn count() {
    let ask = |position: Position, side| {
        case(format!("Counting {}'s discs:", side_name(side)))
            .showing(position)
            .yours(board(position).count(disc(side)))
    };
    ask(Position::with("a1 c3 h8", "b2"), BLACK)
        .mistake(
            4,
            "That counts the discs of both sides. Compare each cell with Some(side), \
             using == and not a pattern.",
        )
        .expect(3);

    let mut dice = Dice::seeded(6);
    for _ in 0..30 {
        let (position, side) = (Position::scattered(&mut dice), dice.pick(&[BLACK, WHITE]));
        ask(position, side).expect(position.count(side));
    }
}

#[test]
fn draw() {
    let drawing = |what: &str, position| case(what).text(board(position).draw());
    drawing("Drawing the start position:", Position::start())
        .mistake_if(
            |yours| yours.contains("○●"),
            "Each disc needs a space after it.",
        )
        .snapshot("start");

    // The start position looks the same with x and y swapped. This one does not.
    drawing(
        "Drawing black on b1 and c1, and white on h2:",
        Position::with("b1 c1", "h2"),
    )
    .mistake_if(
        |yours| yours.contains("\n3 ●"),
        "x and y are swapped. The outer loop is the row, y, but Square::new takes x first.",
    )
    .snapshot("lopsided");

    let mut dice = Dice::seeded(6);
    for _ in 0..20 {
        let position = Position::scattered(&mut dice);
        // The referee's picture puts a space before each cell, and draws an empty one as a dot.
        let expected = (position.to_string() + "\n").replace('\n', " \n");
        let expected = expected.replace("h \n", "h\n").replace(". ", "・");
        drawing("Drawing a crowded board:", position).expect(&expected);
    }
}
