use crate::file::find_drawings;
use std::collections::BTreeSet;
use thiserror::Error;

/// The parts that move. A place is (x, y).
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub player: (i32, i32),
    pub boxes: BTreeSet<(i32, i32)>,
}

pub struct Level {
    pub(crate) walls: BTreeSet<(i32, i32)>,
    pub(crate) goals: BTreeSet<(i32, i32)>,
    pub(crate) start: Position,
    pub(crate) widths: Vec<usize>,
}

#[derive(Debug, Error)]
pub enum LevelError {
    #[error("there is no level {wanted}, the file has {count}")]
    NoSuchLevel { wanted: usize, count: usize },
    #[error("line {line}: this level has {players} players, and needs one")]
    Players { line: usize, players: usize },
    #[error("line {line}: this level has {boxes} boxes but {goals} goals")]
    Boxes {
        line: usize,
        boxes: usize,
        goals: usize,
    },
}

pub fn load_level(text: &str, wanted: usize) -> Result<Level, LevelError> {
    let drawings = find_drawings(text);
    let count = drawings.len();
    if wanted == 0 || wanted > count {
        return Err(LevelError::NoSuchLevel { wanted, count });
    }
    let drawing = &drawings[wanted - 1];
    let line = drawing.first_line;

    let mut walls = BTreeSet::new();
    let mut goals = BTreeSet::new();
    let mut boxes = BTreeSet::new();
    let mut players = Vec::new();
    let mut widths = Vec::new();
    for (y, row) in drawing.rows.iter().enumerate() {
        widths.push(row.len());
        for (x, sign) in row.chars().enumerate() {
            let place = (x as i32, y as i32);
            if sign == '#' {
                walls.insert(place);
            }
            if sign == '.' || sign == '*' || sign == '+' {
                goals.insert(place);
            }
            if sign == '$' || sign == '*' {
                boxes.insert(place);
            }
            if sign == '@' || sign == '+' {
                players.push(place);
            }
        }
    }
    if players.len() != 1 {
        return Err(LevelError::Players {
            line,
            players: players.len(),
        });
    }
    if boxes.len() != goals.len() {
        return Err(LevelError::Boxes {
            line,
            boxes: boxes.len(),
            goals: goals.len(),
        });
    }
    let start = Position {
        player: players[0],
        boxes,
    };
    Ok(Level {
        walls,
        goals,
        start,
        widths,
    })
}

impl Level {
    pub(crate) fn left(&self, position: &Position) -> usize {
        position
            .boxes
            .iter()
            .filter(|b| !self.goals.contains(b))
            .count()
    }
}
