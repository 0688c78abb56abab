//! The checks of lesson 1, one for each exercise. Read them as examples.

use kit::case;

// Later lessons rely on these types, which the numbers below would not fix by themselves.
const _: fn(usize, usize) -> usize = types::square_number;
const _: fn(usize) -> (usize, usize) = types::coordinates;
const _: fn(usize) -> f64 = types::share;
const _: fn(usize, usize) -> String = types::score_line;

#[test]
fn square_number() {
    let ask = |x, y| {
        case(format!("The number of the square in column {x}, row {y}:"))
            .yours(types::square_number(x, y))
    };
    ask(1, 1)
        .note("Columns and rows count from 1, but squares count from 0. Take 1 from x and from y.")
        .expect(0);
    ask(2, 1)
        .mistake(
            8,
            "x and y are swapped. Each step down a row adds 8, and each step right adds 1.",
        )
        .expect(1);
    ask(1, 2)
        .note("A whole row of 8 squares comes before this one.")
        .expect(8);
    ask(4, 3).expect(19);

    let mut next = 0;
    for y in 1..=8 {
        for x in 1..=8 {
            ask(x, y).expect(next);
            next += 1;
        }
    }
}

#[test]
fn coordinates() {
    let ask = |number| {
        case(format!("The column and row of square {number}:")).yours(types::coordinates(number))
    };
    ask(0)
        .note("Squares count from 0, but columns and rows count from 1.")
        .expect((1, 1));
    ask(19)
        .mistake((3, 4), "The column comes first: (x, y).")
        .expect((4, 3));

    let all = (1..=8).flat_map(|y| (1..=8).map(move |x| (x, y)));
    for (number, expected) in all.enumerate() {
        ask(number).expect(expected);
    }
}

#[test]
fn share() {
    let lost = "Dividing one integer by another throws the remainder away. \
        Make the numbers floats before you divide.";
    let ask = |discs| {
        // Rounded, because two right formulas may differ in a float's last digit.
        case(format!(
            "The share of the board that {discs} discs cover, in percent:"
        ))
        .yours((types::share(discs) * 1e6).round() / 1e6)
    };
    ask(16)
        .mistake(0.0, lost)
        .mistake(
            0.25,
            "That is a fraction of 1. A percent is 100 times as much.",
        )
        .expect(25.0);
    ask(4).mistake(6.0, lost).expect(6.25);
    for discs in 0..=64 {
        ask(discs).expect(discs as f64 * 1.5625);
    }
}

#[test]
fn greeting() {
    case("Greeting Mika, who plays ●:")
        .text(types::greeting("Mika", '●'))
        .mistake_if(
            |yours| yours.contains('{'),
            "Only format! fills in the braces.",
        )
        .expect("Welcome, Mika! You play ●.");
    case("Greeting Zoë, who plays ○:")
        .text(types::greeting("Zoë", '○'))
        .note("Use both parameters, name and symbol.")
        .expect("Welcome, Zoë! You play ○.");
}

#[test]
fn score_line() {
    case("The score with 4 black discs and 1 white disc:")
        .text(types::score_line(4, 1))
        .expect("● black 4, ○ white 1, empty 59");

    let game = case("The scores of a game: 2-2, 4-1, 3-3, 20-31, 0-13 and 35-29.");
    let scores = [(2, 2), (4, 1), (3, 3), (20, 31), (0, 13), (35, 29)];
    let lines = scores.map(|(black, white)| types::score_line(black, white));
    game.text(lines.join("\n")).snapshot("scores");
}
