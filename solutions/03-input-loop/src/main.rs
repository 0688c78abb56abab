//! Shows what lesson 3 built. This program is yours: change it and run it again.

use input_loop::{Console, ask_square, confirm};

fn main() {
    let mut console = Console::terminal();
    console.say("Choose a square. X is the column and Y is the row.");
    loop {
        match ask_square(&mut console) {
            Some((x, y)) => console.say(&format!("You chose column {x}, row {y}.")),
            None => return,
        }
        if !confirm(&mut console, "Another? ") {
            break;
        }
    }
}
