//! Sokoban as the checks know it: a picture whose signs are rewritten at each step.

use std::collections::{HashSet, VecDeque};

use kit::Dice;

/// The rows are padded to one width, and joined.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Room {
    signs: Vec<u8>,
    width: usize,
}

impl Room {
    pub fn of(picture: &str) -> Self {
        let width = picture.lines().map(str::len).max().unwrap_or(0);
        let rows = picture.lines().map(|row| format!("{row:width$}"));
        let signs = String::from_iter(rows).replace(['-', '_'], " ").into();
        Self { signs, width }
    }

    /// A walled room with a few inner walls, and no box on a goal.
    pub fn random(dice: &mut Dice, boxes: usize) -> Self {
        let (width, height) = (dice.roll(6..=8), dice.roll(5..=6));
        let mut signs = vec![b'#'; width * height];
        let rows = (1..height - 1).map(|row| row * width);
        let mut free = Vec::from_iter(rows.flat_map(|start| start + 1..start + width - 1));
        let things = ["@", &"$.".repeat(boxes), &"#".repeat(dice.roll(1..=3))].concat();
        for sign in things
            .bytes()
            .chain(std::iter::repeat(b' '))
            .take(free.len())
        {
            signs[free.swap_remove(dice.roll(0..=free.len() - 1))] = sign;
        }
        Self { signs, width }
    }

    pub fn picture(&self) -> String {
        let rows = self.signs.chunks(self.width).map(String::from_utf8_lossy);
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }

    pub fn left(&self) -> usize {
        self.signs.iter().filter(|&&sign| sign == b'$').count()
    }

    /// The room after a step and whether that was a push, or why there is no such step.
    pub fn after(&self, letter: char) -> Result<(Self, bool), &'static str> {
        let stride = match letter.to_ascii_lowercase() {
            'l' => -1,
            'r' => 1,
            'u' => -self.width.cast_signed(),
            'd' => self.width.cast_signed(),
            _ => return Err("it is not one of l, u, r and d"),
        };
        let here = self.signs.iter().position(|sign| b"@+".contains(sign));
        let at = |steps| here.expect("a player").wrapping_add_signed(steps * stride);
        let mut room = self.clone();
        let is_push = b"$*".contains(&self.signs[at(1)]);
        let mut put = |steps, [on_floor, on_goal]: [u8; 2]| {
            let is_goal = b".*+".contains(&self.signs[at(steps)]);
            room.signs[at(steps)] = if is_goal { on_goal } else { on_floor };
        };
        match self.signs[at(if is_push { 2 } else { 1 })] {
            b'#' if is_push => return Err("it pushes a box against a wall"),
            b'#' => return Err("it is a step into a wall"),
            b'$' | b'*' => return Err("it pushes a box against another box"),
            _ if is_push => put(2, *b"$*"),
            _ => {}
        }
        put(1, *b"@+");
        put(0, *b" .");
        Ok((room, is_push))
    }

    /// One of the shortest solutions.
    pub fn solution(&self) -> Option<String> {
        let mut queue = VecDeque::from([(self.clone(), String::new())]);
        let mut seen = HashSet::from([self.clone()]);
        while let Some((room, moves)) = queue.pop_front() {
            if room.left() == 0 {
                return Some(moves);
            }
            for letter in "lurd".chars() {
                if let Ok((next, _)) = room.after(letter)
                    && seen.insert(next.clone())
                {
                    queue.push_back((next, format!("{moves}{letter}")));
                }
            }
        }
        None
    }
}

/// Each direction, with every filling of the three cells that a step can touch. A shelf that is out
/// of reach evens out the boxes and the goals, and leaves one box off its goal.
pub fn every_step() -> Vec<(String, &'static str)> {
    let pushes = "$*"
        .chars()
        .flat_map(|next| " .#$*".chars().map(move |last| format!("{next}{last}")));
    let ahead = Vec::from_iter(
        ["  ", ". ", "# "]
            .map(String::from)
            .into_iter()
            .chain(pushes),
    );
    let mut steps = Vec::new();
    for cells in ["@", "+"]
        .iter()
        .flat_map(|here| ahead.iter().map(move |rest| format!("{here}{rest}")))
    {
        let count = |signs: &[char]| cells.matches(signs).count();
        let shelf = "$".repeat(count(&['.', '+'])) + &".".repeat(count(&['$'])) + "$.";
        let wall = "#".repeat(7);
        let rows = [
            wall.clone(),
            format!("# {cells} #"),
            wall.clone(),
            format!("#{shelf:5}#"),
            wall,
        ];
        for (letter, is_reversed, is_upright) in [
            ("r", false, false),
            ("l", true, false),
            ("d", false, true),
            ("u", true, true),
        ] {
            let sign = |row: usize, at: usize| {
                char::from(rows[row].as_bytes()[if is_reversed { 6 - at } else { at }])
            };
            let lines: Vec<String> = if is_upright {
                (0..7)
                    .map(|at| (0..5).map(|row| sign(row, at)).collect())
                    .collect()
            } else {
                (0..5)
                    .map(|row| (0..7).map(|at| sign(row, at)).collect())
                    .collect()
            };
            steps.push((lines.join("\n") + "\n", letter));
        }
    }
    steps
}

/// A room, and how it came about.
#[derive(Clone)]
pub struct Walk {
    pub room: Room,
    pub moves: String,
    pub pushes: usize,
}

impl Walk {
    pub fn start(room: &Room) -> Self {
        let (room, moves) = (room.clone(), String::new());
        Self {
            room,
            moves,
            pushes: 0,
        }
    }

    pub fn then(&self, letters: &str) -> Result<Self, &'static str> {
        letters.chars().try_fold(self.clone(), |walk, letter| {
            let (room, is_push) = walk.room.after(letter)?;
            Ok(Self {
                room,
                moves: format!("{}{letter}", walk.moves),
                pushes: walk.pushes + usize::from(is_push),
            })
        })
    }

    /// Up to `tries` legal steps in either case, with pushes or without.
    pub fn random(room: &Room, dice: &mut Dice, tries: usize, may_push: bool) -> Self {
        let mut walk = Self::start(room);
        for _ in 0..tries {
            match walk.then(dice.pick(&["l", "u", "r", "d", "L", "U", "R", "D"])) {
                Ok(next) if may_push || next.pushes == 0 => walk = next,
                _ => {}
            }
        }
        walk
    }

    pub fn counts(&self) -> String {
        let (moves, left) = (self.moves.len(), self.room.left());
        format!("moves {moves} pushes {} left {left}", self.pushes)
    }
}
