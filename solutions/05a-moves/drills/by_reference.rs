//! Drill: pair the champion with every rival, as in exercise 3. This time the caller keeps all the
//! names, and each game holds two shared references to them, so no text is copied at all.
//! Write the body, and keep the signature.

// ANCHOR: by_reference
/// Pairs the champion, who has the index `best`, with each of the other players, in order.
///
/// The champion is first in every pair. No two of `names` are the same.
fn by_reference(names: &[String], best: usize) -> Vec<(&String, &String)> {
    let champion = &names[best];
    let mut games = Vec::new();
    for name in names {
        if name != champion {
            games.push((champion, name));
        }
    }
    games
}
// ANCHOR_END: by_reference

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/by_reference.rs"]
mod checks;
