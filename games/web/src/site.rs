//! Which function answers which address.

use web::{Page, escape, nim_page};

use crate::othello::othello_page;
use crate::roster::Roster;
use crate::sitting::Sitting;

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
            ("/othello" | "/othello/", ..) | ("/", Front::Othello, _) => {
                Ok(self.othello(query, seed))
            }
            ("/nim" | "/nim/" | "/", _, "") => nim_page("P0=0", seed),
            ("/nim" | "/nim/" | "/", ..) => nim_page(query, seed),
            _ => Ok(nothing_at(path)),
        };
        answer.unwrap_or_else(Page::from)
    }

    fn othello(&self, query: &str, seed: u64) -> Page {
        othello_page(query, &self.roster, seed).unwrap_or_else(|error| {
            // The moves come last, so without them any other fault is only where the cut fell.
            let mut page = match query.split('&').any(|pair| pair.starts_with("moves=")) {
                true => Page::from(error),
                false => {
                    Page::problem(400, "This address seems to be cut short: moves is missing.")
                }
            };
            if let Some(sitting) = self.good_part(query) {
                let moves = sitting.game.moves();
                let words = match moves.last() {
                    Some(last) => format!("Go on from move {}, {last}", moves.len()),
                    None => String::from("Start with these players"),
                };
                let address = escape(&sitting.query(None));
                page.body +=
                    &format!("<p class=\"controls\"><a href=\"?{address}\">{words}</a></p>\n");
            }
            page
        })
    }

    /// The game up to its last good move. An address is often cut short when it is copied.
    fn good_part(&self, query: &str) -> Option<Sitting> {
        let (moves, others): (Vec<_>, Vec<_>) = query
            .split('&')
            .filter(|&pair| pair != "seed=")
            .partition(|pair| pair.starts_with("moves="));
        let (moves, others) = (moves.first().unwrap_or(&"moves="), others.join("&"));
        let sitting = (0..=60).rev().find_map(|count| {
            let moves = moves.get(.."moves=".len() + 2 * count)?;
            Sitting::try_from(format!("{others}&{moves}").as_str()).ok()
        })?;
        let is_known = |kind: &String| self.roster.kinds().contains(&kind.as_str());
        (is_known(&sitting.black.kind) && is_known(&sitting.white.kind)).then_some(sitting)
    }
}

/// Its link climbs to the front page, which may itself be inside another site.
fn nothing_at(path: &str) -> Page {
    let mut page = Page::problem(404, &format!("Nothing is at {path}."));
    let up = "../".repeat(path.matches('/').count().saturating_sub(1));
    page.body = page
        .body
        .replace("href=\"./\"", &format!("href=\"./{up}\""));
    page
}
