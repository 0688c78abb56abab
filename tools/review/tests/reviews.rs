//! Reviews of the solutions, of the other right answers, and of ugly ones.
//!
//! A folder of `ugly` is named after its lesson's number, and holds the files that differ from the
//! starter. Models wrote them as beginners would, without seeing a review. Another model then mended
//! each from its remarks alone, and those are in `mended`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use ludus::authors::course::Course;
use ludus::authors::derive;
use ludus::authors::edit::Form;
use ludus::authors::lesson::Lesson;
use ludus::judge::Judge;
use ludus::learner::work::Work;
use ludus::system::files::{self, Files};
use ludus_review::{kinds, notes, review};

const HERE: &str = env!("CARGO_MANIFEST_DIR");

static COURSE: LazyLock<Course> =
    LazyLock::new(|| Course::open(&Path::new(HERE).join("../..")).unwrap());

fn judge() -> Judge<'static> {
    let mut judge = Judge::in_folder(
        &COURSE,
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("review"),
    );
    judge.on_progress = &|_| {};
    judge
}

/// A course in which only this lesson is begun.
fn work(lesson: &'static Lesson, files: Files) -> Work<'static> {
    let mut work = Work::without_lessons(&COURSE);
    for other in &COURSE.lessons {
        work.replace(other, derive::starter(other).unwrap());
    }
    work.replace(lesson, files);
    work
}

/// Each folder of `tests/<kind>`, with its name and its lesson.
fn answers(kind: &str) -> Vec<(String, &'static Lesson, Work<'static>)> {
    let folder = Path::new(HERE).join("tests").join(kind);
    let names = fs::read_dir(&folder)
        .unwrap()
        .map(|it| it.unwrap().file_name());
    let answer = |name: String| {
        let lesson = COURSE.lesson(name.split('-').next().unwrap()).unwrap();
        let mut files = derive::starter(lesson).unwrap();
        files.extend(files::read(&folder.join(&name)).unwrap());
        (name, lesson, work(lesson, files))
    };
    let names = BTreeSet::from_iter(names.map(|it| it.into_string().unwrap()));
    names.into_iter().map(answer).collect()
}

/// Every finding and warning, each with its line of code.
fn listed(lesson: &'static Lesson, work: &Work) -> Vec<String> {
    let notes = notes(&judge(), lesson, work).unwrap().expect(&lesson.id);
    let findings = notes
        .findings
        .into_iter()
        .map(|it| (it.at, it.kind.to_owned()));
    let all = BTreeSet::from_iter(findings.chain(notes.warnings));
    let line = |(at, what): (ludus::judge::verdict::Place, String)| {
        let text = work.text(lesson, &at.file);
        let code = text.lines().nth(at.line - 1).unwrap().trim();
        format!("{}/{}  {what}:  {code}", lesson.id, at.file)
    };
    all.into_iter().map(line).collect()
}

fn words(lesson: &Lesson, work: &Work) -> String {
    anstream::adapter::strip_str(&review(&judge(), lesson, work).unwrap()).to_string()
}

#[test]
fn every_remark_names_a_section_of_the_book() {
    for (kind, see) in kinds() {
        let (page, heading) = see.split_once(' ').unwrap();
        let text = fs::read_to_string(COURSE.root.join("book/src").join(page)).unwrap();
        let mut headings = text.lines().filter_map(|line| line.split_once("## "));
        assert!(headings.any(|(_, it)| it == heading), "{kind}: {see}");
    }
}

#[test]
#[ignore = "slow: asks clippy about every lesson"]
fn no_solution_gets_a_remark_or_a_warning() {
    let of_lesson = |lesson| listed(lesson, &work(lesson, derive::reference(lesson).unwrap()));
    let all = Vec::from_iter(COURSE.lessons.iter().flat_map(of_lesson));
    assert!(all.is_empty(), "\n{}", all.join("\n"));
}

/// Some of them do have faults of style. Accept a new line of the snapshot only if it is true.
#[test]
#[ignore = "slow: asks clippy about every lesson"]
fn other_right_answers_get_only_true_remarks() {
    let mut all = BTreeSet::new();
    for lesson in &COURSE.lessons {
        let others = || lesson.exercises.iter().map(|exercise| &exercise.also);
        for round in 0..others().map(Vec::len).max().unwrap() {
            let edits = Vec::from_iter(others().map(|also| also.get(round)));
            let form = |index: usize| edits[index].map_or(Form::Reference, Form::Edited);
            let files = derive::lesson_files(lesson, form).unwrap();
            all.extend(listed(lesson, &work(lesson, files)));
        }
        let whole = COURSE.root.join("tests").join(&lesson.id).join("answers");
        for answer in fs::read_dir(whole).into_iter().flatten() {
            let files = files::read(&answer.unwrap().path()).unwrap();
            all.extend(listed(lesson, &work(lesson, files)));
        }
    }
    insta::assert_snapshot!(Vec::from_iter(all).join("\n"));
}

#[test]
fn ugly_answers_get_these_reviews() {
    for (name, lesson, work) in answers("ugly") {
        insta::assert_snapshot!(name, words(lesson, &work));
    }
}

#[test]
fn mended_answers_get_no_remark() {
    let mended = answers("mended");
    assert_eq!(mended.len(), 10);
    for (_, lesson, work) in mended {
        assert_eq!(listed(lesson, &work), [""; 0]);
    }
}

/// In `samples/marked.rs`, each line that must get a remark ends with its kind. The others are near misses.
#[test]
fn every_kind_is_found_where_it_is_true_and_nowhere_else() {
    let (lesson, code) = (
        COURSE.lesson("25a").unwrap(),
        include_str!("samples/marked.rs"),
    );
    let mut files = derive::starter(lesson).unwrap();
    files.insert("src/main.rs".into(), code.into());
    let found = |lesson, work: &Work| notes(&judge(), lesson, work).unwrap().unwrap().findings;
    let sampled = found(lesson, &work(lesson, files));
    let marked = (1..)
        .zip(code.lines())
        .filter_map(|(line, text)| Some((line, text.split_once("// = ")?.1)));
    assert_eq!(
        BTreeSet::from_iter(sampled.iter().map(|it| (it.at.line, it.kind))),
        BTreeSet::from_iter(marked)
    );

    let library = COURSE.lesson("4").unwrap();
    let mut files = derive::reference(library).unwrap();
    let lib = files.get_mut("src/lib.rs").unwrap();
    lib.extend(b"/// Shouts.\npub fn shout() {\n    println!(\"hello\");\n}\n");
    let mut all = Vec::from_iter(
        sampled
            .into_iter()
            .chain(found(library, &work(library, files))),
    );
    for (_, lesson, work) in answers("ugly") {
        all.extend(found(lesson, &work));
    }
    assert_eq!(
        BTreeSet::from_iter(all.iter().map(|it| it.kind)),
        BTreeSet::from_iter(kinds().map(|(kind, _)| kind))
    );
}
