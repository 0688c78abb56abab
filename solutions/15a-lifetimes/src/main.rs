//! A place to try the chapter's examples. This program is yours: change it and run it again.

fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or(text)
}

fn main() {
    let line = String::from("take 4 from heap 2");
    let word = first_word(&line);
    println!("{word}");
    // What does the compiler say if this line moves above the `println!`?
    drop(line);
}
