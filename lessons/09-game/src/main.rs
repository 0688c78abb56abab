//! Othello for two people. This program is yours: change it and run it again.

use borrowing::legal_moves;
use game::{Game, Request, Screen, Turn, ask_request};
use input_loop::Console;

fn main() {
    let mut console = Console::terminal();
    let mut game = Game::new();
    console.say(&screen().draw(&game));

    while let Some(mover) = game.turn().mover() {
        let prompt = format!("{} {} to move: ", mover.name(), screen().symbol(mover));
        match ask_request(&mut console, &prompt) {
            Request::Place(square) => match game.play(square) {
                Ok(_) => show(&game, &mut console),
                Err(error) => console.say(&format!("You cannot place there: {error}.")),
            },
            Request::Undo => match game.undo() {
                Some(_) => show(&game, &mut console),
                None => console.say("There is no move to take back."),
            },
            Request::Hint => {
                let moves = legal_moves(game.board(), mover);
                console.say(&format!("You may play {moves:?}."));
            }
            Request::Quit => return,
        }
    }
}

fn show(game: &Game, console: &mut Console) {
    console.say("");
    console.say(&screen().draw(game));
    match game.turn() {
        Turn::Play(_) => {}
        Turn::Pass { stuck } => console.say(&format!("{} has no move, and passes.", stuck.name())),
        Turn::Over(outcome) => console.say(&format!("{outcome}.")),
    }
}

fn screen() -> Screen {
    Screen {
        colour: tabletop::has_colour(),
        ascii: false,
    }
}
