//! Given: starts Kalah. With the argument `avalanche`, it is played by the rule of exercise 7.

use std::{env, io};

use old_code::{START, avalanche, play, play_by};

fn main() -> io::Result<()> {
    let (mut input, mut out) = (io::stdin().lock(), io::stdout());
    println!("Kalah. Yours are the bottom row and the store on the right. Type quit to stop.");
    match env::args().nth(1).as_deref() {
        None => _ = play(START, &mut input, &mut out)?,
        Some("avalanche") => _ = play_by(avalanche, START, &mut input, &mut out)?,
        Some(other) => println!("There is no rule called {other}. Try avalanche."),
    }
    Ok(())
}
