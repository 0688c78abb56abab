//! The checks of lesson 7, one for each exercise. Read them as examples.

#[path = "../boards.rs"]
mod boards;

use boards::{at, board, disc, position, square};
use flipping::Direction;
use kit::othello::{self, BLACK, EMPTY, Position, WHITE, name, number, side_name};
use kit::{Case, Dice, case};

const NOT_CLOSED: &str = "The line reaches the edge with no black disc to close it.";
const GAP: &str = "An empty square breaks the line, whatever lies beyond it.";
const PAST_OWN: &str = "The line ends at the first black disc. What lies past it is safe.";
const LONGEST: &str = "A line can hold six discs between its two ends.";
const FROM_TAKEN: &str = "What is on `from` does not matter. The line starts next to it.";

fn compass(towards: Direction) -> &'static str {
    let names = [
        ["north-west", "north", "north-east"],
        ["west", "nowhere", "east"],
        ["south-west", "south", "south-east"],
    ];
    names[(towards.dy + 1) as usize][(towards.dx + 1) as usize]
}

fn looking(position: Position, from: usize, towards: Direction, side: char) -> Case {
    let (mover, square, way) = (side_name(side), name(from), compass(towards));
    case(format!("{mover} plays {square} (*) and looks {way}:"))
        .showing(position.marked(&[from], '*'))
}

/// Many boards, each with an empty square to play on and a side to play there.
fn random_moves(count: usize) -> Vec<(Position, usize, char)> {
    let mut dice = Dice::seeded(7);
    let mut one = || {
        let from = dice.roll(0..=63);
        let position = Position::scattered(&mut dice).marked(&[from], EMPTY);
        (position, from, dice.pick(&[BLACK, WHITE]))
    };
    (0..count).map(|_| one()).collect()
}

#[test]
fn step() {
    let ask = |from: &str, towards| {
        case(format!("One step {} from {from}:", compass(towards)))
            .yours(flipping::step(at(from), towards))
    };
    ask("d3", Direction::EAST).expect(Some(at("e3")));
    ask("d3", Direction::NORTH).expect(Some(at("d2")));
    ask("h3", Direction::EAST)
        .mistake(
            Some(at("a4")),
            "The step wrapped around the edge into the next row. Step x and y, not the number.",
        )
        .expect(None);

    for from in 0..64 {
        for towards in Direction::ALL {
            let line = othello::ray(from, (towards.dx, towards.dy));
            ask(&name(from), towards).expect(line.first().map(|&next| square(next)));
        }
    }
}

#[test]
fn steps_to_edge() {
    let ask = |from: &str, towards| {
        case(format!(
            "Counting the steps {} from {from}:",
            compass(towards)
        ))
        .yours(flipping::steps_to_edge(at(from), towards))
    };
    ask("h3", Direction::EAST)
        .note("No step is possible here. This is the base case.")
        .expect(0);
    ask("f3", Direction::EAST)
        .mistake(
            0,
            "The answer from the next square is one too small: add the step that led there.",
        )
        .expect(2);

    for from in 0..64 {
        for towards in Direction::ALL {
            ask(&name(from), towards).expect(othello::ray(from, (towards.dx, towards.dy)).len());
        }
    }
}

#[test]
fn run_length() {
    let ask = |position, from, towards, side| {
        looking(position, from, towards, side).yours(flipping::run_length(
            &board(position),
            square(from),
            towards,
            disc(side),
        ))
    };
    let east = |from, black, white| {
        ask(
            Position::with(black, white),
            number(from),
            Direction::EAST,
            BLACK,
        )
    };
    east("b4", "c4", "")
        .note("The first disc is Black's own: this is a base case.")
        .expect(Some(0));
    east("b4", "d4", "c4").expect(Some(1));
    east("b4", "f4", "c4 d4 e4").expect(Some(3));
    east("f4", "a5", "g4 h4").note(NOT_CLOSED).expect(None);
    east("b4", "e4", "c4").note(GAP).expect(None);
    east("b4", "", "").note(GAP).expect(None);
    east("b4", "d4 f4", "c4 e4").note(PAST_OWN).expect(Some(1));

    east("a4", "h4", "b4 c4 d4 e4 f4 g4")
        .note(LONGEST)
        .expect(Some(6));
    for (black, white, disc_there) in [("b4 d4", "c4", "black"), ("d4", "b4 c4", "white")] {
        let position = Position::with(black, white);
        case(format!(
            "Black looks east from b4, which holds a {disc_there} disc:"
        ))
        .showing(position)
        .yours(flipping::run_length(
            &board(position),
            at("b4"),
            Direction::EAST,
            disc(BLACK),
        ))
        .note(FROM_TAKEN)
        .expect(Some(1));
    }
    for (position, from, side) in random_moves(60) {
        for towards in Direction::ALL {
            let line = position.enclosed(from, (towards.dx, towards.dy), side);
            ask(position, from, towards, side).expect(line.map(|line| line.len()));
        }
    }
}

#[test]
fn flip_line() {
    let check = |before: Position, from, towards: Direction, side, why: &str| {
        let line = before.enclosed(from, (towards.dx, towards.dy), side);
        let flipping = looking(before, from, towards, side);
        let mut board = board(before);
        let answer = flipping::flip_line(&mut board, square(from), towards, disc(side));
        flipping
            .yours(position(&board))
            .mistake_if(
                |yours| yours.0[from] != EMPTY,
                "flip_line must not change the square `from`.",
            )
            .note(why)
            .expect(before.marked(line.as_deref().unwrap_or_default(), side));
        flipping
            .yours(answer)
            .note("The board is right. The answer must be what run_length gives before the flips.")
            .expect(line.map(|line| line.len()));
    };
    let east = |from, black, white, why: &str| {
        check(
            Position::with(black, white),
            number(from),
            Direction::EAST,
            BLACK,
            why,
        );
    };
    east("b4", "d4", "c4", "");
    east("b4", "f4", "c4 d4 e4", "");
    east(
        "f4",
        "a5",
        "g4 h4",
        &format!("{NOT_CLOSED} Flip only once you know that it is closed."),
    );
    east("b4", "e4", "c4", GAP);
    east("b4", "d4 f4", "c4 e4", PAST_OWN);

    east("a4", "h4", "b4 c4 d4 e4 f4 g4", LONGEST);
    for (position, from, side) in random_moves(40) {
        for towards in Direction::ALL {
            check(position, from, towards, side, "");
        }
    }

    let before = Position::with("b4 d4", "c4");
    let flipping = case("Black's disc is on b4 already. Flipping east from it:").showing(before);
    let mut board = board(before);
    flipping::flip_line(&mut board, at("b4"), Direction::EAST, disc(BLACK));
    flipping
        .yours(position(&board))
        .note(FROM_TAKEN)
        .expect(Position::with("b4 c4 d4", ""));
}

#[test]
fn flip_all() {
    let check = |before: Position, from, side| {
        let flips = before.flips(from, side);
        let playing = case(format!("{} plays {} (*):", side_name(side), name(from)))
            .showing(before.marked(&[from], '*'));
        let mut board = board(before);
        let answer = flipping::flip_all(&mut board, square(from), disc(side));
        playing
            .yours(position(&board))
            .mistake_if(
                |yours| yours.0[from] != EMPTY,
                "flip_all puts no disc on `from`.",
            )
            .mistake(
                before,
                "Nothing was flipped. Call flip_line, with `mover`. run_length only counts.",
            )
            .mistake_if(
                |yours| yours.count(side) < before.count(side) + flips.len(),
                "Some lines were not flipped. Every one of the eight directions must be \
                 tried, even after one has flipped.",
            )
            .expect(before.marked(&flips, side));
        playing
            .yours(answer)
            .note("The board is right. The answer is the flips of all the lines, added up.")
            .expect(flips.len());
        playing.text(board.draw())
    };
    let _ = check(Position::start(), number("d3"), BLACK);
    let star = Position::with(
        "b2 d1 f2 h4 g7 d6 b6 b4",
        "c3 d3 d2 e3 e4 f4 g4 e5 f6 d5 c5 c4 h7",
    );
    check(star, number("d4"), BLACK).snapshot("all_eight_directions");

    for (position, from, side) in random_moves(100) {
        let _ = check(position, from, side);
    }

    // Lesson 8 may put the disc down first, and flip afterwards.
    let before = Position::with("b4 d4", "c4");
    let flipping = case("Black's disc is on b4 already. Flipping from it:").showing(before);
    let mut board = board(before);
    flipping::flip_all(&mut board, at("b4"), disc(BLACK));
    flipping
        .yours(position(&board))
        .note(FROM_TAKEN)
        .expect(Position::with("b4 c4 d4", ""));
}
