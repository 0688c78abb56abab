//! Given: what `play`, `best` and `lost` do.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use heaps::{Ending, Nim, draw, play};
use input_loop::Console;
use oorandom::Rand32;

use crate::{Command, Options, PlayOptions, lost_positions, winning_move};

/// Does what the command line asks.
pub fn run(options: Options) -> ExitCode {
    match obey(options, &mut Console::terminal()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("nim: {error}");
            ExitCode::FAILURE
        }
    }
}

fn obey(options: Options, console: &mut Console) -> Result<(), Box<dyn Error>> {
    match options.command.unwrap_or(Command::Play(options.play)) {
        Command::Play(options) => run_play(&options, console)?,
        Command::Best { heaps, rules } => {
            console.say(draw(&heaps, true).trim_end());
            console.say(&match winning_move(&heaps, rules.ending()) {
                Some(chosen) => chosen.to_string(),
                None => String::from("no winning move"),
            });
        }
        Command::Lost {
            largest,
            binary,
            rules,
        } => {
            console.say(lost_table(largest.into(), rules.ending(), binary).trim_end());
        }
    }
    Ok(console.finish()?)
}

fn run_play(options: &PlayOptions, console: &mut Console) -> Result<(), &'static str> {
    let mut heaps = options.heaps.clone();
    if heaps.is_empty() {
        let seed = options.seed.unwrap_or_else(any_seed);
        console.say(&format!("The seed is {seed}."));
        heaps = random_heaps(seed);
    }
    if heaps.iter().all(|&stones| stones == 0) {
        return Err("every heap is empty, and a game needs at least one stone");
    }
    let game = Nim::new(heaps, options.rules.ending());
    let computer = |game: &Nim| options.computer.choose(game);
    play(game, &computer, options.ascii, console);
    Ok(())
}

/// A seed that is short enough to type again.
pub fn any_seed() -> u64 {
    // The standard library seeds every `RandomState` from the operating system.
    RandomState::new().hash_one(0) % 1_000_000
}

/// Three heaps of 1 to 15 stones.
pub fn random_heaps(seed: u64) -> Vec<usize> {
    let mut dice = Rand32::new(seed);
    (0..3).map(|_| dice.rand_range(1..16) as usize).collect()
}

/// The lost positions in order. In binary, each heap gets a line, so that the digits form columns.
pub fn lost_table(largest: usize, ending: Ending, binary: bool) -> String {
    let mut lost = Vec::from_iter(lost_positions(largest, ending));
    lost.sort();
    let mut text = format!(
        "{ending} Lost positions with heaps of 1 to {largest}: {}\n",
        lost.len()
    );
    let digits = format!("{largest:b}").len();
    let cell = |size: usize| {
        if binary {
            format!("{size:2} = {size:0digits$b}")
        } else {
            format!("{size:2}")
        }
    };
    for row in lost.chunks(if digits <= 3 { 7 } else { 5 }) {
        text.push('\n');
        for heap in 0..3 {
            let cells: Vec<_> = row.iter().map(|heaps| cell(heaps[heap])).collect();
            text += &format!("{}\n", cells.join("   "));
        }
    }
    text
}
