//! A temporary class, and what marking it gives.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use flate2::Compression;
use flate2::write::GzEncoder;
use ludus_e2e::files_under;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const LIB: &str = "lessons/01-types/src/lib.rs";
/// The body of exercise 3 of lesson 1. Exercise 4's check does not use it.
const FORMULA: &str = "(y - 1) * 8 + (x - 1)";
pub const OWN_FORMULA: &str = "8 * y + x - 9";
pub const WRONG: &str = "y * 8 + x";
pub const GUESS: &str = "lessons/05b-guess";

pub fn course() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap()
}

/// One student's files, by path.
#[derive(Clone, Default)]
pub struct Work(pub BTreeMap<String, Vec<u8>>);

impl Work {
    /// Lesson 1 solved, with this body for exercise 3.
    pub fn with_body(body: &str) -> Self {
        Self::default().solved("01-types").edit(LIB, FORMULA, body)
    }

    /// Project 5b, unlike its solution. No two with different `names` have the same code.
    pub fn project(name: &str) -> Self {
        let answer = course().join("tests/05b-guess/answers/chatty");
        let work = Self::default().folder(GUESS, &answer);
        work.begin_with(&format!("let _ = {name:?};"))
    }

    /// Puts a statement at the start of project 5b.
    pub fn begin_with(self, code: &str) -> Self {
        let main = format!("{GUESS}/src/main.rs");
        self.edit(&main, "fn main() {", &format!("fn main() {{ {code}"))
    }

    /// Gives project 5b a manifest that ends with `rest`.
    pub fn with_manifest(self, rest: &str) -> Self {
        let start = "[package]\nname = 'mine'\nedition = '2021'\n[dependencies]\n";
        self.file(&format!("{GUESS}/Cargo.toml"), format!("{start}{rest}"))
    }

    /// Adds all of `folder`, as `name`.
    pub fn folder(mut self, name: &str, folder: &Path) -> Self {
        for file in files_under(folder) {
            let inside = file.strip_prefix(folder).unwrap().to_str().unwrap();
            let path = format!("{name}/{}", inside.replace('\\', "/"));
            self.0.insert(path, fs::read(&file).unwrap());
        }
        self
    }

    /// Adds the solution's code. A lesson needs no manifest to be marked.
    pub fn solved(self, id: &str) -> Self {
        ["src", "drills"].iter().fold(self, |work, part| {
            let solution = course().join("solutions").join(id).join(part);
            work.folder(&format!("lessons/{id}/{part}"), &solution)
        })
    }

    pub fn file(mut self, path: &str, contents: impl AsRef<[u8]>) -> Self {
        self.0.insert(path.to_owned(), contents.as_ref().to_vec());
        self
    }

    #[track_caller]
    pub fn edit(self, path: &str, old: &str, new: &str) -> Self {
        let text = String::from_utf8(self.0[path].clone()).unwrap();
        assert!(text.contains(old), "{path} lacks {old}");
        self.file(path, text.replacen(old, new, 1))
    }

    pub fn renamed(self, rename: impl Fn(&str) -> String) -> Self {
        Self(
            self.0
                .into_iter()
                .map(|(path, bytes)| (rename(&path), bytes))
                .collect(),
        )
    }

    /// The same files, in a folder.
    pub fn under(self, folder: &str) -> Self {
        self.renamed(|path| format!("{folder}/{path}"))
    }

    /// What is in one folder.
    pub fn inside(mut self, folder: &str) -> Self {
        self.0.retain(|path, _| path.starts_with(folder));
        self.renamed(|path| path[folder.len() + 1..].to_owned())
    }

    pub fn zipped(&self) -> Vec<u8> {
        self.zipped_in(2026, |_| {})
    }

    /// With every file dated in `year`, and whatever `more` adds.
    pub fn zipped_in(&self, year: u16, more: impl Fn(&mut ZipWriter<Cursor<Vec<u8>>>)) -> Vec<u8> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let date = zip::DateTime::from_date_and_time(year, 1, 1, 0, 0, 0).unwrap();
        let options = SimpleFileOptions::default().compression_level(Some(1));
        for (path, contents) in &self.0 {
            zip.start_file(path, options.last_modified_time(date))
                .unwrap();
            zip.write_all(contents).unwrap();
        }
        more(&mut zip);
        zip.finish().unwrap().into_inner()
    }

    /// As a tar.gz.
    pub fn tarred(&self) -> Vec<u8> {
        let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
        for (path, contents) in &self.0 {
            let mut header = tar::Header::new_gnu();
            header.set_size(contents.len() as u64);
            tar.append_data(&mut header, path, &contents[..]).unwrap();
        }
        tar.into_inner().unwrap().finish().unwrap()
    }

    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

pub struct Class(TempDir);

pub struct Marked {
    pub table: String,
    pub heading: Vec<String>,
    /// By student: the other cells.
    pub rows: BTreeMap<String, Vec<String>>,
}

impl Class {
    pub fn new() -> Self {
        let class = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        fs::create_dir(class.path("")).unwrap();
        class
    }

    /// In the class's folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.beside("class").join(name)
    }

    /// Outside it.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn folder(&self, name: &str, work: Work) {
        for (path, contents) in work.0 {
            let file = self.path(name).join(path);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, contents).unwrap();
        }
    }

    /// Leaves a file in the class's folder.
    pub fn put(&self, name: &str, contents: impl AsRef<[u8]>) {
        self.folder("", Work::default().file(name, contents));
    }

    pub fn zip(&self, name: &str, work: Work) {
        self.put(name, work.zipped());
    }

    /// It runs beside the class's folder, which is called `class`.
    pub fn command(&self, args: &str) -> Command {
        self.start("grade", args)
    }

    pub fn start(&self, verb: &str, args: &str) -> Command {
        let mut grade = Command::new(env!("CARGO_BIN_EXE_ludus-grade"));
        grade
            .arg(course())
            .arg(verb)
            .args(args.split(' '))
            .current_dir(self.0.path());
        if !cfg!(target_os = "linux") && !args.contains("--no-sandbox") {
            grade.arg("--no-sandbox");
        }
        grade
    }

    pub fn mark(&self, options: &str) -> Marked {
        self.marked_by(self.command(&format!("class --csv marks.csv {options}")))
    }

    pub fn marked_by(&self, mut command: Command) -> Marked {
        let table = success(command.output().unwrap());
        let bytes = fs::read(self.beside("marks.csv")).unwrap();
        let mut sheet = csv::Reader::from_reader(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap());
        let heading = sheet.headers().unwrap().iter().map(str::to_owned).collect();
        let rows = sheet.deserialize::<Vec<String>>().map(Result::unwrap);
        let rows = rows.map(|mut cells| (cells.remove(0), cells)).collect();
        Marked {
            table,
            heading,
            rows,
        }
    }
}

#[track_caller]
pub fn success(output: Output) -> String {
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

impl Marked {
    /// Checks a student's marks in each lesson, their total, and that the notes hold `note`.
    #[track_caller]
    pub fn has(&self, student: &str, marks: &[usize], note: &str) -> &Self {
        let wanted = marks.iter().copied().chain([marks.iter().sum()]);
        self.has_cells(
            student,
            &Vec::from_iter(wanted.map(|n| n.to_string())),
            note,
        )
    }

    /// The same for a student who has no mark at all.
    #[track_caller]
    pub fn lacks(&self, student: &str, note: &str) -> &Self {
        self.has_cells(student, &vec![""; self.heading.len() - 4], note)
    }

    #[track_caller]
    pub fn has_cells(&self, student: &str, wanted: &[impl AsRef<str>], note: &str) -> &Self {
        let (cells, [notes, ..]) = self.row(student);
        let wanted = Vec::from_iter(wanted.iter().map(AsRef::as_ref));
        assert_eq!(cells, wanted, "{student}: {notes}");
        assert!(notes.contains(note), "{student}: {notes}");
        assert_eq!(notes.is_empty(), note.is_empty(), "{student}: {notes}");
        self
    }

    /// Their marks and total, and then their `notes`, `id` and `late`.
    #[track_caller]
    pub fn row(&self, student: &str) -> (&[String], &[String; 3]) {
        let row = self
            .rows
            .get(student)
            .and_then(|row| row.split_last_chunk());
        row.unwrap_or_else(|| panic!("no {student} in\n{}", self.table))
    }
}
