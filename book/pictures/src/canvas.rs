//! A sheet to draw on. It has a background of its own, so that it reads the same in every theme.

use std::fmt::Display;

pub const INK: &str = "#25221c";
pub const GREY: &str = "#5c5548";
pub const PAPER: &str = "#fffdf8";
pub const PALE: &str = "#ece6d8";
pub const BLUE: &str = "#cfe4f5";
pub const GOLD: &str = "#ffe08a";
pub const MINT: &str = "#cdebd6";
pub const ROSE: &str = "#f8d3cd";
pub const NAVY: &str = "#1f66a0";
pub const RED: &str = "#b3261e";

/// A phone shows this at three quarters of its size, where the smallest text is 11 pixels high.
const WIDTH: i32 = 480;
pub const BOX: i32 = 30;
/// Where the bars of a chart begin.
pub const AXIS: i32 = 140;
/// These three have the same widths, so that words which fit on one system fit on the others.
const FONTS: &str = "Arial, Helvetica, Liberation Sans, sans-serif";
const CODE: &str =
    " font-family=\"Menlo, DejaVu Sans Mono, Liberation Mono, monospace\" font-size=\"15\"";

pub type Point = (i32, i32);

pub struct Canvas {
    size: Point,
    shapes: String,
}

impl Canvas {
    pub fn new(height: i32) -> Canvas {
        Canvas::sized((WIDTH, height))
    }

    pub fn sized(size: Point) -> Canvas {
        Canvas {
            size,
            shapes: String::new(),
        }
    }

    fn write(&mut self, (x, y): Point, attributes: &str, text: impl Display) {
        let text = text.to_string().replace('&', "&amp;").replace('<', "&lt;");
        self.shapes += &format!(
            "<text x=\"{x}\" y=\"{}\"{attributes}>{text}</text>\n",
            y + 6
        );
    }

    /// Words with their middle at `at`.
    pub fn text(&mut self, at: Point, text: impl Display) {
        self.write(at, "", text);
    }

    pub fn tinted(&mut self, at: Point, colour: &str, text: impl Display) {
        self.write(at, &format!(" fill=\"{colour}\""), text);
    }

    /// Lines of words that begin at `at`.
    pub fn note(&mut self, (x, y): Point, text: impl Display) {
        let attributes = format!(" text-anchor=\"start\" fill=\"{GREY}\"");
        for (row, line) in (0..).zip(text.to_string().lines()) {
            self.write((x, y + 21 * row), &attributes, line);
        }
    }

    /// Words that end at `at`.
    pub fn ending(&mut self, at: Point, colour: &str, text: impl Display) {
        self.write(at, &format!(" text-anchor=\"end\" fill=\"{colour}\""), text);
    }

    /// Code that begins at `at`.
    pub fn code(&mut self, at: Point, text: impl Display) {
        self.write(at, &format!(" text-anchor=\"start\"{CODE}"), text);
    }

    pub fn rect(&mut self, (x, y): Point, (width, height): Point, fill: &str, edge: &str) {
        self.shapes += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{fill}\" stroke=\"{edge}\"/>\n"
        );
    }

    /// A box with words in it, and its top left corner at `at`.
    pub fn cell(&mut self, at: Point, width: i32, fill: &str, text: impl Display) {
        self.rect(at, (width, BOX), fill, GREY);
        self.text((at.0 + width / 2, at.1 + BOX / 2), text);
    }

    /// Boxes side by side.
    pub fn row<T: Display>(
        &mut self,
        at: Point,
        width: i32,
        fill: &str,
        items: impl IntoIterator<Item = T>,
    ) {
        for (place, item) in (0..).zip(items) {
            self.cell((at.0 + place * width, at.1), width, fill, item);
        }
    }

    pub fn circle(&mut self, (x, y): Point, radius: i32, fill: &str) {
        self.shapes += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\"/>\n");
    }

    /// A circle with a thin line around it.
    pub fn ringed(&mut self, at: Point, radius: i32, fill: &str, edge: &str) {
        self.circle(at, radius, edge);
        self.circle(at, radius - 1, fill);
    }

    /// `steps` is an SVG path.
    pub fn path(&mut self, colour: &str, thickness: i32, steps: &str) {
        self.shapes += &format!(
            "<path d=\"{steps}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{thickness}\" stroke-linecap=\"round\" stroke-linejoin=\"round\"/>\n"
        );
    }

    pub fn line(&mut self, colour: &str, thickness: i32, points: &[Point]) {
        self.path(colour, thickness, &through(points));
    }

    /// Fills the shape that has these corners.
    pub fn area(&mut self, fill: &str, corners: &[Point]) {
        self.shapes += &format!("<path d=\"{}\" fill=\"{fill}\"/>\n", through(corners));
    }

    /// A line through the points, with a head at the last.
    pub fn arrow(&mut self, colour: &str, points: &[Point]) {
        let [.., from, to] = *points else { return };
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length = (dx * dx + dy * dy).isqrt();
        let barb = |turn: i32| {
            (
                to.0 - (8 * dx + turn * dy) / length,
                to.1 - (8 * dy - turn * dx) / length,
            )
        };
        self.line(colour, 2, points);
        self.line(colour, 2, &[barb(5), to, barb(-5)]);
    }

    /// Bars from the left, each with a label before it and a figure in it, if there is room.
    pub fn bars(
        &mut self,
        top: i32,
        fill: &str,
        bars: impl IntoIterator<Item = (String, i32, String)>,
    ) {
        for (row, (label, length, figure)) in (0..).zip(bars) {
            let y = top + 26 * row;
            self.write(
                (AXIS - 8, y + 10),
                &format!(" text-anchor=\"end\"{CODE}"),
                label,
            );
            self.rect((AXIS, y), (length.max(1), 21), fill, GREY);
            let indent = if length < 60 { length } else { 0 };
            self.note((AXIS + indent + 6, y + 10), figure);
        }
    }

    /// What `draw` adds appears after some `seconds`. On paper, and for a reader who has asked for
    /// no motion, it is there at once.
    pub fn later(&mut self, seconds: f64, draw: impl FnOnce(&mut Canvas)) {
        if !self.shapes.contains("<style>") {
            self.shapes += "<style>@keyframes later { from, to { visibility: hidden } } \
                @media screen and (prefers-reduced-motion: no-preference) { \
                .later { animation-name: later } }</style>\n";
        }
        self.shapes +=
            &format!("<g class=\"later\" style=\"animation-duration: {seconds:.1}s\">\n");
        draw(self);
        self.shapes += "</g>\n";
    }

    pub fn svg(self) -> String {
        let ((width, height), shapes) = (self.size, self.shapes);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" font-family=\"{FONTS}\" \
             font-size=\"16\" text-anchor=\"middle\" fill=\"{INK}\">\n\
             <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{PAPER}\"/>\n{shapes}</svg>\n"
        )
    }
}

fn through(points: &[Point]) -> String {
    let pairs = Vec::from_iter(points.iter().map(|(x, y)| format!("{x} {y}")));
    format!("M{}", pairs.join("L"))
}

/// Frames with their captions, as HTML. The book's script adds the buttons.
pub fn stepper(name: &str, frames: Vec<(Canvas, String)>) -> String {
    let frame = |(canvas, caption): (Canvas, String)| {
        let drawing =
            canvas
                .svg()
                .replace('\n', "")
                .replacen("<svg", "<svg aria-hidden=\"true\"", 1);
        format!("<figure>{drawing}<figcaption>{caption}</figcaption></figure>\n")
    };
    let frames: String = frames.into_iter().map(frame).collect();
    format!("<div class=\"stepper\" role=\"group\" aria-label=\"{name}\">\n{frames}</div>\n")
}
