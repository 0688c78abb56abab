//! The checks of lesson 16, one for each exercise. Read them as examples.

use grid::Side::{self, East, North, South, West};
use grid::{Cell, Maze, SizeError, WallError, forty_two};
use kit::{Dice, case};

/// The walls of each cell, as a list of rows.
fn rows(maze: &Maze) -> Vec<Vec<u8>> {
    let row = |y| {
        (0..maze.width())
            .map(|x| maze.walls(Cell::new(x, y)))
            .collect()
    };
    (0..maze.height()).map(row).collect()
}

fn closed(width: usize, height: usize, pattern: &[Cell]) -> Maze {
    Maze::new(width, height, pattern).expect("this size is allowed")
}

#[test]
fn index() {
    let ask = |width, height, x, y| {
        case(format!(
            "The index of column {x}, row {y}, in a grid {width} wide and {height} high:"
        ))
        .yours(grid::index(width, height, Cell::new(x, y)))
    };
    ask(5, 3, 0, 0)
        .note("Columns, rows and indexes all start at 0.")
        .expect(Some(0));
    ask(5, 3, 2, 1)
        .mistake(
            Some(11),
            "x and y are swapped. The row comes first: skip y whole rows, then x cells.",
        )
        .mistake(
            Some(5),
            "Each row that you skip has `width` cells, not `height`.",
        )
        .expect(Some(7));
    ask(5, 3, 1, 2)
        .mistake(
            Some(5),
            "That counts column after column. The list holds row after row.",
        )
        .expect(Some(11));
    ask(5, 3, 5, 0)
        .mistake(
            Some(5),
            "Index 5 exists, but it is the first cell of the next row. Check x against the width.",
        )
        .expect(None);
    ask(5, 3, 0, 3)
        .note("Three rows are numbered 0, 1 and 2.")
        .expect(None);
    ask(5, 3, 1, usize::MAX).expect(None);
    for (width, height) in [(1, 6), (7, 2), (4, 4)] {
        for (at, cell) in Cell::all(width, height).enumerate() {
            ask(width, height, cell.x, cell.y).expect(Some(at));
        }
    }
}

#[test]
fn new() {
    let making = case("The walls of Maze::new(3, 2, &[]), row by row:");
    making
        .yours(Maze::new(3, 2, &[]).map(|maze| rows(&maze)))
        .mistake(
            Ok(vec![vec![0; 3]; 2]),
            "0 is a cell with no walls. Begin with ALL_WALLS.",
        )
        .mistake(
            Ok(vec![vec![15; 2]; 3]),
            "The width and the height are swapped.",
        )
        .expect(Ok(vec![vec![15; 3]; 2]));

    let making = case("A maze 3 wide and 2 high, with the pattern (2,0), (3,0), (0,1) and (9,9).");
    let maze = closed(
        3,
        2,
        &[(2, 0), (3, 0), (0, 1), (9, 9)].map(|(x, y)| Cell::new(x, y)),
    );
    let locked: Vec<_> = maze.cells().filter(|&cell| maze.is_locked(cell)).collect();
    making
        .yours(locked)
        .note("These are the locked cells. A pattern cell outside the maze is ignored.")
        .expect([Cell::new(2, 0), Cell::new(0, 1)]);
    making
        .yours(rows(&maze))
        .note("These are the walls. A locked cell keeps all four.")
        .expect([[15; 3]; 2]);
    case("Is (0,1) locked, in a maze 3 wide whose pattern is only (3,0)?")
        .yours(closed(3, 2, &[Cell::new(3, 0)]).is_locked(Cell::new(0, 1)))
        .note("(3,0) is outside the maze. `index` knows that.")
        .expect(false);
    case("Is (0,0) locked, if the pattern names it twice?")
        .yours(closed(1, 1, &[Cell::new(0, 0); 2]).is_locked(Cell::new(0, 0)))
        .note("Do not add LOCKED. Store ALL_WALLS | LOCKED.")
        .expect(true);

    for (width, height, error) in [
        (0, 5, SizeError::Empty),
        (5001, 5000, SizeError::TooLarge),
        (1_000_000, 1_000_000, SizeError::TooLarge),
    ] {
        case(format!("The error from Maze::new({width}, {height}, &[]):"))
            .yours(Maze::new(width, height, &[]).err())
            .note("Call `check_size` before you ask for any memory.")
            .expect(Some(error));
    }
    case("A new maze 9 wide and 7 high, with the \"42\":")
        .text(closed(9, 7, &forty_two(9, 7)).to_string())
        .snapshot("nine_by_seven");
}

type Change = fn(&mut Maze, Cell, Side) -> Result<(), WallError>;

/// The border and the pattern stay as they are.
fn refusals(change: Change, verb: &str) {
    let before = closed(3, 2, &[Cell::new(1, 1)]);
    for (x, y, side, error) in [
        (0, 0, North, WallError::Border),
        (2, 0, East, WallError::Border),
        (3, 0, West, WallError::Border),
        (1, 0, South, WallError::Locked),
        (1, 1, West, WallError::Locked),
    ] {
        let trying = case(format!("{verb} the {side} wall of {x},{y}:")).showing(&before);
        let mut maze = before.clone();
        trying
            .yours(change(&mut maze, Cell::new(x, y), side))
            .expect(Err(error));
        trying.require(
            maze == before,
            "The answer is right, but the maze changed too.",
        );
    }
}

#[test]
fn open_wall() {
    let opening = case("The walls of two cells, after the east wall of the first is opened:");
    let mut maze = closed(2, 1, &[]);
    let answer = maze.open_wall(Cell::new(0, 0), East);
    opening
        .yours(rows(&maze))
        .mistake(
            [[13, 15]],
            "Only one side of the wall is open. The neighbour must lose its west wall too.",
        )
        .mistake([[13, 13]], "For the neighbour, it is the opposite side.")
        .expect([[13, 7]]);
    opening.yours(answer).expect(Ok(()));

    let again = case("The walls of the same two cells, after that wall is opened once more:");
    let answer = maze.open_wall(Cell::new(0, 0), East);
    again
        .yours(rows(&maze))
        .note("An open wall stays open. Clear the bit with & and !, not with - or ^.")
        .expect([[13, 7]]);

    case("The answer, when a wall that is open already is opened:")
        .yours(answer)
        .note("That is not an error.")
        .expect(Ok(()));
    let corner = case("The walls of four cells, after the north and west walls of 1,1 are opened:");
    let mut maze = closed(2, 2, &[]);
    let _ = [North, West].map(|side| maze.open_wall(Cell::new(1, 1), side));
    corner
        .yours(rows(&maze))
        .note("The other bits must stay as they were.")
        .expect([[15, 11], [13, 6]]);
    refusals(Maze::open_wall, "Opening");
}

#[test]
fn close_wall() {
    let closing = case("The walls of two cells, after the wall between them is opened and closed:");
    let mut maze = closed(2, 1, &[]);
    let _ = maze.open_wall(Cell::new(0, 0), East);
    let _ = maze.close_wall(Cell::new(0, 0), East);
    closing
        .yours(rows(&maze))
        .mistake(
            [[15, 7]],
            "The two cells disagree: one side of the wall is still open.",
        )
        .expect([[15, 15]]);
    let again = case("The walls of the same two cells, after that wall is closed once more:");
    let answer = maze.close_wall(Cell::new(0, 0), East);
    again
        .yours(rows(&maze))
        .note("A closed wall stays closed.")
        .expect([[15, 15]]);
    case("The answer, when a wall that is closed already is closed:")
        .yours(answer)
        .note("That is not an error.")
        .expect(Ok(()));
    refusals(Maze::close_wall, "Closing");

    let mut dice = Dice::seeded(16);
    let mut maze = closed(4, 3, &[]);
    let mut expected = rows(&maze);
    for _ in 0..300 {
        let (cell, side) = (
            Cell::new(dice.roll(0..=3), dice.roll(0..=2)),
            dice.pick(&Side::ALL),
        );
        let (verb, change, bits): (_, Change, u8) = dice.pick(&[
            ("opening", Maze::open_wall as Change, 0),
            ("closing", Maze::close_wall, 15),
        ]);
        let trying =
            case(format!("The walls after {verb} the {side} wall of {cell}:")).showing(&maze);
        let _ = change(&mut maze, cell, side);
        if let Some(next) = maze.neighbour(cell, side) {
            for (Cell { x, y }, bit) in [(cell, side.bit()), (next, side.opposite().bit())] {
                expected[y][x] = expected[y][x] & !bit | bits & bit;
            }
        }
        trying.yours(rows(&maze)).expect(expected.clone());
    }
}
