//! What a player types.

use std::io::{self, BufRead, IsTerminal, Read};
use std::process;

use crate::screen::{say, show};

/// The longest answer that is read, in bytes.
const LONGEST_ANSWER: u64 = 1000;

/// Shows `prompt`, and returns the answer without the spaces round it.
///
/// The answer `quit`, or the end of input, ends the program.
pub fn ask(prompt: &str) -> String {
    show(prompt);
    let Some(line) = read_line() else {
        say("(end of input)");
        process::exit(0)
    };
    // A terminal shows what is typed. For a file or a script, we must show it ourselves.
    if !io::stdin().is_terminal() {
        say(line.trim_end());
    }
    let answer = narrow(&line).trim().to_owned();
    if answer.eq_ignore_ascii_case("quit") {
        process::exit(0)
    }
    answer
}

/// Asks until the answer is yes or no.
pub fn yes(prompt: &str) -> bool {
    loop {
        match ask(prompt).to_lowercase().as_str() {
            "y" | "yes" => return true,
            "n" | "no" => return false,
            _ => say("Type y or n, or quit."),
        }
    }
}

/// Asks until the answer is a square, such as `d3` or `4 3`, and returns it as `(x, y)`.
pub fn pick_square(prompt: &str) -> (usize, usize) {
    loop {
        let (x, y) = match *ask(prompt)
            .to_lowercase()
            .replace([' ', ','], "")
            .as_bytes()
        {
            [x @ b'a'..=b'h', y @ b'1'..=b'8'] => (x - b'a' + 1, y - b'0'),
            [x @ b'1'..=b'8', y @ b'1'..=b'8'] => (x - b'0', y - b'0'),
            _ => {
                say("Type a square from a1 to h8, or quit.");
                continue;
            }
        };
        return (x.into(), y.into());
    }
}

/// One line with its newline, or `None` when the input has ended.
///
/// Bytes that are not text become `�`, so they make a wrong answer and not an error.
pub fn read_line() -> Option<String> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let mut limited = input.by_ref().take(LONGEST_ANSWER);
    let length = limited.read_until(b'\n', &mut line).ok()?;
    if length as u64 == LONGEST_ANSWER && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some("(an answer that is too long)\n".to_string());
    }
    let line = String::from_utf8_lossy(&line);
    (length > 0).then(|| line.trim_start_matches('\u{feff}').to_string())
}

/// Turns full-width digits and letters, such as `４` and `ｄ`, into `4` and `d`.
///
/// Keyboards set to Japanese, Chinese or Korean often type the wide forms.
pub fn narrow(text: &str) -> String {
    const DISTANCE: u32 = '！' as u32 - '!' as u32;
    let narrow_char = |c| match c {
        '！'..='～' => char::from_u32(c as u32 - DISTANCE).unwrap_or(c),
        _ => c,
    };
    text.chars().map(narrow_char).collect()
}
