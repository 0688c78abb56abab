//! A place to try the examples of chapter 8a. This program is yours: change it and run it again.

fn main() {
    let mut moves = vec![19, 18];
    let first = &moves[0];
    // Move this line below the `push`, and read what the compiler says.
    println!("The game began on square {first}.");
    moves.push(17);
    println!("The moves are {moves:?}.");
}
