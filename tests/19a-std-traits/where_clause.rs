use std::fmt;

use super::Row;
use kit::case;

struct NoTraits;

#[derive(Clone)]
struct OnlyClone(u8);

#[derive(PartialEq)]
struct OnlyPartialEq(u8);

struct OnlyDisplay(char);

impl fmt::Display for OnlyDisplay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

fn row<T>(cells: impl Into<Vec<T>>) -> Row<T> {
    let cells = cells.into();
    Row { cells }
}

#[test]
fn where_clause() {
    case("The width of a row of three cells:")
        .yours(row([NoTraits, NoTraits, NoTraits]).width())
        .expect(3);

    let filling = case("The row 1, 2, after it is filled with 15:");
    let mut walls = row([1, 2].map(OnlyClone));
    walls.fill(OnlyClone(15));
    let walls: Vec<u8> = walls.cells.iter().map(|cell| cell.0).collect();
    filling.yours(walls).expect([15, 15]);

    for (value, expected) in [(4, true), (5, false)] {
        case(format!("Whether the row 3, 4 has {value}:"))
            .yours(row([3, 4].map(OnlyPartialEq)).has(&OnlyPartialEq(value)))
            .expect(expected);
    }

    case("A row of three discs, drawn:")
        .text(row(['●', '○', '●'].map(OnlyDisplay)).draw())
        .expect("●○●");
}
