//! Given: which function answers which address.

use crate::{Page, Roster, nim_page, othello_page};

const MENU: &str = "<nav>\n\
    <a href=\"nim\"><b>Nim</b> Three heaps of stones. Do not take the last one.</a>\n\
    <a href=\"othello\"><b>Othello</b> Flip your way to the most discs.</a>\n</nav>\n";

/// What the address `/` shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front {
    /// A choice of games. With a query, it is Nim.
    Menu,
    /// The same as `/nim`.
    Nim,
    /// The same as `/othello`.
    Othello,
}

/// Both games.
pub struct Site {
    /// What `/` shows.
    pub front: Front,
    /// Who can play Othello.
    pub roster: Roster,
}

impl Site {
    /// The page for an address such as `/nim?P0=0`. A new game takes its random choices from `seed`.
    pub fn page(&self, address: &str, seed: u64) -> Page {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let answer = match (path, self.front, query) {
            ("/", Front::Menu, "") => Ok(Page::new("Your games", MENU.to_owned())),
            ("/othello", ..) | ("/", Front::Othello, _) => othello_page(query, &self.roster, seed),
            ("/nim" | "/", _, "") => nim_page("P0=0", seed),
            ("/nim" | "/", ..) => nim_page(query, seed),
            _ => Ok(Page::problem(404, &format!("Nothing is at {path}."))),
        };
        answer.unwrap_or_else(Page::from)
    }
}
