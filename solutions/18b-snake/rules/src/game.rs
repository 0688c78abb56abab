//! One life of one snake.

use std::collections::VecDeque;

use crate::{Direction, Field, Square};

/// A snake, its field, and the food that is still to come.
#[derive(Clone, Debug)]
pub struct Game {
    field: Field,
    /// The head is at the front.
    body: VecDeque<Square>,
    heading: Direction,
    foods: VecDeque<Square>,
    score: usize,
    is_over: bool,
}

impl Game {
    /// A snake of three squares at the top left, going right.
    pub fn new(field: Field, foods: &[Square]) -> Self {
        Self {
            field,
            body: [2, 1, 0].map(|x| Square { x, y: 0 }).into(),
            heading: Direction::Right,
            foods: foods.iter().copied().collect(),
            score: 0,
            is_over: false,
        }
    }

    /// Turns, if there is a turn, and moves one square. A dead snake stays where it is.
    pub fn tick(&mut self, turn: Option<Direction>) {
        if self.is_over {
            return;
        }
        let turn = turn.filter(|&turn| turn != self.heading.opposite());
        self.heading = turn.unwrap_or(self.heading);
        let Some(next) = self.field.step(self.head(), self.heading) else {
            self.is_over = true;
            return;
        };
        let eats = self.food() == Some(next);
        let tail_makes_room = !eats && self.body.back() == Some(&next);
        if self.body.contains(&next) && !tail_makes_room {
            self.is_over = true;
            return;
        }
        self.body.push_front(next);
        if eats {
            self.foods.pop_front();
            self.score += 1;
        } else {
            self.body.pop_back();
        }
    }

    /// If the food has run out, puts one on a free square. `pick` chooses a number below the one
    /// that it is given.
    pub fn feed(&mut self, pick: impl FnOnce(usize) -> usize) {
        let mut free = self.field.squares();
        free.retain(|square| !self.body.contains(square));
        if self.foods.is_empty() && !free.is_empty() {
            self.foods.push_back(free[pick(free.len())]);
        }
    }

    /// Where it is played.
    pub fn field(&self) -> Field {
        self.field
    }

    /// The whole snake, from its head to its tail.
    pub fn body(&self) -> &VecDeque<Square> {
        &self.body
    }

    /// The first square of the body.
    pub fn head(&self) -> Square {
        self.body[0]
    }

    /// The way that the snake is going.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The one that is on the field now.
    pub fn food(&self) -> Option<Square> {
        self.foods.front().copied()
    }

    /// How many foods have been eaten.
    pub fn score(&self) -> usize {
        self.score
    }

    /// Whether the snake has died.
    pub fn is_over(&self) -> bool {
        self.is_over
    }
}

#[test]
fn new_food_is_never_under_the_snake() {
    let field = Field {
        width: 4,
        height: 1,
    };
    let mut game = Game::new(field, &[]);
    game.feed(|_| 0);
    assert_eq!(game.food(), Some(Square { x: 3, y: 0 }));
    game.tick(None);
    game.feed(|_| 0);
    assert_eq!((game.score(), game.food()), (1, None));
}
