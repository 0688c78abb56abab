//! Sets "expected" beside "yours". Every line is indented, which tells the runner not to wrap it.

use unicode_width::UnicodeWidthStr;

const SCREEN_WIDTH: usize = 78;
const MOST_LINES: usize = 14;
const MOST_CHARS: usize = 200;

pub fn indent(text: &str) -> String {
    let lines = text.lines().map(|line| format!("    {line}"));
    let lines: Vec<_> = lines.map(|line| line.trim_end().to_owned()).collect();
    lines.join("\n")
}

/// Compares two values as they print. `input` is a picture of what the code was given, or empty.
pub fn compare(input: &str, expected: &str, yours: &str) -> String {
    if expected.contains('\n') || yours.contains('\n') {
        let mut blocks = vec![titled("expected", expected), titled("yours", yours)];
        if !input.is_empty() {
            blocks.insert(0, titled("before", input));
        }
        return arrange(&blocks);
    }
    let values = format!("expected  {}\nyours     {}", clip(expected), clip(yours));
    if input.is_empty() {
        indent(&values)
    } else {
        arrange(&[input.to_owned(), values])
    }
}

/// Compares two texts, and quotes the first line that differs so that spaces can be seen.
pub fn compare_text(input: &str, expected: &str, yours: &str) -> String {
    if expected.lines().count() <= 1 && yours.lines().count() <= 1 {
        return compare(input, &format!("{expected:?}"), &format!("{yours:?}"));
    }
    let left: Vec<_> = expected.split_inclusive('\n').collect();
    let right: Vec<_> = yours.split_inclusive('\n').collect();
    let same = left.iter().zip(&right).take_while(|(a, b)| a == b).count();
    let quote = |line: Option<&&str>| line.map_or("(no such line)".into(), |l| format!("{l:?}"));
    let first_shown = (same + 2).saturating_sub(MOST_LINES);
    let window = |lines: &[&str]| -> String {
        let shown = lines.iter().skip(first_shown).take(MOST_LINES);
        shown.map(|line| clip(line.trim_end()) + "\n").collect()
    };
    format!(
        "{}\n\nThe first difference is on line {}:\n{}",
        compare(input, &window(&left), &window(&right)),
        same + 1,
        compare("", &quote(left.get(same)), &quote(right.get(same))),
    )
}

fn titled(title: &str, block: &str) -> String {
    let block = if block.is_empty() { "(nothing)" } else { block };
    format!("{title}\n{block}")
}

/// Without the control characters, which could drive the learner's terminal.
#[cfg(feature = "talk")]
pub fn visible(text: &str) -> String {
    let is_safe = |c: &char| !c.is_control() || *c == '\t';
    text.chars().filter(is_safe).collect()
}

pub fn clip(line: &str) -> String {
    match line.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    }
}

/// Side by side if the blocks fit the screen, otherwise one below another.
fn arrange(blocks: &[String]) -> String {
    const GAP: usize = 4;
    let width = |block: &String| block.lines().map(str::width).max().unwrap_or(0) + GAP;
    if blocks.iter().map(width).sum::<usize>() > SCREEN_WIDTH {
        let blocks: Vec<_> = blocks.iter().map(|block| block.trim_end()).collect();
        return indent(&blocks.join("\n\n"));
    }
    let height = blocks.iter().map(|block| block.lines().count()).max();
    let mut text = String::new();
    for row in 0..height.unwrap_or(0) {
        for block in blocks {
            let line = block.lines().nth(row).unwrap_or("");
            text += line;
            text += &" ".repeat(width(block) - line.width());
        }
        text.push('\n');
    }
    indent(&text)
}

/// Text without the escape sequences that colour it, or that clear the screen.
pub fn without_colour(text: &str) -> String {
    let is_last = |c: char| ('@'..='~').contains(&c);
    let mut pieces = text.split("\x1b[");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |plain, piece| {
        plain + piece.split_once(is_last).map_or(piece, |(_, rest)| rest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn values_stand_to_the_right_of_a_picture() {
        assert_eq!(
            compare("・・\n● ○\n・・", "1", "2"),
            "    ・・    expected  1\n    ● ○     yours     2\n    ・・"
        );
    }

    #[test]
    fn an_invisible_difference_is_quoted() {
        let shown = compare_text("", "a\nb\n", "a\nb \n");
        assert!(shown.ends_with("line 2:\n    expected  \"b\\n\"\n    yours     \"b \\n\""));
    }

    #[test]
    fn a_long_text_is_cut_round_its_first_difference() {
        let expected = "same\n".repeat(500);
        let shown = compare_text("", &expected, &format!("{expected}extra\n"));
        assert!(shown.contains("line 501") && shown.contains("(no such line)"));
        assert!(shown.lines().count() < 20, "{shown}");
    }

    #[test]
    fn wide_blocks_are_stacked() {
        let wide = format!("{}\n.", "x".repeat(50));
        assert!(compare("", &wide, &wide).contains("\n\n    yours\n"));
    }
}
