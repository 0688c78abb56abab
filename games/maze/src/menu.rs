//! Shows a maze on the terminal, and asks what to do with it.

use std::io::{self, IsTerminal};

use anyhow::Result;
use carving::Screen;
use input_loop::{Console, narrow};
use paths::Sketch;

/// A maze may be this many screens high. A little scrolling is better than no picture.
const MOST_SCREENS: usize = 2;

/// The maze, or a sentence if it is too large for the terminal.
pub fn draw(sketch: &Sketch, with_path: bool, screen: Screen) -> String {
    if screen.fits(sketch.width, sketch.height(), MOST_SCREENS) {
        return screen
            .paint(&sketch.picture(with_path))
            .trim_end()
            .to_owned();
    }
    let (columns, rows) = screen.needs(sketch.width, sketch.height());
    format!(
        "This maze needs {columns} columns and {rows} rows, which is too large for the terminal.\n\
         To see it, use: maze show FILE --svg maze.svg"
    )
}

/// Goes on until the person quits. `regenerate` makes and saves another maze.
pub fn menu(
    mut sketch: Sketch,
    mut screen: Screen,
    console: &mut Console,
    regenerate: &mut dyn FnMut(Screen, &mut Console) -> Result<Sketch>,
) -> Result<()> {
    let mut with_path = false;
    console.say(&draw(&sketch, with_path, screen));
    if !io::stdin().is_terminal() || !screen.fits(sketch.width, sketch.height(), MOST_SCREENS) {
        return Ok(());
    }
    loop {
        let path = if with_path { "hide" } else { "show" };
        let prompt = format!("1 regenerate, 2 {path} the path, 3 change colours, 4 quit: ");
        let Some(answer) = console.ask(&prompt) else {
            return Ok(());
        };
        let answer = narrow(&answer).to_lowercase();
        match (answer.trim(), screen.palette) {
            ("1" | "r" | "regenerate", _) => sketch = regenerate(screen, console)?,
            ("2" | "p" | "path", _) => with_path = !with_path,
            ("3" | "c" | "colours", Some(palette)) => screen.palette = Some(palette + 1),
            ("3" | "c" | "colours", None) => {
                console.say("Colours are off, because of --ascii, NO_COLOR or the terminal.");
                continue;
            }
            ("4" | "q" | "quit", _) => return Ok(()),
            _ => {
                console.say("Type a number from 1 to 4.");
                continue;
            }
        }
        console.say(&draw(&sketch, with_path, screen));
    }
}
