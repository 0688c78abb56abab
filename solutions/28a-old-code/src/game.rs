//! Kalah against the computer, in a terminal.

// ANCHOR: bug_report
use std::io::{self, BufRead, Write};

use crate::{Board, Holes, Landing, Rule, Side, choose, classic};

/// From a pit with this many seeds, the last one comes back to where it began.
const LAP: u32 = 13;

/// The next line, trimmed, or `None` if the person wants to stop.
fn read_reply(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = String::new();
    if input.read_line(&mut line)? == 0 || line.trim() == "quit" {
        return Ok(None);
    }
    Ok(Some(line.trim().to_string()))
}

fn draw_board(holes: &Holes) -> String {
    let (bottom, top) = (&holes[0..6], &holes[7..13]);
    let pit = |seeds: &u32| format!(" ({seeds:2})");
    let top_row: String = top.iter().rev().map(pit).collect();
    let bottom_row: String = bottom.iter().map(pit).collect();

    let mut text = String::from("\n       6    5    4    3    2    1\n");
    text += &format!("    {top_row}\n");
    text += &format!("[{:2}]{:31}[{:2}]\n", holes[13], "", holes[6]);
    text += &format!("    {bottom_row}\n");
    text += "       1    2    3    4    5    6\n\n";
    if bottom.iter().chain(top).any(|&seeds| seeds >= LAP) {
        text += "A pit has enough seeds to go all the way round!\n";
    }
    text
}
// ANCHOR_END: bug_report

// ANCHOR: seam
/// Plays from `start`, with the person to move, and returns the holes as they were left.
pub fn play(start: Holes, input: &mut impl BufRead, out: &mut impl Write) -> io::Result<Holes> {
    play_by(classic, start, input, out)
}

/// The same as `play`, but `rule` makes every move, and the computer thinks by it too.
pub fn play_by(
    rule: Rule,
    start: Holes,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> io::Result<Holes> {
    let (mut board, mut mover) = (Board::new(start), Side::Person);
    while !board.is_over() {
        let chosen = match mover {
            Side::Person => ask(&board, input, out)?,
            Side::Computer => choose(&board, rule),
        };
        let Some(pit) = chosen else {
            writeln!(out, "Goodbye.")?;
            return Ok(board.holes());
        };
        let landing = rule(&mut board, mover, pit);
        writeln!(out, "{}", describe(mover, pit, landing))?;
        if landing != Landing::Store {
            mover = mover.other();
        }
    }
    board.sweep();
    writeln!(out, "{}{}", draw_board(&board.holes()), result(&board))?;
    Ok(board.holes())
}

/// The index of a pit that the person may sow, or `None` if they want to stop.
fn ask(board: &Board, input: &mut impl BufRead, out: &mut impl Write) -> io::Result<Option<usize>> {
    writeln!(out, "{}Which pit?", draw_board(&board.holes()))?;
    while let Some(reply) = read_reply(input)? {
        match reply.parse::<usize>() {
            Ok(number) if (1..=6).contains(&number) => {
                if board.holes()[number - 1] > 0 {
                    return Ok(Some(number - 1));
                }
                writeln!(out, "That pit is empty.")?;
            }
            _ => writeln!(out, "Type a number from 1 to 6.")?,
        }
    }
    Ok(None)
}

fn describe(mover: Side, pit: usize, landing: Landing) -> String {
    let who = match mover {
        Side::Person => "You",
        Side::Computer => "I",
    };
    let number = pit - mover.pits().start + 1;
    match landing {
        Landing::Store => format!("{who} sow pit {number}, and go again."),
        Landing::Capture(seeds) => format!("{who} sow pit {number}, and capture {seeds}."),
        Landing::Plain => format!("{who} sow pit {number}."),
    }
}

fn result(board: &Board) -> String {
    let [yours, mine] = [Side::Person, Side::Computer].map(|side| board.holes()[side.store()]);
    if yours > mine {
        format!("You win, {yours} to {mine}.")
    } else if yours < mine {
        format!("I win, {mine} to {yours}.")
    } else {
        format!("A draw, with {yours} each.")
    }
}
// ANCHOR_END: seam
