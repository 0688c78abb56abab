//! Given: Othello on the web. The query lists the players, and every move so far.

use board::Square;
use game::Game;
use input_loop::Console;
use traits::{Choice, Player};
use turns::Disc;

use crate::error::optional;
use crate::othello_pages::{Action, board_page, seating_page};
use crate::{Page, QueryError, Roster, parameter};

/// In characters.
pub(crate) const LONGEST_NAME: usize = 40;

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

/// The page for a query. With no query, it is a form that asks who plays, and offers `seed`.
pub fn othello_page(query: &str, roster: &Roster, seed: u64) -> Result<Page, QueryError> {
    if query.is_empty() {
        return Ok(seating_page(roster, seed));
    }
    let sitting = Sitting::try_from(query)?;
    let mut players = sitting.players(roster)?;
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
    fn players(&self, roster: &Roster) -> Result<[Box<dyn Player>; 2], QueryError> {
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
                QueryError::other(&side.name().to_lowercase(), why)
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
        let seed = optional(parameter(query, "seed"))?.unwrap_or("0").parse();
        let bad_seed = format!("must be a whole number from 0 to {}", u64::MAX);
        Ok(Self {
            black: seat(query, "black")?,
            white: seat(query, "white")?,
            seed: seed.map_err(|_| QueryError::other("seed", bad_seed))?,
            game: replay(&decode(parameter(query, "moves")?))?,
        })
    }
}

fn seat(query: &str, side: &str) -> Result<Seat, QueryError> {
    let kind = decode(parameter(query, side)?);
    let key = format!("{side}_name");
    let name = decode(optional(parameter(query, &key))?.unwrap_or_default());
    if name.chars().count() > LONGEST_NAME {
        return Err(QueryError::other(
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
            QueryError::other(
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
