//! Given: many games between two computers.

use anyhow::{Context, Result, bail, ensure};
use command_line::{Random, any_seed, summary};
use game::{Game, Outcome, Turn};
use input_loop::Console;
use toolbox::progress_bar;
use traits::{Choice, Player, Strategy};
use turns::Disc;

use crate::options::Match;
use crate::{Contender, play_pairs};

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
pub fn play_out(
    game: &mut Game,
    black: &mut dyn Player,
    white: &mut dyn Player,
) -> Result<Outcome> {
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

/// Prints a line for each game. The last line is for scripts: `wins 7 draws 1 losses 2`.
pub(crate) fn run_match(options: &Match, console: &mut Console) -> Result<()> {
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
        let outcome = play_out(&mut game, black.as_mut(), white.as_mut());
        let moves = || summary(&game).lines().next().unwrap_or_default().to_owned();
        let outcome = outcome.with_context(|| format!("game {count}, after the {}", moves()))?;
        let [black_discs, white_discs] =
            [Disc::Black, Disc::White].map(|side| game.board().count(side));
        bar.suspend(|| {
            console.say(&format!(
                "{count:3}. {black} {black_discs}, {white} {white_discs}"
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
