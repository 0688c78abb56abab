use crate::level::{Level, Position};
use thiserror::Error;

#[derive(Debug, Error)]
pub enum MoveError {
    #[error("{0:?} is not l, u, r or d")]
    BadLetter(char),
    #[error("ouch, that is a wall")]
    Wall,
    #[error("that box will not budge")]
    Stuck,
}

#[derive(Debug, Error)]
#[error("move {number}: {cause}")]
pub struct ReplayError {
    number: usize,
    cause: MoveError,
}

/// The position after one step.
pub(crate) fn step(level: &Level, from: &Position, letter: char) -> Result<Position, MoveError> {
    let (dx, dy) = match letter {
        'l' | 'L' => (-1, 0),
        'u' | 'U' => (0, -1),
        'r' | 'R' => (1, 0),
        'd' | 'D' => (0, 1),
        _ => return Err(MoveError::BadLetter(letter)),
    };
    let (x, y) = from.player;
    let player = (x + dx, y + dy);
    if level.walls.contains(&player) {
        return Err(MoveError::Wall);
    }
    let mut boxes = from.boxes.clone();
    if boxes.contains(&player) {
        let behind = (x + 2 * dx, y + 2 * dy);
        if level.walls.contains(&behind) || boxes.contains(&behind) {
            return Err(MoveError::Stuck);
        }
        boxes.remove(&player);
        boxes.insert(behind);
    }
    Ok(Position { player, boxes })
}

pub struct Game {
    level: Level,
    now: Position,
    pushes: usize,
    // The position and the pushes before each move, for undo.
    history: Vec<(Position, usize)>,
}

impl Game {
    pub fn new(level: Level) -> Game {
        let now = level.start.clone();
        Game {
            level,
            now,
            pushes: 0,
            history: Vec::new(),
        }
    }

    pub fn go(&mut self, letter: char) -> Result<(), MoveError> {
        let next = step(&self.level, &self.now, letter)?;
        self.history.push((self.now.clone(), self.pushes));
        if next.boxes != self.now.boxes {
            self.pushes += 1;
        }
        self.now = next;
        Ok(())
    }

    pub fn replay(&mut self, moves: &str) -> Result<(), ReplayError> {
        for (number, letter) in (1..).zip(moves.chars()) {
            self.go(letter)
                .map_err(|cause| ReplayError { number, cause })?;
        }
        Ok(())
    }

    pub fn undo(&mut self) {
        if let Some((position, pushes)) = self.history.pop() {
            self.now = position;
            self.pushes = pushes;
        }
    }

    pub fn left(&self) -> usize {
        self.level.left(&self.now)
    }

    pub fn counts(&self) -> String {
        let moves = self.history.len();
        format!("moves {moves} pushes {} left {}", self.pushes, self.left())
    }

    pub fn picture(&self) -> String {
        let mut text = String::new();
        for (y, width) in self.level.widths.iter().enumerate() {
            for x in 0..*width {
                text.push(self.sign_at((x as i32, y as i32)));
            }
            text.push('\n');
        }
        text
    }

    fn sign_at(&self, place: (i32, i32)) -> char {
        let goal = self.level.goals.contains(&place);
        if self.level.walls.contains(&place) {
            '#'
        } else if self.now.player == place {
            if goal { '+' } else { '@' }
        } else if self.now.boxes.contains(&place) {
            if goal { '*' } else { '$' }
        } else if goal {
            '.'
        } else {
            ' '
        }
    }
}
