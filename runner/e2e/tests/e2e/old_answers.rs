//! Every answer of each earlier release, compiled against today's course.

use std::fs;
use std::path::PathBuf;

use crate::course::{Course, contents, run};
use crate::release::{MARKER, Release};

const HELPER: &str = "\npub fn my_own_helper() {}\n";
const TALLIES: [(u8, &str); 2] = [
    (1, "28 of 31 lessons solved"),
    (2, "31 of 31 lessons solved, and 11 of"),
];

/// Fills `lessons/` with the release's solutions, as if the learner had typed them.
fn answer_all(release: &Release, course: &Course) {
    release.lay(&["starters", "skipped"], course);
    for lesson in fs::read_dir(release.path("skipped")).unwrap() {
        let lesson = course.path("lessons").join(lesson.unwrap().file_name());
        fs::remove_file(lesson.join(MARKER)).unwrap();
    }
}

/// Edits each given file of the release that is not what it is `today`, if it is `chosen`.
fn edit_given(
    release: &Release,
    course: &Course,
    chosen: impl Fn(&PathBuf) -> bool,
) -> Vec<String> {
    let today = &crate::warm::FRESH;
    let mut edited = Vec::new();
    for (name, old) in contents(&release.path("starters")) {
        let file = PathBuf::from("lessons").join(&name);
        let is_given = name.to_string_lossy().starts_with(char::is_numeric)
            && !release.path("skipped").join(&name).exists();
        if is_given && today.get(&file) != Some(&old) && chosen(&file) {
            let file = file.to_str().unwrap().to_owned();
            let edit = match file.rsplit('.').next() {
                Some("rs") => HELPER,
                Some("toml") => "\n# my_own_helper\n",
                _ => continue,
            };
            course.write(&file, &(course.read(&file) + edit));
            edited.push(file);
        }
    }
    edited
}

#[test]
#[ignore = "slow: it builds every lesson"]
fn every_answer_passes_before_and_after_update_whatever_given_files_were_edited() {
    let course = Course::new();
    let stays = |file: &PathBuf| crate::warm::FRESH.contains_key(file);
    for (number, tally) in TALLIES {
        let release = Release::unpack(number);
        answer_all(&release, &course);
        course.ludus("list").says(tally);

        // Of those that have left, one in each lesson is enough.
        let has_left = [
            "site.rs",
            "menu.rs",
            "contest.rs",
            "solver.rs",
            "engine.rs",
            "main.rs",
        ];
        let edited = edit_given(&release, &course, |file| {
            stays(file) || has_left.iter().any(|name| file.ends_with(name))
        });
        let answers = contents(&release.path("skipped"));
        course.unplugged("list").says(tally);
        let update = course.ludus("update");
        update.exits(0).says("28-tournament/src/engine.rs.old");
        course.unplugged("list").says(tally);
        for (name, answer) in answers.iter().filter(|(name, _)| !name.ends_with(MARKER)) {
            assert!(fs::read(course.path("lessons").join(name)).unwrap() == *answer);
        }
        for file in edited {
            let end = if stays(&PathBuf::from(&file)) {
                ""
            } else {
                ".old"
            };
            assert!(course.read(&(file + end)).contains("my_own_helper"));
        }
        course
            .ludus("update")
            .says("up to date")
            .never_says("games/");

        // Their editor still understands the lessons, and each game builds on them.
        let mut cargo = course.start(env!("CARGO"), "metadata --no-deps --format-version 1");
        run(cargo.current_dir(course.path("lessons")))
            .exits(0)
            .never_says("toolbox");
        for lesson in [15, 19, 25, 27, 28] {
            let game = course.ludus(&format!("run {lesson} --into target/game"));
            game.exits(0);
        }
    }
}

#[test]
fn a_file_that_the_learner_adds_later_may_have_the_name_of_one_that_has_left() {
    let course = Course::cold("course");
    let [library, engine] = ["lib", "engine"].map(|f| format!("lessons/28-tournament/src/{f}.rs"));
    course.write(&library, &(course.read(&library) + "mod engine;\n"));
    course.write(&engine, HELPER);
    let before = contents(&course.path("lessons"));
    course.ludus("update").exits(0).says("up to date");
    assert!(contents(&course.path("lessons")) == before);
}

#[test]
fn update_from_makes_the_same_of_edited_files_as_update_even_if_the_lesson_is_not_started() {
    let (release, [old, new]) = (Release::unpack(2), ["old", "new"].map(Course::cold));
    release.lay(&["starters"], &old);
    for file in ["lib", "guard"].map(|name| format!("lessons/25-arena/src/{name}.rs")) {
        old.write(&file, &(old.read(&file) + HELPER));
    }
    let player = "lessons/10-traits/src/player.rs";
    old.edit(
        player,
        "        false\n    }\n",
        "        false\n    }\n\n    fn greet(&self) {}\n",
    );
    let from = || run(new.command("update --from").arg(&old.root));
    from().exits(0).says("25-arena/src/guard.rs.old");
    from().says("up to date").never_says("rought");
    assert!(
        ["fn greet", "fn has_resigned"]
            .iter()
            .all(|f| new.read(player).matches(f).count() == 1)
    );
    old.ludus("update").exits(0);
    crate::release::assert_lessons(&new, &contents(&old.path("lessons")));
}
