//! A temporary course, and ways to act in it as a learner does.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ludus_e2e::files_under;
use tempfile::TempDir;

use crate::warm::FRESH;

pub const LUDUS: &str = env!("CARGO_BIN_EXE_ludus-under-test");
const DEV: &str = env!("CARGO_BIN_EXE_dev-under-test");
pub const LIB: &str = "lessons/01-types/src/lib.rs";
/// The reference body of exercise 3 of lesson 1, which many tests replace.
pub const FORMULA: &str = "(y - 1) * 8 + (x - 1)";
/// The folders that have a folder for each lesson.
const BY_LESSON: [&str; 3] = ["lessons", "solutions", "tests"];
/// What a small course leaves out, apart from lessons. The runner reads none of it.
const UNREAD: [&str; 3] = ["book", "runner", "tools"];

pub struct Course {
    pub root: PathBuf,
    _folder: TempDir,
}

/// A finished command.
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    /// Both streams, with every run of white space made one space.
    pub all: String,
}

impl Course {
    /// The whole course, as after a first check. Prefer [`Self::of`], which is much cheaper.
    pub fn new() -> Self {
        Self::named("course")
    }

    pub fn named(name: &str) -> Self {
        Self::cold(name).warmed()
    }

    /// The whole course, in which nothing has ever been built.
    pub fn cold(name: &str) -> Self {
        let course = Self::empty(name);
        run(Command::new(LUDUS).arg("init").arg(&course.root)).exits(0);
        course
    }

    /// Only these lessons and those that they are built on, as after a first check. It has no book
    /// and no source of the runner, so cargo works in `lessons/` but not in the course's own folder.
    pub fn of(lessons: &[&str]) -> Self {
        let (course, kept) = (Self::empty("course"), with_earlier(lessons));
        let is_dropped = |id: &str| id.starts_with(char::is_numeric) && !kept.contains(id);
        for (file, bytes) in FRESH.iter() {
            let mut parts = file.iter().map(|part| part.to_str().unwrap());
            let (top, inner) = (parts.next().unwrap(), parts.next().unwrap_or_default());
            if !(UNREAD.contains(&top) || BY_LESSON.contains(&top) && is_dropped(inner)) {
                let path = course.root.join(file);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, bytes).unwrap();
            }
        }
        let workspace = course.read("lessons/Cargo.toml");
        let lines = workspace.split_inclusive('\n');
        let lines = lines.filter(|line| !is_dropped(line.trim().trim_matches(['"', ','])));
        course.write("lessons/Cargo.toml", &String::from_iter(lines));
        course.warmed()
    }

    /// A course of lessons 1 to 3.
    pub fn small() -> Self {
        Self::of(&["01-types", "02-loops", "03-input-loop"])
    }

    /// A small course, [`Self::answered`] with this body.
    pub fn with_body(body: &str) -> Self {
        Self::small().answered(body)
    }

    /// Solves lesson 1, except that exercise 3 has this body.
    pub fn answered(self, body: &str) -> Self {
        self.solve("01-types");
        self.edit(LIB, FORMULA, body);
        self
    }

    /// A place for a course, with nothing in it.
    pub fn empty(name: &str) -> Self {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Self {
            root: folder.path().join(name),
            _folder: folder,
        }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root.join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} lacks {old}");
        self.write(file, &text.replacen(old, new, 1));
    }

    /// Copies the solution's code over the learner's.
    pub fn solve(&self, id: &str) {
        for part in ["src", "drills"] {
            let solution = self.path(&format!("solutions/{id}/{part}"));
            if solution.exists() {
                copy(&solution, &self.path(&format!("lessons/{id}/{part}")));
            }
        }
    }

    /// A shell script, to stand in for cargo.
    #[cfg(unix)]
    pub fn script(&self, code: &str) -> PathBuf {
        use std::os::unix::fs::PermissionsExt;

        self.write("script", &format!("#!/bin/sh\n{code}\n"));
        fs::set_permissions(self.path("script"), fs::Permissions::from_mode(0o755)).unwrap();
        self.path("script")
    }

    /// The numbered lessons.
    pub fn lesson_ids(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("solutions")).unwrap();
        let mut ids: Vec<_> = entries
            .map(|e| e.unwrap().file_name().into_string().unwrap())
            .collect();
        ids.retain(|id| id.find('-') == Some(2));
        ids.sort();
        ids
    }

    /// A program started in the course, with none of this machine's build settings.
    pub fn start(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(args.split_whitespace())
            .current_dir(&self.root)
            .stdin(Stdio::null());
        for name in SETTINGS {
            command.env_remove(name);
        }
        command
    }

    /// `dev` is started directly, because `ludus` would build it again in every course.
    pub fn command(&self, args: &str) -> Command {
        match args.strip_prefix("dev ") {
            Some(args) => self.start(DEV, args),
            None => self.start(LUDUS, args),
        }
    }

    /// A command whose cargo fails if it goes online. `CARGO_NET_OFFLINE` would stop it from trying,
    /// and a learner who has no network has not set that.
    pub fn unplugged(&self, args: &str) -> Run {
        let mut command = self.command(args);
        command.env("CARGO_HTTP_PROXY", "unplugged://cable");
        run(command.env("CARGO_NET_RETRY", "0"))
    }

    pub fn ludus(&self, args: &str) -> Run {
        run(&mut self.command(args))
    }

    pub fn cargo(&self, args: &str) -> Run {
        run(&mut self.start(env!("CARGO"), args))
    }

    pub fn state(&self, lesson: &str) -> String {
        self.ludus(&format!("check {lesson} --json")).json()["lessons"][0]["state"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// The programs that were built in this course and are running now.
    #[cfg(target_os = "linux")]
    pub fn running(&self) -> Vec<PathBuf> {
        let processes = fs::read_dir("/proc").unwrap().flatten();
        let programs =
            processes.filter_map(|process| fs::read_link(process.path().join("exe")).ok());
        let root = self.root.canonicalize().unwrap();
        programs
            .filter(|program| program.starts_with(&root))
            .collect()
    }
}

/// These lessons, and each one that their manifests lead to.
fn with_earlier(lessons: &[&str]) -> BTreeSet<String> {
    let (mut found, mut unread) = (BTreeSet::new(), lessons.to_vec());
    while let Some(id) = unread.pop() {
        if found.insert(id.to_owned()) {
            let manifest = FRESH.get(Path::new(&format!("solutions/{id}/Cargo.toml")));
            let words = str::from_utf8(manifest.expect(id)).unwrap().split('"');
            let paths = words.filter_map(|word| word.strip_prefix("../"));
            unread.extend(paths.filter(|path| path.starts_with(char::is_numeric)));
        }
    }
    found
}

pub const SETTINGS: [&str; 7] = [
    "CARGO_INCREMENTAL",
    "CARGO_TARGET_DIR",
    "CARGO_BUILD_TARGET",
    "CARGO_BUILD_BUILD_DIR",
    "CARGO_TERM_COLOR",
    "CLICOLOR_FORCE",
    "NO_COLOR",
];

pub fn run(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let out = String::from_utf8_lossy(&output.stdout).into_owned();
    let all = format!("{out} {}", String::from_utf8_lossy(&output.stderr));
    Run {
        code: output.status.code(),
        all: all.split_whitespace().collect::<Vec<_>>().join(" "),
        out,
    }
}

impl Run {
    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, Some(code), "{}", self.all);
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.all.contains(words), "no {words:?} in: {}", self.all);
        self
    }

    #[track_caller]
    pub fn never_says(&self, words: &str) -> &Self {
        assert!(!self.all.contains(words), "{words:?} in: {}", self.all);
        self
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).expect(&self.all)
    }
}

/// Every file in a folder, by its path from there.
pub fn contents(root: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let read = |file: PathBuf| {
        let name = file.strip_prefix(root).unwrap().to_owned();
        (name, fs::read(&file).unwrap())
    };
    files_under(root).into_iter().map(read).collect()
}

/// Copies a folder with its dates, which cargo reads.
pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        if source.is_dir() {
            copy(&source, &target);
        } else {
            fs::copy(&source, &target).unwrap();
            let date = entry.metadata().unwrap().modified().unwrap();
            File::options()
                .append(true)
                .open(target)
                .unwrap()
                .set_modified(date)
                .unwrap();
        }
    }
}

/// The deadline only keeps a broken runner from hanging the tests. It measures nothing.
#[cfg(unix)]
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    use std::time::{Duration, Instant};

    let deadline = Instant::now() + Duration::from_secs(120);
    while !holds() {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    true
}
