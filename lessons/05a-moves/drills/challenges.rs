//! Drill: each game must own its two names, but the loop has only references to them.
//! The compiler will offer to copy both. Only one of those copies is needed, so make only that
//! one. Keep the signature.

/// Pairs the champion with each of the rivals, in order. The rivals' names are moved, not copied.
fn challenges(champion: &str, rivals: Vec<String>) -> Vec<(String, String)> {
    let mut games: Vec<(String, String)> = Vec::new();
    for rival in &rivals {
        games.push((champion, rival));
    }
    games
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/challenges.rs"]
mod checks;
