use std::panic::catch_unwind;

use super::{Cell, Grid};
use kit::case;

/// It has no trait at all, so no bound can hold for it.
struct Bare(char);

const PICTURE: &str = "a b c\nd e f";

fn grid<T>(values: [T; 6]) -> Grid<T> {
    Grid {
        width: 3,
        height: 2,
        values: values.into(),
    }
}

fn letters() -> Grid<Bare> {
    grid(['a', 'b', 'c', 'd', 'e', 'f'].map(Bare))
}

#[test]
fn index() {
    for (x, y, expected) in [(0, 0, 'a'), (1, 0, 'b'), (0, 1, 'd'), (2, 1, 'f')] {
        case(format!("Reading the cell {x},{y}:"))
            .showing(PICTURE)
            .yours(letters()[Cell { x, y }].0)
            .expect(expected);
    }

    let writing = case("The values of a grid 3 wide and 2 high, after 7 is written to 1,1:");
    let mut numbers = grid([0; 6]);
    numbers[Cell { x: 1, y: 1 }] = 7;
    writing.yours(numbers.values).expect([0, 0, 0, 0, 7, 0]);

    let why = "That cell is outside the grid, so this must panic, and it does not. You have \
               reached the value of another cell. `position` knows which cells exist.";
    for (x, y) in [(3, 0), (0, 2)] {
        let cell = Cell { x, y };
        case(format!("Reading the cell {x},{y}:"))
            .showing(PICTURE)
            .require(catch_unwind(|| letters()[cell].0).is_err(), why);
        case(format!("Writing to the cell {x},{y}:"))
            .showing(PICTURE)
            .require(catch_unwind(|| letters()[cell] = Bare('z')).is_err(), why);
    }
}
