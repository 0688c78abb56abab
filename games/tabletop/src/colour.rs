//! Unpainted, `●` has the colour of the text, so on a dark terminal Black looks white. These colours
//! are from the fixed part of the palette, which no theme changes.

use crate::board::{EMPTY, cells};

const GREEN: u8 = 28;
const LIGHT_GREEN: u8 = 71;
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const YELLOW: u8 = 226;

/// `text` on the green of the board, or on a lighter green, in the colour that suits `mark`.
pub fn on_green(text: &str, mark: char, is_lit: bool) -> String {
    let ground = if is_lit { LIGHT_GREEN } else { GREEN };
    let ink = match mark {
        '●' | '.' | EMPTY => BLACK,
        '○' => WHITE,
        _ => YELLOW,
    };
    format!("\x1b[48;5;{ground}m\x1b[38;5;{ink}m{text}\x1b[39;49m")
}

/// The very same text, with each disc and each row of a board on green.
pub fn paint(text: &str) -> String {
    let cell = |cell: &str| on_green(cell, cell.chars().next().unwrap_or(EMPTY), false);
    let (mut painted, mut at) = (String::new(), 0);
    while let Some(next) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let follows_number = matches!(before.as_bytes(), [.., b'1'..=b'8', b' ']);
        if let Some(row) = follows_number.then(|| cells(rest)).flatten() {
            painted.extend(row.map(cell));
            at += row.concat().len();
            continue;
        }
        match next {
            '●' | '○' => painted += &cell(&next.to_string()),
            _ => painted.push(next),
        }
        at += next.len_utf8();
    }
    painted
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Black's ink is `<`, White's is `(` and yellow is `{`. Each ends at a `>`.
    fn sketch(text: &str) -> String {
        let inks = [(BLACK, "<"), (WHITE, "("), (YELLOW, "{")];
        let painted = paint(text).replace("\x1b[39;49m", ">");
        inks.iter().fold(painted, |text, (ink, sign)| {
            text.replace(&format!("\x1b[48;5;28m\x1b[38;5;{ink}m"), sign)
        })
    }

    #[test]
    fn a_row_is_painted_whole_wherever_it_stands() {
        assert_eq!(
            sketch("3 ・・* ● ○ ・・・   4 . . . . . . . ○\n"),
            "3 <・><・>{* ><● >(○ ><・><・><・>   4 <. ><. ><. ><. ><. ><. ><. >(○>\n"
        );
    }

    #[test]
    fn elsewhere_only_discs_are_painted() {
        assert_eq!(sketch("● black 4, ○ white 1"), "<●> black 4, (○> white 1");
        for plain in [
            "  1 2 3 4 5 6 7 8\n",
            "4 ・・・",
            "4 of the 8 words here. a b c",
        ] {
            assert_eq!(sketch(plain), plain);
        }
    }
}
