//! The rules of Snake, with no clock and no keyboard.

use std::collections::VecDeque;

pub type Square = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    pub fn opposite(self) -> Direction {
        match self {
            Direction::Left => Direction::Right,
            Direction::Up => Direction::Down,
            Direction::Right => Direction::Left,
            Direction::Down => Direction::Up,
        }
    }

    fn step(self, (x, y): Square) -> Square {
        match self {
            Direction::Left => (x - 1, y),
            Direction::Up => (x, y - 1),
            Direction::Right => (x + 1, y),
            Direction::Down => (x, y + 1),
        }
    }
}

pub struct Game {
    pub width: i32,
    pub height: i32,
    /// The head is at the front.
    pub body: VecDeque<Square>,
    pub direction: Direction,
    pub foods: VecDeque<Square>,
    pub dead: bool,
}

impl Game {
    pub fn new(width: i32, height: i32, foods: VecDeque<Square>) -> Game {
        Game {
            width,
            height,
            body: VecDeque::from([(2, 0), (1, 0), (0, 0)]),
            direction: Direction::Right,
            foods,
            dead: false,
        }
    }

    pub fn head(&self) -> Square {
        self.body[0]
    }

    pub fn food(&self) -> Option<Square> {
        self.foods.front().copied()
    }

    pub fn score(&self) -> usize {
        self.body.len() - 3
    }

    pub fn holds(&self, (x, y): Square) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }

    pub fn tick(&mut self, turn: Option<Direction>) {
        if self.dead {
            return;
        }
        if let Some(turn) = turn
            && turn != self.direction.opposite()
        {
            self.direction = turn;
        }
        let next = self.direction.step(self.head());
        let eats = self.food() == Some(next);
        let staying = self.body.len() - if eats { 0 } else { 1 };
        let bites = self.body.iter().take(staying).any(|&part| part == next);
        if bites || !self.holds(next) {
            self.dead = true;
            return;
        }
        self.body.push_front(next);
        if eats {
            self.foods.pop_front();
        } else {
            self.body.pop_back();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round_a_square(foods: Vec<Square>) -> Game {
        let mut game = Game::new(8, 5, VecDeque::from(foods));
        game.tick(None);
        for turn in [Direction::Down, Direction::Left, Direction::Up] {
            game.tick(Some(turn));
        }
        game
    }

    #[test]
    fn the_head_may_follow_the_tail() {
        assert!(!round_a_square(vec![(3, 0)]).dead);
    }

    #[test]
    fn food_under_the_tail_is_a_bite() {
        assert!(round_a_square(vec![(3, 0), (2, 0)]).dead);
    }
}
