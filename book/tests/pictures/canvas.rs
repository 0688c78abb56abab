//! A sheet to draw on. It has a background of its own, so that it reads the same in every theme.

use std::fmt::Display;

pub const INK: &str = "#25221c";
pub const GREY: &str = "#6b6457";
pub const PALE: &str = "#ece6d8";
pub const BLUE: &str = "#cfe4f5";
pub const GOLD: &str = "#ffe08a";
pub const MINT: &str = "#cdebd6";
pub const ROSE: &str = "#f8d3cd";
pub const RED: &str = "#b3261e";

/// Narrow enough for its text to be read on a phone.
const WIDTH: i32 = 480;
pub const BOX: i32 = 30;

pub type Point = (i32, i32);

pub struct Canvas {
    height: i32,
    shapes: String,
}

impl Canvas {
    pub fn new(height: i32) -> Canvas {
        Canvas {
            height,
            shapes: String::new(),
        }
    }

    fn write(&mut self, (x, y): Point, attributes: &str, text: impl Display) {
        let text = text.to_string().replace('&', "&amp;").replace('<', "&lt;");
        self.shapes += &format!(
            "<text x=\"{x}\" y=\"{}\"{attributes}>{text}</text>\n",
            y + 5
        );
    }

    /// Words with their middle at `at`.
    pub fn text(&mut self, at: Point, text: impl Display) {
        self.write(at, "", text);
    }

    pub fn tinted(&mut self, at: Point, colour: &str, text: impl Display) {
        self.write(at, &format!(" fill=\"{colour}\""), text);
    }

    /// Small words that begin at `at`.
    pub fn note(&mut self, at: Point, text: impl Display) {
        self.write(
            at,
            &format!(" text-anchor=\"start\" font-size=\"13\" fill=\"{GREY}\""),
            text,
        );
    }

    /// Code that begins at `at`.
    pub fn code(&mut self, at: Point, text: impl Display) {
        self.write(
            at,
            " text-anchor=\"start\" font-family=\"monospace\" font-size=\"14\"",
            text,
        );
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

    /// `steps` is an SVG path.
    pub fn path(&mut self, colour: &str, thickness: i32, steps: &str) {
        self.shapes += &format!(
            "<path d=\"{steps}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{thickness}\" stroke-linecap=\"round\" stroke-linejoin=\"round\"/>\n"
        );
    }

    pub fn line(&mut self, colour: &str, thickness: i32, points: &[Point]) {
        self.path(
            colour,
            thickness,
            &format!(
                "M{}",
                Vec::from_iter(points.iter().map(|(x, y)| format!("{x} {y}"))).join("L")
            ),
        );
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

    /// Bars from the left, each with a label before it and a figure after it.
    pub fn bars(
        &mut self,
        top: i32,
        fill: &str,
        bars: impl IntoIterator<Item = (String, i32, String)>,
    ) {
        for (row, (label, length, figure)) in (0..).zip(bars) {
            let y = top + 26 * row;
            self.code((12, y + 10), label);
            self.rect((130, y), (length.max(1), 20), fill, GREY);
            self.note((136 + length, y + 10), figure);
        }
    }

    pub fn svg(self) -> String {
        let Canvas { height, shapes } = self;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {height}\" font-family=\"sans-serif\" \
             font-size=\"15\" text-anchor=\"middle\" fill=\"{INK}\">\n\
             <rect width=\"{WIDTH}\" height=\"{height}\" rx=\"8\" fill=\"#fffdf8\"/>\n{shapes}</svg>\n"
        )
    }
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
