//! What can be told of an answer by reading it. Comments, spacing and commas never count.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use ludus::authors::course::hash;
use ludus::authors::derive::{self, SKIP_MARKER};
use ludus::authors::ledger::Kind;
use ludus::authors::lesson::{Lesson, MAIN, MANIFEST};
use ludus::learner::folder::Folder;
use ludus::learner::owner;
use ludus::report::tokens::{self, tokens};
use ludus::system::files::{self, Files};

use crate::marking::Marked;

const WORD_FOR_WORD: &str = "the solution word for word";
/// So many tokens in a row are seldom the same by chance.
const RUN: usize = 12;
/// Of a project's solution, for a note.
const LEAST_PERCENT: usize = 70;

/// What the teacher should know of a lesson's marks.
pub fn remarks(lesson: &Lesson, theirs: &Files) -> Result<Vec<String>> {
    let found = Folder::from(theirs.clone());
    let mut remarks = Vec::from_iter(match percent_copied(lesson, &found)? {
        100 => Some(WORD_FOR_WORD.to_owned()),
        _ if found.has(SKIP_MARKER) => Some("skipped, then edited".to_owned()),
        percent @ LEAST_PERCENT.. => Some(format!("{percent}% of {WORD_FOR_WORD}")),
        _ => None,
    });
    // The checks never build a lesson's program.
    for name in found
        .names()
        .filter(|name| ![MAIN, MANIFEST].contains(name))
    {
        if lesson.is_given(name) && owner::is_work(lesson, &found, name)? {
            remarks.push(format!("edited the given file {name}"));
        }
    }
    Ok(remarks)
}

/// A project's code may be in any files. In another lesson most of a file is given, so it is all
/// or nothing.
fn percent_copied(lesson: &Lesson, found: &Folder) -> Result<usize> {
    let reference = derive::reference(lesson)?;
    let is_answer = |name: &&String| name.ends_with(".rs") && !lesson.is_given(name);
    let mut is_same = true;
    for (name, ours) in reference.iter().filter(|(name, _)| is_answer(name)) {
        is_same &= found
            .files
            .get(name)
            .is_some_and(|it| code(it) == code(ours))
            || owner::is_released(lesson, found, name, Kind::Reference)?;
    }
    if is_same || !lesson.is_project {
        return Ok(100 * usize::from(is_same));
    }
    let [ours, theirs] = [&reference, &found.files].map(|files| -> BTreeSet<u64> {
        let runs = |code: Vec<u64>| Vec::from_iter(code.windows(RUN).map(|run| hash(&run)));
        all_code(files).flat_map(runs).collect()
    });
    Ok(100 * ours.intersection(&theirs).count() / ours.len().max(1))
}

/// The same for two projects with the same code, whatever their files are called.
pub fn fingerprint(files: &Files) -> u64 {
    hash(&BTreeSet::from_iter(all_code(files)))
}

/// Gives a note to those whose project is the same as that of somebody outside their group.
pub fn note_twins(results: &mut [Marked]) {
    let mut owners = BTreeMap::<_, Vec<_>>::new();
    for result in &*results {
        for (lesson, mark) in result.marks.iter().enumerate() {
            if let Some(print) = mark.fingerprint {
                owners
                    .entry((lesson, print))
                    .or_default()
                    .push(result.student);
            }
        }
    }
    for result in results {
        for (lesson, mark) in result.marks.iter_mut().enumerate() {
            let all = mark
                .fingerprint
                .map_or(&[][..], |it| &owners[&(lesson, it)]);
            let others = all.iter().filter(|it| it.group != result.student.group);
            let names = Vec::from_iter(others.map(|other| other.title()));
            let more = match names.len() {
                0 => continue,
                1 => String::new(),
                all => format!(" and {} more", all - 1),
            };
            (mark.remarks).push(format!("the same code as {}{more}", names[0]));
        }
    }
}

fn all_code(files: &Files) -> impl Iterator<Item = Vec<u64>> {
    let sources = files.iter().filter(|(name, _)| name.ends_with(".rs"));
    sources.map(|(_, source)| code(source))
}

/// A hash of each token. Rustfmt adds and removes commas.
fn code(source: &[u8]) -> Vec<u64> {
    let text = files::text(source);
    let is_comment = |kind| matches!(kind, tokens::Kind::Division | tokens::Kind::QuietDivision);
    let tokens = tokens(&text).into_iter();
    let tokens = tokens.filter(|token| token.text != "," && !is_comment(token.kind));
    tokens.map(|token| hash(&token.text)).collect()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use ludus::authors::course::Course;

    use super::*;

    #[test]
    fn all_of_a_projects_files_count_and_only_its_code() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let course = Course::open(&root).unwrap();
        let lesson = course.lesson("19b").unwrap();
        let solution = derive::reference(lesson).unwrap();
        let changed = |change: &dyn Fn(&str, String) -> String| {
            let files = solution.iter().map(|(name, code)| {
                let code = change(name, files::text(code));
                (name.clone(), code.into_bytes())
            });
            remarks(lesson, &files.collect()).unwrap().join("")
        };
        let commented = |_: &str, code: String| code.replace(";\n", "; /* mine */\r\n\t");
        assert_eq!(changed(&commented), WORD_FOR_WORD);
        let only_main = |name: &str, code| if name == MAIN { code } else { String::new() };
        assert_eq!(changed(&only_main), "");
        let new_main = |name: &str, code: String| match name {
            MAIN => code.replace("fn main()", "fn start()"),
            _ => code,
        };
        assert!(changed(&new_main).ends_with(&format!("% of {WORD_FOR_WORD}")));

        for lesson in course.lessons.iter().filter(|lesson| lesson.is_project) {
            let own = files::read(&root.join(format!("tests/{}/answers/chatty", lesson.id)));
            assert_eq!(remarks(lesson, &own.unwrap()).unwrap(), [""; 0]);
        }
    }
}
