//! The watch screen, through a real pseudo-terminal.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};
use std::{env, fs, thread};

use ludus_e2e::files_under;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::Color::Idx;

use crate::course::{Course, FORMULA, LIB, LUDUS, SETTINGS, contents, eventually, run};
use crate::screenshot;

struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    display: Arc<Mutex<vt100::Parser>>,
    /// The terminal's modes before the runner started.
    modes: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        cols,
        rows,
        ..PtySize::default()
    }
}

fn ludus(course: &Course) -> CommandBuilder {
    let mut command = CommandBuilder::new(LUDUS);
    command.cwd(&course.root);
    SETTINGS.iter().for_each(|name| command.env_remove(name));
    for name in ["VISUAL", "EDITOR", "TERM_PROGRAM"] {
        command.env_remove(name);
    }
    command.env("TERM", "xterm-256color");
    command
}

impl Terminal {
    fn open(course: &Course, settings: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let modes = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = ludus(course);
        settings
            .iter()
            .for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();

        let display = Arc::new(Mutex::new(vt100::Parser::new(24, 80, 0)));
        let (mut output, parser) = (
            pair.master.try_clone_reader().unwrap(),
            Arc::clone(&display),
        );
        thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                parser.lock().unwrap().process(&buffer[..length]);
            }
        });
        let keys = pair.master.take_writer().unwrap();
        Self {
            pty: pair.master,
            keys,
            child,
            display,
            modes,
        }
    }

    fn screen(&self) -> vt100::Screen {
        self.display.lock().unwrap().screen().clone()
    }

    #[track_caller]
    fn until(&self, holds: impl Fn(&str) -> bool) {
        assert!(
            eventually(|| holds(&self.screen().contents())),
            "\n{}",
            self.screen().contents()
        );
    }

    #[track_caller]
    fn shows(&self, words: &str) {
        self.until(|screen| screen.contains(words));
    }

    fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    fn resize(&self, cols: u16, rows: u16) {
        self.display
            .lock()
            .unwrap()
            .screen_mut()
            .set_size(rows, cols);
        self.pty.resize(size(cols, rows)).unwrap();
    }

    #[track_caller]
    fn ends_restored(mut self) {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()));
        assert!(self.child.wait().unwrap().success());
        assert!(eventually(
            || !self.screen().alternate_screen() && !self.screen().hide_cursor()
        ));
        assert_eq!(format!("{:?}", self.pty.get_termios().unwrap()), self.modes);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn a_whole_lesson_by_saves_and_single_keys() {
    let course = Course::of(&["02-loops", "03-input-loop", "04-turns"]);
    let mut terminal = Terminal::open(&course, &[]);
    terminal.shows("Read chapter 1");
    terminal.shows("error[E0384]");
    terminal.press("n");
    terminal.shows("Solve this lesson first");

    terminal.press("h");
    terminal.shows("Hint 1 of 3");
    terminal.press("h");
    terminal.shows("Hint 2 of 3");
    course.edit(
        "lessons/01-types/drills/mutable.rs",
        "let discs",
        "let mut discs",
    );
    terminal.until(|screen| screen.contains("✗ 2 signature") && screen.contains("Exercise 2,"));

    course.solve("01-types");
    terminal.shows("Solved. Press r");
    terminal.press("r");
    terminal.shows("Press Enter to go back");
    assert!(terminal.screen().contents().contains("Welcome, Mika!"));
    terminal.press("\r");
    terminal.shows("Solved. Press r");

    terminal.press("n");
    terminal.shows("Read chapter 2");
    terminal.press("l");
    terminal.shows("> · 02-loops");
    terminal.press("\x1b[B\x1b[B\r");
    terminal.shows("Read chapter 4");
    course.edit(LIB, FORMULA, "x + y");
    terminal.shows("✗ 3 square_number");
    terminal.press("q");
    terminal.ends_restored();
}

#[test]
fn coming_back_brings_a_warm_up_that_changes_nothing() {
    let course = Course::small();
    course.ludus("hint 1").exits(0);
    course.solve("01-types");
    course.ludus("check 1").exits(0);
    let mut terminal = Terminal::open(&course, &[]);
    terminal.shows("Read chapter 2");
    assert!(!terminal.screen().contents().contains("Welcome back"));
    terminal.press("q");
    terminal.ends_restored();

    let then = SystemTime::now() - Duration::from_secs(9 * 24 * 60 * 60 + 60);
    for file in files_under(&course.path("lessons")) {
        let file = fs::File::options().append(true).open(file).unwrap();
        file.set_modified(then).unwrap();
    }
    let kept = || ["lessons", ".ludus"].map(|it| contents(&course.path(it)));
    let (before, states) = (kept(), course.ludus("list --json").out);
    let mut terminal = Terminal::open(&course, &[]);
    terminal.shows("Welcome back. 9 days ago you solved 01-types.");
    terminal.shows("`mutable`");
    terminal.press("w");
    terminal.shows("This is a fresh copy");
    let copy = files_under(&course.path("target/ludus/warm-up")).remove(0);
    let starter = fs::read_to_string(&copy).unwrap();
    fs::write(copy, starter.replace("let discs", "let mut discs")).unwrap();
    terminal.shows("Press Enter to go back");
    terminal.press("\r");
    terminal.shows("Welcome back");
    terminal.press("w");
    terminal.shows("Warmed up.");
    assert!(kept() == before);
    assert_eq!(course.ludus("list --json").out, states);
}

#[test]
fn e_opens_the_failing_line_in_the_learners_editor() {
    let course = Course::with_body("\noops");
    let line = 1 + course.read(LIB).lines().position(|l| l == "oops").unwrap();
    let script = course.script("read keys; echo \"$keys $@\" > opened");
    fs::rename(script, course.path("nano")).unwrap();
    let editor = format!("'{}' --quiet", course.path("nano").display());
    let settings = [("VISUAL", editor.as_str()), ("EDITOR", "absent")];
    let mut terminal = Terminal::open(&course, &settings);
    terminal.shows("cannot find value `oops`");
    terminal.press("e");
    assert!(eventually(|| !terminal.screen().alternate_screen()));
    terminal.press("typed\r");
    assert!(eventually(|| terminal.screen().alternate_screen()));
    let file = course.path(LIB).canonicalize().unwrap();
    let opened = format!("typed --quiet +{line} {}\n", file.display());
    assert_eq!(course.read("opened"), opened);
    terminal.press("q");
    terminal.ends_restored();

    for (editor, words) in [("", "Set EDITOR"), ("absent", "cannot start absent")] {
        let mut terminal = Terminal::open(&course, &[("EDITOR", editor)]);
        terminal.shows("cannot find value `oops`");
        terminal.press("e");
        terminal.shows(words);
    }
}

#[test]
fn paths_are_links_only_on_a_terminal_that_has_them() {
    let course = Course::with_body("0");
    let link = "/lessons/01-types/src/lib.rs\x1b\\lessons/01-types/src/lib.rs\x1b]8;;";
    for (setting, has_links) in [("1", true), ("0", false)] {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut command = ludus(&course);
        command.arg("check");
        command.env("FORCE_HYPERLINK", setting);
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        // Linux ends a terminal's output with an error.
        let _ = (pair.master.try_clone_reader().unwrap()).read_to_end(&mut output);
        child.wait().unwrap();
        let output = String::from_utf8(output).unwrap();
        assert!(output.contains("Exercise 3"), "{output}");
        assert_eq!(output.contains(link), has_links, "{output:?}");
    }
    let piped = run(course.command("check").env("FORCE_HYPERLINK", "1"));
    piped.says("Exercise 3").never_says("\x1b");
}

#[test]
fn a_project_can_be_done_or_left_for_later() {
    let course = Course::new();
    for lesson in ["1", "2", "3", "4", "5", "5a"] {
        course.ludus(&format!("skip {lesson}")).exits(0);
    }
    let mut terminal = Terminal::open(&course, &[]);
    terminal.shows("press n to go on without it");
    terminal.shows("Hello, world!");
    course.edit("lessons/05b-guess/src/main.rs", "Hello, world!", "Is it 7?");
    terminal.shows("✓ 1 first_guess");
    terminal.press("n");
    terminal.shows("Read chapter 6");

    // An editor writes a lock file for every project that it is shown. That is no save.
    course.write("lessons/25a-poker/Cargo.lock", "");
    course.solve("05b-guess");
    terminal.shows("Solved. Press r");
    terminal.press("l");
    terminal.shows("> ✓ 05b-guess");
}

/// `LUDUS_BOOK=update` draws the picture again.
#[test]
fn the_readme_shows_the_real_screen() {
    let course = Course::new();
    for id in &course.lesson_ids()[..7] {
        course.solve(id);
    }
    let call = "run_length(board, next, towards, mover)";
    course.edit(
        "lessons/07-flipping/src/lib.rs",
        &format!("{call}?"),
        &format!("{call}.unwrap_or(0)"),
    );
    let terminal = Terminal::open(&course, &[]);
    terminal.shows("no black disc to close it");

    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../book/src/pictures/watch.svg"
    );
    let drawn = || screenshot::svg(&terminal.screen());
    terminal.until(|screen| screen.contains("q quit") && !screen.contains("Checking"));
    if env::var("LUDUS_BOOK").is_ok_and(|value| value == "update") {
        fs::write(path, drawn()).unwrap();
    }
    let stored = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(
        eventually(|| drawn() == stored),
        "watch.svg is out of date. The screen is:\n{}",
        terminal.screen().contents()
    );
}

#[test]
fn the_first_build_shows_progress_and_can_be_left() {
    let course = Course::cold("course");
    let mut terminal = Terminal::open(&course, &[]);
    terminal.shows("Checking… built ");
    terminal.press("\x03");
    terminal.ends_restored();
    course.ludus("check").exits(1).says("error[E0384]");
}

#[test]
fn a_save_by_rename_is_seen_even_with_the_same_size_and_date() {
    let course = Course::with_body("(x - 1) * 8 + (y - 1)");
    let mut terminal = Terminal::open(&course, &[]);
    terminal.shows("x and y are swapped");
    course.write(
        "saved",
        &course.read(LIB).replace("(x - 1) * 8 + (y - 1)", FORMULA),
    );
    let date = fs::metadata(course.path(LIB)).unwrap().modified().unwrap();
    fs::File::open(course.path("saved"))
        .unwrap()
        .set_modified(date)
        .unwrap();
    fs::rename(course.path("saved"), course.path(LIB)).unwrap();
    terminal.shows("Solved.");

    // No change under `tests/` is watched for, so only the key can bring this verdict.
    course.edit("tests/01-types/checks.rs", ".expect(19)", ".expect(20)");
    terminal.press("c");
    terminal.shows("expected  20");
}

#[cfg(target_os = "linux")]
#[test]
fn a_save_cancels_the_check_that_is_running() {
    // Left running, this check would see the file `go`, and leave a second mark.
    let marks =
        "let mark = |name| std::fs::write(format!(\"../../../../../{name}\"), \"\").unwrap();";
    let body = format!(
        "{marks} mark(\"began\"); while !std::fs::exists(\"../../../../../go\").unwrap() {{}} mark(\"ended\"); 9"
    );
    let course = Course::with_body(&body);
    let terminal = Terminal::open(&course, &[]);
    assert!(eventually(|| course.path("began").exists()));
    course.edit(LIB, &body, FORMULA);
    terminal.until(|screen| {
        assert!(
            !screen.contains("still running"),
            "the old verdict was shown"
        );
        screen.contains("Solved.")
    });
    course.write("go", "");
    assert!(course.running().is_empty() && !course.path("ended").exists());
}

#[test]
fn the_screen_fits_any_size_and_scrolls() {
    let course = Course::with_body("\"text\"");
    let mut terminal = Terminal::open(&course, &[("NO_COLOR", "1")]);
    let keys_on_row = |row| {
        move |screen: &str| {
            screen
                .lines()
                .nth(row)
                .is_some_and(|line| line.starts_with("h hint"))
        }
    };
    terminal.shows("mismatched types");
    terminal.until(keys_on_row(23));
    let screen = terminal.screen();
    assert!(screen.contents().starts_with("01-types"));
    let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    assert!(
        cells
            .all(|(row, column)| screen.cell(row, column).unwrap().fgcolor()
                == vt100::Color::Default)
    );

    terminal.resize(50, 9);
    terminal.until(keys_on_row(8));
    terminal.shows("press the down arrow");
    terminal.press("\x1b[6~\x1b[6~");
    terminal.shows("press the up arrow");
    terminal.resize(120, 40);
    terminal.until(keys_on_row(39));
    terminal.shows("mismatched types");
    terminal.press("q");
    terminal.ends_restored();
}

#[test]
fn a_signal_restores_the_terminal() {
    let course = Course::with_body("loop {}");
    for signal in ["-TERM", "-INT", "-HUP"] {
        let terminal = Terminal::open(&course, &[]);
        terminal.shows("Checking…");
        let id = terminal.child.process_id().unwrap();
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill {signal} {id}")])
                .status()
                .unwrap()
                .success()
        );
        terminal.ends_restored();
        #[cfg(target_os = "linux")]
        assert!(course.running().is_empty());
    }
}

#[test]
fn closing_the_window_ends_the_runner() {
    let course = Course::with_body("loop {}");
    let pair = native_pty_system().openpty(size(80, 24)).unwrap();
    let mut child = pair.slave.spawn_command(ludus(&course)).unwrap();
    let (mut output, mut seen) = (pair.master.try_clone_reader().unwrap(), Vec::new());
    while !String::from_utf8_lossy(&seen).contains("Checking…") {
        let mut byte = [0];
        output.read_exact(&mut byte).unwrap();
        seen.extend(byte);
    }
    drop((output, pair));
    let ended = eventually(|| child.try_wait().unwrap().is_some());
    assert!(ended, "{:?}", child.kill());
}

#[test]
fn p_plays_their_own_othello_in_which_black_is_black() {
    let course = Course::of(&["11-command-line"]).answered(FORMULA);
    course.edit(LIB, "format!(\"Welcome,", "format!(\"Ahoy,");
    let mut terminal = Terminal::open(&course, &[]);
    terminal.shows("✗ 6 greeting");
    terminal.press("p");
    terminal.shows("Your name:");
    terminal.press("Mika\r\r");
    terminal.shows("Ahoy, Mika!");
    terminal.shows("Your discs cover");

    // Each square is two narrow characters, in colours that no theme changes.
    let screen = terminal.screen();
    let rows = Vec::from_iter(screen.rows(0, 80));
    let row = rows.iter().rposition(|row| row.starts_with("4 ")).unwrap();
    let square = |x: u16| screen.cell(row as u16, 2 * x).unwrap();
    assert!((1..=8).all(|x| !square(x).is_wide() && square(x).bgcolor() == Idx(28)));
    assert_eq!([4, 5].map(|x| square(x).contents()), ["●", "●"]);
    assert_eq!([4, 5].map(|x| square(x).fgcolor()), [Idx(231), Idx(16)]);

    terminal.press("quit\r");
    terminal.shows("Press Enter to go back");
    terminal.press("\r");
    terminal.shows("✗ 6 greeting");
    terminal.press("q");
    terminal.ends_restored();
}

#[test]
fn ctrl_c_stops_the_learners_program_and_not_the_screen() {
    let course = Course::with_body("0");
    course.write(
        "lessons/01-types/src/main.rs",
        "fn main() { println!(\"spinning\"); loop {} }",
    );
    let mut terminal = Terminal::open(&course, &[]);
    terminal.shows("✗ 3 square_number");
    terminal.press("r");
    terminal.shows("spinning");
    terminal.press("\x03");
    terminal.shows("Press Enter to go back");
    terminal.press("\r");
    terminal.shows("✗ 3 square_number");
    terminal.press("q");
    terminal.ends_restored();
}

#[test]
#[ignore = "slow: it builds a project's checks"]
fn a_project_cannot_reach_the_learners_terminal() {
    let course = Course::of(&["05b-guess"]);
    let main = "fn main() { std::fs::File::open(\"/dev/tty\").unwrap(); println!(\"Is it 50?\"); }";
    course.write("lessons/05b-guess/src/main.rs", main);
    let pair = native_pty_system().openpty(size(200, 50)).unwrap();
    let mut command = ludus(&course);
    command.args(["check", "5b"]);
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut said = Vec::new();
    // On Linux, the end of a terminal's output is an error.
    let _ = pair
        .master
        .try_clone_reader()
        .unwrap()
        .read_to_end(&mut said);
    child.wait().unwrap();
    let said = String::from_utf8_lossy(&said);
    assert!(said.contains("with a panic at"), "{said}");
}
