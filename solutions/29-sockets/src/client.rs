//! The other end, which cannot trust its server either.

// ANCHOR: client
use std::io::ErrorKind::{ConnectionReset, TimedOut, UnexpectedEof, WouldBlock};
use std::io::{self, BufReader};
use std::net::TcpStream;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use game::Game;
use input_loop::Console;
use serde::Deserialize;
use serde_json::Value;

use crate::join::is_control_code;
use crate::messages::{Ending, Side};
use crate::{Event, read_line, write_line};

const LONGEST_NEWS: usize = 1 << 16;
const CLOSED: &str = "the server has closed the connection";

/// The string in `field`, with `�` for each character that `crate::join::is_control_code`. For any
/// other kind of value, it is empty. All that the client shows of the server's words goes through this.
pub fn text(field: &Value) -> String {
    printable(field.as_str().unwrap_or_default())
}

fn printable(words: &str) -> String {
    words.replace(is_control_code, "�")
}

/// Says how a game has ended. `start` has the players' names.
///
/// That is `It is a draw.`, or `Ana wins.`, or `Ana wins, because Mika` and then `has left.`,
/// `ran out of time.` or `broke the rules.`
pub fn result(end: &Value, start: &Value) -> String {
    match (Event::deserialize(end), Names::deserialize(start)) {
        (Ok(Event::End { winner, why, .. }), Ok(names)) => names.verdict(winner, why),
        _ => "The game is over.".to_string(),
    }
}

#[derive(Default, Deserialize)]
struct Names {
    black: String,
    white: String,
}

impl Names {
    /// The name of `side`, and then its opponent's.
    fn of(&self, side: Side) -> (String, String) {
        let (black, white) = (printable(&self.black), printable(&self.white));
        match side {
            Side::Black => (black, white),
            Side::White => (white, black),
        }
    }

    fn verdict(&self, winner: Option<Side>, why: Ending) -> String {
        let Some((winner, loser)) = winner.map(|side| self.of(side)) else {
            return "It is a draw.".to_string();
        };
        match why {
            Ending::Finished => format!("{winner} wins."),
            Ending::Left => format!("{winner} wins, because {loser} has left."),
            Ending::Late => format!("{winner} wins, because {loser} ran out of time."),
            Ending::Foul => format!("{winner} wins, because {loser} broke the rules."),
        }
    }
}

/// A client's connection to a server.
pub struct Server {
    stream: BufReader<TcpStream>,
}

impl Server {
    /// Connects, sends `greeting`, and returns the server's first message too. It waits 5 seconds
    /// for that one, and then fails with `the server did not answer within 5 seconds`. Later
    /// messages may take any time.
    pub fn greet(address: &str, greeting: &Value) -> Result<(Self, Value)> {
        let mut stream = TcpStream::connect(address)
            .with_context(|| format!("cannot reach a server at {address:?}"))?;
        stream.set_read_timeout(Some(Duration::from_secs(5)))?;
        write_line(&mut stream, greeting)?;
        let mut server = Self {
            stream: BufReader::new(stream),
        };
        let answer = server.hear(CLOSED)?;
        server.stream.get_ref().set_read_timeout(None)?;
        Ok((server, answer))
    }

    /// A second handle to the same socket, through which another thread can send the moves.
    pub fn writer(&self) -> io::Result<TcpStream> {
        self.stream.get_ref().try_clone()
    }

    /// The next message that is not a refusal. A line may have 65,536 bytes.
    ///
    /// If the connection ends, the error gives the `why` of the refusal that came last, or the words
    /// `silence` if there was none. A line that is not JSON is an error too.
    pub fn hear(&mut self, silence: &str) -> Result<Value> {
        let mut cause = silence.to_string();
        loop {
            let line = match read_line(&mut self.stream, LONGEST_NEWS) {
                Ok(line) => line,
                Err(error) => match error.kind() {
                    // Only `greet` sets a limit. Systems differ in the kind that it gives.
                    WouldBlock | TimedOut => bail!("the server did not answer within 5 seconds"),
                    UnexpectedEof | ConnectionReset => bail!(cause),
                    _ => bail!("cannot read from the server: {error}"),
                },
            };
            let message = serde_json::from_str(&line).context("this is no Othello server")?;
            let Ok(Event::Refused { why }) = Event::deserialize(&message) else {
                return Ok(message);
            };
            cause = format!("the server says: {}", printable(&why));
        }
    }

    /// Follows a game, in a `Game` of its own, for the player of `side`.
    ///
    /// - At `start`, it says `Ana is black, and Mika is white.`
    /// - At each `turn` of `side`, it calls `my_turn`.
    /// - At each `moved`, it says `Ana plays d3 and flips 1.` An illegal move is an error.
    /// - At `end`, it returns the game, and the words of `result`.
    /// - Any other message is ignored.
    pub fn follow(
        &mut self,
        side: &str,
        out: &mut Console,
        mut my_turn: impl FnMut(&Game),
    ) -> Result<(Game, String)> {
        let mine = Side::deserialize(Value::from(side)).context("this is no Othello server")?;
        let (mut game, mut names) = (Game::new(), Names::default());
        loop {
            match Event::deserialize(self.hear(CLOSED)?) {
                Ok(Event::Start { black, white }) => {
                    names = Names { black, white };
                    let (black, white) = names.of(Side::Black);
                    out.say(&format!("{black} is black, and {white} is white."));
                }
                Ok(Event::Turn { side, .. }) if side == mine => my_turn(&game),
                Ok(Event::Moved { side, square }) => {
                    let ((name, _), square) = (names.of(side), printable(&square));
                    let flipped = game.play(square.parse()?)?;
                    out.say(&format!("{name} plays {square} and flips {flipped}."));
                }
                Ok(Event::End { winner, why, .. }) => {
                    return Ok((game, names.verdict(winner, why)));
                }
                Ok(_) | Err(_) => {}
            }
        }
    }
}
// ANCHOR_END: client
