//! The other end, which cannot trust its server either.

// Exercise 6
use std::io::{self, BufReader};
use std::net::TcpStream;

use anyhow::{Context, Result, bail};
use game::Game;
use input_loop::Console;
use serde_json::Value;

/// The string in `field`, with `�` for each character that `crate::join::is_control_code`. For any
/// other kind of value, it is empty. All that the client shows of the server's words goes through this.
pub fn text(field: &Value) -> String {
    todo!("exercise 6: make the text safe to print")
}

/// Says how a game has ended. `start` has the players' names.
///
/// That is `It is a draw.`, or `Ana wins.`, or `Ana wins, because Mika` and then `has left.`,
/// `ran out of time.` or `broke the rules.`
pub fn result(end: &Value, start: &Value) -> String {
    todo!("exercise 6: say who has won, and why")
}

/// A client's connection to a server.
pub struct Server {
    // Choose its fields.
}

impl Server {
    /// Connects, sends `greeting`, and returns the server's first message too. It waits 5 seconds
    /// for that one, and then fails with `the server did not answer within 5 seconds`. Later
    /// messages may take any time.
    pub fn greet(address: &str, greeting: &Value) -> Result<(Self, Value)> {
        todo!("exercise 6: connect and greet")
    }

    /// A second handle to the same socket, through which another thread can send the moves.
    pub fn writer(&self) -> io::Result<TcpStream> {
        todo!("exercise 6: make a second handle")
    }

    /// The next message that is not a refusal. A line may have 65,536 bytes.
    ///
    /// If the connection ends, the error gives the `why` of the refusal that came last, or the words
    /// `silence` if there was none. A line that is not JSON is an error too.
    pub fn hear(&mut self, silence: &str) -> Result<Value> {
        todo!("exercise 6: wait for the next message")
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
        todo!("exercise 6: follow the game to its end")
    }
}
