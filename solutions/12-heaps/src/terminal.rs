//! Given: draws the heaps, asks for moves, and runs a game to its end.

use input_loop::{Console, narrow};

use crate::{Move, Nim, Side};

/// A larger heap is shown only as its number, so that a line never wraps.
const MOST_DRAWN: usize = 50;
const HOW_TO_ANSWER: &str = "Type a heap and a number of stones (2 3), or quit.";

/// How the computer chooses: any function from a game to a move.
pub type Opponent<'a> = &'a dyn Fn(&Nim) -> Option<Move>;

/// One line for each heap: its number, its size, and its stones in groups of five.
pub fn draw(heaps: &[usize], ascii: bool) -> String {
    let stone = if ascii { "o" } else { "●" };
    let line = |(number, &size): (usize, &usize)| {
        let drawn = if size > MOST_DRAWN { 0 } else { size };
        let groups: Vec<_> = vec![stone; drawn].chunks(5).map(<[_]>::concat).collect();
        let line = format!("heap {number}: {size:2}  {}", groups.join(" "));
        format!("{}\n", line.trim_end())
    };
    (1..).zip(heaps).map(line).collect()
}

/// Plays until the game is over or the person quits, and returns the game as it then stands.
pub fn play(mut game: Nim, computer: Opponent, ascii: bool, console: &mut Console) -> Nim {
    console.say(&format!("{}\n{HOW_TO_ANSWER}", game.ending));
    loop {
        if let Some(result) = game.result() {
            console.say(&result);
            return game;
        }
        let next = match game.mover {
            Side::Person => persons_turn(&game, ascii, console),
            Side::Computer => computers_turn(&game, computer, console),
        };
        match next {
            Some(next) => game = next,
            None => return game,
        }
    }
}

fn persons_turn(game: &Nim, ascii: bool, console: &mut Console) -> Option<Nim> {
    console.say(&format!("\n{}", draw(&game.heaps, ascii).trim_end()));
    loop {
        let Some(chosen) = ask_move(console) else {
            console.say("You leave the game.");
            return None;
        };
        match game.after(chosen) {
            Ok(next) => return Some(next),
            Err(error) => console.say(&format!("That is not a move: {error}.")),
        }
    }
}

fn computers_turn(game: &Nim, computer: Opponent, console: &mut Console) -> Option<Nim> {
    let Some(chosen) = computer(game) else {
        console.say("The computer found no move.");
        return None;
    };
    let next = game.after(chosen);
    console.say(&match next {
        Ok(_) => format!(
            "The computer takes {} from heap {}.",
            chosen.stones,
            chosen.heap + 1
        ),
        Err(error) => format!("The computer cannot {chosen}: {error}."),
    });
    next.ok()
}

/// Asks until the answer is understood. A heap alone is followed by a question for the stones.
fn ask_move(console: &mut Console) -> Option<Move> {
    let mut numbers: Vec<usize> = Vec::new();
    loop {
        let prompt = if numbers.is_empty() {
            "Heap and stones: "
        } else {
            "Stones: "
        };
        let answer = narrow(&console.ask(prompt)?)
            .to_lowercase()
            .replace([',', '、'], " ");
        if answer.trim() == "quit" {
            return None;
        }
        let typed: Result<Vec<usize>, _> = answer.split_whitespace().map(str::parse).collect();
        match typed {
            Ok(typed) if !typed.is_empty() => numbers.extend(typed),
            _ => numbers.clear(),
        }
        match numbers[..] {
            [0, ..] => console.say("The first heap is heap 1."),
            [_] => continue,
            [heap, stones] => {
                return Some(Move {
                    heap: heap - 1,
                    stones,
                });
            }
            _ => console.say(HOW_TO_ANSWER),
        }
        numbers.clear();
    }
}
