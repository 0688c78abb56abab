//! Many games between two computers.

use anyhow::{Context, Error, Result, bail, ensure};
use command_line::{Random, any_seed, summary};
use game::{Game, Outcome, Turn};
use input_loop::Console;
use toolbox::progress_bar;
use tournament::play_pairs;
use traits::{Choice, Player, Strategy};
use turns::Disc;

use crate::contender::Contender;
use crate::options::Match;

/// Random moves in an opening. Six give 8,200 openings, and no game can end so soon.
const OPENING_MOVES: usize = 6;

/// The start of a game, with a few moves that follow from `seed` and `number`.
pub fn opening(seed: u64, number: u32) -> Game {
    let mut random = Random::new(seed.rotate_left(32) ^ u64::from(number));
    let mut game = Game::new();
    for _ in 0..OPENING_MOVES {
        if let Some(mover) = game.turn().mover()
            && let Some(square) = random.pick(game.board(), mover)
        {
            game.play(square).expect("a strategy picks a legal square");
        }
    }
    game
}

/// Plays to the end, in silence. It is an error if a player gives up or breaks the rules.
fn play_out(game: &mut Game, black: &mut dyn Player, white: &mut dyn Player) -> Result<Outcome> {
    loop {
        let player: &mut dyn Player = match (game.turn(), game.turn().mover()) {
            (Turn::Over(outcome), _) => return Ok(outcome),
            (_, Some(Disc::Black)) => black,
            _ => white,
        };
        let mut console = Console::scripted(&[]);
        match player.choose(game, &mut console) {
            Choice::Place(square) => game
                .play(square)
                .with_context(|| format!("{player} cannot play"))?,
            _ if console.shown().is_empty() => bail!("{player} left the game"),
            _ => bail!("{}", console.shown().trim_end()),
        };
    }
}

/// How a game between two computers ended.
pub enum Ending {
    Played(Outcome),
    Resigned(Disc),
    /// This side crashed, hung or broke the rules.
    Failed(Disc, Error),
}

impl Ending {
    /// A side that does not finish the game loses it.
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Played(outcome) => *outcome,
            Self::Resigned(side) | Self::Failed(side, _) => Outcome::Win(side.opponent()),
        }
    }
}

/// [`play_out`], which also says whose doing an unfinished game is.
pub fn decide(game: &mut Game, black: &mut dyn Player, white: &mut dyn Player) -> Ending {
    let error = match play_out(game, black, white) {
        Ok(outcome) => return Ending::Played(outcome),
        Err(error) => error,
    };
    let (side, has_resigned) = match game.turn().mover() {
        Some(Disc::Black) => (Disc::Black, black.has_resigned()),
        _ => (Disc::White, white.has_resigned()),
    };
    if has_resigned {
        Ending::Resigned(side)
    } else {
        Ending::Failed(side, error)
    }
}

/// Prints a line for each game. The last line is for scripts: `wins 7 draws 1 losses 2`.
pub fn run_match(options: &Match, console: &mut Console) -> Result<()> {
    let seed = options.seed.unwrap_or_else(any_seed);
    console.say(&format!("The seed is {seed}."));
    let recruit = |who: &Contender, seed| who.recruit(who.name(), seed, options.tuning);
    let mut first = recruit(&options.first, seed);
    let mut second = recruit(&options.second, !seed);
    let bar = progress_bar(options.games.into());
    let record = play_pairs(options.games, |number, colour| {
        let (black, white) = match colour {
            Disc::Black => (&mut first, &mut second),
            Disc::White => (&mut second, &mut first),
        };
        let (mut game, count) = (opening(seed, number), bar.position() + 1);
        let ending = decide(&mut game, black.as_mut(), white.as_mut());
        let outcome = ending.outcome();
        let resignation = match ending {
            Ending::Played(_) => String::new(),
            Ending::Resigned(side) => format!(": {} resigned", side.name()),
            Ending::Failed(_, error) => {
                let moves = summary(&game).lines().next().unwrap_or_default().to_owned();
                return Err(error.context(format!("game {count}, after the {moves}")));
            }
        };
        let [black_discs, white_discs] =
            [Disc::Black, Disc::White].map(|side| game.board().count(side));
        bar.suspend(|| {
            console.say(&format!(
                "{count:3}. {black} {black_discs}, {white} {white_discs}{resignation}"
            ))
        });
        ensure!(!console.has_failed(), "cannot write the output");
        bar.inc(1);
        anyhow::Ok(outcome)
    })?;
    drop(bar);
    console.say(&record.to_string());
    Ok(())
}
