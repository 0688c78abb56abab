//! Othello's handler, which asks the player whose turn it is.

use game::Game;
use input_loop::Console;
use traits::{Choice, Player};
use turns::Disc;
use web::{Page, QueryError};

use crate::othello_pages::{Action, NEW_GAME, board_page, seating_page};
use crate::roster::Roster;
use crate::sitting::Sitting;

/// The page for a query. With no query, it is a form that asks who plays, and offers `seed`.
pub fn othello_page(query: &str, roster: &Roster, seed: u64) -> Result<Page, QueryError> {
    if query.is_empty() {
        return Ok(seating_page(roster, seed, None));
    }
    let sitting = Sitting::try_from(query)?;
    let mut players = sitting.players(roster)?;
    if query.starts_with(NEW_GAME) {
        return Ok(seating_page(roster, seed, Some(&sitting)));
    }
    let names = players.each_ref().map(ToString::to_string);
    let action = match sitting.game.turn().mover() {
        None => Action::Over,
        Some(mover) => {
            let player = &mut players[usize::from(mover == Disc::White)];
            match action(player.as_mut(), &sitting.game) {
                Ok(action) => action,
                Err(complaint) => return Ok(Page::problem(500, &complaint)),
            }
        }
    };
    Ok(board_page(&sitting, &names, action))
}

fn action(player: &mut dyn Player, game: &Game) -> Result<Action, String> {
    if player.is_person() {
        return Ok(Action::Click);
    }
    let mut console = Console::scripted(&[]);
    match player.choose(game, &mut console) {
        Choice::Place(square) => match game.check(square) {
            Ok(_) => Ok(Action::Wait(square)),
            Err(error) => Err(format!("{player} cannot play: {error}.")),
        },
        _ => Err(format!("{player} leaves the game. {}", console.shown())),
    }
}
