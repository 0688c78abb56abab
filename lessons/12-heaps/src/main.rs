//! You against `simple`. This program is yours: change the heaps and run it again.

use heaps::{Ending, Nim, play, simple};
use input_loop::Console;

fn main() {
    let game = Nim::new(vec![3, 7, 2], Ending::LastLoses);
    let computer = |game: &Nim| simple(&game.heaps);
    play(game, &computer, false, &mut Console::terminal());
}
