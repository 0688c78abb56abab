//! The checks of lesson 2, one for each exercise. Read them as examples.

use kit::othello::{BLACK, EMPTY, Position, WHITE};
use kit::{Dice, case};

/// The cells of a position, with the lesson's own mark for an empty square.
fn cells(position: Position) -> [char; 64] {
    position
        .0
        .map(|cell| if cell == EMPTY { '・' } else { cell })
}

#[test]
fn count_marks() {
    let ask = |position: Position, mark| {
        case(format!("Counting {mark} on this board:"))
            .showing(position)
            .yours(loops::count_marks(cells(position), mark))
    };
    ask(Position::start(), BLACK).expect(2);
    ask(Position::with("a1", "b1 c1"), BLACK)
        .mistake(0, "The first cell was missed. Its index is 0.")
        .expect(1);
    ask(Position::with("a1", "g8 h8"), WHITE)
        .mistake(
            1,
            "The last cell was missed. A range such as 0..63 stops before 63.",
        )
        .expect(2);

    let mut dice = Dice::seeded(2);
    for _ in 0..50 {
        let (position, mark) = (Position::scattered(&mut dice), dice.pick(&[BLACK, WHITE]));
        ask(position, mark).expect(position.count(mark));
    }
}

#[test]
fn count_in_column() {
    let ask = |position: Position, x: usize, mark| {
        let letter = b"abcdefgh"[x - 1] as char;
        case(format!(
            "Counting {mark} in column {x} ({letter}), rows 1 to 8:"
        ))
        .showing(position)
        .yours(loops::count_in_column(cells(position), x, mark))
    };
    ask(Position::start(), 4, BLACK).expect(1);
    ask(Position::with("c1 c4 c8 f2", "c5"), 3, BLACK)
        .mistake(
            2,
            "One row was not looked at. Which numbers does the range really give?",
        )
        .expect(3);

    let mut dice = Dice::seeded(2);
    for _ in 0..50 {
        let (position, x) = (Position::scattered(&mut dice), dice.roll(1..=8));
        let column = position.0.iter().skip(x - 1).step_by(8);
        ask(position, x, WHITE).expect(column.filter(|&&cell| cell == WHITE).count());
    }
}

#[test]
fn leading_marks() {
    let ask = |row: &str, mark| {
        let cells: Vec<char> = row.chars().filter(|&cell| cell != ' ').collect();
        case(format!("Counting {mark} from the start of this row:"))
            .showing(row)
            .yours(loops::leading_marks(cells.try_into().unwrap(), mark))
    };
    ask("○ ○ ● ○ ・・・・", WHITE)
        .mistake(3, "Stop at the first cell that does not hold the mark.")
        .expect(2);
    ask("● ○ ○ ○ ・・・・", WHITE).expect(0);
    ask("● ● ● ● ● ● ● ● ", BLACK)
        .mistake(7, "The last cell counts too.")
        .expect(8);

    for length in 0..8 {
        let row = "● ".repeat(length) + "・" + &"● ".repeat(7 - length);
        ask(&row, BLACK).expect(length);
    }
}

#[test]
fn empty_row() {
    let marks = |row: &str| row.matches('・').count();
    for y in [3, 1, 8] {
        case(format!("Row {y} of an empty board:"))
            .text(loops::empty_row(y))
            .mistake_if(
                |row| marks(row) == 7,
                "That is 7 marks. The range 1..8 stops before 8.",
            )
            .mistake_if(
                |row| marks(row) == 9,
                "That is 9 marks. The range 0..=8 has both ends.",
            )
            .mistake_if(
                |row| marks(row) == 0,
                "Use the constant EMPTY for the mark.",
            )
            .expect(&format!("{y} ・・・・・・・・"));
    }
}

#[test]
fn empty_board() {
    let board = case("An empty board:");
    let drawn = loops::empty_board();
    board
        .text(&drawn)
        .mistake_if(
            |yours| yours.contains("0 ・"),
            "Rows count from 1, not from 0.",
        )
        .mistake_if(
            |yours| !yours.contains('・'),
            "No row was added. A `let` inside a loop makes a new variable, which is gone \
             after the loop.",
        )
        .mistake_if(
            |yours| yours.contains("7 ・") && !yours.contains("8 ・"),
            "Row 8 is missing. 1..8 stops before 8.",
        )
        .mistake_if(
            |yours| yours.contains('・') && yours.lines().count() < yours.matches(" ・").count() + 1,
            "Some lines have run together. The header and each row need a newline, '\\n', after them.",
        )
        .snapshot("empty_board");
    board
        .text(&drawn)
        .note("The last row needs one newline after it, like all the others.")
        .expect(&format!("{}\n", drawn.trim_end()));
}
