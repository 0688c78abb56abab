//! One die for the whole program. `--seed N` on the command line makes it repeat its rolls.

use std::hash::{BuildHasher, RandomState};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{env, process};

use oorandom::Rand64;

static DIE: LazyLock<Mutex<Rand64>> = LazyLock::new(|| Mutex::new(Rand64::new(seed().into())));

/// A number from 1 to `sides`, by chance.
#[track_caller]
pub fn roll(sides: usize) -> usize {
    assert!(sides > 0, "a die needs at least one side");
    let mut die = DIE.lock().unwrap_or_else(PoisonError::into_inner);
    die.rand_range(0..sides as u64) as usize + 1
}

fn seed() -> u64 {
    let args = Vec::from_iter(env::args_os().skip(1));
    let seed = match &args[..] {
        // The standard library seeds every `RandomState` from the operating system.
        [] => Some(RandomState::new().hash_one(0)),
        [option, number] if option == "--seed" => number.to_string_lossy().parse().ok(),
        _ => None,
    };
    seed.unwrap_or_else(|| {
        eprintln!("This game has one option: --seed and a whole number, as in --seed 7.");
        process::exit(2)
    })
}
