//! Given: the `join` command, which connects your client to a player of lesson 11.

use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::Result;
use clap::Parser;
use command_line::{PlayerKind, any_seed, new_player, screen, summary};
use game::Game;
use input_loop::Console;
use serde_json::{Value, json};
use traits::Choice;
use unicode_normalization::UnicodeNormalization;

use crate::{Server, text, write_line};

/// Whether a terminal would obey `c` and not show it, or would turn the text after it round.
pub fn is_control_code(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A name in one spelling, with nothing in it that cannot be seen, and with single spaces between
/// its words. Control codes stay, so that they can be refused.
pub fn tidy(name: &str) -> String {
    let seen = name.chars().filter(|&c| !is_invisible(c));
    let name = String::from_iter(seen.nfkc());
    let words = name.trim().split(' ').filter(|word| !word.is_empty());
    Vec::from_iter(words).join(" ")
}

/// Unicode's "default ignorable" characters that are not control codes, and the blank of Braille.
fn is_invisible(c: char) -> bool {
    matches!(
        u32::from(c),
        0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f
            | 0x2060..=0x2065 | 0x206a..=0x206f | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0
            | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}

/// Play one game
#[derive(Clone, Parser)]
pub struct Join {
    /// What the server printed, such as 127.0.0.1:6464
    address: String,
    /// What others call you, in at most 20 characters
    #[arg(long)]
    name: Option<String>,
    /// human, first, greedy or random
    #[arg(long, default_value = "human")]
    player: PlayerKind,
    /// Makes a random player repeat its choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Draw with X, O and . only
    #[arg(long)]
    ascii: bool,
}

impl Join {
    /// Plays, and shows the game.
    pub fn run(self, console: &mut Console) -> Result<()> {
        let seat = self.sit()?;
        let last_lines = self.play(seat, console)?;
        console.say(&last_lines);
        Ok(())
    }

    /// Greets the server. Returns it, and our `seat`.
    pub fn sit(&self) -> Result<(Server, Value)> {
        Server::greet(&self.address, &json!({"type": "play", "name": self.name()}))
    }

    /// Plays from that seat to the end of the game. Returns the two last lines of lesson 11.
    pub fn play(self, (mut server, seat): (Server, Value), out: &mut Console) -> Result<String> {
        let (side, screen) = (text(&seat["side"]), screen(self.ascii));
        out.say(&format!("You are {side}. Waiting for the game to start."));
        let ((questions, asked), stream) = (mpsc::channel(), server.writer()?);
        // A person thinks on another thread, so that they hear at once if the game ends.
        thread::spawn(move || self.choose(asked, stream));
        let (game, result) = server.follow(&side, out, |game| _ = questions.send(game.clone()))?;
        out.say(&format!("\n{}\n{result}", screen.draw(&game)));
        Ok(summary(&game))
    }

    fn name(&self) -> String {
        self.name.clone().unwrap_or(format!("{:?}", self.player))
    }

    fn choose(&self, asked: Receiver<Game>, mut stream: TcpStream) -> std::io::Result<()> {
        let mut player = new_player(self.player, self.name(), self.seed.unwrap_or_else(any_seed));
        let mut console = Console::terminal();
        for game in asked {
            if player.is_person() {
                console.say(&format!("\n{}", screen(self.ascii).draw(&game)));
            }
            let square = loop {
                match player.choose(&game, &mut console) {
                    Choice::Place(square) => break square.to_string(),
                    Choice::Undo => console.say("A move that has been sent cannot be taken back."),
                    Choice::Quit => return stream.shutdown(Shutdown::Write),
                }
            };
            write_line(&mut stream, &json!({"type": "move", "square": square}))?;
        }
        Ok(())
    }
}
