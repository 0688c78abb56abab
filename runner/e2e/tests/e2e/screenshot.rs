//! Draws a terminal's screen as SVG.

use vt100::{Cell, Color, Screen};

const CELL: (u16, u16) = (8, 16);
const MARGIN: u16 = 14;
const INK: &str = "#25221c";
/// A light terminal's colours. The bright eight are drawn the same.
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
    let inked = Vec::from_iter(
        cells
            .clone()
            .filter(|(_, cell)| !cell.contents().trim().is_empty()),
    );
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
    let ground = |(column, cell): (u16, &Cell)| {
        let (x, y) = (MARGIN + column * CELL.0, MARGIN + row * CELL.1);
        Some(format!(
            "<path d=\"M{x} {y}h{0}v{1}h-{0}z\" fill=\"{2}\" shape-rendering=\"crispEdges\"/>\n",
            CELL.0,
            CELL.1,
            hex(cell.bgcolor())?
        ))
    };
    let runs = inked.chunk_by(|(_, left), (_, right)| style(left) == style(right));
    cells.filter_map(ground).chain(runs.map(draw)).collect()
}

/// `None` for the terminal's own colour.
fn hex(colour: Color) -> Option<String> {
    match colour {
        Color::Default => None,
        Color::Idx(index @ ..16) => Some(COLOURS[usize::from(index % 8)].to_owned()),
        // These are a cube, with six levels each of red, green and blue.
        Color::Idx(index @ ..232) => {
            let levels = ["00", "5f", "87", "af", "d7", "ff"];
            let level = |place: u8| levels[usize::from((index - 16) / place % 6)];
            Some(format!("#{}", [36, 6, 1].map(level).concat()))
        }
        other => panic!("{other:?} cannot be drawn"),
    }
}

fn style(cell: &Cell) -> String {
    assert!(!cell.inverse(), "inverse text cannot be drawn");
    let colour = hex(cell.fgcolor()).or(cell.dim().then(|| "#6b6457".to_owned()));
    let colour = colour.map_or(String::new(), |hex| format!(" fill=\"{hex}\""));
    colour
        + if cell.bold() {
            " font-weight=\"bold\""
        } else {
            ""
        }
}
