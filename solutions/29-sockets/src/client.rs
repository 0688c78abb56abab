//! The other end. It knows only the protocol, as a bot in another language would.

// ANCHOR: client
use std::io::{self, BufReader};
use std::net::TcpStream;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use game::Game;
use input_loop::Console;
use serde_json::Value;

use crate::join::is_control_code;
use crate::{read_line, write_line};

const LONGEST_NEWS: usize = 1 << 16;

/// The string in `field`, with `�` for each character that `crate::join::is_control_code`. For any
/// other kind of value, it is empty. All that the client shows of the server's words goes through this.
pub fn text(field: &Value) -> String {
    let text = field.as_str().unwrap_or_default();
    text.replace(is_control_code, "�")
}

/// Says how a game has ended. `start` has the players' names.
///
/// That is `It is a draw.`, or `Ana wins.`, or `Ana wins, because Mika` and then `has left.`,
/// `ran out of time.` or `broke the rules.`
pub fn result(end: &Value, start: &Value) -> String {
    let (winner, loser) = match end["winner"].as_str() {
        Some("black") => (text(&start["black"]), text(&start["white"])),
        Some(_) => (text(&start["white"]), text(&start["black"])),
        None => return "It is a draw.".to_string(),
    };
    match end["why"].as_str() {
        Some("left") => format!("{winner} wins, because {loser} has left."),
        Some("late") => format!("{winner} wins, because {loser} ran out of time."),
        Some("foul") => format!("{winner} wins, because {loser} broke the rules."),
        _ => format!("{winner} wins."),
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
        let answer = server.hear("the server did not answer within 5 seconds")?;
        server.stream.get_ref().set_read_timeout(None)?;
        Ok((server, answer))
    }

    /// A second handle to the same socket, through which another thread can send the moves.
    pub fn writer(&self) -> io::Result<TcpStream> {
        self.stream.get_ref().try_clone()
    }

    /// The next message that is not a refusal. A line may have 65,536 bytes.
    ///
    /// If no more can be read, the error gives the `why` of the refusal that came last, or the words
    /// `silence` if there was none. A line that is not JSON is an error too.
    pub fn hear(&mut self, silence: &str) -> Result<Value> {
        let mut cause = silence.to_string();
        while let Ok(line) = read_line(&mut self.stream, LONGEST_NEWS) {
            let message: Value =
                serde_json::from_str(&line).context("this is no Othello server")?;
            if message["type"] != "refused" {
                return Ok(message);
            }
            cause = format!("the server says: {}", text(&message["why"]));
        }
        bail!(cause)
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
        let (mut game, mut start) = (Game::new(), Value::Null);
        loop {
            let event = self.hear("the server has closed the connection")?;
            match text(&event["type"]).as_str() {
                "start" => {
                    let (black, white) = (text(&event["black"]), text(&event["white"]));
                    out.say(&format!("{black} is black, and {white} is white."));
                    start = event;
                }
                "turn" if event["side"] == side => my_turn(&game),
                "moved" => {
                    let name = text(&start[text(&event["side"])]);
                    let square = text(&event["square"]);
                    let flipped = game.play(square.parse()?)?;
                    out.say(&format!("{name} plays {square} and flips {flipped}."));
                }
                "end" => return Ok((game, result(&event, &start))),
                _ => {}
            }
        }
    }
}
// ANCHOR_END: client
