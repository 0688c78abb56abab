//! The Othello engine's speed: perft beside the magpie crate, and the solver beside the plain one.
//!
//! Give it a file of positions. The plain solver is given only the first.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use bitboards::{Bits, perft, solve};
use magpie::othello::{Board, Stone};
use measure::{command, game, medians};
use tuned::Cpu;

const DEPTH: u32 = 11;

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    match Vec::from_iter(args.iter().map(String::as_str))[..] {
        ["--magpie"] => println!("{}", magpie(&Board::standard(), Stone::Black, DEPTH)),
        ["--portable"] => println!("{}", tuned::perft(Cpu::Portable, Bits::START, DEPTH)),
        ["--plain"] => println!("{}", perft(Bits::START, DEPTH)),
        ["--plain", line] => println!("{:+}", solve(position(line), -65, 65)),
        [file] => compare(Path::new(file))?,
        _ => bail!("give one file of positions"),
    }
    Ok(())
}

fn compare(file: &Path) -> Result<()> {
    let (othello, this) = (game("othello")?, env::current_exe()?);
    let [magpie, portable, plain] =
        ["--magpie", "--portable", "--plain"].map(|way| command(&this, way));
    let costs = medians(
        7,
        [
            magpie,
            command(&othello, &format!("perft {DEPTH}")),
            portable,
            plain,
        ],
    )?;
    for (name, cost) in ["magpie", "othello perft", "portable", "plain"]
        .iter()
        .zip(&costs)
    {
        ensure!(cost.output == costs[0].output, "{name} disagrees");
        println!(
            "{name:14} {:6.3} s, {:.2} of magpie's time",
            cost.seconds,
            cost.seconds / costs[0].seconds
        );
    }

    let text = fs::read_to_string(file)?;
    let first = text.lines().next().context("the file is empty")?;
    let alone = tempfile::NamedTempFile::new()?;
    fs::write(&alone, first)?;
    let solving = |file: &Path, threads| {
        let mut solving = command(&othello, &format!("solve --threads {threads}"));
        solving.arg(file);
        solving
    };
    let mut plain = Command::new(&this);
    plain.args(["--plain", first]);
    let [plain, tuned, one, two] = medians(
        3,
        [
            plain,
            solving(alone.path(), 1),
            solving(file, 1),
            solving(file, 2),
        ],
    )?;
    ensure!(
        tuned.output.ends_with(&plain.output),
        "the two solvers disagree"
    );
    println!(
        "First position: plain {:.2} s, tuned {:.2} s, {:.1} times as fast",
        plain.seconds,
        tuned.seconds,
        plain.seconds / tuned.seconds
    );
    println!(
        "Whole file: {:.2} s on one thread, {:.2} s on two, {:.2} times as fast, in {:.0} MB",
        one.seconds,
        two.seconds,
        one.seconds / two.seconds,
        two.bytes / 1e6
    );
    Ok(())
}

fn position(line: &str) -> Bits {
    let discs = |mark| {
        line.bytes()
            .take(64)
            .zip(0..)
            .filter(|&(found, _)| found == mark)
            .map(|(_, square)| 1_u64 << square)
            .sum()
    };
    let black = Bits {
        mine: discs(b'X'),
        theirs: discs(b'O'),
    };
    if line.get(65..66) == Some("O") {
        black.pass()
    } else {
        black
    }
}

/// The same walk as the tuned `perft`: the last moves are counted, and not played.
fn magpie(board: &Board, stone: Stone, depth: u32) -> u64 {
    let legal = board.moves_for(stone);
    if depth == 1 {
        return legal.count_set().max(1).into();
    }
    if legal.is_empty() {
        return if board.moves_for(stone.flip()).is_empty() {
            1
        } else {
            magpie(board, stone.flip(), depth - 1)
        };
    }
    let after = |square| {
        let mut next = board.clone();
        next.play(stone, square);
        magpie(&next, stone.flip(), depth - 1)
    };
    legal.hot_bits().map(after).sum()
}
