//! Times `ludus grade` beside checking the same work by hand, and on three times the class.
//!
//!     cargo bench -p ludus-e2e --bench class
//!
//! It needs Linux, for the sandbox and to read a process's memory, and takes about ten minutes.

use std::fs;
use std::path::Path;
use std::thread;
use std::time::Duration;

use ludus_e2e::files_under;
use ludus_e2e::timing::{cargo, command, heading, median, row, time};

const CLASS: usize = 10;
/// Each marks the class, and then checks it by hand.
const TURNS: usize = 3;
const LESSONS: usize = 11;

/// Writes the solutions of Part I into `folder`, with a statement in every function that is this
/// student's alone. So no two students' code is compiled to the same thing.
fn hand_in(course: &Path, folder: &Path, student: usize) {
    let solutions = course.join("solutions");
    for file in files_under(&solutions) {
        let name = file.strip_prefix(&solutions).unwrap();
        let lesson = name.to_str().unwrap().split('-').next().unwrap();
        let is_marked = lesson.parse().is_ok_and(|number: usize| number <= LESSONS);
        let code = fs::read_to_string(&file).unwrap_or_default();
        let is_own = is_marked && exercises(course, name).any(|mark| code.contains(&mark));
        if is_own {
            let own = |line: &str| {
                let opens = line.contains("fn ") && !line.contains("const ") && line.ends_with('{');
                let statement = format!(" std::hint::black_box({student});");
                format!("{line}{}\n", if opens { &statement } else { "" })
            };
            let copy = folder.join("lessons").join(name);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::write(
                copy,
                String::from_iter(code.lines().map(own)) + &format!("// {student}\n"),
            )
            .unwrap();
        }
    }
}

/// The line that opens each exercise of the lesson in which `file` is.
fn exercises(course: &Path, file: &Path) -> impl Iterator<Item = String> {
    let lesson = course.join("tests").join(file.iter().next().unwrap());
    let plan = fs::read_to_string(lesson.join("lesson.toml")).unwrap();
    let ids = plan.lines().filter_map(|line| line.strip_prefix("id = "));
    Vec::from_iter(ids.map(|id| format!("// ANCHOR: {}\n", id.trim_matches('"')))).into_iter()
}

/// Seconds, and the most megabytes that the marker held in memory and on disk.
fn grade(course: &Path, students: usize) -> [f64; 3] {
    let class = format!("../class-{students}");
    for student in 0..students {
        hand_in(
            course,
            &course.join(&class).join(student.to_string()),
            student,
        );
    }
    let args = format!("grade {class} --lessons 1..{LESSONS} --csv ../marks.csv");
    let grade = command(course.join("target/debug/ludus"), course, &args);
    let (mut memory, mut disk) = (0, 0);
    let marking = thread::spawn(|| time(grade, "out of").1);
    while !marking.is_finished() {
        memory = memory.max(most_memory(&course.join("target/debug/ludus-grade")).unwrap_or(0));
        disk = disk.max(size(&course.join("target/ludus/marker")));
        thread::sleep(Duration::from_secs(5));
    }
    let sheet = fs::read_to_string(course.join("../marks.csv")).unwrap();
    let full = sheet.lines().filter(|line| line.ends_with(",77,,,"));
    assert_eq!(
        full.count(),
        students,
        "not everybody has full marks:\n{sheet}"
    );
    [
        marking.join().unwrap(),
        memory as f64 / 1e6,
        disk as f64 / 1e6,
    ]
}

/// Of the running `program`, so far, in bytes.
fn most_memory(program: &Path) -> Option<u64> {
    let mut processes = fs::read_dir("/proc")
        .ok()?
        .flatten()
        .map(|entry| entry.path());
    let own =
        processes.find(|own| fs::read_link(own.join("exe")).is_ok_and(|exe| exe == program))?;
    let status = fs::read_to_string(own.join("status")).ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(1024 * line.split_whitespace().next()?.parse::<u64>().ok()?)
}

fn size(folder: &Path) -> u64 {
    let files = files_under(folder).into_iter();
    files.flat_map(fs::metadata).map(|facts| facts.len()).sum()
}

/// Seconds to put one student's work into the course, and check each lesson.
fn check(course: &Path, student: usize) -> f64 {
    hand_in(course, course, student);
    let check = |lesson| {
        let args = format!("check {lesson} --json");
        time(
            command(course.join("target/debug/ludus"), course, &args),
            "\"solved\"",
        )
        .1
    };
    (1..=LESSONS).map(check).sum()
}

fn main() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let course = &folder.path().join("course");
    let ludus = env!("CARGO_BIN_EXE_ludus-under-test");
    time(command(ludus, folder.path(), "init course"), "");
    time(cargo(course, "build"), "Finished");
    let [first, ..] = grade(course, 1);
    check(course, CLASS);

    let (mut marked, mut by_hand) = (Vec::new(), Vec::new());
    for _ in 0..TURNS {
        marked.push(grade(course, CLASS));
        by_hand.push((0..CLASS).map(|student| check(course, student)).sum());
    }
    let [time, memory, disk] = [0, 1, 2].map(|at| median(marked.iter().map(|it| it[at]).collect()));
    let by_hand = median(by_hand);
    println!("The first use, with one student, took {first:.1} s.");
    heading();
    row(
        &format!("{CLASS} students, beside {CLASS} checks in turn"),
        time,
        by_hand,
    );
    let [more_time, more_memory, more_disk] = grade(course, 3 * CLASS);
    let title = format!("{} students, beside {CLASS}", 3 * CLASS);
    row(&title, more_time, time);
    println!(
        "Memory: {more_memory:.1} MB beside {memory:.1} MB, {:.2}",
        more_memory / memory
    );
    println!(
        "Disk: {more_disk:.0} MB beside {disk:.0} MB, {:.2}",
        more_disk / disk
    );
}
