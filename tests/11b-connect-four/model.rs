//! Connect Four as the checks know it: two sets of places, and the 69 lines that win.

use std::sync::LazyLock;

use kit::{Dice, one_of_each};

/// Four places, as bits. The place in column `c` and row `r`, both from 0, is bit `6 * c + r`.
#[derive(Clone, Copy, PartialEq)]
pub struct Line {
    places: u64,
    pub name: &'static str,
}

impl Line {
    pub fn is_diagonal(self) -> bool {
        self.name.contains("diagonal")
    }
}

static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let kinds = [
        ("across", 0..4, 0..6, 6),
        ("upright", 0..7, 0..3, 1),
        ("on a diagonal that rises to the right", 0..4, 0..3, 7),
        ("on a diagonal that falls to the right", 0..4, 3..6, 5),
    ];
    let mut lines = Vec::new();
    for (name, columns, rows, step) in kinds {
        for first in columns.flat_map(|c| rows.clone().map(move |r| 6 * c + r)) {
            let places = (0..4).map(|n| 1 << (first + n * step)).sum();
            lines.push(Line { places, name });
        }
    }
    lines
});

#[derive(Clone, Default)]
pub struct Game {
    /// Digits from 1 to 7.
    pub moves: String,
    /// X's places, and then O's.
    discs: [u64; 2],
}

impl Game {
    pub fn of(moves: &str) -> Self {
        let columns = moves.bytes().map(|digit| usize::from(digit - b'0'));
        columns.fold(Self::default(), |game, column| game.after(column))
    }

    /// 0 for X, and 1 for O.
    pub fn mover(&self) -> usize {
        self.moves.len() % 2
    }

    /// The place at which a disc would land.
    fn landing(&self, column: usize) -> Option<u64> {
        let mut places = (0..6).map(|row| 1 << (6 * (column - 1) + row));
        places.find(|place| place & (self.discs[0] | self.discs[1]) == 0)
    }

    pub fn open(&self) -> Vec<usize> {
        (1..=7).filter(|&c| self.landing(c).is_some()).collect()
    }

    pub fn full(&self) -> Option<usize> {
        (1..=7).find(|&column| self.landing(column).is_none())
    }

    pub fn after(&self, column: usize) -> Self {
        let mut game = self.clone();
        game.discs[self.mover()] |= self.landing(column).expect("an open column");
        game.moves += &column.to_string();
        game
    }

    pub fn taken_back(&self, count: usize) -> Self {
        Self::of(&self.moves[..self.moves.len().saturating_sub(count)])
    }

    /// The lines that are complete.
    pub fn lines(&self) -> Vec<Line> {
        let is_complete = |line: &Line| self.discs.iter().any(|d| d & line.places == line.places);
        LINES.iter().copied().filter(is_complete).collect()
    }

    pub fn is_over(&self) -> bool {
        self.moves.len() == 42 || !self.lines().is_empty()
    }

    /// The columns in which `side` would win at once.
    pub fn winning(&self, side: usize) -> Vec<usize> {
        let wins = |column: &usize| {
            let discs = self.discs[side] | self.landing(*column).unwrap_or(0);
            LINES.iter().any(|line| discs & line.places == line.places)
        };
        self.open().into_iter().filter(wins).collect()
    }

    /// A line that the mover's opponent would complete in this column.
    pub fn threat(&self, column: usize) -> Option<Line> {
        let discs = self.discs[1 - self.mover()] | self.landing(column)?;
        let is_complete = |line: &Line| discs & line.places == line.places;
        LINES.iter().copied().find(is_complete)
    }

    /// The columns that `best` may choose, and the rule that picks them.
    pub fn best(&self) -> (Vec<usize>, &'static str) {
        let [wins, blocks] = [self.mover(), 1 - self.mover()].map(|side| self.winning(side));
        if !wins.is_empty() {
            (
                wins,
                "The mover can win at once, and that comes before all else.",
            )
        } else if !blocks.is_empty() {
            (
                blocks,
                "The mover cannot win at once, but must stop the opponent from doing so.",
            )
        } else {
            (
                self.open(),
                "Nobody can win at once, so any column will do that is not full.",
            )
        }
    }

    pub fn status(&self) -> &'static str {
        match (self.lines().is_empty(), self.moves.len()) {
            (true, 42) => "draw",
            (true, _) => ["X to move", "O to move"][self.mover()],
            (false, _) => ["O wins", "X wins"][self.mover()],
        }
    }

    /// Six rows of seven signs, top first.
    pub fn rows(&self) -> Vec<String> {
        let sign = |place: usize| match self.discs.map(|discs| discs >> place & 1) {
            [1, _] => 'X',
            [_, 1] => 'O',
            _ => '.',
        };
        let row = |row: usize| (0..7).map(|column| sign(6 * column + row)).collect();
        (0..6).rev().map(row).collect()
    }

    pub fn picture(&self) -> String {
        spaced(&self.rows()) + "\n1 2 3 4 5 6 7"
    }
}

pub fn spaced(rows: &[String]) -> String {
    let row = |row: &String| Vec::from_iter(row.chars().map(String::from)).join(" ");
    Vec::from_iter(rows.iter().map(row)).join("\n")
}

/// Every position of some seeded games in which nobody ever completes a line, shortest first.
pub fn quiet_positions(seed: u64, games: usize) -> Vec<Game> {
    let (mut dice, mut positions) = (Dice::seeded(seed), Vec::new());
    for _ in 0..games {
        let mut game = Game::default();
        loop {
            let (mut calm, wins) = (game.open(), game.winning(game.mover()));
            calm.retain(|column| !wins.contains(column));
            if calm.is_empty() {
                break;
            }
            game = game.after(dice.pick(&calm));
            positions.push(game.clone());
        }
    }
    positions.sort_by_key(|game| game.moves.len());
    positions
}

/// Every way to win with one more move from `positions`.
pub fn wins(positions: &[Game]) -> Vec<Game> {
    let wins = |game: &Game| {
        let columns = game.winning(game.mover()).into_iter();
        Vec::from_iter(columns.map(|column| game.after(column)))
    };
    positions.iter().flat_map(wins).collect()
}

/// A game for each line and each disc that can be its last. No other move would have won.
pub fn every_win() -> Vec<Game> {
    let games = include_str!("wins.txt").split_whitespace().map(Game::of);
    let games = one_of_each(games, |game| {
        let before = game.taken_back(1);
        assert!(!before.is_over() && game.lines().len() == 1 && before.best().0.len() == 1);
        (game.lines()[0].places, before.best().0)
    });
    // Any of four discs may be the last, but an upright line can end only at its top.
    assert_eq!(games.len(), 48 * 4 + 21);
    games
}
