//! Othello's query, which lists the players and every move so far.

use board::Square;
use game::Game;
use traits::Player;
use turns::Disc;
use web::{QueryError, parameter};

use crate::roster::Roster;

/// In characters.
pub const LONGEST_NAME: usize = 40;

/// Who plays one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    /// One of the roster's kinds.
    pub kind: String,
    /// As it was typed. It may be empty.
    pub name: String,
}

/// A game and its players: all that an address holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    /// Moves first.
    pub black: Seat,
    /// Moves second.
    pub white: Seat,
    /// For players that roll dice.
    pub seed: u64,
    /// The game so far.
    pub game: Game,
}

impl Sitting {
    /// The query for this sitting, with one more move if there is one.
    pub fn query(&self, next: Option<Square>) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (side, seat) in [("black", &self.black), ("white", &self.white)] {
            query.append_pair(side, &seat.kind);
            if !seat.name.is_empty() {
                query.append_pair(&format!("{side}_name"), &seat.name);
            }
        }
        let moves = self.game.moves().into_iter().chain(next);
        let moves: String = moves.map(|square| square.to_string()).collect();
        query.append_pair("seed", &self.seed.to_string());
        query.append_pair("moves", &moves).finish()
    }

    /// Black and White. Each move has a seed of its own, because the players remember nothing.
    pub fn players(&self, roster: &Roster) -> Result<[Box<dyn Player>; 2], QueryError> {
        let seed = self
            .seed
            .wrapping_mul(64)
            .wrapping_add(self.game.moves().len() as u64);
        let seat = |side: Disc, Seat { kind, name }: &Seat| {
            let unnamed = if kind == "human" { side.name() } else { kind };
            let name = if name.trim().is_empty() {
                unnamed
            } else {
                name.trim()
            };
            roster.player(kind, name, seed).ok_or_else(|| {
                let why = format!("must be one of: {}", roster.kinds().join(", "));
                fault(&side.name().to_lowercase(), why)
            })
        };
        Ok([
            seat(Disc::Black, &self.black)?,
            seat(Disc::White, &self.white)?,
        ])
    }
}

impl TryFrom<&str> for Sitting {
    type Error = QueryError;

    fn try_from(query: &str) -> Result<Self, QueryError> {
        let seed = optional(query, "seed")?.unwrap_or("0").parse();
        let bad_seed = format!("must be a whole number from 0 to {}", u64::MAX);
        Ok(Self {
            black: seat(query, "black")?,
            white: seat(query, "white")?,
            seed: seed.map_err(|_| fault("seed", bad_seed))?,
            game: replay(&decode(parameter(query, "moves")?))?,
        })
    }
}

fn seat(query: &str, side: &str) -> Result<Seat, QueryError> {
    let kind = decode(parameter(query, side)?);
    let key = format!("{side}_name");
    let name = decode(optional(query, &key)?.unwrap_or_default());
    if name.chars().count() > LONGEST_NAME {
        return Err(fault(
            &key,
            format!("may have at most {LONGEST_NAME} characters"),
        ));
    }
    Ok(Seat { kind, name })
}

/// A browser writes a space as `+`, and other characters as `%` and the digits of their bytes.
fn decode(value: &str) -> String {
    let pair = format!("={value}");
    form_urlencoded::parse(pair.as_bytes())
        .map(|(_, text)| text)
        .collect()
}

fn replay(moves: &str) -> Result<Game, QueryError> {
    let mut game = Game::new();
    let characters: Vec<char> = moves.chars().collect();
    for (number, pair) in (1..).zip(characters.chunks(2)) {
        let name = String::from_iter(pair);
        let refuse = |why: String| {
            fault(
                "moves",
                format!("cannot have {name} as move {number}: {why}"),
            )
        };
        let square = name
            .parse::<Square>()
            .map_err(|why| refuse(why.to_string()))?;
        game.play(square).map_err(|why| refuse(why.to_string()))?;
    }
    Ok(game)
}

fn optional<'a>(query: &'a str, name: &str) -> Result<Option<&'a str>, QueryError> {
    match parameter(query, name) {
        Err(QueryError::Missing(_)) => Ok(None),
        found => found.map(Some),
    }
}

fn fault(name: &str, why: String) -> QueryError {
    let name = name.to_owned();
    QueryError::Other { name, why }
}
