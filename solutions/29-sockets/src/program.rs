//! Given: the commands of this lesson's program, which the next lesson uses too.

use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use input_loop::Console;

use crate::join::Join;

/// Othello between two terminals
#[derive(Parser)]
enum Command {
    /// Start the server
    Serve {
        /// The address and the port. Port 0 is any free one
        #[arg(long, default_value = "127.0.0.1:6464", value_name = "ADDRESS")]
        listen: String,
    },
    Join(Join),
    /// Start a server, connect some silent clients, and then try to play a game
    Crowd {
        /// How many
        clients: u16,
        /// Say how much memory they cost
        #[arg(long)]
        measure: bool,
    },
}

/// Does what the command line asks. `serve` is the server.
pub fn run(serve: fn(TcpListener)) -> Result<()> {
    let mut console = Console::terminal();
    match Command::parse() {
        Command::Serve { listen } => serve(self::listen(&listen, &mut console)?),
        Command::Join(join) => join.run(&mut console)?,
        Command::Crowd { clients, measure } => crowd(serve, clients, measure)?,
    }
    Ok(console.finish()?)
}

fn crowd(serve: fn(TcpListener), clients: u16, measure: bool) -> Result<()> {
    let unseen = || Console::scripted(&[]);
    let listener = listen("127.0.0.1:0", &mut unseen())?;
    let address = listener.local_addr()?;
    thread::spawn(move || serve(listener));
    let memory = || memory_stats::memory_stats().map_or(0, |used| used.physical_mem / 1000);
    let before = memory();
    let connect = |_| TcpStream::connect_timeout(&address, Duration::from_secs(5));
    let silent: Result<Vec<_>, _> = (0..clients).map(connect).collect();
    let _silent = silent.context("cannot connect so many clients")?;
    println!("Clients that have connected, and say nothing: {clients}");

    let join = |bot| Join::parse_from(["join", &address.to_string(), "--player", bot]);
    let (black, white) = (join("first"), join("greedy"));
    let seats = (black.sit()?, white.sit()?);
    if measure {
        println!("Memory: {before} kB without them, {} kB with", memory());
    }
    thread::spawn(move || black.play(seats.0, &mut unseen()));
    let last_lines = white.play(seats.1, &mut unseen())?;
    println!("Two more have come, and played:\n{last_lines}");
    Ok(())
}

/// Listens on `address`, and says where that is.
pub fn listen(address: &str, console: &mut Console) -> Result<TcpListener> {
    // Each connection counts as an open file, and a program may at first have only a few hundred.
    rlimit::increase_nofile_limit(u64::MAX)?;
    let listener =
        TcpListener::bind(address).with_context(|| format!("cannot listen on {address:?}"))?;
    console.say(&format!("Listening on {}", listener.local_addr()?));
    Ok(listener)
}
