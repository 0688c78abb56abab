//! The checks of project 5b, one for each stage. Each starts your program, and plays the person.

use std::cmp::Ordering;

use kit::talk::{self, Fault, Talk};
use kit::{Dice, one_of_each};

const GUESS: &str = "Is it #?";
const GOT_IT: &str = "Got it in #";
const IMPOSSIBLE: &str = "That is impossible";
const FORMS: &[&str] = &[GUESS, GOT_IT, IMPOSSIBLE];

/// Even a program that counts up from 1 needs no more.
const ENOUGH: usize = 100;

fn case(what: impl std::fmt::Display) -> talk::Case {
    talk::case(what, &[], FORMS)
}

/// Waits for a guess. `why` says why nothing else will do.
fn guess(talk: &mut Talk, why: &str) -> Result<usize, Fault> {
    let yours = talk.next("Is it 42?")?;
    match yours.numbers()[..] {
        [number @ 1..=100] if yours.has(GUESS) => Ok(number),
        _ => Err(Fault::unequal(
            "a guess from 1 to 100",
            &yours.to_string(),
            why,
        )),
    }
}

/// The program has been told `yes`, after so many guesses.
fn got_it_in(talk: &mut Talk, guesses: usize) -> Result<(), Fault> {
    let unheard = "The answer was `yes`. If your program did not understand it, print the line \
                   that it read with {:?}. read_line keeps the newline, and adds to whatever the \
                   String holds already.";
    talk.expect_with(&format!("Got it in {guesses}"), |yours| match yours {
        Some(yours) if yours.has(GOT_IT) => {
            "Print the number of guesses. Count each guess once, the right one too, even if it had \
             to be repeated."
        }
        _ => unheard,
    })?;
    talk.ends()
}

fn truth(secret: usize, guess: usize) -> &'static str {
    match secret.cmp(&guess) {
        Ordering::Greater => "higher",
        Ordering::Less => "lower",
        Ordering::Equal => "yes",
    }
}

/// Plays a whole game. `answer` is given each guess and the true answer, and types that answer.
fn play(
    talk: &mut Talk,
    secret: usize,
    most: usize,
    mut answer: impl FnMut(&mut Talk, usize, &str) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut asked = Vec::new();
    while asked.last() != Some(&secret) {
        let waste = wasted(secret, &asked);
        let honest = format!("{secret} still fits every answer, and has not been asked about.");
        let number = guess(talk, waste.as_deref().unwrap_or(&honest))?;
        if asked.len() == most {
            let halve = "Each guess should rule out half of the numbers that are left.";
            let why = waste.as_deref().unwrap_or(halve);
            return Err(Fault::new(format!("{most} guesses were not enough. {why}")));
        }
        asked.push(number);
        answer(talk, number, truth(secret, number))?;
    }
    got_it_in(talk, asked.len())
}

/// Names the first guess that an earlier answer had ruled out, if there is one.
fn wasted(secret: usize, asked: &[usize]) -> Option<String> {
    asked.iter().enumerate().find_map(|(turn, number)| {
        let rules_out = |old: &&usize| secret.cmp(old) != number.cmp(old);
        let old = *asked[..turn].iter().find(rules_out)?;
        Some(format!(
            "Your program asked about {number}, when the answer `{}` to {old} had already ruled \
             it out.",
            truth(secret, old)
        ))
    })
}

fn find_every_number(most: usize) {
    let plainest = [75, 25, 37, 100, 1];
    let others = (1..=100).filter(|secret| !plainest.contains(secret));
    for secret in plainest.into_iter().chain(others) {
        case(format!("The person thinks of {secret}.")).converse(|talk| {
            play(talk, secret, most, |talk, number, truth| {
                // This takes a moment, so only the earlier of the two stages does it.
                if most == ENOUGH && number == secret && matches!(secret, 1 | 2 | 99 | 100) {
                    talk.waits("Even with one number left, wait for the person's `yes`.")?;
                }
                talk.say(truth);
                Ok(())
            })
        });
    }
}

#[test]
fn first_guess() {
    case("The program starts.").converse(|talk| guess(talk, "The game begins with a guess."));
}

// ANCHOR: example
#[test]
fn got_it() {
    case("The first guess happens to be right.").converse(|talk| {
        guess(talk, "The game begins with a guess.")?;
        talk.waits("Only the person knows whether a guess is right.")?;
        talk.say("yes");
        got_it_in(talk, 1)
    });
}
// ANCHOR_END: example

#[test]
fn every_number() {
    find_every_number(ENOUGH);
}

#[test]
fn seven_guesses() {
    find_every_number(7);
}

#[test]
fn bad_answers() {
    let repeat = |talk: &mut Talk, number: usize, bad: &str| {
        talk.say(bad);
        let why = "That was none of the three answers, so the same guess is asked again.";
        talk.expect(&format!("Is it {number}?"), why)
    };
    let mut dice = Dice::seeded(5);
    let bad_answers = [
        "maybe",
        "",
        "no",
        "y",
        "h",
        "l",
        "high",
        "yes please",
        "lowerr",
        "50",
        "  ",
        "sí",
    ];
    for bad in bad_answers {
        let secret = dice.roll(1..=100);
        let what = format!("The person thinks of {secret}, and gives some bad answers.");
        case(what).converse(|talk| {
            let mut dice = Dice::seeded(secret as u64);
            let mut times = 1;
            play(talk, secret, 7, |talk, number, truth| {
                (0..times).try_for_each(|_| repeat(talk, number, bad))?;
                times = dice.roll(0..=2);
                talk.say(truth);
                Ok(())
            })
        });
    }

    type Habit = fn(&str) -> String;
    let habits: [(_, Habit); 3] = [
        ("in capitals", |word| word.to_uppercase()),
        ("with spaces round it", |word| format!("  {word} ")),
        ("on Windows, where Enter adds \\r\\n", |word| {
            format!("{word}\r")
        }),
    ];
    for (habit, typed) in habits {
        let what = format!("The person thinks of 37, and types each answer {habit}.");
        case(what).converse(|talk| {
            let mut last = None;
            play(talk, 37, 7, |talk, number, truth| {
                let is_new = last.replace(number) != Some(number);
                talk.require(
                    is_new,
                    "That answer was a good one, but the guess was repeated. Trim an answer, and make it \
                     lower case, before you look at it.",
                )?;
                talk.say(&typed(truth));
                Ok(())
            })
        });
    }

    for answers in [&[][..], &["higher", "maybe"]] {
        case("The input ends before the number is found.").converse(|talk| {
            for answer in answers {
                guess(talk, "The number has not been found.")?;
                talk.say(answer);
            }
            let last = guess(talk, "The number has not been found.")?;
            talk.hang_up()?.iter().try_for_each(|yours| {
                talk.require(
                    yours.is(&format!("Is it {last}?")),
                    format!("The end of input is no answer, so `{yours}` cannot follow it."),
                )
            })
        });
    }
}

#[test]
fn impossible() {
    // Each person's number lies between two whole numbers, so they never say `yes`.
    for below in one_of_each([50, 100].into_iter().chain(0..100), |&below| below) {
        let what = match below {
            100 => "The person always answers `higher`.".to_owned(),
            0 => "The person always answers `lower`.".to_owned(),
            _ => format!("The person cheats, and thinks of {below} and a half."),
        };
        case(what).converse(|talk| {
            let mut left = Vec::from_iter(1..=100);
            for _ in 0..ENOUGH {
                let Some(example) = left.first() else { break };
                let why = format!("{example} still fits every answer, so it must be asked about.");
                let number = guess(talk, &why)?;
                let is_higher = number <= below;
                talk.say(if is_higher { "higher" } else { "lower" });
                left.retain(|&other| other != number && (other > number) == is_higher);
            }
            talk.expect(
                IMPOSSIBLE,
                "No number from 1 to 100 fits all of those answers.",
            )?;
            talk.ends()
        });
    }
}
