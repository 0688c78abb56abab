//! The practice of moves: the ways to get at an item of a list.

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[("out-of-a-list.svg", out_of_a_list)];

const ITEM: i32 = 70;
const LIST: i32 = 320;
const VARIABLE: i32 = 110;

/// One line of code, the variable that it makes, and what `names` holds afterwards.
fn after(canvas: &mut Canvas, top: i32, code: &str, names: &[String]) -> Point {
    let y = top + 20;
    canvas.code((14, top), format!("let first = {code};"));
    canvas.code((50, y + BOX / 2), "first");
    canvas.code((LIST, top), "names");
    canvas.row((LIST, y), ITEM, GOLD, names);
    (VARIABLE, y)
}

fn out_of_a_list() -> String {
    let mut names = vec![String::from("Mika"), String::from("Zoë")];
    let mut canvas = Canvas::new(326);

    let (x, y) = after(&mut canvas, 24, "&names[0]", &names);
    canvas.cell((x, y), ITEM, MINT, "");
    let middle = y + BOX / 2;
    canvas.arrow(INK, &[(x + ITEM / 2, middle), (LIST - 4, middle)]);
    canvas.note((50, y + 48), "One Mika, and the list still owns it.");

    let at = after(&mut canvas, 132, "names[0].clone()", &names);
    canvas.cell(at, ITEM, BLUE, &names[0]);
    canvas.note((50, at.1 + 48), "A second Mika, with an owner of its own.");

    let first = names.remove(0);
    let at = after(&mut canvas, 240, "names.remove(0)", &names);
    canvas.cell(at, ITEM, GOLD, first);
    canvas.note(
        (50, at.1 + 48),
        "One Mika, with a new owner. Zoë is at index 0.",
    );

    for y in [111, 219] {
        canvas.line(PALE, 2, &[(14, y), (466, y)]);
    }
    canvas.svg()
}
