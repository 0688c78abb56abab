//! A place for your experiments. This program names columns.
//! It has a bug on purpose, which the chapter finds with a backtrace.

use std::env;
use std::error::Error;

const LETTERS: [char; 8] = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];

fn letter(x: usize) -> char {
    LETTERS[x - 1]
}

fn describe(word: &str) -> Result<String, Box<dyn Error>> {
    let x = word.parse::<usize>()?;
    let own = letter(x);
    let next = letter(x + 1);
    Ok(format!("column {x} is {own}, and then comes {next}"))
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = env::args().collect();
    println!("the arguments are {:?}", &words[1..]);
    for word in &words[1..] {
        println!("{}", describe(word)?);
    }
    Ok(())
}
