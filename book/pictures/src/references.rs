//! The practice of references: how much of a struct each borrow covers.

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[("two-fields.svg", two_fields)];

const FIELD: i32 = 215;
const LEFT: i32 = 25;

/// A mutable borrow, as a bar under the fields that it covers.
fn borrow(canvas: &mut Canvas, (x, y): Point, fields: i32, fill: &str, code: &str) {
    canvas.rect((x + 3, y), (fields * FIELD - 6, BOX), fill, GREY);
    canvas.code((x + 10, y + BOX / 2), code);
}

/// The club's two fields, and the loop's borrow of the first.
fn club(canvas: &mut Canvas, top: i32, colour: &str, verdict: &str) {
    canvas.tinted((240, top), colour, verdict);
    canvas.row((LEFT, top + 18), FIELD, GOLD, ["names", "stars_given"]);
    borrow(canvas, (LEFT, top + 56), 1, BLUE, "self.names.iter_mut()");
}

fn two_fields() -> String {
    let mut canvas = Canvas::new(300);
    club(
        &mut canvas,
        22,
        NAVY,
        "Allowed: each borrow has its own field.",
    );
    borrow(
        &mut canvas,
        (LEFT + FIELD, 78),
        1,
        MINT,
        "self.stars_given += 1",
    );

    canvas.line(PALE, 2, &[(14, 130), (466, 130)]);
    club(&mut canvas, 156, RED, "Refused: names is borrowed twice.");
    borrow(
        &mut canvas,
        (LEFT, 250),
        2,
        ROSE,
        "self.count_star(), which takes &mut self",
    );
    canvas.svg()
}
