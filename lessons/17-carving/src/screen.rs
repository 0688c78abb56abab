//! Given: paints a maze on the terminal, still or moving.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use console::Term;
use grid::{Cell, Ink, Maze, Picture, Side};

use crate::Watcher;

/// Each gives the colours of `Ink`'s variants, in order. Every dot is painted, so the terminal's
/// own background makes no difference.
const PALETTES: [[u8; 6]; 3] = [
    [255, 24, 214, 117, 34, 160],
    [234, 250, 135, 178, 40, 196],
    [230, 22, 94, 209, 27, 160],
];
const FRAMES: usize = 80;
const PAUSE: Duration = Duration::from_millis(30);

/// Where a maze is shown, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    /// The columns and rows of the terminal, or `None` for a file or a pipe.
    pub size: Option<(usize, usize)>,
    /// Which colours to use, or `None` for plain ASCII. Any number will do.
    pub palette: Option<usize>,
}

impl Screen {
    /// Standard output. It gets colour if it is a terminal, unless `ascii` or `NO_COLOR` is set.
    pub fn detect(ascii: bool) -> Self {
        let terminal = Term::stdout();
        let size = terminal.is_term().then(|| terminal.size());
        let unwanted = ascii || std::env::var_os("NO_COLOR").is_some();
        let colour = size.is_some() && !unwanted && terminal.features().colors_supported();
        Self {
            size: size.map(|(rows, columns)| (columns.into(), rows.into())),
            palette: colour.then_some(0),
        }
    }

    /// The fewest columns and rows in which a maze of this size can be drawn.
    pub fn needs(self, width: usize, height: usize) -> (usize, usize) {
        match self.palette {
            Some(_) => (2 * width + 1, height + 1),
            None => (3 * width + 1, 2 * height + 1),
        }
    }

    /// Whether a maze is narrow enough, and at most `screens` times as high as the terminal.
    pub fn fits(self, width: usize, height: usize, screens: usize) -> bool {
        let (across, down) = self.needs(width, height);
        self.size
            .is_none_or(|(columns, rows)| across <= columns && down < rows * screens)
    }

    /// The text that shows a picture. In colour, a maze with room to spare is drawn twice as large.
    pub fn paint(self, picture: &Picture) -> String {
        let Some(palette) = self.palette else {
            return picture.to_string();
        };
        let colour = |ink: Ink| PALETTES[palette % PALETTES.len()][ink as usize];
        let rows = with_solids_joined(picture);
        let is_roomy = |(columns, lines)| 2 * rows[0].len() <= columns && rows.len() + 4 < lines;
        let mut text = String::new();
        if self.size.is_some_and(is_roomy) {
            for row in rows {
                text.extend(
                    row.iter()
                        .map(|&ink| format!("\x1b[48;5;{}m  ", colour(ink))),
                );
                text += "\x1b[0m\n";
            }
            return text;
        }
        // A half block has one colour above and another below, so a line shows two rows of dots.
        for pair in rows.chunks(2) {
            for (x, &upper) in pair[0].iter().enumerate() {
                if let Some(lower) = pair.get(1) {
                    text += &format!("\x1b[48;5;{}m", colour(lower[x]));
                }
                text += &format!("\x1b[38;5;{}m▀", colour(upper));
            }
            text += "\x1b[0m\n";
        }
        text
    }
}

/// The dots, with the wall between two solid cells made solid too, so that the "42" is easy to read.
fn with_solids_joined(picture: &Picture) -> Vec<Vec<Ink>> {
    let mut rows: Vec<_> = picture.rows().map(<[Ink]>::to_vec).collect();
    let is_a_wall = |dot: &Cell| dot.x % 2 != dot.y % 2;
    for dot in Cell::all(rows[0].len(), rows.len()).filter(is_a_wall) {
        let ink = |Cell { x, y }| rows.get(y)?.get(x).copied();
        let is_solid = |side| dot.towards(side).and_then(ink) == Some(Ink::Solid);
        let is_between = |side: Side| is_solid(side) && is_solid(side.opposite());
        if is_between(Side::North) || is_between(Side::East) {
            rows[dot.y][dot.x] = Ink::Solid;
        }
    }
    rows
}

/// Shows the carving, in about three seconds, and leaves the terminal as it found it.
pub struct Animation {
    screen: Screen,
    steps_a_frame: usize,
    steps: usize,
    lines_drawn: usize,
}

impl Animation {
    /// `None` unless `screen` is a terminal that can show the whole maze at once.
    pub fn new(screen: Screen, width: usize, height: usize) -> Option<Self> {
        let is_dumb = std::env::var("TERM").is_ok_and(|term| term == "dumb");
        let possible = screen.size.is_some() && screen.fits(width, height, 1);
        (possible && !is_dumb).then(|| Self {
            screen,
            steps_a_frame: (width * height).div_ceil(FRAMES),
            steps: 0,
            lines_drawn: 0,
        })
    }

    fn draw(&mut self, maze: &Maze, cell: Cell) -> io::Result<()> {
        let mut picture = Picture::of(maze);
        picture.mark(cell, Ink::Exit);
        let frame = self.screen.paint(&picture);
        let mut terminal = Term::stdout();
        terminal.move_cursor_up(self.lines_drawn)?;
        self.lines_drawn = frame.lines().count();
        terminal.write_all(frame.as_bytes())
    }
}

impl Watcher for Animation {
    fn opened(&mut self, maze: &Maze, cell: Cell) {
        self.steps += 1;
        if self.steps.is_multiple_of(self.steps_a_frame) && self.draw(maze, cell).is_ok() {
            thread::sleep(PAUSE);
        }
    }
}

impl Drop for Animation {
    fn drop(&mut self) {
        // If the terminal has gone, there is nothing to clear.
        let _ = Term::stdout().clear_last_lines(self.lines_drawn);
    }
}
