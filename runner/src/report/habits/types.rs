//! Reads the types out of an error. The compiler's sentences change, but it always puts a type in
//! backticks, and what it expected before what it found.

use super::pattern::chooses;

const INTEGERS: [&str; 13] = [
    "{integer}",
    "i8",
    "i16",
    "i32",
    "i64",
    "i128",
    "isize",
    "u8",
    "u16",
    "u32",
    "u64",
    "u128",
    "usize",
];

/// Whether `words` name each of the `wanted` types, in that order.
pub fn are_named(wanted: &str, words: &str) -> bool {
    let pieces = words.split('`').enumerate();
    let mut named = pieces.filter_map(|(index, piece)| match piece {
        _ if index % 2 == 1 => Some(piece),
        // The type of a plain number is the exception.
        _ if piece.contains("integer") => Some("{integer}"),
        _ if piece.contains("floating-point") => Some("{float}"),
        _ => None,
    });
    let mut wanted = wanted.split_whitespace();
    wanted.all(|item| named.any(|name| chooses(item, |family| belongs(name, family))))
}

fn belongs(name: &str, family: &str) -> bool {
    // The first word that is no `&`, `mut` or lifetime.
    let mut words = name.split([' ', '&']);
    let owned = words.find(|word| !matches!(*word, "" | "mut") && !word.starts_with('\''));
    let owned = owned.unwrap_or_default();
    let path = owned.split('<').next().unwrap_or_default();
    let head = path.rsplit("::").next().unwrap_or_default();
    match family {
        "text" => matches!(head, "str" | "String"),
        "list" => owned.starts_with('[') || matches!(head, "Vec" | "VecDeque"),
        "array" => name.starts_with('['),
        "map" => matches!(head, "HashMap" | "BTreeMap"),
        "set" => matches!(head, "HashSet" | "BTreeSet"),
        "tuple" => owned.starts_with('(') && owned != "()",
        "integer" => INTEGERS.contains(&name),
        "float" => matches!(name, "{float}" | "f32" | "f64"),
        "number" => belongs(owned, "integer") || belongs(owned, "float"),
        _ if family.starts_with('&') => name.starts_with('&') && family[1..] == *head,
        "String" => head == "String" && !name.starts_with('&'),
        _ => head == family,
    }
}
