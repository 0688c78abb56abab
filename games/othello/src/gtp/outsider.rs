//! Another program, sitting at our board.

use std::fmt;
use std::time::Duration;

use board::Square;
use game::Game;
use input_loop::Console;
use tournament::gtp::catch_up;
use traits::{Choice, Player};

use super::process::{CommandError, Process};

/// A player that asks an outside engine. If that fails or resigns, it says so, and quits.
pub struct Outsider {
    name: String,
    program: String,
    args: Vec<String>,
    patience: Duration,
    /// Started for the first move.
    process: Option<Process>,
    /// The moves on the engine's own board.
    told: Vec<Square>,
    /// Whether its last answer was `resign`.
    resigned: bool,
}

impl Outsider {
    /// `patience` is how long each answer may take.
    pub fn new(name: String, program: &str, args: &[String], patience: Duration) -> Self {
        let (program, args) = (program.to_owned(), args.to_vec());
        Self {
            name,
            program,
            args,
            patience,
            process: None,
            told: Vec::new(),
            resigned: false,
        }
    }

    /// `None` if it resigns.
    fn ask(&mut self, game: &Game) -> Result<Option<Square>, String> {
        let mover = game.turn().mover().ok_or("the game is over")?;
        let mut commands = Vec::new();
        let mut process = match self.process.take() {
            Some(process) => process,
            None => {
                let mut process = Process::start(&self.program, &self.args, self.patience)?;
                // An engine that plays only Othello may know neither command.
                for command in ["set_game Othello", "boardsize 8"] {
                    match process.request(command) {
                        Ok(_) | Err(CommandError::Refused(_)) => {}
                        Err(error) => return Err(error.explain(command)),
                    }
                }
                commands.push(String::from("clear_board"));
                self.told.clear();
                process
            }
        };
        commands.extend(catch_up(&self.told, &game.moves()));
        commands.push(format!("genmove {}", mover.name().to_lowercase()));
        let mut answer = String::new();
        for command in commands {
            answer = process
                .request(&command)
                .map_err(|error| error.explain(&command))?;
        }
        if answer.trim().eq_ignore_ascii_case("resign") {
            return Ok(None);
        }
        let square = answer
            .parse()
            .map_err(|_| format!("it has a legal move, but answered {answer:?}"))?;
        game.check(square)
            .map_err(|why| format!("it played {square}, which is illegal: {why}"))?;
        self.told = [game.moves(), vec![square]].concat();
        self.process = Some(process);
        Ok(Some(square))
    }
}

impl fmt::Display for Outsider {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} (computer)", self.name)
    }
}

impl Player for Outsider {
    fn choose(&mut self, game: &Game, console: &mut Console) -> Choice {
        let answer = self.ask(game);
        self.resigned = answer == Ok(None);
        match answer {
            Ok(Some(square)) => Choice::Place(square),
            Ok(None) => {
                console.say(&format!("{self} resigns."));
                Choice::Quit
            }
            Err(why) => {
                console.say(&format!("{self} cannot go on: {why}."));
                Choice::Quit
            }
        }
    }

    fn has_resigned(&self) -> bool {
        self.resigned
    }
}
