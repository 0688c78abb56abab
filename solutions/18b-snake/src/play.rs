//! The loop: draw, wait for a key or for the next tick, and go round again.

use std::error::Error;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant, UNIX_EPOCH};

use oorandom::Rand32;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use snake_rules::{Direction, Game, Turns};

use crate::picture;

enum Request {
    Turn(Direction),
    Again,
    Quit,
}

/// Plays games that begin as `start` does, until the player leaves.
pub fn play(start: &Game, tick: Duration, is_fed: bool) -> Result<(), Box<dyn Error>> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err("the game needs a terminal, for both its input and its output".into());
    }
    let dice = is_fed.then_some(Rand32::new(UNIX_EPOCH.elapsed()?.as_secs()));
    let mut terminal = ratatui::try_init()?;
    let outcome = run(&mut terminal, start, tick, dice);
    ratatui::restore();
    Ok(outcome?)
}

fn run(
    terminal: &mut DefaultTerminal,
    start: &Game,
    tick: Duration,
    mut dice: Option<Rand32>,
) -> io::Result<()> {
    let (mut game, mut turns, mut best) = (start.clone(), Turns::default(), 0);
    let mut next_tick = Instant::now() + tick;
    loop {
        if let Some(dice) = &mut dice {
            game.feed(|count| dice.rand_range(0..count as u32) as usize);
        }
        best = game.score().max(best);
        terminal.draw(|frame| picture::draw(frame, &game, best))?;

        match request_before(next_tick)? {
            Some(Request::Turn(turn)) => turns.ask(turn, game.heading()),
            Some(Request::Again) => {
                (game, turns) = (start.clone(), Turns::default());
                next_tick = Instant::now() + tick;
            }
            Some(Request::Quit) => return Ok(()),
            None => {}
        }
        if Instant::now() >= next_tick {
            game.tick(turns.take());
            next_tick = Instant::now() + tick;
        }
    }
}

/// Returns as soon as anything happens, and at the `deadline` if nothing does.
fn request_before(deadline: Instant) -> io::Result<Option<Request>> {
    if !event::poll(deadline.saturating_duration_since(Instant::now()))? {
        return Ok(None);
    }
    Ok(event::read()?.as_key_press_event().and_then(request))
}

fn request(key: KeyEvent) -> Option<Request> {
    match (key.modifiers, key.code) {
        (_, KeyCode::Left) => Some(Request::Turn(Direction::Left)),
        (_, KeyCode::Up) => Some(Request::Turn(Direction::Up)),
        (_, KeyCode::Right) => Some(Request::Turn(Direction::Right)),
        (_, KeyCode::Down) => Some(Request::Turn(Direction::Down)),
        (_, KeyCode::Char('r')) => Some(Request::Again),
        (_, KeyCode::Char('q')) => Some(Request::Quit),
        (KeyModifiers::CONTROL, KeyCode::Char('c')) => Some(Request::Quit),
        _ => None,
    }
}
