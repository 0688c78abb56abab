//! The `lobby` program.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, Parser, value_parser};
use input_loop::Console;
use lobby::{Limits, Watch};
use sockets::join::Join;

/// Othello for a whole class
#[derive(Parser)]
#[command(name = "lobby", bin_name = "lobby")]
enum Command {
    Serve(Serve),
    Join(Join),
    Watch(Watch),
}

/// Pair players as they arrive, and be their referee
#[derive(Args)]
struct Serve {
    /// The address and the port. Port 0 is any free one, and 0.0.0.0 lets other machines in
    #[arg(long, default_value = "127.0.0.1:6464", value_name = "ADDRESS")]
    listen: String,
    /// The time for each move, in milliseconds
    #[arg(long, default_value = "60000", value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    move_time: u32,
    /// The most connections at once
    #[arg(long, default_value = "200", value_name = "N", value_parser = value_parser!(u16).range(2..))]
    max_clients: u16,
}

fn main() -> ExitCode {
    let mut console = Console::terminal();
    let ended = match Command::parse() {
        Command::Serve(options) => serve(options, &mut console),
        Command::Join(join) => join.run(&mut console),
        Command::Watch(watch) => watch.run(&mut console),
    };
    if let Err(error) = ended.and_then(|()| Ok(console.finish()?)) {
        eprintln!("lobby: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

#[tokio::main(flavor = "current_thread")]
async fn serve(options: Serve, console: &mut Console) -> Result<()> {
    let stop = ctrl_c()?;
    let listener = tasks::for_tokio(sockets::program::listen(&options.listen, console)?)?;
    let limits = Limits {
        move_time: Duration::from_millis(options.move_time.into()),
        clients: options.max_clients.into(),
    };
    lobby::serve(listener, limits, stop).await;
    console.say("The lobby has closed.");
    Ok(())
}

/// Waits for Ctrl-C, or for the SIGTERM with which the system asks a server to end.
#[cfg(unix)]
fn ctrl_c() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn ctrl_c() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
