use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use snake_rules::{Direction, Game};

pub fn show(game: Game, pause: Duration, random: bool) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide)?;
    let outcome = run(game, pause, random);
    execute!(io::stdout(), Show, LeaveAlternateScreen)?;
    terminal::disable_raw_mode()?;
    outcome
}

fn run(mut game: Game, pause: Duration, random: bool) -> io::Result<()> {
    let mut deadline = Instant::now() + pause;
    let mut waiting = VecDeque::new();
    loop {
        if random && game.food().is_none() {
            add_food(&mut game);
        }
        draw(&game)?;
        let left = deadline.saturating_duration_since(Instant::now());
        if event::poll(left)?
            && let Some(key) = event::read()?.as_key_press_event()
        {
            match key.code {
                KeyCode::Char('q') => return Ok(()),
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
                KeyCode::Left => steer(&mut waiting, &game, Direction::Left),
                KeyCode::Up => steer(&mut waiting, &game, Direction::Up),
                KeyCode::Right => steer(&mut waiting, &game, Direction::Right),
                KeyCode::Down => steer(&mut waiting, &game, Direction::Down),
                _ => {}
            }
        }
        if Instant::now() >= deadline {
            game.tick(waiting.pop_front());
            deadline = Instant::now() + pause;
        }
    }
}

fn steer(waiting: &mut VecDeque<Direction>, game: &Game, turn: Direction) {
    let last = waiting.back().copied().unwrap_or(game.direction);
    if turn != last && turn != last.opposite() {
        waiting.push_back(turn);
    }
}

fn add_food(game: &mut Game) {
    let clock = SystemTime::now().duration_since(UNIX_EPOCH);
    let luck = clock.unwrap_or_default().subsec_micros() as usize;
    let mut free = Vec::new();
    for y in 0..game.height {
        for x in 0..game.width {
            if !game.body.contains(&(x, y)) {
                free.push((x, y));
            }
        }
    }
    if !free.is_empty() {
        game.foods.push_back(free[luck % free.len()]);
    }
}

fn symbol(game: &Game, square: (i32, i32)) -> char {
    if square == game.head() {
        '@'
    } else if game.body.contains(&square) {
        '█'
    } else if game.food() == Some(square) {
        '♥'
    } else {
        ' '
    }
}

fn draw(game: &Game) -> io::Result<()> {
    let mut out = io::stdout();
    let wall = "═".repeat(game.width as usize);
    queue!(out, MoveTo(0, 0))?;
    write!(out, "Score: {}   (q quits)\r\n", game.score())?;
    write!(out, "╔{wall}╗\r\n")?;
    for y in 0..game.height {
        let row: String = (0..game.width).map(|x| symbol(game, (x, y))).collect();
        write!(out, "║{row}║\r\n")?;
    }
    write!(out, "╚{wall}╝\r\n")?;
    if game.dead {
        write!(out, "GAME OVER!")?;
    }
    out.flush()
}
