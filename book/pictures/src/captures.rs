//! The three ways in which a closure can capture a variable.

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[("captures.svg", captures)];

const LIST: &str = "[3, 7]";

fn captures() -> String {
    let mut canvas = Canvas::new(408);
    let rows = [
        ("|| heaps.len()", "reads", Some(("&heaps", BLUE))),
        ("|| heaps.push(4)", "changes", Some(("&mut heaps", GOLD))),
        ("|| games.push(heaps)", "consumes", None),
    ];
    for (row, (code, verb, reference)) in (0..).zip(rows) {
        let top = 136 * row;
        if row > 0 {
            canvas.line(PALE, 2, &[(14, top), (466, top)]);
        }
        canvas.code((20, top + 24), code);
        canvas.note((290, top + 24), format!("The body {verb} it."));
        canvas.rect((20, top + 46), (170, 74), PALE, GREY);
        canvas.tinted((105, top + 62), GREY, "the closure holds");
        canvas.tinted((365, top + 62), GREY, "the variable heaps");
        let (inside, outside) = ((40, top + 80), (300, top + 80));
        if let Some((reference, colour)) = reference {
            canvas.cell(inside, 130, colour, reference);
            canvas.cell(outside, 130, MINT, LIST);
            canvas.arrow(INK, &[(170, top + 95), (296, top + 95)]);
        } else {
            canvas.cell(inside, 130, MINT, LIST);
            canvas.cell(outside, 130, ROSE, "moved");
        }
    }
    canvas.svg()
}
