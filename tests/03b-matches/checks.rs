//! The checks of project 3b, one for each stage. Each starts your program, and plays the person.

use std::fmt::Display;

use kit::talk::{self, Fault, Found, Talk};

const LEFT: &str = "# left";
const I_TAKE: &str = "I take #";
const I_WIN: &str = "I win";
const YOU_WIN: &str = "you win";

// A stage does not see the results of later ones.
const COUNTS: &[&str] = &[LEFT];
const TURNS: &[&str] = &[LEFT, I_TAKE];
const ALL: &[&str] = &[LEFT, I_TAKE, I_WIN, YOU_WIN];

const CHATTER: &str = "Any line that ends like a result counts as one, even if it is only meant \
                       to be friendly. Look at each line with a *.";
const UNHEARD: &str = "If your program did not understand the answer, print the line that it read \
                       with {:?}. read_line keeps the newline, so trim the line. It also adds to \
                       what the String holds, so make a new String for each answer.";

fn case(what: impl Display, forms: &'static [&'static str]) -> talk::Case {
    talk::case(what, &[], forms)
}

/// A game with your program, in which the check keeps its own count.
struct Game<'a> {
    talk: &'a mut Talk,
    left: usize,
    /// The first count at which the computer threw away a sure win, and what it took.
    missed: Option<(usize, usize)>,
}

impl<'a> Game<'a> {
    fn start(talk: &'a mut Talk, matches: usize) -> Result<Self, Fault> {
        let why = format!(
            "The first line that is typed is the start, which may be any number from 1 to 99. \
             {UNHEARD}"
        );
        Self::start_with(talk, matches, &matches.to_string(), &why)
    }

    /// `typed` is how the person writes the number, and `why` is shown if the count is not right.
    fn start_with(
        talk: &'a mut Talk,
        matches: usize,
        typed: &str,
        why: &str,
    ) -> Result<Self, Fault> {
        talk.say(typed);
        let mut game = Self {
            talk,
            left: 0,
            missed: None,
        };
        game.count(matches, |yours| match yours {
            Some(yours) if !yours.has(LEFT) => CHATTER.to_owned(),
            Some(_) => format!("The first count is the number that was asked for.\n\n{why}"),
            None => why.to_owned(),
        })?;
        Ok(game)
    }

    /// The next result must be the new count, which may then be printed any number of times.
    fn count(&mut self, left: usize, why: impl Fn(Option<&Found>) -> String) -> Result<(), Fault> {
        let count = format!("{left} left");
        self.talk.expect_with(&count, why)?;
        self.talk.may_repeat(&count);
        self.left = left;
        Ok(())
    }

    fn person(&mut self, taken: usize) -> Result<(), Fault> {
        let (before, after) = (self.left, self.left - taken);
        let sum = format!("The person took {taken} of {before}, which leaves {after}.");
        self.talk.say(&taken.to_string());
        self.count(after, |yours| match yours {
            None => format!("{sum} Print the count after every move, even when it is 0. {UNHEARD}"),
            Some(yours) if yours.has(LEFT) => format!("{sum} {CHATTER}"),
            Some(yours) if yours.has(I_TAKE) => format!(
                "{sum} Print that count before the computer moves, and let the computer move \
                 only once in each turn."
            ),
            Some(_) => format!("{sum} Nobody wins until `0 left` has been printed. {CHATTER}"),
        })
    }

    /// A move that is typed in an unusual way, or after bad answers.
    fn person_with(&mut self, taken: usize, typed: &str, why: &str) -> Result<(), Fault> {
        self.talk.say(typed);
        self.count(self.left - taken, |_| why.to_owned())
    }

    fn computer(&mut self) -> Result<(), Fault> {
        let before = self.left;
        let yours = self.talk.next("I take 1")?;
        if !yours.has(I_TAKE) {
            let rule = if yours.has(LEFT) {
                "It says what it takes, on a line of its own, before the count changes."
            } else {
                "Nobody wins until the last match has been taken."
            };
            let why = format!("It is the computer's turn, and any legal move will do. {rule}");
            return self
                .talk
                .compare(&yours, "I take 1", format!("{why} {CHATTER}"));
        }
        let taken = yours.numbers()[0];
        self.talk.require(
            (1..=3).contains(&taken),
            format!("The computer took {taken}. Like the person, it must take 1, 2 or 3."),
        )?;
        self.talk.require(
            taken <= before,
            format!("The computer took {taken} of {before}. It cannot take more than are left."),
        )?;
        if winning_move(before).is_some_and(|best| best != taken) {
            self.missed.get_or_insert((before, taken));
        }
        let after = before - taken;
        self.count(after, |_| {
            format!(
                "The computer took {taken} of {before}, which leaves {after}. Subtract its \
                 matches first, and then print the new count, even when it is 0."
            )
        })
    }

    /// What follows the person's move: the computer's, and the end if it has come.
    fn reply(&mut self) -> Result<(), Fault> {
        if self.left == 0 {
            return self.ends(I_WIN, "The person");
        }
        self.computer()?;
        if self.left == 0 {
            return self.ends(YOU_WIN, "The computer");
        }
        Ok(())
    }

    fn ends(&mut self, result: &str, loser: &str) -> Result<(), Fault> {
        self.talk.expect_with(result, |yours| match yours {
            Some(yours) if yours.has(I_TAKE) => {
                "No match is left, so the game is over. Look for that after each player's move."
                    .to_owned()
            }
            _ => format!(
                "{loser} took the last match, and whoever takes the last match loses. It is the \
                 computer that speaks, so `I` is the computer, and `you` is the person."
            ),
        })?;
        self.talk.ends()
    }

    fn round(&mut self, taken: usize) -> Result<(), Fault> {
        self.person(taken)?;
        self.reply()
    }

    /// Plays until no more than `few` are left. The person takes what `plan` says, or all there are.
    fn play_down_to(
        &mut self,
        few: usize,
        mut plan: impl FnMut(&Self) -> usize,
    ) -> Result<(), Fault> {
        while self.left > few {
            self.round(plan(self).min(self.left))?;
        }
        Ok(())
    }
}

/// The move that is sure to win, if there is one. This works upwards from the end of the game.
fn winning_move(left: usize) -> Option<usize> {
    // Whoever finds no match left has won, because the other player took the last.
    let mut is_won = vec![true];
    let mut best = None;
    for count in 1..=left {
        best = (1..=count.min(3)).find(|taken| !is_won[count - taken]);
        is_won.push(best.is_some());
    }
    best
}

fn careful(game: &Game) -> usize {
    winning_move(game.left).unwrap_or(1)
}

#[test]
fn set_up() {
    let plainest = [21, 7, 99, 1];
    let others = (1..=99).filter(|start| !plainest.contains(start));
    for start in plainest.into_iter().chain(others) {
        case(format!("The person asks for a game of {start}."), COUNTS)
            .note(UNHEARD)
            .converse(|talk| Game::start(talk, start).map(drop));
    }
}

#[test]
fn person_takes() {
    for start in [21, 10, 99, 7, 12] {
        for taken in [3, 1, 2] {
            case(format!("The person takes {taken} of {start}."), COUNTS)
                .note(UNHEARD)
                .converse(|talk| Game::start(talk, start)?.person(taken));
        }
    }
}

#[test]
fn computer_takes() {
    for start in [21, 22, 23, 24, 10, 99] {
        for first in [3, 1, 2] {
            let what = format!("The players take turns, in a game of {start}.");
            case(what, TURNS).converse(|talk| {
                let mut game = Game::start(talk, start)?;
                game.round(first)?;
                // The end of the game belongs to the next stage, so this stops well before it.
                game.play_down_to(9, |game| (first + game.left / 4) % 3 + 1)
            });
        }
    }
}

#[test]
fn last_match() {
    let below_zero = "A usize cannot go below 0. Nobody may take more matches than are left, and \
                      nobody moves once they are gone.";
    let greedy: fn(&Game) -> usize = |_| 3;
    for start in (1..=12).chain([21, 99]) {
        for first in (1..=start.min(3)).rev() {
            for plan in [careful, greedy] {
                let what = format!("A game of {start} is played to its end.");
                case(what, ALL).note(below_zero).converse(|talk| {
                    let mut game = Game::start(talk, start)?;
                    game.round(first)?;
                    game.play_down_to(0, plan)
                });
            }
        }
    }

    for start in [1, 3] {
        case("The person thinks for a while before a move.", ALL).converse(|talk| {
            let mut game = Game::start(talk, start)?;
            game.play_down_to(1, |_| 1)?;
            game.talk
                .waits("Even the last match must be taken by a move.")
        });
    }
}

/// Bad answers to both questions. Each of the last three is 1 once it has overflowed a type.
const BAD: &[&str] = &[
    "lots",
    "",
    "0",
    "100",
    "-1",
    "1.5",
    "3x",
    "1 3",
    "  ",
    "é",
    "257",
    "4294967297",
    "18446744073709551617",
];

fn shown(answer: &str) -> String {
    match answer.trim() {
        "" => "An empty line".to_owned(),
        answer => format!("`{answer}`"),
    }
}

/// The rule for a question whose good answers are from 1 to `most`.
fn only_up_to(most: usize) -> String {
    format!(
        "Only a whole number from 1 to {most} is good here. After any other answer, change \
         nothing, and ask again."
    )
}

/// Ends the input, after which the program must end with no new result.
fn leave(talk: &mut Talk, why: &str) -> Result<(), Fault> {
    match talk.hang_up()?.first() {
        Some(yours) => Err(Fault::new(format!("Your program printed `{yours}`. {why}"))),
        None => Ok(()),
    }
}

fn one_bad_answer() {
    for bad in BAD.iter().chain(&["-21", "121"]) {
        let why = format!("{} is a bad answer. {}", shown(bad), only_up_to(99));
        let what = "The person gives a bad answer to the first question, and then a good one.";
        case(what, ALL).note(&why).converse(|talk| {
            talk.say(bad);
            Game::start_with(talk, 37, "37", &why)?.round(1)
        });
    }
    for bad in BAD.iter().chain(&["4", "11", "21", "22"]) {
        let why = format!("{} is a bad answer. {}", shown(bad), only_up_to(3));
        let what = "The person gives a bad answer for a move, and then a good one.";
        case(what, ALL).note(&why).converse(|talk| {
            let mut game = Game::start(talk, 21)?;
            game.talk.say(bad);
            game.person_with(2, "2", &why)?;
            game.reply()?;
            // If the bad answer was taken for a 2, the good one shows up here.
            game.person_with(1, "1", &why)
        });
    }
}

fn many_bad_answers() {
    let why = "Bad answers cost nothing, however many there are. Keep asking until one is good.";
    for (start, taken) in [(9, 3), (14, 2), (99, 3), (1, 1), (2, 1), (3, 3), (4, 1)] {
        let what = "The person gives many bad answers to every question.";
        case(what, ALL).note(why).converse(|talk| {
            BAD.iter().for_each(|bad| talk.say(bad));
            let mut game = Game::start_with(talk, start, &start.to_string(), why)?;
            while game.left > 0 {
                BAD.iter().chain(&["4"]).for_each(|bad| game.talk.say(bad));
                let taken = taken.min(game.left);
                game.person_with(taken, &taken.to_string(), why)?;
                game.reply()?;
            }
            Ok(())
        });
    }
}

fn untidy_answers() {
    let why = "That answer was a good one. Use trim, which removes spaces and both kinds of line \
               ending.";
    for (habit, before, after) in [
        ("with spaces round it", "  ", " "),
        ("on Windows, where Enter adds \\r\\n", "", "\r"),
    ] {
        let what = format!("The person types each answer {habit}.");
        case(what, ALL).note(why).converse(|talk| {
            let typed = |number: usize| format!("{before}{number}{after}");
            let mut game = Game::start_with(talk, 21, &typed(21), why)?;
            (1..=3).try_for_each(|taken| {
                game.person_with(taken, &typed(taken), why)?;
                game.reply()
            })
        });
    }
}

fn end_of_input() {
    let why = "The end of input is not a move, and nobody has won. The program only ends.";
    for answers in [&[][..], &["lots"]] {
        case("The input ends at the first question.", ALL).converse(|talk| {
            answers.iter().for_each(|bad| talk.say(bad));
            leave(talk, why)
        });
        for (start, rounds) in [(21, 0), (21, 2), (1, 0)] {
            case("The input ends in the middle of a game.", ALL).converse(|talk| {
                let mut game = Game::start(talk, start)?;
                (0..rounds).try_for_each(|_| game.round(2))?;
                answers.iter().for_each(|bad| game.talk.say(bad));
                leave(game.talk, why)
            });
        }
    }
}

fn more_than_are_left() {
    let why = "Nobody can take more matches than are left. Like any bad answer, that changes \
               nothing, and the program asks again.";
    // A program that quietly takes all the rest prints just what the good answer would bring. So
    // each game is played again without that answer.
    for is_put_right in [true, false] {
        for start in [2, 1, 3, 4, 5, 6, 7, 10] {
            let what = "Near the end, the person asks for more matches than are left.";
            case(what, ALL).note(why).converse(|talk| {
                let mut game = Game::start(talk, start)?;
                game.play_down_to(2, |_| 1)?;
                let left = game.left;
                if left == 0 {
                    return Ok(());
                }
                for bad in [&(left + 1).to_string(), "", "lots", "0", "4", "3"] {
                    game.talk.say(bad);
                }
                if !is_put_right {
                    return leave(game.talk, why);
                }
                game.person_with(left, &left.to_string(), why)?;
                game.reply()
            });
        }
    }
}

#[test]
fn bad_answers() {
    one_bad_answer();
    end_of_input();
    more_than_are_left();
    untidy_answers();
    many_bad_answers();
}

/// Plays the game out by `plan`. If the computer lets a win go, the person plays on to beat it.
fn must_not_miss(game: &mut Game, mut plan: impl FnMut(&Game) -> usize) -> Result<(), Fault> {
    game.play_down_to(0, |game| match game.missed {
        Some(_) => careful(game),
        None => plan(game),
    })?;
    match game.missed {
        None => Ok(()),
        Some((left, taken)) => Err(Fault::new(format!(
            "The person won, but the computer could have been sure of winning. With {left} left \
             it took {taken}, and there was a better move. Which count should it have left for \
             the person?"
        ))),
    }
}

#[test]
fn perfect_play() {
    // The first move hands the computer each count that it can win from: 73 games, shortest first.
    for count in (1..99).filter(|&count| winning_move(count).is_some()) {
        let first = (count % 3 + 1).min(99 - count);
        let what = format!("The person's first move leaves {count}.");
        case(what, ALL).converse(|talk| {
            let mut game = Game::start(talk, count + first)?;
            game.round(first)?;
            // Three games in a row try all three moves from each count.
            must_not_miss(&mut game, |game| (count + game.left / 4) % 3 + 1)
        });
    }

    // In 24 more, the computer's chance comes later, after it has had to move with no hope.
    for few in [4, 8, 12, 20, 40, 80] {
        for start in [few + 3, 99] {
            for mistakes in [[1, 2, 3], [3, 2, 1]] {
                let what = "The person plays well at first, and then makes a mistake.";
                case(what, ALL).converse(|talk| {
                    let mut game = Game::start(talk, start)?;
                    game.play_down_to(few, careful)?;
                    must_not_miss(&mut game, |game| {
                        let is_mistake =
                            |&taken: &usize| taken < game.left && taken != careful(game);
                        mistakes.into_iter().find(is_mistake).unwrap_or(1)
                    })
                });
            }
        }
    }
}
