//! The checks of project 15b, one for each stage.

use std::collections::{BTreeMap, BTreeSet};

use kit::talk::{self, Fault, Found, Talk};
use kit::{Dice, one_of_each, pattern};

const SCORE: &str = "exact # near #";
const GUESS: &str = "guess ####";
const NO_CODE: &str = "no code fits";
const PLAY: &[&str] = &[SCORE, "solved in #", "it was ####"];
const SOLVE: &[&str] = &[GUESS, "solved in #", NO_CODE];

const BAD_GUESS: &str =
    "A line that is not a code gets no score, and is not one of the ten guesses.";

/// A code is its four digits, read as one number.
type Code = usize;
type Score = (usize, usize);

fn digits(code: Code) -> [usize; 4] {
    [1000, 100, 10, 1].map(|unit| code / unit % 10)
}

fn codes() -> Vec<Code> {
    let is_code = |code: &Code| digits(*code).iter().all(|digit| (1..=6).contains(digit));
    (1111..=6666).filter(is_code).collect()
}

/// Crosses out each digit as it is used.
fn judge(secret: Code, guess: Code) -> Score {
    let (mut secret, guess) = (digits(secret), digits(guess));
    let (exact, rest): (Vec<_>, Vec<_>) = (0..4).partition(|&at| secret[at] == guess[at]);
    exact.iter().for_each(|&at| secret[at] = 0);
    let mut near = 0;
    for at in rest {
        if let Some(digit) = secret.iter_mut().find(|digit| **digit == guess[at]) {
            (*digit, near) = (0, near + 1);
        }
    }
    (exact.len(), near)
}

fn worded((exact, near): Score) -> String {
    format!("exact {exact} near {near}")
}

fn check_score(secret: Code, guess: Code) {
    let (exact, near) = judge(secret, guess);
    let what = format!("The secret is {secret}, and the guess is {guess}.");
    let args = ["score", &secret.to_string(), &guess.to_string()];
    talk::case(what, &args, &[SCORE]).prints(&worded((exact, near)), |yours| {
        match yours.numbers()[..] {
            [e, _] if e != exact => {
                "Exact counts the right digits that are in the right place. If your own \
                 tests pass, print the two codes that your program takes from its arguments."
            }
            [_, n] if n == exact + near => "A digit that is exact is not near as well.",
            [_, n] if n > near => {
                "No digit is counted twice. Each digit of the secret pairs with one digit of the \
                 guess at most, and the exact pairs are made first."
            }
            _ => "Near counts every other pair of equal digits that can still be made.",
        }
        .to_owned()
    });
}

/// Seeded secrets and guesses, enough to hold every rare kind of pair.
fn pairs(codes: &[Code], seed: u64) -> Vec<(Code, Code)> {
    let mut dice = Dice::seeded(seed);
    Vec::from_iter((0..20_000).map(|_| (dice.pick(codes), dice.pick(codes))))
}

fn has_repeats(code: Code) -> bool {
    BTreeSet::from(digits(code)).len() < 4
}

#[test]
fn score() {
    for (secret, guess) in [(1234, 1325), (1234, 1234), (1234, 4321), (1234, 5612)] {
        check_score(secret, guess);
    }
    let mut plain = codes();
    plain.retain(|&code| !has_repeats(code));
    let shared = |&(secret, guess): &_| pattern(&[digits(secret), digits(guess)].concat());
    for (secret, guess) in one_of_each(pairs(&plain, 1), shared) {
        check_score(secret, guess);
    }
}

#[test]
fn repeats() {
    let plainest = [
        (1234, 5111),
        (5111, 1234),
        (2134, 1155),
        (1155, 2134),
        (1122, 2211),
    ];
    for (secret, guess) in plainest.into_iter().chain([(1213, 1121), (6666, 6666)]) {
        check_score(secret, guess);
    }
    // Each pattern of repeats with each score, first in the secret and then in the guess.
    let kind = |&(one, other): &_| (pattern(&digits(one)), judge(one, other));
    for (one, other) in one_of_each(pairs(&codes(), 2), kind) {
        check_score(one, other);
        check_score(other, one);
    }

    for bad in ["123", "12345", "1237", "0123", "12a4", "", "12é", "123é"] {
        for args in [["score", bad, "1234"], ["score", "1234", bad]] {
            talk::case(format!("{bad:?} is not a code."), &args, &[]).refuses(None);
        }
    }
    talk::case("The guess is missing.", &["score", "1234"], &[]).refuses(None);
    talk::case("There is no such command.", &["dance", "1234", "1234"], &[]).refuses(None);
}

fn check_left(clues: &[(Code, Score)]) {
    let mut fitting = codes();
    fitting.retain(|&code| {
        clues
            .iter()
            .all(|&(guess, score)| judge(code, guess) == score)
    });
    let written = clues
        .iter()
        .map(|(guess, (e, n))| format!("{guess}={e}{n}"));
    let written = Vec::from_iter(written);
    let args = Vec::from_iter(
        ["left"]
            .into_iter()
            .chain(written.iter().map(String::as_str)),
    );
    let what = match clues.len() {
        0 => "With no clue, every code fits.",
        _ => "How many codes fit these clues?",
    };
    talk::case(what, &args, &["# left"]).prints(&format!("{} left", fitting.len()), |_| {
        "The codes run from 1111 to 6666. One fits if, as the secret, it would give every clue's \
         guess exactly that clue's score."
            .to_owned()
    });
}

#[test]
fn left() {
    check_left(&[(1122, (1, 0))]);
    check_left(&[]);
    check_left(&[(1122, (1, 0)), (1344, (0, 1))]);
    check_left(&[(6666, (4, 0))]);
    check_left(&[(1234, (0, 4))]);
    check_left(&[(1234, (3, 1))]);
    check_left(&[(1111, (1, 0)), (1111, (2, 0))]);
    let (mut dice, codes) = (Dice::seeded(3), codes());
    // One clue tries its guess on every code, so these reach what no pair in `repeats` does.
    let pairs = pairs(&codes, 3);
    let guesses = one_of_each(&pairs, |&&(_, guess)| pattern(&digits(guess)));
    let scores = one_of_each(&pairs, |&&(secret, guess)| judge(secret, guess));
    for &(secret, guess) in [guesses, scores].concat() {
        check_left(&[(guess, judge(secret, guess))]);
    }
    for count in (1..=4).cycle().take(12) {
        let secret = dice.pick(&codes);
        let guesses = Vec::from_iter((0..count).map(|_| dice.pick(&codes)));
        check_left(&Vec::from_iter(
            guesses.iter().map(|&g| (g, judge(secret, g))),
        ));
    }

    let malformed = [
        "1122", "1122=1", "1122=100", "1122=ab", "1122=é", "112=10", "1172=10", "=10",
    ];
    for bad in malformed.into_iter().chain(["1122=10=10"]) {
        talk::case(format!("{bad} is not a clue."), &["left", bad], &[]).refuses(None);
        let what = format!("{bad} is not a clue, even if no code is left before it.");
        talk::case(what, &["left", "1111=40", "2222=40", bad], &[]).refuses(None);
    }
    for bad in ["1122=32", "1122=50", "1122=05"] {
        let what = format!("{bad} adds up to more than 4.");
        talk::case(what, &["left", "1234=11", bad], &[]).refuses(None);
    }
}

fn seeded(what: impl std::fmt::Display, seed: u32) -> talk::Case {
    talk::case(what, &["play", "--seed", &seed.to_string()], PLAY)
}

fn of_form(yours: Found, form: &str, wanted: &str, why: &str) -> Result<Vec<usize>, Fault> {
    if yours.has(form) {
        Ok(yours.numbers())
    } else {
        Err(Fault::unequal(wanted, &yours.to_string(), why))
    }
}

/// Breaks the program's code. Guessing the lowest code that fits never takes more than nine tries.
fn find_secret(seed: u32) -> Code {
    seeded("The check plays, and wins.", seed).converse(|talk| {
        let mut fitting = codes();
        for number in 1.. {
            let guess = fitting[0];
            talk.say(&guess.to_string());
            let why = "Every guess gets its score, the winning one too.";
            let yours = of_form(talk.next("exact 1 near 2")?, SCORE, "a score", why)?;
            fitting.retain(|&code| judge(code, guess) == (yours[0], yours[1]));
            talk.require(
                !fitting.is_empty(),
                "No code would give all of those scores. The secret must be four digits from 1 to \
                 6, and must stay the same for the whole game.",
            )?;
            if yours[0] == 4 {
                let why = "Count every guess, the winning one too.";
                talk.expect(&format!("solved in {number}"), why)?;
                break;
            }
        }
        talk.ends()?;
        Ok(fitting[0])
    })
}

/// Types `answers` in a game whose secret is known. If they do not end it, the input then ends.
fn replay(what: &str, seed: u32, secret: Code, answers: &[String]) {
    let why = format!(
        "An earlier game showed that this seed gives the secret {secret}, and the same seed must \
         always give the same secret."
    );
    seeded(what, seed).converse(|talk| {
        let mut count = 0;
        for (typed, answer) in (1..).zip(answers) {
            talk.say(answer);
            let Some(guess) = answer.trim().parse().ok().filter(|g| codes().contains(g)) else {
                continue;
            };
            count += 1;
            talk.expect_with(&worded(judge(secret, guess)), |yours| match yours {
                Some(yours) if yours.has(SCORE) && count == typed => why.as_str(),
                _ if count == typed => "Each of ten guesses gets its score, the winning one too.",
                _ => BAD_GUESS,
            })?;
            if guess == secret {
                let why = "Count every code that was tried, but no bad answer. The tenth may win.";
                talk.expect(&format!("solved in {count}"), why)?;
                return talk.ends();
            } else if count == 10 {
                talk.expect(
                    &format!("it was {secret}"),
                    "That was the tenth wrong guess.",
                )?;
                return talk.ends();
            }
        }
        match talk.hang_up()?.iter().find(|yours| yours.has(SCORE)) {
            Some(yours) => Err(Fault::new(format!(
                "`{yours}` is the score of no guess. {BAD_GUESS}"
            ))),
            None => Ok(()),
        }
    });
}

/// Something that a secret may have, and that none of these has.
fn never_seen(secrets: &[Code]) -> Option<String> {
    let has = |wanted: &dyn Fn(Code) -> bool| secrets.iter().any(|&code| wanted(code));
    let places = (1..=6).flat_map(|digit| (0..4).map(move |place| (digit, place)));
    let mut lacking = places.filter(|&(digit, place)| !has(&|code| digits(code)[place] == digit));
    if let Some((digit, place)) = lacking.next() {
        return Some(format!("a {digit} in place {}", place + 1));
    }
    let kinds = [(true, "a repeated digit"), (false, "four different digits")];
    let mut lacking = kinds
        .iter()
        .filter(|(kind, _)| !has(&|code| has_repeats(code) == *kind));
    lacking.next().map(|(_, words)| words.to_string())
}

/// Right code lacks something after so many games less than once in a million million times.
fn any_code_is_possible(mut secrets: Vec<Code>) {
    let mut dice = Dice::seeded(6);
    while secrets.len() < 200 && never_seen(&secrets).is_some() {
        secrets.push(find_secret(dice.roll(0..=4_000_000_000) as u32));
    }
    let lacking = never_seen(&secrets).unwrap_or_default();
    kit::case("The check played with 200 seeds, large and small.").require(
        lacking.is_empty(),
        format!(
            "None of their secrets has {lacking}. Any code must be possible. Choose each \
             digit by itself, and see that no range of yours leaves out its last number."
        ),
    );
}

#[test]
fn play() {
    let seeds = Vec::from_iter((1..=18).chain([0, u32::MAX]));
    let secrets = Vec::from_iter(seeds.iter().map(|&seed| find_secret(seed)));
    let different = BTreeSet::from_iter(&secrets).len();
    kit::case("The check played with twenty seeds: 0 to 18, and 4294967295.").require(
        different >= 10,
        format!("At least ten of their secrets must differ, and yours had {different}."),
    );

    any_code_is_possible(secrets.clone());

    let mut dice = Dice::seeded(4);
    for (&seed, &secret) in seeds.iter().zip(&secrets).step_by(7) {
        let mut others = codes();
        others.retain(|&code| code != secret);
        let wrong = Vec::from_iter((0..10).map(|_| dice.pick(&others).to_string()));
        let right = [secret.to_string()];
        let game = |what, answers: &[String]| replay(what, seed, secret, answers);
        game("The first guess is right.", &right);
        game("Ten guesses are wrong.", &wrong);
        game("The tenth guess is right.", &[&wrong[1..], &right].concat());
        game("The input ends in the middle of a game.", &wrong[..2]);
        let dressed = [format!("  {} ", wrong[0]), format!("{secret}\r")];
        game(
            "The guesses have spaces round them, and the line ending of Windows.",
            &dressed,
        );
        let bad = ["123", "", "1237", "12345", "abcd", "0123", "12é"].map(String::from);
        game("Only bad answers are typed.", &bad);
        game(
            "Bad answers cost nothing.",
            &[&wrong[..5], &bad, &right].concat(),
        );
    }
    let what = "`play` has no option --banana.";
    talk::case(what, &["play", "--banana", "1"], &[]).refuses(None);
    talk::case("The seed is missing.", &["play", "--seed"], &[]).refuses(None);
    for bad in ["abc", "-1", ""] {
        let what = format!("{bad:?} is not a seed.");
        talk::case(what, &["play", "--seed", bad], &[]).refuses(None);
    }
}

fn solving(what: impl std::fmt::Display) -> talk::Case {
    talk::case(what, &["solve"], SOLVE).slow()
}

/// `fitting` are the codes that fit the answers so far.
fn hear_guess(talk: &mut Talk, fitting: &[Code]) -> Result<Code, Fault> {
    let why = format!(
        "{} fits every answer so far, and none was `4 0`.",
        fitting[0]
    );
    let guess = of_form(talk.next("guess 1122")?, GUESS, "a guess", &why)?[0];
    let why = format!("{guess:04} is not a code: its digits must be from 1 to 6.");
    talk.require(codes().contains(&guess), why)?;
    Ok(guess)
}

/// Holds a whole conversation with `solve`. `answer` is given each guess and the codes that still
/// fit. It types its answer, and returns the score that it gave.
fn answer_guesses(
    talk: &mut Talk,
    mut answer: impl FnMut(&mut Talk, Code, &[Code]) -> Result<Score, Fault>,
) -> Result<(), Fault> {
    let mut fitting = codes();
    for number in 1..=10 {
        let guess = hear_guess(talk, &fitting)?;
        let score = answer(talk, guess, &fitting)?;
        fitting.retain(|&code| judge(code, guess) == score);
        if score == (4, 0) {
            let why = "`4 0` is always believed. Count every guess once, the right one too, even if \
                       it had to be repeated.";
            talk.expect(&format!("solved in {number}"), why)?;
            return talk.ends();
        } else if fitting.is_empty() {
            talk.expect(NO_CODE, "No code would give all of those answers.")?;
            return talk.ends();
        }
    }
    Err(Fault::new(format!(
        "Ten guesses were not enough to find {}, which fits every answer. Let each guess be a code \
         that fits all the answers before it.",
        fitting[0]
    )))
}

fn say(talk: &mut Talk, (exact, near): Score) -> Result<Score, Fault> {
    talk.say(&format!("{exact} {near}"));
    Ok((exact, near))
}

/// The score that leaves the most codes.
fn least_helpful(guess: Code, fitting: &[Code]) -> Score {
    let mut counts = BTreeMap::new();
    for &code in fitting {
        *counts.entry(judge(code, guess)).or_insert(0) += 1;
    }
    let most = counts
        .into_iter()
        .max_by_key(|&(score, count)| (count, score != (4, 0)));
    most.map_or((4, 0), |(score, _)| score)
}

// A program may think for seconds about each game, so these two stages play few, and hard ones.
#[test]
fn solve() {
    let mut dice = Dice::seeded(5);
    let seeded = [(); 2].map(|()| dice.pick(&codes()));
    for secret in [2143, 1111, 6666].into_iter().chain(seeded) {
        solving(format!("The person thinks of {secret}.")).converse(|talk| {
            answer_guesses(talk, |talk, guess, _| say(talk, judge(secret, guess)))
        });
    }
    solving("The person's code is the hardest one for your program to find.").converse(|talk| {
        answer_guesses(talk, |talk, guess, fitting| {
            if fitting == [guess] {
                talk.waits("Even with one code left, wait for the person's `4 0`.")?;
            }
            say(talk, least_helpful(guess, fitting))
        })
    });
    solving("The person accepts the second guess, whatever it is.").converse(|talk| {
        answer_guesses(talk, |talk, guess, fitting| match fitting.len() {
            1296 => say(talk, least_helpful(guess, fitting)),
            _ => say(talk, (4, 0)),
        })
    });
}

#[test]
fn no_code_fits() {
    let huge = format!("{} 1", u64::MAX);
    let bad = [
        "yes", "", "3 2", "1", "12", "1 1 1", "4 1", "0 5", "-1 2", "255 1", &huge, "é 1", "4 x 0",
        "1 -1 0", "1 300 0",
    ];
    solving("The person thinks of 3652, and gives some bad answers.").converse(|talk| {
        answer_guesses(talk, |talk, guess, fitting| {
            for bad in &bad[..if fitting.len() == 1296 { bad.len() } else { 1 }] {
                talk.say(bad);
                let why = "That is not two numbers that add up to 4 or less, so the same guess is \
                           made again.";
                talk.expect(&format!("guess {guess}"), why)?;
            }
            let (exact, near) = judge(3652, guess);
            talk.say(&format!("  {exact} {near} \r"));
            Ok((exact, near))
        })
    });

    solving("The person answers `3 1`, which no code can give.")
        .converse(|talk| answer_guesses(talk, |talk, _, _| say(talk, (3, 1))));
    solving("The person always answers `0 0`.")
        .converse(|talk| answer_guesses(talk, |talk, _, _| say(talk, (0, 0))));
    solving("The person makes a mistake when only one code is left.").converse(|talk| {
        answer_guesses(talk, |talk, guess, fitting| match fitting {
            [last] if judge(*last, guess) == (0, 0) => say(talk, (1, 0)),
            [_] => say(talk, (0, 0)),
            _ => say(talk, least_helpful(guess, fitting)),
        })
    });
    solving("The input ends before the code is found.").converse(|talk| {
        let guess = hear_guess(talk, &codes())?;
        talk.hang_up()?;
        talk.stays(&format!("guess {guess}"), "The end of input is no answer.")
    });
}
