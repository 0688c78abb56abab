//! What never changes in a level, what does, and the one rule that leads from here to there.

use std::collections::BTreeSet;
use std::str::FromStr;

use crate::StepError;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub y: usize,
    pub x: usize,
}

/// One step of the player.
#[derive(Clone, Copy, PartialEq)]
pub struct Step {
    /// How it is written.
    pub letter: char,
    right: isize,
    down: isize,
}

impl Step {
    /// Left, up, right and down.
    pub const ALL: [Self; 4] = [
        Self::new('l', -1, 0),
        Self::new('u', 0, -1),
        Self::new('r', 1, 0),
        Self::new('d', 0, 1),
    ];

    const fn new(letter: char, right: isize, down: isize) -> Self {
        Self {
            letter,
            right,
            down,
        }
    }
}

impl FromStr for Step {
    type Err = StepError;

    fn from_str(text: &str) -> Result<Self, StepError> {
        let is_it = |step: &Self| text.eq_ignore_ascii_case(&step.letter.to_string());
        let found = Self::ALL.into_iter().find(is_it);
        found.ok_or_else(|| StepError::Letter(text.to_string()))
    }
}

/// All that can move. A `BTreeSet` is always in order, so the same boxes always hash the same.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub player: Cell,
    pub boxes: BTreeSet<Cell>,
}

/// A level with one player, and with as many goals as boxes.
pub struct Level {
    pub(crate) widths: Vec<usize>,
    pub(crate) walls: BTreeSet<Cell>,
    pub(crate) goals: BTreeSet<Cell>,
    pub(crate) start: Position,
}

impl Level {
    /// The position after one step.
    pub(crate) fn after(&self, before: &Position, step: Step) -> Result<Position, StepError> {
        let player = self
            .floor_beside(before.player, step)
            .ok_or(StepError::Wall)?;
        let mut boxes = before.boxes.clone();
        if boxes.remove(&player) {
            let behind = self.floor_beside(player, step).ok_or(StepError::Stuck)?;
            if !boxes.insert(behind) {
                return Err(StepError::Stuck);
            }
        }
        Ok(Position { player, boxes })
    }

    /// How many boxes are not on a goal.
    pub(crate) fn left(&self, position: &Position) -> usize {
        position.boxes.difference(&self.goals).count()
    }

    /// The edge of the drawing counts as a wall, so a gap in the walls leads nowhere.
    fn floor_beside(&self, cell: Cell, step: Step) -> Option<Cell> {
        let next = Cell {
            y: cell.y.checked_add_signed(step.down)?,
            x: cell.x.checked_add_signed(step.right)?,
        };
        let is_floor = next.x < *self.widths.get(next.y)? && !self.walls.contains(&next);
        is_floor.then_some(next)
    }
}
