//! The commands that count and solve positions.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use bitboards::{Bits, Squares};
use board::Square;
use command_line::{Error, LARGEST_FILE, open, read_text};
use input_loop::Console;
use toolbox::progress_bar;
use tournament::read_position;
use tuned::{Cpu, Solver, perft};

/// Each further empty square takes about three times as long, and this many can take days.
const MOST_EMPTY: u32 = 36;
const TABLE_MEGABYTES: usize = 32;

pub fn count_games(depth: u32) -> u64 {
    let cpu = Cpu::best();
    // A long count is cut into parts, for the progress bar. Nobody passes in the first five moves.
    let first_moves = if depth < 12 { 0 } else { 5 };
    let mut starts = vec![Bits::START];
    for _ in 0..first_moves {
        let next = |from: Bits| {
            Squares(cpu.moves(from)).map(move |square| from.after(square, cpu.flips(from, square)))
        };
        starts = starts.into_iter().flat_map(next).collect();
    }
    let bar = progress_bar(starts.len() as u64);
    bar.wrap_iter(starts.into_iter())
        .map(|start| perft(cpu, start, depth - first_moves))
        .sum()
}

/// Prints a line such as `g8 +18` for each position. The whole file is checked first.
pub fn solve_file(file: &Path, threads: usize, console: &mut Console) -> Result<()> {
    let positions = read_positions(file)?;
    let solver = Solver::new(Cpu::best(), threads, TABLE_MEGABYTES);
    let bar = progress_bar(positions.len() as u64);
    bar.tick();
    for position in positions {
        let solution = solver
            .solve(position, None)
            .context("the solver gave no answer")?;
        let square = solution
            .square
            .and_then(|square| Square::from_number(square as usize));
        let name = square.map_or(String::from("pass"), |square| square.to_string());
        bar.suspend(|| console.say(&format!("{name} {:+}", solution.score)));
        if console.has_failed() {
            break;
        }
        bar.inc(1);
    }
    Ok(())
}

/// A line in capitals, with `X`, `O` and `-` for whatever signs it has, and spaces only where OBF
/// has one.
fn usual_signs(line: &str) -> String {
    let (position, _) = line.split_once(';').unwrap_or((line, ""));
    let position = position.replace("BLACK", "X").replace("WHITE", "O");
    let position = position
        .replace(['*', 'B', '@', '●'], "X")
        .replace(['W', '0', '○'], "O");
    // A word processor joins two hyphens into a long dash, and three dots into one sign.
    let position = position.replace('—', "--").replace('…', "---");
    let position = position.replace(['.', '_', '·', '・', '–'], "-");
    let mut signs: Vec<char> = position.chars().filter(|c| !c.is_whitespace()).collect();
    if signs.len() != 65 {
        return position;
    }
    signs.insert(64, ' ');
    String::from_iter(signs)
}

fn read_positions(file: &Path) -> Result<Vec<Bits>> {
    let text = open(file)
        .map_err(Error::Read)
        .and_then(|mut input| read_text(&mut input));
    let text = text.map_err(|error| match error {
        Error::TooLarge => anyhow!("a file of positions may have at most {LARGEST_FILE} bytes"),
        error => error.into(),
    })?;
    let mut positions = Vec::new();
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let line = line.trim().to_ascii_uppercase();
        if line.is_empty() || line.starts_with(['#', '%', ';']) {
            continue;
        }
        let position =
            read_position(&usual_signs(&line)).with_context(|| format!("line {number}"))?;
        let empty = position.empty().count_ones();
        ensure!(
            empty <= MOST_EMPTY,
            "line {number}: {empty} squares are empty, and at most {MOST_EMPTY} can be solved"
        );
        positions.push(position);
    }
    ensure!(!positions.is_empty(), "there is no position in it");
    Ok(positions)
}
