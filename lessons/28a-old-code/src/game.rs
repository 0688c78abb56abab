//! Kalah against the computer, in a terminal.

// Exercise 2: this code has a bug. Find it and fix it.
use std::io::{self, BufRead, Write};

use crate::{Holes, Rule};

fn read_reply(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = String::new();
    let n = input.read_line(&mut line)?;
    if n == 0 {
        return Ok(None);
    }
    let line2 = line.trim().to_string();
    if line2 == "quit" {
        return Ok(None);
    }
    Ok(Some(line2.clone()))
}

fn draw_board(b: &mut Holes) -> String {
    let mut s = String::new();
    s += "\n       6    5    4    3    2    1\n    ";
    b[7..13].reverse();
    for n in &b[7..13] {
        s += &format!(" ({n:2})");
    }
    s += &format!("\n[{:2}]{:31}[{:2}]\n    ", b[13], "", b[6]);
    for n in &b[0..6] {
        s += &format!(" ({n:2})");
    }
    s += "\n       1    2    3    4    5    6\n\n";
    for (i, n) in b.iter().enumerate() {
        if i != 6 && i != 13 && *n > 12 {
            // only say it once
            return s + "A pit has enough seeds to go all the way round!\n";
        }
    }
    b[7..13].reverse();
    s
}

// Exercise 6
#[derive(Clone)]
struct Game {
    board: Holes,
    turn: String,
    state: String,
    taken: u32,
}

/// Plays from `start`, with the person to move, and returns the holes as they were left.
pub fn play(start: Holes, input: &mut impl BufRead, out: &mut impl Write) -> io::Result<Holes> {
    let mut g = Game {
        board: start,
        turn: "you".to_string(),
        state: "playing".to_string(),
        taken: 0,
    };
    check_end(&mut g);
    while g.state == "playing" {
        if g.turn == "you" {
            writeln!(out, "{}Which pit?", draw_board(&mut g.board))?;
            let mut pit = 0;
            while pit == 0 && g.state != "quit" {
                if let Some(reply) = read_reply(input)? {
                    let n = reply.parse::<usize>().unwrap_or(99);
                    if n == 0 || n > 6 {
                        writeln!(out, "Type a number from 1 to 6.")?;
                    } else if g.board[n - 1] == 0 {
                        writeln!(out, "That pit is empty.")?;
                    } else {
                        pit = n;
                    }
                } else {
                    g.state = "quit".to_string();
                }
            }
            if g.state != "quit" {
                let r = do_move(&mut g, pit);
                if r == "again" {
                    writeln!(out, "You sow pit {pit}, and go again.")?;
                } else if r == "capture" {
                    writeln!(out, "You sow pit {pit}, and capture {}.", g.taken)?;
                } else {
                    writeln!(out, "You sow pit {pit}.")?;
                }
                check_end(&mut g);
            }
        } else {
            let pit = ai(g.clone());
            let r = do_move(&mut g, pit);
            if r == "again" {
                writeln!(out, "I sow pit {pit}, and go again.")?;
            } else if r == "capture" {
                writeln!(out, "I sow pit {pit}, and capture {}.", g.taken)?;
            } else {
                writeln!(out, "I sow pit {pit}.")?;
            }
            check_end(&mut g);
        }
    }
    let state = g.state.clone();
    if state == "quit" {
        writeln!(out, "Goodbye.")?;
    } else {
        write!(out, "{}", draw_board(&mut g.board))?;
        if state == "won" {
            writeln!(out, "You win, {} to {}.", g.board[6], g.board[13])?;
        } else if state == "lost" {
            writeln!(out, "I win, {} to {}.", g.board[13], g.board[6])?;
        } else {
            writeln!(out, "A draw, with {} each.", g.board[6])?;
        }
    }
    Ok(g.board)
}

// pit is 1-6
fn do_move(g: &mut Game, pit: usize) -> String {
    let mut result = "normal".to_string();
    if g.turn == "you" {
        let mut i = pit - 1;
        let mut n = g.board[i];
        g.board[i] = 0;
        while n > 0 {
            i = (i + 1) % 14;
            if i == 13 {
                continue;
            }
            g.board[i] += 1;
            n -= 1;
        }
        if i == 6 {
            result = "again".to_string();
        } else if i < 6 && g.board[i] == 1 && g.board[12 - i] > 0 {
            g.taken = g.board[12 - i] + 1;
            g.board[6] += g.taken;
            g.board[i] = 0;
            g.board[12 - i] = 0;
            result = "capture".to_string();
        }
        if result != "again" {
            g.turn = "computer".to_string();
        }
    } else if g.turn == "computer" {
        let mut i = pit + 6;
        let mut n = g.board[i];
        g.board[i] = 0;
        while n > 0 {
            i = (i + 1) % 14;
            if i == 6 {
                continue;
            }
            g.board[i] += 1;
            n -= 1;
        }
        if i == 13 {
            result = "again".to_string();
        } else if i > 6 && g.board[i] == 1 && g.board[12 - i] > 0 {
            g.taken = g.board[12 - i] + 1;
            g.board[13] += g.taken;
            g.board[i] = 0;
            g.board[12 - i] = 0;
            result = "capture".to_string();
        }
        if result != "again" {
            g.turn = "you".to_string();
        }
    }
    result
}

fn check_end(g: &mut Game) {
    let a: u32 = g.board[0..6].iter().sum();
    let b: u32 = g.board[7..13].iter().sum();
    if a == 0 || b == 0 {
        g.board[6] += a;
        g.board[13] += b;
        for i in 0..6 {
            g.board[i] = 0;
            g.board[i + 7] = 0;
        }
        if g.board[6] > g.board[13] {
            g.state = "won".to_string();
        } else if g.board[6] < g.board[13] {
            g.state = "lost".to_string();
        } else {
            g.state = "draw".to_string();
        }
    }
}

// if you change do_move, change this too!!
fn ai(g: Game) -> usize {
    let mut best = 0;
    let mut best_score = -1;
    for pit in 1..7 {
        let mut b = g.board;
        let mut i = pit + 6;
        let mut n = b[i];
        if n == 0 {
            continue;
        }
        b[i] = 0;
        while n > 0 {
            i = (i + 1) % 14;
            if i == 6 {
                continue;
            }
            b[i] += 1;
            n -= 1;
        }
        let mut score = b[13] as i32;
        if i == 13 {
            score += 2;
        } else if i > 6 && b[i] == 1 && b[12 - i] > 0 {
            score += b[12 - i] as i32 + 1;
        }
        if score > best_score {
            best_score = score;
            best = pit;
        }
    }
    best
}

/// The same as `play`, but `rule` makes every move, and the computer thinks by it too.
pub fn play_by(
    rule: Rule,
    start: Holes,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> io::Result<Holes> {
    // TODO: use the rule. Too many places to change, maybe next week
    let _ = rule;
    play(start, input, out)
}
