//! Reads a drill's text, because a copy that is only read leaves no trace in the result.

/// Whether the drill has any of these pieces of code, outside its comments.
pub fn has_any(drill: &str, pieces: &[&str]) -> bool {
    let code = kit::source::code(drill);
    pieces.iter().any(|piece| code.contains(piece))
}
