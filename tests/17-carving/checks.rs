//! The checks of lesson 17, one for each exercise. Read them as examples.

#[path = "../mazes.rs"]
mod mazes;

use std::thread;

use carving::{Dice, Nobody, Seeded, Watcher};
use grid::Side::{self, East, North, South, West};
use grid::{ALL_WALLS, Cell, Maze};
use kit::case;

/// Remembers each cell that it is told about, and whether its wall was open by then.
#[derive(Default)]
struct Diary(Vec<(Cell, Option<Cell>)>);

impl Watcher for Diary {
    fn opened(&mut self, maze: &Maze, cell: Cell) {
        let came_from = Side::ALL.into_iter().find_map(|side| maze.step(cell, side));
        self.0.push((cell, came_from));
    }
}

/// Dice that always roll 0, to show that any `Dice` will do.
struct Zero;

impl Dice for Zero {
    fn below(&mut self, _: usize) -> usize {
        0
    }
}

#[test]
fn pick() {
    case("pick(&['x'], dice)")
        .yours(carving::pick(&['x'], &mut Zero))
        .expect(Some('x'));
    case("A pick from an empty list:")
        .yours(carving::pick::<u8, _>(&[], &mut Seeded::new(1)))
        .expect(None);

    for length in [2, 3, 5] {
        let picking = case(format!("1,000 picks from {length} choices:"));
        let (choices, mut counts) = (Vec::from_iter(0..length), vec![0; length]);
        let mut dice = Seeded::new(17);
        for chosen in (0..1000).filter_map(|_| carving::pick(&choices, &mut dice)) {
            counts[chosen] += 1;
        }
        picking.require(
            counts
                .iter()
                .all(|&count| usize::abs_diff(count, 1000 / length) < 70),
            format!(
                "They were picked {counts:?} times, and should be about equally likely. \
                 `dice.below(n)` is less than n already."
            ),
        );
    }
}

#[test]
fn fresh_sides() {
    let ask = |maze: &Maze, x, y| {
        let mut picture = grid::Picture::of(maze);
        picture.mark(Cell::new(x, y), grid::Ink::Entry);
        case(format!("The fresh sides of {x},{y} (A):"))
            .showing(picture)
            .yours(carving::fresh_sides(maze, Cell::new(x, y)))
    };
    ask(&mazes::closed(3, 3), 1, 1)
        .mistake(
            [],
            "`step` gives None while a wall is closed. To look behind one, use `neighbour`.",
        )
        .expect([North, East, South, West]);
    ask(&mazes::closed(3, 2), 2, 1)
        .note(
            "Outside the maze, `walls` says that everything is closed. `neighbour` knows \
             where the border is.",
        )
        .expect([North, West]);
    ask(&mazes::dug(3, 2, "ESW"), 1, 1).expect([East]);
    ask(&mazes::dug(3, 2, "ESW"), 0, 1)
        .note("The wall to the north is closed, but the cell behind it has been visited.")
        .expect([North; 0]);
    ask(&mazes::closed(9, 7), 4, 1)
        .mistake(
            [North, East, South, West],
            "The cell to the east has all its walls, but it is part of the \"42\".",
        )
        .expect([North, South, West]);

    let mut dice = kit::Dice::seeded(17);
    let maze = mazes::dug(10, 7, "EEEESSSSSSWWWWNN");
    for _ in 0..40 {
        let cell = Cell::new(dice.roll(0..=9), dice.roll(0..=6));
        let is_fresh = |next| maze.walls(next) == ALL_WALLS && !maze.is_locked(next);
        let mut sides = Side::ALL.to_vec();
        sides.retain(|&side| maze.neighbour(cell, side).is_some_and(is_fresh));
        ask(&maze, cell.x, cell.y).expect(sides);
    }
}

fn carved(width: usize, height: usize, start: Cell, dice: &mut impl Dice) -> Maze {
    let what = format!("A maze {width} wide and {height} high, carved from {start}:");
    let carving = case(&what);
    let (mut maze, mut diary) = (mazes::closed(width, height), Diary::default());
    carving::depth_first(&mut maze, start, dice, &mut diary);

    let carving = carving.showing(&maze);
    if let Some(cell) = mazes::unreached(&maze, start) {
        carving.require(
            false,
            format!(
                "{cell} cannot be reached. When you are stuck, go back one cell and look \
                 again. Stop only when the stack is empty."
            ),
        );
    }
    carving.require(
        mazes::spare_openings(&maze) == 0,
        "It has a loop. Open a wall only if the cell behind it is fresh.",
    );

    let mut entered: Vec<_> = diary.0.iter().map(|(cell, _)| (cell.y, cell.x)).collect();
    entered.sort();
    let others = maze
        .cells()
        .filter(|&cell| cell != start && !maze.is_locked(cell));
    carving.require(
        others.map(|cell| (cell.y, cell.x)).eq(entered)
            && diary.0.iter().all(|(_, from)| from.is_some()),
        "The maze is perfect. But after opening each wall, call `watcher.opened` \
         once, with the new cell.",
    );

    // Going back past a cell is allowed only when that cell has no fresh neighbour.
    let (mut way, mut visited) = (vec![start], vec![start]);
    for (cell, from) in diary.0 {
        while let Some(left) = way.pop_if(|last| Some(*last) != from) {
            let mut around = Side::ALL
                .into_iter()
                .filter_map(|side| maze.neighbour(left, side));
            carving.require(
                around.all(|next| visited.contains(&next) || maze.is_locked(next)),
                format!(
                    "The maze is perfect, but it is not depth first: you left {left} while it \
                     had a fresh neighbour. Always dig on from the newest cell."
                ),
            );
        }
        way.push(cell);
        visited.push(cell);
    }
    maze
}

#[test]
fn depth_first() {
    let corner = Cell::new(0, 0);
    let corridor = carved(4, 1, Cell::new(1, 0), &mut Zero);
    case("A maze with one row has only one shape:")
        .text(corridor.to_string())
        .snapshot("corridor");
    for (seed, (width, height)) in (0..).zip([(1, 1), (2, 2), (5, 3), (3, 6), (9, 7), (12, 8)]) {
        carved(width, height, corner, &mut Seeded::new(seed));
        carved(
            width,
            height,
            Cell::new(width - 1, height - 1),
            &mut Seeded::new(seed),
        );
    }

    let [one, same, other] = [1, 1, 2].map(|seed| carved(6, 6, corner, &mut Seeded::new(seed)));
    case("Two mazes from the same seed:")
        .require(one == same, "They differ. Take every choice from `dice`.");
    case("Two mazes from different seeds:").require(
        one != other,
        "They are the same. Let `dice` choose among the fresh sides.",
    );

    let deep = case("A maze 100 wide and 100 high, carved with a small call stack:");
    let carver = thread::Builder::new().stack_size(64 * 1024).spawn(move || {
        let mut maze = mazes::closed(100, 100);
        carving::depth_first(&mut maze, corner, &mut Seeded::new(3), &mut Nobody);
        mazes::unreached(&maze, corner)
    });
    let unreached = carver.unwrap().join().unwrap();
    deep.yours(unreached)
        .note("This is a cell that cannot be reached.")
        .expect(None);
}
