//! The tree inside a `BinaryHeap`, and a cycle of `Rc`s with and without a `Weak`.

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[("binary-heap.svg", binary_heap), ("cycle.svg", cycle)];

fn binary_heap() -> String {
    let mut canvas = Canvas::new(250);
    canvas.note((16, 22), "Six scores");
    tree(&mut canvas, 0, &[90, 70, 40, 55, 20, 35], &[]);
    canvas.code((256, 22), "push(80)");
    tree(&mut canvas, 240, &[90, 70, 80, 55, 20, 35, 40], &[2, 6]);
    canvas.note(
        (16, 206),
        "80 starts at the bottom, climbs past 40, and stops below 90.\nNothing else moves.",
    );
    canvas.svg()
}

/// `scores` are listed row by row, and `moved` holds indexes into them.
fn tree(canvas: &mut Canvas, left: i32, scores: &[u32], moved: &[usize]) {
    let places = [
        (120, 60),
        (68, 110),
        (172, 110),
        (42, 160),
        (94, 160),
        (146, 160),
        (198, 160),
    ];
    let places = places.map(|(x, y)| (left + x, y));
    for child in 1..scores.len() {
        canvas.line(GREY, 2, &[places[(child - 1) / 2], places[child]]);
    }
    for (index, score) in scores.iter().enumerate() {
        let fill = if moved.contains(&index) { GOLD } else { BLUE };
        canvas.ringed(places[index], 18, fill, GREY);
        canvas.text(places[index], score);
    }
}

fn cycle() -> String {
    let mut canvas = Canvas::new(310);
    canvas.note(
        (16, 22),
        "The game has just dropped its own Rc of the room.",
    );

    pair(&mut canvas, 72, ROSE, "room: 1 owner");
    canvas.arrow(INK, &[(308, 95), (172, 95)]);
    canvas.text((240, 110), "Rc");
    canvas.note((16, 140), "Each keeps the other alive, for ever.");

    pair(&mut canvas, 212, MINT, "room: 0 owners");
    for x in (200..308).step_by(14) {
        canvas.line(NAVY, 2, &[(x, 235), (x + 7, 235)]);
    }
    canvas.arrow(NAVY, &[(192, 235), (172, 235)]);
    canvas.tinted((240, 250), NAVY, "Weak");
    canvas.note((16, 280), "The room is dropped, and then so is the door.");
    canvas.svg()
}

/// A room that owns its door.
fn pair(canvas: &mut Canvas, top: i32, fill: &str, room: &str) {
    canvas.cell((16, top), 154, fill, room);
    canvas.cell((310, top), 154, fill, "door: 1 owner");
    canvas.arrow(INK, &[(172, top + 7), (308, top + 7)]);
    canvas.text((240, top - 8), "Rc");
}
