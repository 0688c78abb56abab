//! How files become modules.

use crate::Picture;
use crate::canvas::*;

pub const ALL: &[Picture] = &[("module-files.svg", module_files)];

/// A file with its name on top, and the path of its module below that.
fn file(canvas: &mut Canvas, (x, y): Point, fill: &str, name: &str, module: &str) {
    canvas.rect((x, y), (210, 54), fill, GREY);
    canvas.code((x + 10, y + 16), name);
    canvas.note((x + 10, y + 38), module);
}

fn module_files() -> String {
    let mut canvas = Canvas::new(310);
    file(
        &mut canvas,
        (135, 16),
        GOLD,
        "src/main.rs",
        "the crate root",
    );

    canvas.arrow(INK, &[(180, 70), (180, 125)]);
    canvas.code((88, 98), "mod dice;");
    file(&mut canvas, (16, 128), BLUE, "src/dice.rs", "crate::dice");

    canvas.arrow(INK, &[(300, 70), (300, 125)]);
    canvas.code((310, 98), "mod players;");
    let (name, module) = ("src/players.rs", "crate::players");
    file(&mut canvas, (254, 128), BLUE, name, module);

    canvas.arrow(INK, &[(300, 182), (300, 237)]);
    canvas.code((310, 210), "pub mod human;");
    let (name, module) = ("src/players/human.rs", "crate::players::human");
    file(&mut canvas, (254, 240), BLUE, name, module);

    let (name, module) = ("src/notes.rs", "never declared, so ignored");
    file(&mut canvas, (16, 240), PALE, name, module);
    canvas.svg()
}
