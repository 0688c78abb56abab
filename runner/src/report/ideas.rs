//! A drill can pass without the idea that it teaches. Its tick stays, and gets a remark.

use super::habits::tokens::tokens;
use crate::authors::lesson::{Exercise, Idea, Lesson};
use crate::learner::work::Work;

/// What to say of an exercise that has passed, if anything.
pub fn missed(lesson: &Lesson, exercise: &Exercise, work: &Work) -> Option<String> {
    let (idea, code) = (exercise.idea.as_ref()?, work.text(lesson, &exercise.file));
    let has = |word: &str| tokens(&code).iter().any(|token| token.text == word);
    match idea {
        Idea::Uses(word) => (!has(word)).then(|| format!("this drill is about `{word}`")),
        Idea::Avoids(word) => has(word).then(|| format!("this drill needs no `{word}`")),
    }
}
