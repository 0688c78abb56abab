//! Draws a terminal's screen as SVG.

use vt100::{Cell, Color, Screen};

const CELL: (u16, u16) = (8, 16);
const MARGIN: u16 = 14;
const INK: &str = "#25221c";
/// A light terminal's colours, so that ● is the black disc. The bright eight are drawn the same.
const COLOURS: [&str; 8] = [
    INK, "#b3261e", "#116329", "#7d5700", "#1f66a0", "#8250df", "#0b6e75", "#5c5548",
];

/// It has a sheet of its own, so that it reads the same on a light page and on a dark one.
pub fn svg(screen: &Screen) -> String {
    let (rows, columns) = screen.size();
    let (width, height) = (columns * CELL.0 + 2 * MARGIN, rows * CELL.1 + 2 * MARGIN);
    let text: String = (0..rows).map(|row| line(screen, row)).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Menlo, Consolas, DejaVu Sans Mono, monospace\" font-size=\"13.5\" \
         text-anchor=\"middle\" fill=\"{INK}\">\n\
         <rect x=\"1\" y=\"1\" width=\"{}\" height=\"{}\" rx=\"9\" fill=\"#fffdf8\" stroke=\"#bdb5a3\"/>\n\
         {text}</svg>\n",
        width - 2,
        height - 2
    )
}

/// Every character is given its place, so that the columns are straight in any font.
fn line(screen: &Screen, row: u16) -> String {
    let cells = (0..screen.size().1).filter_map(|column| Some((column, screen.cell(row, column)?)));
    let inked = Vec::from_iter(cells.filter(|(_, cell)| !cell.contents().trim().is_empty()));
    let draw = |run: &[(u16, &Cell)]| {
        let middle = |column: &u16| (MARGIN + column * CELL.0 + CELL.0 / 2).to_string();
        let places = Vec::from_iter(run.iter().map(|(column, _)| middle(column)));
        let text: String = run.iter().map(|(_, cell)| cell.contents()).collect();
        format!(
            "<text x=\"{}\" y=\"{}\"{}>{}</text>\n",
            places.join(" "),
            MARGIN + row * CELL.1 + 12,
            style(run[0].1),
            text.replace('&', "&amp;").replace('<', "&lt;")
        )
    };
    inked
        .chunk_by(|(_, left), (_, right)| style(left) == style(right))
        .map(draw)
        .collect()
}

fn style(cell: &Cell) -> String {
    assert!(
        cell.bgcolor() == Color::Default && !cell.inverse(),
        "a background cannot be drawn"
    );
    let colour = match cell.fgcolor() {
        Color::Default if cell.dim() => " fill=\"#6b6457\"".to_owned(),
        Color::Default => String::new(),
        Color::Idx(index @ ..16) => format!(" fill=\"{}\"", COLOURS[usize::from(index % 8)]),
        other => panic!("{other:?} cannot be drawn"),
    };
    colour
        + if cell.bold() {
            " font-weight=\"bold\""
        } else {
            ""
        }
}
