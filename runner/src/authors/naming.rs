//! The names that a new lesson may have.

use super::course::{Course, is_lesson_id};
use super::lesson;

/// A lesson's library is named after its word, and these mean something else to the compiler.
const RESERVED: &str = "abstract alloc as async await become box break checks const continue core \
    crate do dyn else enum extern false final fn for gen if impl in kit let loop macro match mod \
    move mut override priv pub ref return self static std struct super test trait true try type \
    typeof unsafe unsized use virtual where while yield";

/// Why a new lesson cannot be called `id`.
pub fn fault_in(course: &Course, id: &str, is_project: bool) -> Option<String> {
    if !is_lesson_id(id) || lesson::word(id).split('-').any(str::is_empty) {
        return Some(format!(
            "`{id}` is not a lesson's name. One that follows lesson 7 looks like 07a-two-dice: two \
             digits, a letter, and words of small letters."
        ));
    }
    let (number, word) = (lesson::number(id), lesson::word(id));
    if let Ok(other) = course.lesson(number) {
        let mut numbers = ('a'..='z').map(|letter| format!("{}{letter}", &id[..2]));
        let free = numbers.find(|number| course.lesson(number).is_err());
        let advice = free.map(|free| format!(" {free}-{word} is free."));
        return Some(format!(
            "{} has that number.{}",
            other.id,
            advice.unwrap_or_default()
        ));
    }
    if is_project && !lesson::is_extra(id) {
        return Some(format!(
            "a project's name has a letter, as in {}a-{word}.",
            &id[..2]
        ));
    }
    if let Ok(other) = course.lesson(word) {
        return Some(format!("{} has that word. Choose another.", other.id));
    }
    if is_project && course.root.join("games").join(word).exists() {
        return Some(format!("games/{word} has that word. Choose another."));
    }
    let is_reserved = RESERVED.split(' ').any(|reserved| reserved == word);
    is_reserved.then(|| format!("Rust cannot have a library called `{word}`. Choose another word."))
}
