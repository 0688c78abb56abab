//! Every answer of each earlier release, compiled against today's course.

use std::fs;
use std::path::Path;

use crate::course::{Course, contents};
use crate::release::{MARKER, Release};

/// The release's solutions, as if the learner had typed them.
fn answer_all(release: &Release, course: &Course) {
    release.lay(&["starters", "skipped"], course);
    for lesson in fs::read_dir(release.path("skipped")).unwrap() {
        let lesson = course.path("lessons").join(lesson.unwrap().file_name());
        fs::remove_file(lesson.join(MARKER)).unwrap();
    }
}

#[test]
#[ignore = "slow: it builds every lesson"]
fn every_answer_passes_whichever_given_file_was_edited() {
    let course = Course::new();
    let today = contents(&course.path("lessons"));
    for (number, tally) in [
        (1, "28 of 31 lessons solved"),
        (2, "31 of 31 lessons solved, and 11 of"),
    ] {
        let release = Release::unpack(number);
        answer_all(&release, &course);
        course.ludus("list").says(tally);

        for (name, old) in contents(&release.path("starters")) {
            let file = Path::new("lessons").join(&name);
            let (file, lesson) = (file.to_str().unwrap(), name.iter().next().unwrap());
            let is_given = !release.path("skipped").join(&name).exists();
            if is_given && file.contains("src") && today.get(&name).is_some_and(|new| *new != old) {
                let before = course.read(file);
                course.write(file, &format!("{before}/* Mine. */\n"));
                let check = course.ludus(&format!("check {} --json", lesson.display()));
                assert_eq!(check.code, Some(0), "release {number}, {file}");
                course.write(file, &before);
            }
        }
    }
}
