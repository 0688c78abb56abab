//! The projects. Where a solution has no library, its snapshots stand in for it.

use std::fs;

use crate::canvas::*;
use crate::{BOOK, Picture};

pub const ALL: &[Picture] = &[
    ("matches.svg", matches),
    ("halving.svg", halving),
    ("four.svg", four),
    ("pairs.svg", pairs),
    ("pushing.svg", pushing),
    ("ordering.svg", ordering),
];

fn read(file: &str) -> String {
    fs::read_to_string(format!("{BOOK}/../tests/{file}")).unwrap()
}

/// Only the first round, because a whole game would show which counts the computer aims for.
fn matches() -> String {
    let game = read("03b-matches/snapshots/game.snap");
    let count = |line: &str| line.strip_suffix(" left")?.rsplit(' ').next()?.parse().ok();
    let counts: Vec<i32> = game.lines().filter_map(count).collect();
    let (start, yours, mine) = (counts[0], counts[1], counts[2]);
    let (you_take, i_take) = (start - yours, yours - mine);
    let rows = [
        ("The start".to_owned(), start, start),
        (format!("The person takes {you_take}"), start, yours),
        (format!("The computer takes {i_take}"), yours, mine),
    ];

    let mut canvas = Canvas::new(290);
    canvas.tinted((400, 22), GREY, "Results");
    for (row, (label, before, after)) in (0..).zip(rows) {
        let y = 40 + 88 * row;
        canvas.note((64, y - 18), label);
        for place in 0..before {
            let x = 70 + 22 * place;
            let (wood, head) = if place < after {
                (GOLD, RED)
            } else {
                (PAPER, ROSE)
            };
            let edge = if place < after { GREY } else { ROSE };
            canvas.rect((x - 3, y + 6), (6, 40), wood, edge);
            canvas.circle((x, y + 6), 6, head);
        }
        canvas.cell((350, y + 16), 100, MINT, format!("{after} left"));
    }
    canvas.cell((350, 196), 100, MINT, format!("I take {i_take}"));
    canvas.arrow(NAVY, &[(52, 242), (24, 242), (24, 154), (52, 154)]);
    canvas.svg()
}

fn halving() -> String {
    let game = read("05b-guess/snapshots/game.snap");
    let number = |line: &str| line.strip_prefix("Is it ")?.strip_suffix('?')?.parse().ok();
    let mut guesses: Vec<i32> = game.lines().filter_map(number).collect();
    guesses.dedup();
    let (secret, x) = (guesses[guesses.len() - 1], |number| 40 + 4 * number);

    let (mut canvas, mut low, mut high) = (Canvas::new(270), 1, 100);
    for (row, guess) in (0..).zip(guesses) {
        let y = 38 + 62 * row;
        canvas.rect((x(low - 1), y), (4 * (high - low + 1), 24), BLUE, GREY);
        canvas.rect((x(guess - 1), y), (4, 24), RED, RED);
        canvas.tinted((x(low - 1) - 14, y + 12), GREY, low);
        canvas.tinted((x(high) + 18, y + 12), GREY, high);
        let answer = match secret.cmp(&guess) {
            std::cmp::Ordering::Less => ("lower", low, guess - 1),
            std::cmp::Ordering::Equal => ("yes", low, high),
            std::cmp::Ordering::Greater => ("higher", guess + 1, high),
        };
        canvas.text((x(guess), y - 14), format!("{guess}? {}", answer.0));
        (_, low, high) = answer;
    }
    canvas.svg()
}

fn four() -> String {
    let screen = read("11b-connect-four/snapshots/replay.snap");
    let mut canvas = Canvas::new(262);
    canvas.rect((16, 14), (252, 216), NAVY, NAVY);
    let centre = |x, y| (34 + 36 * x, 32 + 36 * y);
    canvas.line(MINT, 34, &[centre(1, 5), centre(4, 2)]);
    for (y, row) in (0..).zip(screen.lines().filter(|line| line.starts_with('|'))) {
        for (x, sign) in (0..).zip(row.chars().filter(|sign| "XO.".contains(*sign))) {
            let fill = match sign {
                'X' => GOLD,
                'O' => ROSE,
                _ => PAPER,
            };
            canvas.ringed(centre(x, y), 15, fill, INK);
            if sign != '.' {
                canvas.text(centre(x, y), sign);
            }
        }
    }
    (0..7).for_each(|x| canvas.text((centre(x, 0).0, 245), x + 1));
    for (end, label, name) in [
        ((310, 62), (310, 46), "upright"),
        ((372, 78), (412, 66), "diagonal"),
        ((388, 140), (422, 140), "across"),
        ((372, 202), (412, 214), "diagonal"),
    ] {
        canvas.arrow(INK, &[(310, 140), end]);
        canvas.text(label, name);
    }
    canvas.ringed((310, 140), 13, GOLD, INK);
    canvas.svg()
}

fn pairs() -> String {
    let mut canvas = Canvas::new(190);
    let x = |place: i32| 110 + 56 * place;
    let fills = [MINT, GOLD, GOLD, PAPER];
    for (y, name, code) in [(24, "secret", "1213"), (134, "guess", "1121")] {
        canvas.note((30, y + 15), name);
        for (place, (digit, fill)) in (0..).zip(code.chars().zip(fills)) {
            canvas.cell((x(place), y), 44, fill, digit);
        }
    }
    for (above, below, colour) in [(0, 0, INK), (1, 2, NAVY), (2, 1, NAVY)] {
        canvas.line(colour, 2, &[(x(above) + 22, 54), (x(below) + 22, 134)]);
    }
    canvas.cell((360, 58), 90, MINT, "exact 1");
    canvas.cell((360, 100), 90, GOLD, "near 2");
    canvas.svg()
}

fn pushing() -> String {
    let levels = read("19b-sokoban/levels.txt");
    let mut canvas = Canvas::new(185);
    for (view, moves) in (0..).zip(["", "rr", "rrurd"]) {
        let level = sokoban::read_level(&levels, 1).unwrap();
        let screen = sokoban::Game::replay(level, moves).unwrap().to_string();
        let left = 12 + 156 * view;
        for (y, row) in (0..).zip(screen.lines().filter(|row| row.contains('#'))) {
            for (x, sign) in (0..).zip(row.chars()) {
                let (at, middle) = (
                    (left + 24 * x, 14 + 24 * y),
                    (left + 24 * x + 12, 26 + 24 * y),
                );
                match sign {
                    '#' => canvas.rect(at, (24, 24), GREY, PALE),
                    '$' => canvas.rect(at, (24, 24), GOLD, INK),
                    '*' => canvas.rect(at, (24, 24), MINT, INK),
                    '@' => canvas.ringed(middle, 12, BLUE, INK),
                    '.' => canvas.circle(middle, 4, RED),
                    _ => {}
                }
                if "$*@".contains(sign) {
                    canvas.text(middle, sign);
                }
            }
        }
        match moves {
            "" => canvas.text((left + 72, 158), "the start"),
            _ => canvas.text((left + 72, 158), format!("after {moves}")),
        }
    }
    canvas.svg()
}

fn ordering() -> String {
    let mut canvas = Canvas::new(180);
    let fields = [
        ("division", "County", "County"),
        ("points", "7", "7"),
        ("goals", "2", "5"),
    ];
    for (place, (field, first, second)) in (0..).zip(fields) {
        let x = 30 + 150 * place;
        let (fill, outcome) = match first.cmp(second) {
            std::cmp::Ordering::Equal => (PALE, "Equal".to_owned()),
            decided => (GOLD, format!("{decided:?}")),
        };
        canvas.tinted((x + 55, 22), GREY, field);
        canvas.cell((x, 40), 110, fill, first);
        canvas.cell((x, 78), 110, fill, second);
        canvas.text((x + 55, 134), outcome);
        if fill == PALE {
            canvas.arrow(INK, &[(x + 90, 134), (x + 170, 134)]);
        } else {
            canvas.tinted((x + 55, 158), GREY, "is the answer");
        }
    }
    canvas.svg()
}
