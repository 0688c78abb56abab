//! What `ludus run 15` starts: a server of both Nim and Othello.

use std::process::ExitCode;

use clap::Parser;
use nim_sum::any_seed;
use site::{Front, Roster, Site, serve};

/// Serve your games to a browser on this machine
#[derive(Parser)]
struct Options {
    /// The port [default: 8015, or any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Serve nothing, and print the answer to one address, such as "/nim?P0=0"
    #[arg(long, value_name = "ADDRESS")]
    get: Option<String>,
}

fn main() -> ExitCode {
    let options = Options::parse();
    let site = Site {
        front: Front::Menu,
        roster: Roster::standard(),
    };
    let Some(address) = options.get else {
        return serve(options.port, "/", |address| site.page(address, any_seed()));
    };
    let page = site.page(&address, any_seed());
    print!("{} {}\n{}", page.status, page.title, page.body);
    ExitCode::SUCCESS
}
