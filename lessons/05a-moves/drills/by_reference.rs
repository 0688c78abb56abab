//! Drill: pair the champion with every rival, as in exercise 3. This time the caller keeps all the
//! names, and each game holds two shared references to them, so no text is copied at all.
//! Write the body, and keep the signature.

/// Pairs the champion, who has the index `best`, with each of the other players, in order.
///
/// The champion is first in every pair. No two of `names` are the same.
fn by_reference(names: &[String], best: usize) -> Vec<(&String, &String)> {
    todo!("exercise 9: pair the champion with each of the others")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/by_reference.rs"]
mod checks;
