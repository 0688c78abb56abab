//! Given: the client that watches.

use anyhow::Result;
use board::{Board, Square};
use clap::Args;
use command_line::screen;
use game::Game;
use input_loop::Console;
use serde_json::{Value, json};
use sockets::{Server, result, text};
use turns::Disc;

/// Show the games as they are played, and the standings
#[derive(Args)]
pub struct Watch {
    /// What the server printed, such as 127.0.0.1:6464
    address: String,
    /// Show only this game, with its board after every move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
    /// Draw with X, O and . only
    #[arg(long)]
    ascii: bool,
}

impl Watch {
    /// Goes on until the server closes, or the chosen game is over.
    pub fn run(&self, out: &mut Console) -> Result<()> {
        let (mut server, mut news) = Server::greet(&self.address, &json!({"type": "watch"}))?;
        out.say("Watching. Press Ctrl-C to stop.");
        while !out.has_failed() {
            if self.game.is_none() && news["type"] == "standings" {
                out.say(&standings(&news));
            } else if let Some(number) = self.game.filter(|&number| is_over(number, &news)) {
                out.say(&format!("Game {number} is already over."));
                break;
            } else if self.game.is_none_or(|number| news["number"] == number) {
                self.show(&news, out);
                if self.game.is_some() && news["event"]["type"] == "end" {
                    break;
                }
            }
            news = server.hear("the server has closed the connection")?;
        }
        Ok(())
    }

    fn show(&self, game: &Value, out: &mut Console) {
        let (event, number) = (&game["event"], game["number"].as_u64().unwrap_or_default());
        let name = |side: &str| text(&game[side]);
        if event["why"] == "finished" || (event["type"] == "turn" && self.game.is_some()) {
            out.say(&format!("\n{}", screen(self.ascii).draw(&position(event))));
        }
        let words = match text(&event["type"]).as_str() {
            "start" => format!(
                "{} is black, and {} is white.",
                name("black"),
                name("white")
            ),
            "moved" => format!(
                "{} plays {}.",
                name(&text(&event["side"])),
                text(&event["square"])
            ),
            "end" => result(event, game),
            _ => return,
        };
        out.say(&format!("Game {number}: {words}"));
    }
}

fn is_over(number: u64, standings: &Value) -> bool {
    match (standings["begun"].as_u64(), standings["playing"].as_array()) {
        (Some(begun), Some(playing)) => number <= begun && !playing.contains(&json!(number)),
        _ => false,
    }
}

fn position(event: &Value) -> Game {
    let mut board = Board::empty();
    for (square, letter) in Square::all().zip(text(&event["board"]).chars()) {
        match letter {
            'X' => board.set(square, Disc::Black),
            'O' => board.set(square, Disc::White),
            _ => {}
        }
    }
    let is_white = event["side"] == "white";
    Game::from_position(board, if is_white { Disc::White } else { Disc::Black })
}

fn standings(news: &Value) -> String {
    let mut table = "\n  Won  Drawn  Lost  Name\n".to_string();
    for row in news["best"].as_array().into_iter().flatten() {
        let [won, drawn, lost] = ["wins", "draws", "losses"].map(|n| row[n].as_u64().unwrap_or(0));
        table += &format!("{won:5}{drawn:7}{lost:6}  {}\n", text(&row["name"]));
    }
    table
}
