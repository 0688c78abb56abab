//! Heaps.

use heaps::{Ending, Move, legal_moves, take};
use nim_sum::{Memory, can_win, nim_sum, perfect};

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[
    ("heaps.svg", heaps),
    ("won-and-lost.svg", won_and_lost),
    ("nim-sum.html", balancing),
];

/// The stones that `chosen` takes are red, and crossed out for a reader who cannot see red.
fn stones(canvas: &mut Canvas, (left, top): Point, heaps: &[usize], chosen: Option<Move>) {
    for (heap, &size) in heaps.iter().enumerate() {
        let taken = chosen
            .filter(|chosen| chosen.heap == heap)
            .map_or(0, |chosen| chosen.stones);
        for stone in 0..size {
            let (x, y) = (left + 26 * stone as i32, top + 38 * heap as i32);
            if stone < size - taken {
                canvas.circle((x, y), 11, "#4b5763");
            } else {
                canvas.circle((x, y), 11, RED);
                canvas.path(PAPER, 2, &format!("M{} {}l8 8m0 -8l-8 8", x - 4, y - 4));
            }
        }
    }
}

/// Names three heaps, as the game does.
fn names(canvas: &mut Canvas, top: i32) {
    for row in 0..3 {
        canvas.note((14, top + 38 * row), format!("Heap {}", row + 1));
    }
}

fn heaps() -> String {
    let (mut canvas, before, chosen) = (Canvas::new(188), [3, 7, 2], Move { heap: 1, stones: 4 });
    let after = take(&before, chosen).unwrap();
    canvas.text(
        (240, 20),
        format!(
            "Heap {} has the index {}: {chosen:?}",
            chosen.heap + 1,
            chosen.heap
        ),
    );
    names(&mut canvas, 56);
    stones(&mut canvas, (94, 56), &before, Some(chosen));
    canvas.arrow(INK, &[(284, 94), (344, 94)]);
    stones(&mut canvas, (380, 56), &after, None);
    canvas.code((82, 166), format!("{before:?}"));
    canvas.code((368, 166), format!("{after:?}"));
    canvas.svg()
}

/// A won position, and where each of its moves leads, when the last stone wins.
fn won_and_lost() -> String {
    let (mut canvas, start) = (Canvas::new(175), [1, 2]);
    let is_won = |heaps: &[usize]| can_win(heaps, Ending::LastWins, &mut Memory::new());
    let position = |canvas: &mut Canvas, (x, y): Point, heaps: &[usize]| {
        let (fill, word) = if is_won(heaps) {
            (PALE, "won")
        } else {
            (GOLD, "lost")
        };
        canvas.cell((x - 65, y), 130, fill, format!("{heaps:?} is {word}"));
    };
    position(&mut canvas, (240, 14), &start);
    for (place, chosen) in (0..).zip(legal_moves(&start)) {
        let (x, after) = (85 + 155 * place, take(&start, chosen).unwrap());
        canvas.arrow(INK, &[(200 + 40 * place, 48), (x, 100)]);
        position(&mut canvas, (x, 104), &after);
        let verdict = if is_won(&after) {
            "a mistake"
        } else {
            "the good move"
        };
        canvas.text((x, 154), verdict);
    }
    canvas.svg()
}

/// A whole game between two perfect players, in which the last stone wins.
fn balancing() -> String {
    let frame = |heaps: &[usize], chosen| {
        let mut canvas = Canvas::new(205);
        names(&mut canvas, 55);
        stones(&mut canvas, (94, 55), heaps, chosen);
        let sum = nim_sum(heaps);
        for (column, worth) in (0..).zip([4, 2, 1]) {
            let x = 340 + 40 * column;
            canvas.tinted((x + 20, 22), GREY, format!("{worth}s"));
            for (row, size) in (0..).zip(heaps) {
                canvas.cell(
                    (x, 40 + 38 * row),
                    40,
                    if size & worth == 0 { PALE } else { BLUE },
                    usize::from(size & worth != 0),
                );
            }
            canvas.cell(
                (x, 162),
                40,
                if sum & worth == 0 { MINT } else { ROSE },
                usize::from(sum & worth != 0),
            );
        }
        (0..)
            .zip(heaps)
            .for_each(|(row, size)| canvas.text((310, 55 + 38 * row), format!("{size} =")));
        canvas.text((277, 177), format!("nim-sum {sum} ="));
        canvas
    };
    let (mut heaps, mut frames) = (vec![3, 4, 5], Vec::new());
    while let Some(chosen) = perfect(&heaps, Ending::LastWins) {
        let (sum, size) = (nim_sum(&heaps), heaps[chosen.heap]);
        frames.push((frame(&heaps, Some(chosen)), match sum {
            0 => format!("Every column is even, and your opponent has to spoil that. They {chosen}."),
            _ => format!("The nim-sum is {sum}, and {size} ^ {sum} is {}, which is smaller. So you {chosen}.", size ^ sum),
        }));
        heaps = take(&heaps, chosen).unwrap();
    }
    frames.push((
        frame(&heaps, None),
        "No stones at all is balanced too. You took the last one, and have won.".to_owned(),
    ));
    stepper("A game of Nim, in binary", frames)
}
