//! What the two variants of a `Cow` point at.

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[("cow.svg", cow)];

fn cow() -> String {
    let mut canvas = Canvas::new(290);
    canvas.code((16, 22), "name");
    canvas.cell((16, 38), 190, BLUE, "&str");
    canvas.arrow(NAVY, &[(206, 53), (265, 53)]);
    canvas.note((268, 22), "the caller's text");
    canvas.row((268, 38), 24, BLUE, "Mika".chars());

    canvas.code((16, 104), "label(name, 0)");
    canvas.cell((16, 120), 190, BLUE, "Cow::Borrowed(&str)");
    canvas.arrow(NAVY, &[(206, 135), (280, 135), (280, 71)]);
    canvas.note((292, 104), "the same text,\nwith nothing copied");

    canvas.code((16, 196), "label(name, 3)");
    canvas.cell((16, 212), 190, GOLD, "Cow::Owned(String)");
    canvas.arrow(INK, &[(206, 227), (265, 227)]);
    canvas.note((268, 196), "a new allocation");
    canvas.row((268, 212), 24, GOLD, "Mika (3)".chars());
    canvas.note((16, 268), "Either answer can be read as a &str.");
    canvas.svg()
}
