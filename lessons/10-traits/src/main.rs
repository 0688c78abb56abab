//! You against your computer. This program is yours: change it and run it again.

use game::{Game, Screen};
use input_loop::Console;
use ownership::player_name;
use traits::{Computer, Greedy, Human, Table};
use turns::Disc;

fn main() {
    let mut console = Console::terminal();
    let Some(typed) = console.ask("Your name: ") else {
        return;
    };
    let mut table = Table {
        black: Box::new(Human::new(player_name(&typed, Disc::Black))),
        white: Box::new(Computer::new(String::from("Greedy"), Box::new(Greedy))),
        screen: Screen {
            colour: tabletop::has_colour(),
            ascii: false,
        },
    };
    table.play(&mut Game::new(), &mut console);
}
