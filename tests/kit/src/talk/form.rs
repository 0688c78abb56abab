//! Tells a result from the chatter round it, and a near miss from both.
//!
//! A form is written as it is printed, with a stand-in for each part that varies: `#` is a whole
//! number, `#,#` two of them, `####` four digits, and `[lurd]` is a word made of those letters.

use std::fmt::{self, Display};

use crate::layout::without_colour;

/// The end of a line that has one of a command's forms.
#[derive(Clone, Debug)]
pub struct Found(String);

impl Found {
    /// Whether this is the result `wanted`, in any letter case and with any zeros before a number.
    pub fn is(&self, wanted: &str) -> bool {
        let same = |(a, b): (&str, &str)| {
            a.eq_ignore_ascii_case(b) || a.parse::<u64>().is_ok_and(|a| b.parse() == Ok(a))
        };
        let (ours, theirs) = (self.0.split(' '), wanted.split(' '));
        ours.clone().count() == theirs.clone().count() && ours.zip(theirs).all(same)
    }

    /// Whether it has `form`.
    pub fn has(&self, form: &str) -> bool {
        ending(&self.0, form).is_some_and(|found| found.len() == self.0.len())
    }

    /// Its numbers, in order. One that is too large for the type is the largest that fits.
    pub fn numbers(&self) -> Vec<usize> {
        let digits = self.0.split(|c: char| !c.is_ascii_digit());
        let numbers = digits.filter(|digits| !digits.is_empty());
        numbers.map(|n| n.parse().unwrap_or(usize::MAX)).collect()
    }

    /// Its last word.
    pub fn last_word(&self) -> &str {
        self.0.rsplit(' ').next().unwrap_or_default()
    }
}

impl Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Without colour, and with single spaces.
pub fn plain(line: &str) -> String {
    Vec::from_iter(without_colour(line).split_whitespace()).join(" ")
}

/// The result that `line` ends with. If it ends with several, the longest counts.
pub fn result(line: &str, forms: &[&str]) -> Option<Found> {
    let line = plain(line);
    let line = line.strip_suffix(['.', '!']).unwrap_or(&line).trim_end();
    let endings = forms.iter().filter_map(|form| ending(line, form));
    let longest = endings.max_by_key(|ending| ending.len())?;
    Some(Found(longest.to_owned()))
}

fn ending<'a>(line: &'a str, form: &str) -> Option<&'a str> {
    let (mut rest, mut parts) = (line, form.rsplit(' ').peekable());
    loop {
        let part = parts.next()?;
        let word = rest.rsplit(' ').next()?;
        let before = rest.len() - word.len();
        if parts.peek().is_none() {
            let start = word_starts(word).find(|&start| fits(&word[start..], part))?;
            return Some(&line[before + start..]);
        }
        rest = rest[..before]
            .strip_suffix(' ')
            .filter(|_| fits(word, part))?;
    }
}

/// The places in `text` that no letter or digit comes just before.
fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let breaks = text.char_indices().filter(|(_, c)| !c.is_alphanumeric());
    std::iter::once(0).chain(breaks.map(|(at, c)| at + c.len_utf8()))
}

fn fits(word: &str, part: &str) -> bool {
    if let Some(letters) = part.strip_prefix('[').and_then(|p| p.strip_suffix(']')) {
        let is_allowed = |c: char| letters.contains(c.to_ascii_lowercase());
        return !word.is_empty() && word.chars().all(is_allowed);
    }
    if part == "#,#" {
        let is_pair = |(x, y)| fits(x, "#") && fits(y, "#");
        return word.split_once(',').is_some_and(is_pair);
    }
    let tail = part.trim_start_matches('#');
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    match (part.len() - tail.len(), word.len() - rest.len()) {
        (0, _) => word.eq_ignore_ascii_case(part),
        (1, digits) => digits > 0 && rest == tail,
        (wanted, digits) => digits == wanted && rest == tail,
    }
}

/// How a line comes close to a form without ending with it.
#[derive(Debug, PartialEq)]
pub enum Miss {
    /// It holds the result, and goes on with this.
    GoesOn(String),
    /// It has the form's words, in another order or spelling, or with other signs between them.
    Reworded,
}

/// What `line` does wrong, if it seems to be meant as a result of this `form`.
pub fn near_miss(line: &str, form: &str) -> Option<Miss> {
    let line: String = plain(line).chars().take(300).collect();
    let mut ends = line.char_indices().filter(|&(at, c)| {
        !c.is_alphanumeric() || line[..at].ends_with(|last: char| !last.is_alphanumeric())
    });
    if let Some((end, _)) = ends.find(|&(end, _)| ending(&line[..end], form).is_some()) {
        return Some(Miss::GoesOn(line[end..].trim().to_owned()));
    }

    let lower = line.to_lowercase();
    let words = Vec::from_iter(lower.split(|c: char| !c.is_alphanumeric()));
    let is_there = |part: &&str| {
        let part = part.trim_end_matches([':', '?']).to_lowercase();
        let stem = |word: &str| word.trim_end_matches('s').to_owned();
        words.iter().any(|word| {
            if part.starts_with('#') {
                word.starts_with(|c: char| c.is_ascii_digit())
            } else {
                fits(word, &part) || stem(word) == stem(&part)
            }
        })
    };
    let (there, all) = (
        form.split(' ').filter(is_there).count(),
        form.split(' ').count(),
    );
    let has_rare_word = form
        .split(' ')
        .any(|part| part.len() > 8 && is_there(&part));
    (4 * there >= 3 * all || has_rare_word).then_some(Miss::Reworded)
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    const FORMS: &[&str] = &[
        "Is it #?",
        "pair: #",
        "two pair: #",
        "# left",
        "guess ####",
        "solution [lurd]",
        "draw",
    ];

    #[test]
    fn a_result_may_be_dressed_up() {
        for (line, found) in [
            ("Is it 50?", "Is it 50?"),
            ("Your answer: Hmm…IS  IT\t7? \r", "IS IT 7?"),
            ("\x1b[2J\x1b[1;32mIt's a DRAW\x1b[0m!", "DRAW"),
            ("two pair:     12.", "two pair: 12"),
            ("codes:256 left", "256 left"),
            ("I guess 1122", "guess 1122"),
            ("solution rrUl", "solution rrUl"),
        ] {
            assert_eq!(result(line, FORMS).unwrap().to_string(), found);
        }
        assert!(result("PAIR: 007", FORMS).unwrap().is("pair: 7"));
    }

    #[test]
    fn chatter_is_no_result() {
        for line in [
            "",
            "withdraw",
            "It may be a draw...",
            "This it 50?",
            "Is it 50? ok",
            "This is guess 3",
            "solution found",
            "x256 left",
            "é",
        ] {
            assert!(result(line, FORMS).is_none(), "{line}");
        }
    }

    #[test]
    fn a_near_miss_is_named() {
        let goes_on = |rest: &str| Some(Miss::GoesOn(rest.to_owned()));
        for (line, form, miss) in [
            ("Got it in 13 guesses!", "Got it in #", goes_on("guesses!")),
            ("Is it 50?Bye", "Is it #?", goes_on("Bye")),
            ("X wins!!", "X wins", goes_on("!!")),
            ("Is it 50 ?", "Is it #?", Some(Miss::Reworded)),
            ("Is it 50", "Is it #?", Some(Miss::Reworded)),
            ("1 exact, 2 near", "exact # near #", Some(Miss::Reworded)),
            ("Levels: 3", "levels #", Some(Miss::Reworded)),
            ("X win", "X wins", Some(Miss::Reworded)),
            (
                "That's impossible",
                "That is impossible",
                Some(Miss::Reworded),
            ),
            ("Hello, world!", "Is it #?", None),
            ("Type a column", "column #", None),
        ] {
            assert_eq!(near_miss(line, form), miss, "{line}");
        }
    }
}
