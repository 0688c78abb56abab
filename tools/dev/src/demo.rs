//! The output of each lesson's program, which its chapter shows.

use std::fs::{self, File};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use ludus::authors::course::Course;
use ludus::authors::lesson::Lesson;
use ludus::judge::Judge;
use ludus::learner::work::Work;
use ludus::report;
use ludus::system::files;

/// Whether the chapter opens with the output of the lesson's program.
pub fn is_shown(lesson: &Lesson) -> bool {
    !lesson.is_project && !lesson.is_practice()
}

pub fn file(lesson: &Lesson) -> String {
    format!("tests/{}/program.txt", lesson.id)
}

pub fn output(judge: &Judge, lesson: &Lesson, solved: &Work) -> Result<String> {
    let mut judge = judge.clone();
    judge.release = lesson.demo.release;
    let folder = judge.temporary_folder()?;
    let program = judge
        .program(lesson, solved, folder.path())?
        .map_err(|failure| anyhow!(report::explain(lesson, None, &failure, solved)))?;
    let input = folder.path().join("input");
    fs::write(&input, &lesson.demo.input)?;
    for name in &lesson.demo.files {
        let text = lesson
            .solution
            .get(name)
            .with_context(|| format!("solutions/{} has no {name}", lesson.id))?;
        fs::write(folder.path().join(name), text)?;
    }
    let output = Command::new(program)
        .current_dir(&folder)
        .args(&lesson.demo.args)
        .stdin(File::open(input)?)
        .env("NO_COLOR", "1")
        .output()?;
    let errors = files::text(&output.stderr);
    ensure!(
        output.status.success(),
        "the program of {} failed:\n{errors}",
        lesson.id
    );
    Ok(files::text(&output.stdout))
}

pub fn fault(course: &Course, judge: &Judge, lesson: &Lesson, solved: &Work) -> Option<String> {
    let stored = files::read_text(&course.root.join(file(lesson))).ok();
    match output(judge, lesson, solved) {
        Ok(output) if Some(&output) == stored.as_ref() => None,
        Ok(_) => Some(format!(
            "{} is out of date: run `ludus dev sync`",
            file(lesson)
        )),
        Err(error) => Some(format!("{error:#}")),
    }
}
