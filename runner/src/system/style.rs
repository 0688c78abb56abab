//! Colours that read on light and dark backgrounds. `anstream` removes them off a terminal and
//! under `NO_COLOR`.

use anstyle::{AnsiColor, Style};

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const PLAIN: Style = Style::new();

/// The width that reports are laid out for.
pub const WIDTH: usize = 78;

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Wraps the lines that are prose. An indented line is a picture or code, and stays as it is.
pub fn wrap(text: &str) -> String {
    wrap_indented(text, "")
}

/// The same, with a `margin` before each line of prose.
pub fn wrap_indented(text: &str, margin: &str) -> String {
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(margin)
        .subsequent_indent(margin)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = text.lines().map(|line| {
        if line.starts_with(' ') {
            line.to_owned()
        } else {
            textwrap::fill(&glue_code(line), &options).replace(GLUE, " ")
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Stands for a space at which no line may end.
const GLUE: &str = "\u{e000}";

/// Code between backticks is there to be copied, so it stays on one line if it can.
fn glue_code(line: &str) -> String {
    let pieces = line.split('`').enumerate().map(|(index, piece)| {
        if index % 2 == 1 && piece.len() < WIDTH / 2 {
            piece.replace(' ', GLUE)
        } else {
            piece.to_owned()
        }
    });
    Vec::from_iter(pieces).join("`")
}

/// Undoes any wrapping, for finding words in a text.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Text from elsewhere, without the codes that could drive a terminal.
pub fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "?")
}

pub fn indent(text: &str) -> String {
    textwrap::indent(text.trim_end(), "    ")
}

/// How this learner would type a `ludus` command.
pub fn command(arguments: &str) -> String {
    match std::env::var_os("CARGO") {
        Some(_) => format!("cargo run -- {arguments}"),
        None => format!("ludus {arguments}"),
    }
}
