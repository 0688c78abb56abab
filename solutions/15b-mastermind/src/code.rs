//! A secret, or a guess at one.

use std::fmt;
use std::str::FromStr;

pub const LENGTH: usize = 4;
pub const DIGITS: [char; 6] = ['1', '2', '3', '4', '5', '6'];

/// Four digits from 1 to 6. Nothing outside this file can make any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Code {
    digits: [char; LENGTH],
}

impl Code {
    pub fn digits(self) -> [char; LENGTH] {
        self.digits
    }

    /// All 1296, from 1111 to 6666.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for a in DIGITS {
            for b in DIGITS {
                for c in DIGITS {
                    all.extend(DIGITS.map(|d| Self {
                        digits: [a, b, c, d],
                    }));
                }
            }
        }
        all
    }

    /// Without a seed, every game has a new secret.
    pub fn random(seed: Option<u32>) -> Self {
        let mut dice = match seed {
            Some(seed) => fastrand::Rng::with_seed(u64::from(seed)),
            None => fastrand::Rng::new(),
        };
        let all = Self::all();
        all[dice.usize(0..all.len())]
    }
}

impl FromStr for Code {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let typed: Vec<char> = text.chars().collect();
        if !typed.iter().all(|digit| DIGITS.contains(digit)) {
            return Err(String::from("a code has only the digits 1 to 6"));
        }
        match typed.try_into() {
            Ok(digits) => Ok(Self { digits }),
            Err(_) => Err(format!("a code has {LENGTH} digits")),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text: String = self.digits.iter().collect();
        write!(f, "{text}")
    }
}
