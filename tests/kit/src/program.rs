//! Runs a finished game as a script would, for the solutions' own tests.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

const END_OF_INPUT: &str = "(end of input)";

/// How a program ended.
#[derive(Debug)]
pub struct Run {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    /// Its standard output.
    pub out: String,
    /// Its standard error.
    pub err: String,
}

/// Runs `command` to its end, with `input` as its standard input.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The program may rightly stop reading early.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// What a person's screen shows if they type one of `answers` at each `prompt`, and then end the
/// input. The program must exit with 0.
pub fn session(command: &mut Command, prompt: &str, answers: &[&str]) -> String {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut screen = Vec::new();
    for answer in answers {
        while !screen.ends_with(prompt.as_bytes()) {
            let mut byte = [0];
            output.read_exact(&mut byte).expect("another prompt");
            screen.extend(byte);
        }
        writeln!(input, "{answer}").unwrap();
        writeln!(screen, "{answer}").unwrap();
    }
    drop(input);
    output.read_to_end(&mut screen).unwrap();
    assert!(child.wait().unwrap().success());
    String::from_utf8(screen).unwrap()
}

/// What one of the first lessons' games shows for a `seed` and these `answers`, which have a `|`
/// between them, and end it.
///
/// It must also end calmly if the input ends at any earlier question, with or without nonsense.
pub fn small_game(program: &str, seed: u64, answers: &str) -> String {
    let answers = Vec::from_iter(answers.split('|'));
    let play = |answers: &[&str], nonsense: &[u8]| {
        let lines = String::from_iter(answers.iter().map(|answer| format!("{answer}\n")));
        let mut game = Command::new(program);
        game.args(["--seed", &seed.to_string()]);
        run(&mut game, [lines.as_bytes(), nonsense].concat()).exits(0)
    };
    let nonsense = [&b"\xff\xfe\r\n-1\n0 0\n9 9\n\n"[..], &[b'9'; 5000]].concat();
    for given in 0..answers.len() {
        assert!(play(&answers[..given], b"").contains(END_OF_INPUT));
        play(&answers[..given], &nonsense);
    }
    let whole = play(&answers, b"");
    assert!(!whole.contains(END_OF_INPUT), "{whole}");
    whole
}

impl Run {
    /// Fails unless the exit code was `code`, and returns all that was printed.
    #[track_caller]
    pub fn exits(self, code: i32) -> String {
        let text = self.out + &self.err;
        assert_eq!(self.code, Some(code), "{text}");
        text
    }
}
