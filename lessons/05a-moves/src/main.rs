//! A place to try the examples of chapter 5a. This program is yours: change it and run it again.

fn main() {
    let names = vec![String::from("Mika"), String::from("Zoë")];
    // Take the `&` away, and read what the compiler says.
    for name in &names {
        println!("{name} is here.");
    }
    println!("The list still holds {names:?}.");
}
