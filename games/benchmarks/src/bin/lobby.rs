//! Measures the servers of lessons 29 to 31, on this machine's loopback address.
//!
//!     cargo run --release --manifest-path games/benchmarks/Cargo.toml --bin lobby
//!
//! It needs Linux, to read a process's memory. No wait is longer than 20 seconds.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use board::Square;
use game::{Game, Outcome, Turn};
use serde_json::{Value, json};
use turns::Disc;

const ROUNDS: usize = 5;
const PATIENCE: Duration = Duration::from_secs(20);

struct Server {
    child: Child,
    address: SocketAddr,
}

impl Server {
    fn start(program: &Path, options: &str) -> Result<Self> {
        let mut command =
            measure::command(program, &format!("serve --listen 127.0.0.1:0 {options}"));
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().context("no output")?).read_line(&mut line)?;
        let address = line
            .split_whitespace()
            .last()
            .context("no address")?
            .parse()?;
        Ok(Self { child, address })
    }

    /// The most that it has held so far.
    fn megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let words = status.split("VmHWM:").nth(1).context("no memory figure")?;
        Ok(words
            .split_whitespace()
            .next()
            .unwrap_or_default()
            .parse::<f64>()?
            * 1024.0
            / 1e6)
    }

    fn connect(&self) -> Result<Client> {
        let stream = TcpStream::connect_timeout(&self.address, PATIENCE)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        Ok(Client(BufReader::new(stream)))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

struct Client(BufReader<TcpStream>);

impl Client {
    fn say(&mut self, message: Value) -> Result<()> {
        Ok(self
            .0
            .get_mut()
            .write_all(format!("{message}\n").as_bytes())?)
    }

    fn hear(&mut self, kind: &str) -> Result<Value> {
        let mut line = String::new();
        self.0.read_line(&mut line)?;
        let message: Value = serde_json::from_str(&line)?;
        ensure!(message["type"] == kind, "expected `{kind}`, and got {line}");
        Ok(message)
    }
}

/// Seconds to connect so many silent clients, and the server's megabytes.
fn idle(server: Server, count: usize) -> Result<[f64; 2]> {
    let (started, mut clients) = (Instant::now(), Vec::new());
    while clients.len() < count {
        for _ in 0..100 {
            clients.push(server.connect()?);
        }
        // Clients are accepted in order, so when this one is answered, all before it are in.
        let mut last = server.connect()?;
        last.say(json!("hello"))?;
        last.hear("refused")?;
    }
    let seconds = started.elapsed().as_secs_f64();
    ensure!(seconds < 10.0, "the first clients have been sent away");
    Ok([seconds, server.megabytes()?])
}

/// A whole game, which is different for each `number`, and the `end` that it should get.
fn script(number: usize) -> (Vec<(Disc, Square)>, Value) {
    let (mut game, mut moves) = (Game::new(), Vec::new());
    while let Some(side) = game.turn().mover() {
        let legal = borrowing::legal_moves(game.board(), side);
        let square = legal[number * 7919 / (moves.len() + 1) % legal.len()];
        game.play(square).expect("it is legal");
        moves.push((side, square));
    }
    let board = String::from_iter(Square::all().map(|square| match game.board().get(square) {
        Some(Disc::Black) => 'X',
        Some(Disc::White) => 'O',
        None => '-',
    }));
    let winner = match game.turn() {
        Turn::Over(Outcome::Win(side)) => Some(side.name().to_lowercase()),
        _ => None,
    };
    (
        moves,
        json!({"type": "end", "winner": winner, "why": "finished", "board": board}),
    )
}

/// Seconds to play so many games, and the server's megabytes. All begin before any moves, and then
/// each makes one move in every round.
fn games(server: Server, count: usize) -> Result<[f64; 2]> {
    let scripts = Vec::from_iter((0..count).map(script));
    let (started, mut tables) = (Instant::now(), Vec::new());
    for number in 0..count {
        let mut players = [server.connect()?, server.connect()?];
        for (player, side) in players.iter_mut().zip(["b", "w"]) {
            player.say(json!({"type": "play", "name": format!("{side}{number}")}))?;
            player.hear("seat")?;
        }
        for player in &mut players {
            player.hear("start")?;
            player.hear("turn")?;
        }
        tables.push(players);
    }
    for round in 0..60 {
        for (players, (moves, _)) in tables.iter_mut().zip(&scripts) {
            if let Some(&(side, square)) = moves.get(round) {
                let mover = &mut players[usize::from(side == Disc::White)];
                mover.say(json!({"type": "move", "square": square.to_string()}))?;
            }
        }
        let going = tables.iter_mut().zip(&scripts);
        for (players, (moves, end)) in going.filter(|(_, (moves, _))| round < moves.len()) {
            for player in players {
                player.hear("moved")?;
                if round + 1 < moves.len() {
                    player.hear("turn")?;
                } else {
                    ensure!(player.hear("end")? == *end, "a game has the wrong result");
                }
            }
        }
    }
    Ok([started.elapsed().as_secs_f64(), server.megabytes()?])
}

type Trial = fn(Server, usize) -> Result<[f64; 2]>;

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(5000)?;
    let threads = ("lesson 29", &measure::game("solution-29-sockets")?, "");
    let tasks = ("lesson 30", &measure::game("solution-30-async")?, "");
    let lobby = ("lobby", &measure::game("lobby")?, "--max-clients 3000");
    let (idle, games) = (("silent clients", idle as Trial), ("games", games as Trial));
    // The last number is the row to compare with.
    let rows = [
        (threads, idle, 0, 0),
        (threads, idle, 2000, 1),
        (tasks, idle, 0, 2),
        (tasks, idle, 2000, 1),
        (lobby, idle, 0, 4),
        (lobby, idle, 2000, 1),
        (lobby, idle, 200, 5),
        (lobby, games, 100, 7),
        (lobby, games, 1000, 7),
    ];
    let mut runs = rows.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for (((_, program, options), (_, trial), count, _), runs) in rows.into_iter().zip(&mut runs)
        {
            runs.push(trial(Server::start(program, options)?, count)?);
        }
    }
    let medians = runs.map(|mut runs| {
        [0, 1].map(|figure| {
            runs.sort_by(|a: &[f64; 2], b| a[figure].total_cmp(&b[figure]));
            runs[ROUNDS / 2][figure]
        })
    });
    for (row, ((server, ..), (what, _), count, peer)) in rows.into_iter().enumerate() {
        let ([seconds, memory], [peer_seconds, peer_memory]) = (medians[row], medians[peer]);
        print!("{row}. {server:<10}{count:>5} {what:<15}{seconds:>7.3} s{memory:>7.1} MB");
        if peer != row {
            let (time, memory) = (seconds / peer_seconds, memory / peer_memory);
            print!("   beside row {peer}: {time:.2} of the time, {memory:.2} of the memory");
        }
        println!();
    }
    Ok(())
}
