//! Reads a drill's text, because a copy that is only read leaves no trace in the result.

/// Whether the drill has any of these pieces of code, outside its comments.
pub fn has_any(drill: &str, pieces: &[&str]) -> bool {
    let text = kit::drill(drill);
    let text = String::from_iter(text.lines().filter_map(|line| line.split("//").next()));
    let code = String::from_iter(text.split("/*").filter_map(|part| part.rsplit("*/").next()));
    pieces.iter().any(|piece| code.contains(piece))
}
