//! Our engine, answering another program.

use std::io::{self, BufRead, Read, Write};
use std::time::{Duration, Instant};

use bitboards::Bits;
use game::{Game, Screen, Turn};
use tournament::gtp::gtp_play;
use turns::Disc;

use super::clock::Clock;
use crate::engine::Engine;

/// In bytes.
const LONGEST_LINE: u64 = 1000;
const PLAIN: Screen = Screen {
    colour: false,
    ascii: true,
};
const COMMANDS: [&str; 18] = [
    "boardsize",
    "clear_board",
    "final_score",
    "genmove",
    "known_command",
    "komi",
    "list_commands",
    "list_games",
    "name",
    "play",
    "protocol_version",
    "quit",
    "set_game",
    "showboard",
    "time_left",
    "time_settings",
    "undo",
    "version",
];

struct Session<'a> {
    engine: &'a mut Engine,
    /// What each side's clock shows at the start of a game.
    settings: Option<Clock>,
    /// Black's and White's.
    clocks: [Option<Clock>; 2],
    game: Game,
    /// The game before each `play` and `genmove`, so that `undo` can take back a pass too.
    earlier: Vec<Game>,
}

/// Answers commands until `quit`, or the end of the input.
pub fn serve(
    engine: &mut Engine,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut session = Session {
        engine,
        settings: None,
        clocks: [None; 2],
        game: Game::new(),
        earlier: Vec::new(),
    };
    loop {
        let mut bytes = Vec::new();
        let length = input
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut bytes)?;
        if length == 0 {
            return Ok(());
        }
        if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            write!(output, "? a line may have at most {LONGEST_LINE} bytes\n\n")?;
            output.flush()?;
            continue;
        }
        bytes.retain(|&byte| byte == b'\t' || !byte.is_ascii_control());
        let line = String::from_utf8_lossy(&bytes)
            .to_lowercase()
            .replace('\u{feff}', "");
        let (command, _comment) = line.split_once('#').unwrap_or((&line, ""));
        let words: Vec<_> = command.split_whitespace().collect();
        let (id, words) = match words[..] {
            [] => continue,
            [id, ref rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (id, rest),
            _ => ("", &words[..]),
        };
        match session.answer(words) {
            Ok(text) => write!(output, "{}\n\n", format!("={id} {text}").trim_end())?,
            Err(why) => write!(output, "?{id} {why}\n\n")?,
        }
        output.flush()?;
        if words == ["quit"] {
            return Ok(());
        }
    }
}

impl Session<'_> {
    fn answer(&mut self, words: &[&str]) -> Result<String, &'static str> {
        Ok(match *words {
            ["protocol_version"] => "2".into(),
            ["name"] => "Ludus".into(),
            ["version"] => "1".into(),
            ["list_commands"] => COMMANDS.join("\n"),
            ["known_command", command] => COMMANDS.contains(&command).to_string(),
            ["list_games"] => "Othello".into(),
            ["quit"] => String::new(),
            ["komi", komi] if komi.parse().is_ok_and(f64::is_finite) => String::new(),
            ["time_settings", main, period, moves] => {
                self.settings = Clock::new(seconds(main)?, seconds(period)?, count(moves)?);
                self.clocks = [self.settings; 2];
                String::new()
            }
            ["time_left", side, left, moves] => {
                let clock = self.clock(colour(side)?);
                *clock = Some(Clock::showing(seconds(left)?, count(moves)?, *clock));
                String::new()
            }
            ["clear_board"] | ["boardsize", "8"] | ["set_game", "othello"] => {
                (self.game, self.earlier) = (Game::new(), Vec::new());
                self.clocks = [self.settings; 2];
                String::new()
            }
            ["boardsize", _] => return Err("unacceptable size"),
            ["set_game", ..] => return Err("unsupported game"),
            ["play", side, word] => self.play(colour(side)?, word).map(|()| String::new())?,
            ["genmove", side] => self.genmove(colour(side)?)?,
            ["undo"] => {
                self.game = self.earlier.pop().ok_or("cannot undo")?;
                String::new()
            }
            ["final_score"] => self.final_score()?,
            ["showboard"] => format!("\n{}", PLAIN.draw(&self.game)),
            [command, ..] if COMMANDS.contains(&command) => return Err("syntax error"),
            _ => return Err("unknown command"),
        })
    }

    fn play(&mut self, side: Disc, word: &str) -> Result<(), &'static str> {
        let before = self.game.clone();
        if !gtp_play(&mut self.game, side, word) {
            return Err("illegal move");
        }
        self.earlier.push(before);
        Ok(())
    }

    fn genmove(&mut self, side: Disc) -> Result<String, &'static str> {
        if self.game.turn() == Turn::Play(side.opponent()) {
            return Err("it is the other side's turn");
        }
        let (started, clock) = (Instant::now(), *self.clock(side));
        let empty = Bits::of(self.game.board(), side).empty().count_ones();
        let time = clock.map_or(Duration::MAX, |clock| clock.allowance(empty));
        let square = self.engine.pick_within(self.game.board(), side, time);
        if let Some(clock) = self.clock(side) {
            clock.spend(started.elapsed());
        }
        let word = square.map_or(String::from("pass"), |square| {
            square.to_string().to_uppercase()
        });
        self.play(side, &word).map(|()| word)
    }

    fn clock(&mut self, side: Disc) -> &mut Option<Clock> {
        &mut self.clocks[usize::from(side == Disc::White)]
    }

    fn final_score(&self) -> Result<String, &'static str> {
        if self.game.turn().mover().is_some() {
            return Err("cannot score");
        }
        Ok(match Bits::of(self.game.board(), Disc::Black).score() {
            0 => String::from("0"),
            lead @ 1.. => format!("B+{lead}"),
            lead => format!("W+{}", -lead),
        })
    }
}

/// A clock that has run out may show less than nothing.
fn seconds(word: &str) -> Result<Duration, &'static str> {
    let seconds = word
        .parse()
        .ok()
        .filter(|seconds: &f64| seconds.is_finite());
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds.max(0.0)).ok());
    time.ok_or("syntax error")
}

fn count(word: &str) -> Result<u32, &'static str> {
    word.parse().map_err(|_| "syntax error")
}

fn colour(word: &str) -> Result<Disc, &'static str> {
    match word {
        "b" | "black" => Ok(Disc::Black),
        "w" | "white" => Ok(Disc::White),
        _ => Err("syntax error"),
    }
}
