use clap::Parser;
use std::io::Write;
use std::str::FromStr;

const MAX_GUESSES: usize = 10;

#[derive(Parser)]
enum Command {
    /// Score one guess against a secret
    Score { secret: Code, guess: Code },
    /// Count the codes that fit some clues, like 1122=10
    Left { clues: Vec<Clue> },
    /// I hide a code and you guess it
    Play {
        #[arg(long)]
        seed: u32,
    },
    /// You hide a code and I guess it
    Solve,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Code {
    digits: [u32; 4],
}

impl FromStr for Code {
    type Err = String;

    fn from_str(text: &str) -> Result<Code, String> {
        let letters: Vec<char> = text.chars().collect();
        if letters.len() != 4 {
            return Err(String::from("a code has four digits"));
        }
        let mut digits = [0; 4];
        for i in 0..4 {
            match letters[i].to_digit(10) {
                Some(digit) if (1..=6).contains(&digit) => digits[i] = digit,
                _ => return Err(String::from("only the digits 1 to 6 are allowed")),
            }
        }
        Ok(Code { digits })
    }
}

impl Code {
    fn text(&self) -> String {
        let mut text = String::new();
        for digit in self.digits {
            text.push_str(&digit.to_string());
        }
        text
    }

    fn how_many(&self, digit: u32) -> usize {
        self.digits.iter().filter(|&&d| d == digit).count()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Score {
    exact: usize,
    near: usize,
}

fn make_score(exact: &str, near: &str) -> Option<Score> {
    let exact: usize = exact.parse().ok()?;
    let near: usize = near.parse().ok()?;
    if exact > 4 || near > 4 || exact + near > 4 {
        return None;
    }
    Some(Score { exact, near })
}

#[derive(Debug, Clone, PartialEq)]
struct Clue {
    guess: Code,
    score: Score,
}

impl FromStr for Clue {
    type Err = String;

    fn from_str(text: &str) -> Result<Clue, String> {
        let Some((code, numbers)) = text.split_once('=') else {
            return Err(String::from("a clue looks like 1122=10"));
        };
        let guess: Code = code.parse()?;
        let numbers: Vec<char> = numbers.chars().collect();
        if numbers.len() != 2 {
            return Err(String::from("I need two digits after the ="));
        }
        match make_score(&numbers[0].to_string(), &numbers[1].to_string()) {
            Some(score) => Ok(Clue { guess, score }),
            None => Err(String::from(
                "the score must be two digits that add up to 4 or less",
            )),
        }
    }
}

fn score(secret: Code, guess: Code) -> Score {
    let mut exact = 0;
    for i in 0..4 {
        if secret.digits[i] == guess.digits[i] {
            exact += 1;
        }
    }
    // This counts the exact pairs too, so they come off again at the end.
    let mut pairs = 0;
    for digit in 1..=6 {
        let in_secret = secret.how_many(digit);
        let in_guess = guess.how_many(digit);
        pairs += if in_secret < in_guess {
            in_secret
        } else {
            in_guess
        };
    }
    Score {
        exact,
        near: pairs - exact,
    }
}

fn all_codes() -> Vec<Code> {
    let mut codes = Vec::new();
    for a in 1..=6 {
        for b in 1..=6 {
            for c in 1..=6 {
                for d in 1..=6 {
                    codes.push(Code {
                        digits: [a, b, c, d],
                    });
                }
            }
        }
    }
    codes
}

fn keep_fitting(codes: Vec<Code>, clue: &Clue) -> Vec<Code> {
    codes
        .into_iter()
        .filter(|&code| score(code, clue.guess) == clue.score)
        .collect()
}

/// None means that the input has ended.
fn ask(prompt: &str) -> Option<String> {
    print!("{prompt}");
    let _ = std::io::stdout().flush();
    let mut line = String::new();
    match std::io::stdin().read_line(&mut line) {
        Ok(0) | Err(_) => None,
        Ok(_) => Some(line.trim().to_string()),
    }
}

fn hide_code(seed: u32) -> Code {
    let mut rng = fastrand::Rng::with_seed(u64::from(seed));
    let mut digits = [0; 4];
    for i in 0..4 {
        digits[i] = rng.u32(1..=6);
    }
    Code { digits }
}

fn play(seed: u32) {
    let secret = hide_code(seed);
    println!("Welcome to Mastermind! I have hidden four digits from 1 to 6.");
    println!("You get {MAX_GUESSES} tries. Good luck!");
    let mut tries = 0;
    while tries < MAX_GUESSES {
        let Some(line) = ask(&format!("Try {}, your guess: ", tries + 1)) else {
            println!("Leaving already? Bye!");
            return;
        };
        let guess: Code = match line.parse() {
            Ok(code) => code,
            Err(why) => {
                println!("Oops, {why}. That one was free.");
                continue;
            }
        };
        tries += 1;
        let result = score(secret, guess);
        println!(
            "{} gets exact {} near {}",
            guess.text(),
            result.exact,
            result.near
        );
        if result.exact == 4 {
            println!("You cracked it! Solved in {tries}!");
            return;
        }
    }
    println!("Out of tries, sorry. It was {}.", secret.text());
}

fn read_score(line: &str) -> Option<Score> {
    let words: Vec<&str> = line.split(' ').filter(|word| !word.is_empty()).collect();
    if words.len() != 2 {
        return None;
    }
    make_score(words[0], words[1])
}

fn solve() {
    println!("Think of four digits from 1 to 6, and don't tell me!");
    let mut codes = all_codes();
    let mut tries = 0;
    loop {
        let guess = codes[0];
        println!("Hmm... I guess {}", guess.text());
        let Some(line) = ask("How many exact, and how many near? ") else {
            println!("Leaving already? Bye!");
            return;
        };
        let Some(answer) = read_score(&line) else {
            println!("Please type two numbers that add up to 4 or less, like 1 2.");
            continue;
        };
        tries += 1;
        if answer.exact == 4 {
            println!("Yay! Solved in {tries}!");
            return;
        }
        codes = keep_fitting(
            codes,
            &Clue {
                guess,
                score: answer,
            },
        );
        if codes.is_empty() {
            println!("One of those answers must be off, because no code fits.");
            return;
        }
    }
}

fn main() {
    match Command::parse() {
        Command::Score { secret, guess } => {
            let result = score(secret, guess);
            println!("exact {} near {}", result.exact, result.near);
        }
        Command::Left { clues } => {
            let mut codes = all_codes();
            for clue in &clues {
                codes = keep_fitting(codes, clue);
            }
            println!("{} left", codes.len());
        }
        Command::Play { seed } => play(seed),
        Command::Solve => solve(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(text: &str) -> Code {
        text.parse().unwrap()
    }

    #[test]
    fn no_digit_counts_twice() {
        for (secret, guess, exact, near) in [
            ("1213", "1121", 1, 2),
            ("1234", "5111", 0, 1),
            ("1122", "2211", 0, 4),
            ("6666", "1116", 1, 0),
        ] {
            assert_eq!(
                score(code(secret), code(guess)),
                Score { exact, near },
                "{secret} and {guess}"
            );
        }
    }

    #[test]
    fn bad_codes_are_refused() {
        for text in ["", "123", "12345", "1230", "1237", "abcd"] {
            assert!(!text.parse::<Code>().is_ok(), "{text} got through");
        }
    }

    #[test]
    fn the_clue_from_the_book_leaves_256() {
        let clue: Clue = "1122=10".parse().unwrap();
        assert_eq!(keep_fitting(all_codes(), &clue).len(), 256);
    }

    #[test]
    fn a_score_adds_up_to_four_at_most() {
        assert_eq!(read_score("2 2"), Some(Score { exact: 2, near: 2 }));
        assert_eq!(read_score("3 2"), None);
        assert_eq!(read_score("3"), None);
        // This one used to crash.
        assert_eq!(read_score("18446744073709551615 1"), None);
    }

    #[test]
    fn same_seed_same_secret() {
        assert_eq!(hide_code(7), hide_code(7));
        assert!(hide_code(7) != hide_code(8));
    }
}
