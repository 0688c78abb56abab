//! However work is packed, its mark is at least what it earned at home.

use std::fs;

use ludus::authors::course::Course;
use ludus::judge::Judge;
use ludus::learner::work;
use ludus::system::files;

use crate::class::{Class, GUESS, LIB, OWN_FORMULA, WRONG, Work, course};

/// A student's own course.
struct Home(Course);

impl Home {
    fn new(class: &Class) -> Self {
        ludus::commands::init::init(&class.beside("home"), &[]).unwrap();
        Self(Course::open(&class.beside("home")).unwrap())
    }

    /// Saves `work` over the starters, and counts what `ludus check` passes in each of `lessons`.
    /// Also gives their `lessons` folder as it is then.
    fn check(&self, work: &Work, lessons: &[&str]) -> (Vec<usize>, Work) {
        let folder = self.0.root.join("lessons");
        let starters = files::read(&folder).unwrap();
        for (path, contents) in &work.0 {
            files::write(&self.0.root.join(path), contents).unwrap();
        }
        let (judge, found) = (Judge::new(&self.0), work::Work::read(&self.0).unwrap());
        let passed = |name: &&str| {
            let judged = judge.judge(self.0.lesson(name).unwrap(), &found).unwrap();
            judged.verdicts.iter().filter(|it| it.is_none()).count()
        };
        let marks = lessons.iter().map(passed).collect();
        let saved = Work::default().folder("lessons", &folder);
        files::mirror(&folder, &starters).unwrap();
        (marks, saved)
    }
}

fn packed(name: &str, contents: Vec<u8>) -> Work {
    Work::default().file(name, contents)
}

/// A zip whose folder is 作業 in Big5, with nothing to say so. Its last byte is `~`.
fn in_big5(work: Work) -> Vec<u8> {
    let mut zip = work.under("@@@@").zipped();
    while let Some(at) = zip.windows(5).position(|it| it == b"@@@@/") {
        zip[at..at + 4].copy_from_slice(b"\xa7\x40\xb7\x7e");
    }
    zip
}

/// Hands in each student's work as Moodle would pack it, and compares their marks with `at_home`.
fn compare(class: &Class, lessons: &str, students: Vec<(&str, Work, Vec<usize>)>) {
    let mut download = Work::default();
    for (number, (name, work, _)) in students.iter().enumerate() {
        let folder = format!("{name}_{number}_assignsubmission_file");
        download = download.and(work.clone().under(&folder));
    }
    fs::write(class.beside("download.zip"), download.zipped()).unwrap();
    let args = format!("download.zip --lessons {lessons} --csv marks.csv");
    let marked = class.marked_by(class.command(&args));
    assert_eq!(marked.rows.len(), students.len());
    for (name, _, at_home) in students {
        let (cells, notes) = marked.row(name);
        for (cell, at_home) in cells.iter().zip(at_home) {
            let is_enough = cell.parse().is_ok_and(|mark: usize| mark >= at_home);
            assert!(
                is_enough,
                "{name}: {cells:?}, but {at_home} at home. {notes:?}"
            );
        }
    }
}

#[test]
#[ignore = "slow: it checks a lesson and a project at home, and marks them many times"]
fn every_ordinary_packing_is_found() {
    let class = Class::new();
    let work = Work::with_body(OWN_FORMULA).and(Work::project("packed"));
    let (marks, saved) = Home::new(&class).check(&work, &["1", "5b"]);
    assert_eq!(marks, [7, 6]);
    let [first, guess] = ["lessons/01-types", GUESS].map(|it| saved.clone().inside(it));
    let renamed = guess
        .clone()
        .file("Cargo.toml", "package = { name = 'hw', edition = '2024' }");
    let both = first
        .clone()
        .under("01-types")
        .and(guess.clone().under("05b-guess"));
    let stale = Work::with_body(WRONG);
    let whole = (Work::default().folder("solutions", &course().join("solutions")))
        .folder("tests", &course().join("tests"))
        .and(stale.clone().under("target/ludus/workshop"))
        .and(stale.clone().under(".ludus/backups/1"))
        .and(saved.clone());
    let windows = saved.0.iter().map(|(path, bytes)| {
        let text = String::from_utf8_lossy(bytes).replace('\n', "\r\n");
        (path.replace('/', "\\"), format!("\u{feff}{text}").into())
    });
    let flat = first
        .clone()
        .inside("src")
        .and(first.clone().inside("drills"));
    let mac = both.clone().and(stale.clone().under("__MACOSX"));
    let older = stale.zipped_in(2025, |_| {});

    let [src, drills] = ["src", "drills"].map(|it| first.clone().inside(it).under(it).zipped());
    let starter = fs::read(course().join(LIB)).unwrap();
    let mended = first.clone().inside("src").0["lib.rs"].clone();
    let shouted = renamed.clone().renamed(|it| {
        it.replace("main.rs", "Main.RS.txt")
            .replace("Cargo", "cargo")
    });
    let fresh = Work::default().folder("", &course().join(GUESS)).inside("");

    let zip = |work: Work| packed("work.zip", work.zipped());
    let with_both = [
        ("plain", zip(saved.clone())),
        ("no ending", packed("lessons", saved.zipped())),
        (
            "one file forgotten",
            zip(saved.clone().file(LIB, starter)).file("lib.rs", &mended),
        ),
        (
            "in pieces",
            packed("1.zip", src)
                .file("2.zip", drills)
                .file("3.zip", guess.zipped()),
        ),
        ("whole course", zip(whole.under("ludus-main"))),
        ("wrapped", zip(both.clone().under("solutions"))),
        ("from above", zip(saved.clone().under(".."))),
        ("windows", zip(Work(windows.collect()))),
        ("mac", packed("Archive.ZIP", mac.zipped())),
        (
            "renamed",
            zip(first.clone().under("one").and(renamed.clone().under("two"))),
        ),
        (
            "a zip each",
            packed("a.zip", first.zipped()).file("b.zip", renamed.zipped()),
        ),
        ("zip in a zip", zip(packed("inner.zip", both.zipped()))),
        ("tar", packed("work.tar.gz", both.tarred())),
        ("big5", packed("work.zip", in_big5(both.clone()))),
        (
            "loose",
            flat.and(guess.clone().inside("src").renamed(|_| "guess-1.rs".into())),
        ),
        (
            "twice",
            packed("a.zip", older.clone())
                .file("b.zip", both.zipped())
                .file("c.zip", older),
        ),
    ];
    let with_the_project = [
        ("contents", zip(renamed.clone())),
        ("other letters", zip(shouted)),
        (
            "made twice",
            fresh.clone().and(renamed.clone().under("guess")),
        ),
        ("beside src", fresh.and(guess.clone().inside("src"))),
        ("only main", guess.clone().inside("src")),
        ("only src", zip(guess.inside("src").under("src"))),
        (
            "beside the starter",
            renamed.under("mine").folder(GUESS, &course().join(GUESS)),
        ),
    ];
    let with_both = with_both.map(|(name, work)| (name, work, vec![7, 0, 6]));
    let with_the_project = with_the_project.map(|(name, work)| (name, work, vec![0, 0, 6]));
    compare(
        &class,
        "1,3b,5b",
        [&with_both[..], &with_the_project].concat(),
    );
}

#[test]
#[ignore = "slow: it downloads and builds students' own crates, at home and in the sandbox"]
fn whatever_builds_at_home_builds_here() {
    let class = Class::new();
    let in_project = |name: &str| format!("{GUESS}/{name}");
    let with_crate =
        |line: &str, code: &str| Work::project(line).with_manifest(line).begin_with(code);
    let script = r#"fn main() {
        std::fs::write("src/made.rs", std::fs::read(".seed").unwrap()).unwrap();
    }"#;
    let workspace = with_crate(
        "dice.path = 'dice'\n[workspace]",
        "dice::throw(); include!(\"made.rs\");",
    )
    .file(
        &in_project("dice/Cargo.toml"),
        "package.name = 'dice'\ndependencies.either = '1'",
    )
    .file(
        &in_project("dice/src/lib.rs"),
        "extern crate either; pub fn throw() {}",
    )
    .file(
        &in_project(".seed"),
        "std::fs::write(\"score\", \"\").unwrap()",
    )
    .file(&in_project("build.rs"), script);
    let helpers = (Work::default().solved("06-board"))
        .file("lessons/06-board/src/helpers.rs", "pub fn help() {}")
        .edit(
            "lessons/06-board/src/lib.rs",
            "mod ",
            "pub mod helpers;\nmod ",
        );
    let manifest = "lessons/01-types/Cargo.toml";
    let in_a_lesson = Work::with_body(&format!("itertools::repeat_n(1, 1).count(); {OWN_FORMULA}"))
        .file(manifest, fs::read(course().join(manifest)).unwrap())
        .edit(
            manifest,
            "[dependencies]",
            "[dependencies]\nitertools = '0.12'",
        );

    let home = Home::new(&class);
    let students = [
        (
            "old rand",
            with_crate(
                "rand = '0.8'",
                "rand::Rng::gen_range(&mut rand::thread_rng(), 0..2);",
            ),
            1,
        ),
        (
            "newer rand",
            with_crate(
                "rand = '0.9'",
                "rand::Rng::random_range(&mut rand::rng(), 0..2);",
            ),
            1,
        ),
        (
            "itertools",
            with_crate("itertools = '0.13'", "itertools::repeat_n(1, 1).count();"),
            1,
        ),
        ("workspace", workspace, 1),
        ("helpers", helpers, 2),
        ("crate in a lesson", in_a_lesson, 0),
    ];
    let students = students.map(|(name, work, solved)| {
        let (marks, saved) = home.check(&work, &[["1", "5b", "6"][solved]]);
        let mut wanted = vec![0; 3];
        wanted[solved] = [7, 6, 7][solved];
        assert_eq!(marks, [wanted[solved]], "{name} at home");
        (name, packed("work.zip", saved.zipped()), wanted)
    });
    compare(&class, "1,5b,6", students.into());
}
