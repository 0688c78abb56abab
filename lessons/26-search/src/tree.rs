//! Given: the smallest game there is, for trying a search on paper.

use std::fmt;

use crate::Position;

/// A game in which each move is a choice between left and right.
pub enum Tree {
    /// The game is over, and this is its value for the player whose turn it would be.
    End(i32),
    /// The mover chooses one of two smaller games.
    Fork(Box<Tree>, Box<Tree>),
}

impl Tree {
    /// A tree with these ends, from left to right. With none, it is a draw.
    pub fn of(ends: &[i32]) -> Self {
        match ends {
            [] => Self::End(0),
            &[value] => Self::End(value),
            _ => {
                let (left, right) = ends.split_at(ends.len() / 2);
                Self::Fork(Box::new(Self::of(left)), Box::new(Self::of(right)))
            }
        }
    }
}

impl<'a> Position for &'a Tree {
    /// A move is the branch that it leads to.
    type Move = &'a Tree;

    fn moves(&self) -> Vec<&'a Tree> {
        match self {
            Tree::End(_) => Vec::new(),
            Tree::Fork(left, right) => vec![left, right],
        }
    }

    fn after(&self, chosen: &'a Tree) -> &'a Tree {
        chosen
    }

    /// The guess for a fork is 0.
    fn value(&self) -> i32 {
        match self {
            Tree::End(value) => *value,
            Tree::Fork(..) => 0,
        }
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::End(value) => write!(f, "{value}"),
            Self::Fork(left, right) => write!(f, "({left} {right})"),
        }
    }
}
