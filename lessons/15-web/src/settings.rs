//! Given: the parts of Nim's query that may be left out.

use heaps::{Ending, Nim};
use nim_sum::Level;

use crate::error::optional;
use crate::{QueryError, parameter, to_query};

/// The most heaps on the web.
pub const MOST_HEAPS: usize = 12;

/// What stays the same for a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `computer=simple`, the default, or `computer=perfect`.
    pub level: Level,
    /// `last=loses`, the default, or `last=wins`.
    pub ending: Ending,
}

impl TryFrom<&str> for Settings {
    type Error = QueryError;

    fn try_from(query: &str) -> Result<Self, QueryError> {
        let level = match optional(parameter(query, "computer"))? {
            None | Some("simple") => Level::Simple,
            Some("perfect") => Level::Perfect,
            _ => return Err(QueryError::other("computer", "must be simple or perfect")),
        };
        let ending = match optional(parameter(query, "last"))? {
            None | Some("loses") => Ending::LastLoses,
            Some("wins") => Ending::LastWins,
            _ => return Err(QueryError::other("last", "must be loses or wins")),
        };
        Ok(Self { level, ending })
    }
}

impl Settings {
    /// The whole query for `game`.
    pub fn query(self, game: &Nim) -> String {
        to_query(game.mover, &game.heaps) + &self.pairs()
    }

    /// What to add to a query. The defaults need nothing.
    pub fn pairs(self) -> String {
        let level = (self.level == Level::Perfect).then_some("&computer=perfect");
        let ending = (self.ending == Ending::LastWins).then_some("&last=wins");
        level.into_iter().chain(ending).collect()
    }
}

/// The heaps that a query must give: `P1`, `P2` and `P3`, and on to the highest that it mentions.
pub fn heap_names(query: &str) -> Result<Vec<String>, QueryError> {
    let mut count = 3;
    for (name, _) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        let digits = name.strip_prefix('P').unwrap_or_default();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            continue;
        }
        match digits.parse() {
            Ok(number @ ..=MOST_HEAPS) => count = count.max(number),
            _ => {
                return Err(QueryError::other(
                    name,
                    format!("is past the last heap, P{MOST_HEAPS}"),
                ));
            }
        }
    }
    Ok((1..=count).map(|number| format!("P{number}")).collect())
}
