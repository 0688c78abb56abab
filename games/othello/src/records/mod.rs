//! `othello replay`, for the files that other programs save. A plain transcript goes straight
//! to lesson 11's `tokenise`, and every kind of file ends in your `replay`.

mod prose;
mod tagged;

use std::path::Path;

use anyhow::Result;
use command_line::{
    Entry, Error, ReplayError, Token, TranscriptError, describe, open, read_text, replay, screen,
    summary, tokenise,
};
use game::{Game, Turn};
use input_loop::Console;

/// Lesson 11's `run_replay`, for any of these files.
pub fn replay_file(file: &Path, ascii: bool, console: &mut Console) -> Result<()> {
    let text = read_text(&mut open(file).map_err(Error::Read)?)?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (game, skipped) = read(&text)?;
    if !skipped.is_empty() {
        let lines = Vec::from_iter(skipped.iter().take(10).map(usize::to_string)).join(", ");
        let more = if skipped.len() > 10 { ", and more" } else { "" };
        let file = describe(file);
        eprintln!("othello: {file}: warning: skipped the lines that hold no moves: {lines}{more}");
    }
    console.say(&screen(ascii).draw(&game));
    console.say(&match game.turn() {
        Turn::Play(_) if game.moves().is_empty() => "The transcript holds no moves.".to_string(),
        Turn::Play(mover) => format!("{} is to move.", mover.name()),
        Turn::Pass { stuck } => format!("{} has no move, and passes.", stuck.name()),
        Turn::Over(outcome) => format!("{outcome}."),
    });
    console.say(&summary(&game));
    Ok(())
}

/// The game, and the numbers of the lines of prose that were round it.
fn read(text: &str) -> Result<(Game, Vec<usize>)> {
    if tagged::is_tagged(text) {
        return Ok((tagged::read(text)?, Vec::new()));
    }
    let (tokens, skipped) = match tokenise(text) {
        Ok(tokens) => (tokens, Vec::new()),
        Err(error) => {
            let found = prose::without_prose(text).ok_or(error);
            let found = found.and_then(|(moves, skipped)| Ok((tokenise(&moves)?, skipped)));
            found.map_err(|error| second_row(text).map_or(error, second_game))?
        }
    };
    match replay(&tokens) {
        Ok(game) => Ok((game, skipped)),
        Err(error) => match fresh_start(&tokens, error) {
            Some(line) => Err(second_game(line).into()),
            None => Err(error.into()),
        },
    }
}

fn second_game(line: usize) -> TranscriptError {
    TranscriptError::SecondGame { line }
}

/// A line from which the moves, up to the end of the line with the `error`, are a game of their own.
fn fresh_start(tokens: &[Token], error: ReplayError) -> Option<usize> {
    let ReplayError::Illegal { line: last, .. } = error else {
        return None;
    };
    let mut moves = Vec::from_iter(
        tokens
            .iter()
            .copied()
            .take_while(|token| token.line <= last),
    );
    moves.retain(|token| token.entry != Entry::Pass);
    let mut starts = (1..moves.len() - 1).filter(|&at| moves[at].line != moves[at - 1].line);
    let start = starts.find(|&at| replay(&moves[at..]).is_ok())?;
    Some(moves[start].line)
}

/// In a table with other columns, the second line that has a game as one of its words.
fn second_row(text: &str) -> Option<usize> {
    let is_game =
        |word| tokenise(word).is_ok_and(|found| found.len() >= 4 && replay(&found).is_ok());
    let mut rows = (1..).zip(text.lines()).filter(|(_, line)| {
        line.split(|c: char| !c.is_ascii_alphanumeric())
            .any(is_game)
    });
    rows.nth(1).map(|(number, _)| number)
}
