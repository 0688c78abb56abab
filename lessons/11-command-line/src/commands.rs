//! Given: what `play` and `replay` do, from their options to their last line.

use std::path::Path;
use std::process::ExitCode;

use game::{Game, Screen, Turn};
use input_loop::Console;
use ownership::player_name;
use traits::Table;
use turns::Disc;

use crate::{Command, Error, Options, PlayOptions, PlayerKind, any_seed, load, new_player, open};

/// Does what the command line asks.
pub fn run(options: Options) -> ExitCode {
    let mut console = Console::terminal();
    match options.command {
        None => run_play(&options.play, &mut console),
        Some(Command::Play(play)) => run_play(&play, &mut console),
        Some(Command::Replay { file, ascii }) => {
            if let Err(error) = run_replay(&file, ascii, &mut console) {
                eprintln!("othello: {}: {error}", describe(&file));
                return ExitCode::FAILURE;
            }
        }
    }
    if let Err(error) = console.finish() {
        eprintln!("othello: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// What to call a file in a message.
pub fn describe(file: &Path) -> String {
    if file == Path::new("-") {
        String::from("standard input")
    } else {
        file.display().to_string()
    }
}

/// Plays one game. Its last two lines are for scripts: the moves, then the count.
pub fn run_play(options: &PlayOptions, console: &mut Console) {
    let seed = options.seed.unwrap_or_else(any_seed);
    let kinds = [options.black, options.white];
    if kinds.contains(&PlayerKind::Random) {
        console.say(&format!("The seed is {seed}."));
    }
    if kinds.contains(&PlayerKind::Human) {
        console.say("Type a square marked * (d3), or X and Y (4 3), or undo, hint or quit.");
    }

    let seat = |kind, name: &Option<String>, side, seed| {
        let name = match (name, kind) {
            (Some(name), _) => player_name(name, side),
            (None, PlayerKind::Human) => side.name().to_string(),
            (None, _) => format!("{kind:?}"),
        };
        new_player(kind, name, seed)
    };
    let mut table = Table {
        black: seat(options.black, &options.black_name, Disc::Black, seed),
        // Another seed, or two random players would roll the same numbers.
        white: seat(options.white, &options.white_name, Disc::White, !seed),
        screen: screen(options.ascii),
    };
    let mut game = Game::new();
    table.play(&mut game, console);
    console.say(&summary(&game));
}

/// Shows the game that a transcript records. It ends with the same two lines as `run_play`.
pub fn run_replay(file: &Path, ascii: bool, console: &mut Console) -> Result<(), Error> {
    let game = load(&mut open(file)?)?;
    console.say(&screen(ascii).draw(&game));
    console.say(&match game.turn() {
        Turn::Play(_) if game.moves().is_empty() => "The transcript holds no moves.".to_string(),
        Turn::Play(mover) => format!("{} is to move.", mover.name()),
        Turn::Pass { stuck } => format!("{} has no move, and passes.", stuck.name()),
        Turn::Over(outcome) => format!("{outcome}."),
    });
    console.say(&summary(&game));
    Ok(())
}

/// `moves d3c3…` and, on a second line, `black 23 white 41`.
pub fn summary(game: &Game) -> String {
    let moves: String = game.moves().iter().map(ToString::to_string).collect();
    let [black, white] = [Disc::Black, Disc::White].map(|side| game.board().count(side));
    format!("moves {moves}\nblack {black} white {white}")
}

/// Colour is for a terminal that can show it, and never when `NO_COLOR` is set.
pub fn screen(ascii: bool) -> Screen {
    let colour = tabletop::has_colour();
    Screen { colour, ascii }
}
