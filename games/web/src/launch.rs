//! Adds `--web` to the programs `nim` and `othello`.

use std::process::ExitCode;

use clap::{ArgMatches, Args, FromArgMatches, Parser};
use game::Game;
use heaps::Nim;
use nim_sum::any_seed;
use web::{LARGEST_HEAP, MOST_HEAPS, Settings};

use crate::roster::Roster;
use crate::server::serve;
use crate::site::{Front, Site};
use crate::sitting::{Seat, Sitting};

/// The options that move a game into the browser.
#[derive(Clone, Copy, Debug, Args)]
#[command(about = None, long_about = None)]
pub struct Web {
    /// Play in a browser on this machine
    #[arg(long)]
    pub web: bool,

    /// The port for --web [default: 8015, or any free one]
    #[arg(long, requires = "web", value_name = "N")]
    pub port: Option<u16>,
}

/// Like `O::parse()`, and also accepts `Web`'s options with no command or after `play`.
pub fn parse_with_web<O: Parser>() -> (O, Web) {
    let extend = |command: clap::Command| {
        let about = command.get_about().cloned().unwrap_or_default();
        Web::augment_args(command).about(about)
    };
    let matches = extend(O::command())
        .mut_subcommand("play", extend)
        .get_matches();
    let playing: &ArgMatches = matches.subcommand_matches("play").unwrap_or(&matches);
    let both = O::from_arg_matches(&matches)
        .and_then(|options| Ok((options, Web::from_arg_matches(playing)?)));
    both.unwrap_or_else(|error| error.exit())
}

/// Serves Nim. It starts with the heaps in `options`, or with the form if there are none.
pub fn serve_nim(options: &nim_sum::PlayOptions, port: Option<u16>) -> ExitCode {
    let mut heaps = options.heaps.clone();
    let (level, ending) = (options.computer, options.rules.ending());
    let settings = Settings { level, ending };
    let query = if heaps.is_empty() {
        format!("P0=0{}", settings.pairs())
    } else if heaps.len() > MOST_HEAPS || !matches!(heaps.iter().max(), Some(1..=LARGEST_HEAP)) {
        eprintln!(
            "nim: on the web, a game has at least one stone, and at most {MOST_HEAPS} heaps of \
             {LARGEST_HEAP}"
        );
        return ExitCode::FAILURE;
    } else {
        heaps.resize(heaps.len().max(3), 0);
        settings.query(&Nim::new(heaps, ending))
    };
    let site = Site {
        front: Front::Nim,
        roster: Roster::standard(),
    };
    serve(port, &format!("/?{query}"), |address| {
        site.page(address, options.seed.unwrap_or_else(any_seed))
    })
}

/// Serves Othello. It starts with a game between these two seats.
pub fn serve_othello(
    seats: [Seat; 2],
    roster: Roster,
    seed: Option<u64>,
    port: Option<u16>,
) -> ExitCode {
    let next_seed = || seed.unwrap_or_else(any_seed);
    let [black, white] = seats;
    let query = Sitting {
        black,
        white,
        seed: next_seed(),
        game: Game::new(),
    }
    .query(None);
    if let Err(error) = Sitting::try_from(query.as_str()) {
        eprintln!("othello: {error}");
        return ExitCode::FAILURE;
    }
    let site = Site {
        front: Front::Othello,
        roster,
    };
    serve(port, &format!("/?{query}"), |address| {
        site.page(address, next_seed())
    })
}
