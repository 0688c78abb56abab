//! Drill: `opponent` wants to return one of two types, and a function has only one return type.
//! Make it return a `Box<dyn Greeter>`.

trait Greeter {
    fn greet(&self) -> String;
}

struct Polite;

impl Greeter for Polite {
    fn greet(&self) -> String {
        String::from("Have a good game.")
    }
}

struct Proud;

impl Greeter for Proud {
    fn greet(&self) -> String {
        String::from("I never lose.")
    }
}

/// The computer is proud from level 5 up.
fn opponent(level: usize) -> Polite {
    if level < 5 { Polite } else { Proud }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/10-traits/two_types.rs"]
mod checks;
