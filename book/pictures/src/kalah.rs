//! Kalah.

use old_code::{Board, Holes, Landing, Side, classic};

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[("kalah.svg", capture)];

/// The middle of a hole, on a board whose top row is at `top`.
fn centre(top: i32, hole: usize) -> Point {
    match hole as i32 {
        6 => (436, top + 24),
        13 => (44, top + 24),
        hole @ ..6 => (100 + 56 * hole, top + 48),
        hole => (100 + 56 * (12 - hole), top),
    }
}

fn board(canvas: &mut Canvas, top: i32, holes: Holes, marked: &[usize]) {
    for (hole, seeds) in holes.into_iter().enumerate() {
        let (x, y) = centre(top, hole);
        let fill = match hole {
            _ if marked.contains(&hole) => GOLD,
            ..=6 => BLUE,
            _ => PALE,
        };
        if [Side::Person, Side::Computer]
            .map(Side::store)
            .contains(&hole)
        {
            canvas.rect((x - 22, y - 44), (44, 88), fill, GREY);
        } else {
            canvas.ringed((x, y), 20, fill, GREY);
        }
        canvas.text((x, y), seeds);
        let edge = if hole <= 6 { top + 82 } else { top - 34 };
        canvas.tinted((x, edge), NAVY, format!("[{hole}]"));
    }
}

fn capture() -> String {
    let (before, pit) = ([2, 3, 1, 4, 0, 2, 9, 3, 5, 0, 2, 4, 1, 12], 1);
    let mut after = Board::new(before);
    let last = Board::new(before).sow(Side::Person, pit);
    let Landing::Capture(seeds) = classic(&mut after, Side::Person, pit) else {
        panic!("this move should capture");
    };

    let mut canvas = Canvas::new(372);
    let words = format!(
        "You sow the {} seeds in [{pit}], to the right.",
        before[pit]
    );
    canvas.text((240, 20), words);
    board(&mut canvas, 84, before, &[pit]);
    for hole in pit..last {
        let (x, y) = centre(84, hole);
        canvas.arrow(RED, &[(x + 21, y), (x + 35, y)]);
    }
    let words = format!("The last falls into the empty [{last}], and you capture {seeds}.");
    canvas.text((240, 204), words);
    let marked = [last, 12 - last, Side::Person.store()];
    board(&mut canvas, 268, after.holes(), &marked);
    canvas.svg()
}
