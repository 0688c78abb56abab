//! Drill: `winner` asks for text that lasts as long as the program, so it cannot be used with
//! anything that a person typed. Change only its signature. Let it accept any text, and tie its
//! answer to no more than it needs.

// ANCHOR: too_static
/// Who won. `result` is `1-0` if Black did, and `0-1` if White did. Anything else is a draw.
fn winner<'a>(black: &'a str, white: &'a str, result: &str) -> &'a str {
    match result {
        "1-0" => black,
        "0-1" => white,
        _ => "nobody",
    }
}
// ANCHOR_END: too_static

/// What a newspaper prints when Black gives up.
fn headline(black: &str, white: &str) -> String {
    let (black, white) = (black.to_uppercase(), white.to_uppercase());
    format!("{} WINS", winner(&black, &white, "0-1"))
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15a-lifetimes/too_static.rs"]
mod checks;
