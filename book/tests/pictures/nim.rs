//! Heaps.

use heaps::{Ending, Move, take};
use nim_sum::{nim_sum, perfect};

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[("heaps.svg", heaps), ("nim-sum.html", balancing)];

/// The stones that `chosen` takes are red.
fn stones(canvas: &mut Canvas, (left, top): Point, heaps: &[usize], chosen: Option<Move>) {
    for (heap, &size) in heaps.iter().enumerate() {
        let staying = size
            - chosen
                .filter(|chosen| chosen.heap == heap)
                .map_or(0, |chosen| chosen.stones);
        for stone in 0..size {
            let x = left + 24 * stone as i32 + 10 * (stone / 5) as i32;
            canvas.circle(
                (x, top + 38 * heap as i32),
                10,
                if stone < staying { "#4b5763" } else { RED },
            );
        }
    }
}

fn heaps() -> String {
    let (mut canvas, before, chosen) = (Canvas::new(180), [3, 7, 2], Move { heap: 1, stones: 4 });
    let after = take(&before, chosen).unwrap();
    canvas.text((240, 20), format!("{chosen:?}"));
    stones(&mut canvas, (30, 56), &before, Some(chosen));
    canvas.arrow(INK, &[(225, 94), (290, 94)]);
    stones(&mut canvas, (330, 56), &after, None);
    canvas.code((20, 160), format!("{before:?}"));
    canvas.code((320, 160), format!("{after:?}"));
    canvas.svg()
}

/// A whole game between two perfect players, in which the last stone wins.
fn balancing() -> String {
    let frame = |heaps: &[usize], chosen| {
        let mut canvas = Canvas::new(205);
        stones(&mut canvas, (30, 55), heaps, chosen);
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
        canvas.text((278, 177), format!("nim-sum {sum} ="));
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
