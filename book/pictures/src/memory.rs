//! What is where in memory, and who points at it.

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[
    ("ranges.svg", ranges),
    ("moving.svg", moving),
    ("boundaries.svg", boundaries),
    ("slices.svg", slices),
    ("sharing.svg", sharing),
    ("closure.svg", closure),
];

/// A sheet with the stack on the left and the heap on the right.
fn stack_and_heap(height: i32) -> Canvas {
    let mut canvas = Canvas::new(height);
    canvas.tinted((140, 18), GREY, "the stack");
    canvas.tinted((375, 18), GREY, "the heap");
    canvas.line(PALE, 2, &[(268, 10), (268, height - 10)]);
    canvas
}

/// A variable that holds a pointer. Returns where its arrow begins.
fn variable(canvas: &mut Canvas, y: i32, name: &str, fill: &str, rest: &str) -> Point {
    canvas.code((14, y + BOX / 2), name);
    canvas.cell((95, y), 110, fill, rest);
    canvas.cell((205, y), 34, fill, "");
    (222, y + BOX / 2)
}

fn ranges() -> String {
    let mut canvas = Canvas::new(175);
    for (y, code, range) in [
        (16, "0..8", 0..=7),
        (54, "1..8", 1..=7),
        (92, "1..=8", 1..=8),
    ] {
        canvas.code((14, y + 15), code);
        canvas.row((84 + 42 * range.start(), y), 42, BLUE, range);
    }
    canvas.line(INK, 2, &[(86, 134), (86, 142), (418, 142), (418, 134)]);
    canvas.note((140, 158), "the indexes of an array of eight");
    canvas.svg()
}

fn moving() -> String {
    let mut canvas = stack_and_heap(300);
    canvas.code((14, 46), "let b = a;");
    variable(&mut canvas, 62, "a", PALE, "moved");
    let from = variable(&mut canvas, 100, "b", BLUE, "length 4");
    canvas.arrow(INK, &[from, (308, 98)]);
    canvas.row((312, 80), 32, GOLD, "Mika".chars());
    canvas.code((14, 176), "let b = a.clone();");
    for (y, name) in [(196, "a"), (244, "b")] {
        let from = variable(&mut canvas, y, name, BLUE, "length 4");
        canvas.arrow(INK, &[from, (308, from.1)]);
        canvas.row((312, y), 32, GOLD, "Mika".chars());
    }
    canvas.svg()
}

fn boundaries() -> String {
    let mut canvas = Canvas::new(135);
    for (place, age) in (0..).zip(10..=22) {
        let x = 19 + 34 * place;
        canvas.cell(
            (x, 36),
            34,
            if (13..=19).contains(&age) { MINT } else { PALE },
            age,
        );
        if [12, 13, 19, 20].contains(&age) {
            canvas.arrow(RED, &[(x + 17, 100), (x + 17, 72)]);
        }
    }
    canvas.text((240, 20), "a teenager");
    canvas.text((121, 115), "test these");
    canvas.text((359, 115), "and these");
    canvas.svg()
}

fn slices() -> String {
    let query = "P0=1&P1=13&P2=4";
    let value = web::parameter(query, "P1").unwrap();
    let start = (value.as_ptr().addr() - query.as_ptr().addr()) as i32;
    let mut canvas = Canvas::new(190);
    for (place, letter) in (0..).zip(query.chars()) {
        let is_lent = (start..start + value.len() as i32).contains(&place);
        canvas.cell(
            (30 + 28 * place, 80),
            28,
            if is_lent { GOLD } else { PALE },
            letter,
        );
    }
    let from = variable(
        &mut canvas,
        14,
        "query",
        BLUE,
        &format!("length {}", query.len()),
    );
    canvas.arrow(INK, &[from, (from.0, 58), (44, 58), (44, 77)]);
    let from = variable(
        &mut canvas,
        146,
        "value",
        MINT,
        &format!("length {}", value.len()),
    );
    canvas.arrow(
        INK,
        &[from, (44 + 28 * start, from.1), (44 + 28 * start, 113)],
    );
    canvas.note((292, 146), "borrows from\nthe same text");
    canvas.svg()
}

fn sharing() -> String {
    let mut canvas = Canvas::new(286);
    for (top, code) in [
        (22, "vec![vec![15; 3]; 3]"),
        (162, "vec![Rc::new(RefCell::new(row)); 3]"),
    ] {
        canvas.code((14, top), code);
        for row in 0..3 {
            let y = top + 16 + 32 * row;
            canvas.cell((30, y), 90, BLUE, format!("grid[{row}]"));
            if top == 22 {
                canvas.arrow(INK, &[(120, y + 15), (286, y + 15)]);
                canvas.row((290, y), 44, GOLD, [15; 3]);
            } else {
                canvas.arrow(INK, &[(120, y + 15), (196, top + 55 + 8 * row)]);
            }
        }
    }
    canvas.cell((200, 210), 90, MINT, "owners: 3");
    canvas.row((290, 210), 44, GOLD, [15; 3]);
    canvas.svg()
}

fn closure() -> String {
    let mut canvas = Canvas::new(205);
    canvas.code((14, 22), "|score| score + bonus");
    canvas.cell((30, 40), 150, BLUE, "&bonus");
    canvas.arrow(RED, &[(180, 55), (286, 55)]);
    canvas.cell((290, 40), 150, ROSE, "bonus: 10");
    canvas.note((290, 86), "dropped when\nwith_bonus returns");
    canvas.code((14, 142), "move |score| score + bonus");
    canvas.cell((30, 160), 150, MINT, "bonus: 10");
    canvas.note((196, 175), "inside the closure, wherever it goes");
    canvas.svg()
}
