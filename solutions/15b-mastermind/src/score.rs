//! How close a guess is, and what that tells us about the secret.

use std::fmt;
use std::str::FromStr;

use crate::code::{Code, DIGITS, LENGTH};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    exact: usize,
    near: usize,
}

impl Score {
    pub fn of(secret: Code, guess: Code) -> Self {
        let pairs = secret.digits().into_iter().zip(guess.digits());
        let exact = pairs.filter(|(a, b)| a == b).count();
        // Each 3 in the guess needs a 3 of its own in the secret, so the smaller count is shared.
        let times = |code: Code, digit| code.digits().iter().filter(|&&d| d == digit).count();
        let shared = DIGITS.map(|digit| times(secret, digit).min(times(guess, digit)));
        let near = shared.iter().sum::<usize>() - exact;
        Self { exact, near }
    }

    /// A score that a person gave, as two numbers.
    pub fn read(exact: &str, near: &str) -> Result<Self, String> {
        let (Ok(exact), Ok(near)) = (exact.parse::<usize>(), near.parse()) else {
            return Err(String::from("a score is two numbers"));
        };
        if exact.saturating_add(near) > LENGTH {
            return Err(format!("a score adds up to {LENGTH} at most"));
        }
        Ok(Self { exact, near })
    }

    pub fn is_win(self) -> bool {
        self.exact == LENGTH
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "exact {} near {}", self.exact, self.near)
    }
}

/// A guess, and the score that it got.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub guess: Code,
    pub score: Score,
}

impl Clue {
    /// Whether `code` could be the secret.
    pub fn fits(self, code: Code) -> bool {
        Score::of(code, self.guess) == self.score
    }
}

impl FromStr for Clue {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let example = "a clue is written like 1122=10";
        let (guess, score) = text.split_once('=').ok_or(example)?;
        let digits: Vec<String> = score.chars().map(String::from).collect();
        let [exact, near] = &digits[..] else {
            return Err(String::from(example));
        };
        Ok(Self {
            guess: guess.parse()?,
            score: Score::read(exact, near)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(secret: &str, guess: &str) -> (usize, usize) {
        let score = Score::of(secret.parse().unwrap(), guess.parse().unwrap());
        (score.exact, score.near)
    }

    #[test]
    fn a_digit_is_exact_or_near_or_neither() {
        assert_eq!(score("1234", "1325"), (1, 2));
    }

    #[test]
    fn no_digit_is_counted_twice() {
        assert_eq!(score("1234", "5111"), (0, 1));
        assert_eq!(score("5111", "1234"), (0, 1));
    }

    #[test]
    fn an_exact_digit_is_not_also_near_an_earlier_one() {
        assert_eq!(score("2134", "1155"), (1, 0));
    }

    #[test]
    fn the_secret_and_the_guess_can_change_places() {
        let guess = "1123".parse().unwrap();
        for secret in Code::all() {
            assert_eq!(Score::of(secret, guess), Score::of(guess, secret));
        }
    }
}
