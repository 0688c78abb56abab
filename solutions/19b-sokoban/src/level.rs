//! What never changes in a level, what does, and the one rule that leads from here to there.

use std::collections::BTreeSet;
use std::str::FromStr;

use crate::StepError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub y: usize,
    pub x: usize,
}

/// One step of the player.
#[derive(Clone, Copy, Debug, PartialEq)]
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub player: Cell,
    pub boxes: BTreeSet<Cell>,
}

/// A level with walls all round, one player, and as many goals as boxes.
#[derive(Debug)]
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

    /// Whether the player could never reach the edge of the drawing, even with no box in the way.
    pub(crate) fn is_walled(&self) -> bool {
        let mut seen = self.walls.clone();
        let mut waiting = vec![self.start.player];
        while let Some(cell) = waiting.pop() {
            for step in Step::ALL {
                match self.beside(cell, step) {
                    None => return false,
                    Some(next) if seen.insert(next) => waiting.push(next),
                    Some(_) => {}
                }
            }
        }
        true
    }

    fn floor_beside(&self, cell: Cell, step: Step) -> Option<Cell> {
        self.beside(cell, step)
            .filter(|next| !self.walls.contains(next))
    }

    /// `None` beyond the edge of the drawing.
    fn beside(&self, cell: Cell, step: Step) -> Option<Cell> {
        let next = Cell {
            y: cell.y.checked_add_signed(step.down)?,
            x: cell.x.checked_add_signed(step.right)?,
        };
        (next.x < *self.widths.get(next.y)?).then_some(next)
    }
}
