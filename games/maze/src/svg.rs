//! A maze as a drawing that a browser can show at any size.

use std::fmt::Write;

use grid::{ALL_WALLS, Cell, Side};
use paths::Sketch;

/// The SVG text of a maze. One cell is one unit wide.
pub fn svg(sketch: &Sketch, with_path: bool) -> String {
    let (width, height) = (sketch.width, sketch.height());
    let (mut walls, mut solid) = (String::new(), String::new());
    for cell @ Cell { x, y } in sketch.cells() {
        // An inner wall is drawn once, and is there if either of its cells says so.
        let is_drawn = |side: Side| match (side, sketch.neighbour(cell, side)) {
            (_, None) => sketch.is_closed(cell, side),
            (Side::North | Side::West, Some(_)) => false,
            (_, Some(next)) => {
                sketch.is_closed(cell, side) || sketch.is_closed(next, side.opposite())
            }
        };
        let lines = [(x, y, 'h'), (x + 1, y, 'v'), (x, y + 1, 'h'), (x, y, 'v')];
        for (side, (x, y, way)) in Side::ALL.into_iter().zip(lines) {
            if is_drawn(side) {
                // Writing to a `String` cannot fail.
                let _ = write!(walls, "M{x} {y}{way}1");
            }
        }
        if sketch.walls_of(cell) == Some(ALL_WALLS) {
            let _ = write!(solid, "M{x} {y}h1v1h-1z");
        }
        if x + 1 == width {
            walls.push('\n');
        }
    }
    let step = |side: &Side| ["v-1", "h1", "v1", "h-1"][*side as usize];
    let steps: String = sketch.path.iter().filter(|_| with_path).map(step).collect();
    let dot = |cell: Cell, colour| {
        format!(
            "<circle cx=\"{}.5\" cy=\"{}.5\" r=\".32\" fill=\"{colour}\"/>",
            cell.x, cell.y
        )
    };
    let (entry, exit) = (sketch.entry, sketch.exit);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-.5 -.5 {across} {down}\" role=\"img\">\n\
         <title>A maze {width} wide and {height} high, from {entry} to {exit}</title>\n\
         <rect x=\"-.5\" y=\"-.5\" width=\"{across}\" height=\"{down}\" fill=\"#fffdf8\"/>\n\
         <path fill=\"#f5a623\" d=\"{solid}\"/>\n\
         <g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <path stroke=\"#6cb8ee\" stroke-width=\".3\" d=\"M{}.5 {}.5{steps}\"/>\n\
         <path stroke=\"#17384f\" stroke-width=\".14\" d=\"\n{walls}\"/>\n</g>\n{}\n{}\n</svg>\n",
        entry.x,
        entry.y,
        dot(entry, "#1a9641"),
        dot(exit, "#d7191c"),
        across = width + 1,
        down = height + 1,
    )
}
