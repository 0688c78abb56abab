//! Your own Othello. It calls the lessons of Part I wherever it can, so that a learner sees their
//! work in it. The runner chooses whose lessons those are.

mod remarks;

use std::fmt;

use command_line::{PlayerKind, any_seed, new_player};
use game::{Game, Screen};
use input_loop::{Console, confirm};
use loops::empty_board;
use ownership::{player_name, swap_sides};
use tabletop::{ask, has_colour, mark, say};
use traits::{Choice, Human, Player, Table};
use turns::{Disc, announce_turns, mover_on_turn};
use types::greeting;

const RULES: &str = "\
Trap a line of the other side's discs between your new disc and one that you
have already, and they flip. Most discs at the end wins. You take turns:";
const KEYS: &str = "Type a square marked * (d3), or its X and Y (4 3), or undo, hint or quit.";

fn main() {
    say(title());
    let you = player_name(&ask("Your name: "), Disc::Black);
    let kind = ask_opponent();
    let opponent = match kind {
        PlayerKind::Human => "Friend".to_owned(),
        _ => format!("{kind:?}"),
    };
    let mut names = (you, opponent);
    let mut console = Console::terminal();
    for round in 1.. {
        let side = mover_on_turn(round);
        let game = play(side, &names, kind, &mut console);
        say(remarks::at_the_end(&game, side));
        if game.turn().mover().is_some() || !confirm(&mut console, "Again, changing sides? ") {
            break;
        }
        names = swap_sides(names);
    }
}

fn title() -> String {
    let letters = (1..).zip("OTHELLO!".chars());
    letters.fold(empty_board(), |board, (x, letter)| {
        mark(board, x, 4, letter)
    })
}

fn ask_opponent() -> PlayerKind {
    loop {
        let typed = ask("Press Enter to play the computer (or type human, for a friend): ");
        match if typed.is_empty() { "greedy" } else { &typed }.parse() {
            Ok(kind) => return kind,
            Err(advice) => say(advice),
        }
    }
}

/// One game, in which the person has `side`. Black's name is the first of `names`.
fn play(side: Disc, names: &(String, String), kind: PlayerKind, console: &mut Console) -> Game {
    let seat = |disc: Disc, name: &String| -> Box<dyn Player> {
        if disc != side {
            return new_player(kind, name.clone(), any_seed());
        }
        say(format!("\n{}", greeting(name, side.symbol())));
        Box::new(You(Human::new(name.clone())))
    };
    let mut table = Table {
        black: seat(Disc::Black, &names.0),
        white: seat(Disc::White, &names.1),
        screen: Screen {
            colour: has_colour(),
            ascii: false,
        },
    };
    say(format!("{RULES}\n{}{KEYS}", announce_turns(Disc::Black, 2)));
    let mut game = Game::new();
    table.play(&mut game, console);
    game
}

/// A person who hears how they stand before each move.
struct You(Human);

impl fmt::Display for You {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Player for You {
    fn choose(&mut self, game: &Game, console: &mut Console) -> Choice {
        if let Some(side) = game.turn().mover() {
            say(remarks::standing(game.board(), side));
        }
        self.0.choose(game, console)
    }

    fn is_person(&self) -> bool {
        true
    }
}
