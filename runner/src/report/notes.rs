//! What the runner can add to the compiler's and the standard library's own messages.

/// Words of the panics that beginners meet most, and the same in plainer ones. The first that fits
/// is used.
const PANICS: [(&str, &str); 8] = [
    (
        "No such device or address",
        "Does your program turn on raw mode? These checks type whole lines through a pipe, and give \
         it no terminal. Read them with read_line.",
    ),
    (
        "attempt to subtract with overflow",
        "An unsigned number, such as a usize, cannot go below 0.",
    ),
    (
        "attempt to add with overflow",
        "The sum is too large for its type. Look at the size of each number before you add.",
    ),
    (
        "index out of bounds: the len is 0 ",
        "The list is empty, so it has no item at all.",
    ),
    (
        " but the index is 184467440737095",
        "Such a huge index is what `as usize` makes of a negative number. Test for one first.",
    ),
    (
        "index out of bounds",
        "Indexes start at 0, so the last one is the length minus 1.",
    ),
    (
        "is not a char boundary",
        "A range cuts text by bytes, and one character may be several. Use chars() instead.",
    ),
    (
        "unwrap()` on a",
        "unwrap panics when there is no value. Either that case needs handling, or an earlier \
         mistake led to it.",
    ),
];

/// The compiler's errors for a name that nothing declares.
pub const UNDECLARED: [&str; 6] = ["E0405", "E0412", "E0422", "E0425", "E0433", "E0531"];

/// A paragraph to follow a panic's message, or nothing.
pub fn on_panic(message: &str) -> String {
    let note = PANICS.iter().find(|(words, _)| message.contains(words));
    note.map_or(String::new(), |(_, note)| format!("\n\n{note}"))
}
