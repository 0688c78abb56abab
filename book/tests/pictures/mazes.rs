//! Mazes.

use std::path::Path;

use carving::{Nobody, Seeded, Watcher, braid, depth_first};
use grid::{ALL_WALLS, Cell, Maze, Side};
use paths::{Walk, explore, shortest_path};

use crate::canvas::*;
use crate::{BOOK, Picture};

pub const ALL: &[Picture] = &[
    ("carving.html", carving),
    ("searching.html", searching),
    ("maze.svg", whole),
];

const START: Cell = Cell { x: 0, y: 0 };
const SIZE: i32 = 50;

fn middle(maze: &Maze, cell: Cell) -> Point {
    (
        240 + SIZE * (2 * cell.x as i32 + 1 - maze.width() as i32) / 2,
        40 + SIZE * cell.y as i32,
    )
}

fn draw(maze: &Maze, fill: impl Fn(Cell) -> Option<&'static str>) -> Canvas {
    let (mut canvas, mut walls) = (Canvas::new(30 + SIZE * maze.height() as i32), String::new());
    for cell in maze.cells() {
        let (x, y) = middle(maze, cell);
        let (x, y) = (x - SIZE / 2, y - SIZE / 2);
        fill(cell).inspect(|fill| canvas.rect((x, y), (SIZE, SIZE), fill, "none"));
        let lines = [
            (x, y, 'h'),
            (x + SIZE, y, 'v'),
            (x, y + SIZE, 'h'),
            (x, y, 'v'),
        ];
        for (side, (x, y, way)) in Side::ALL.into_iter().zip(lines) {
            if maze.step(cell, side).is_none() {
                walls += &format!("M{x} {y}{way}{SIZE}");
            }
        }
    }
    canvas.path(INK, 3, &walls);
    canvas
}

/// The cells of a shortest path from the start, both ends included.
fn way_to(maze: &Maze, cell: Cell) -> Vec<Cell> {
    let path = shortest_path(maze, START, cell).unwrap();
    [START]
        .into_iter()
        .chain(Walk::new(maze, START, &path))
        .collect()
}

struct Film(Vec<(Maze, Cell)>);

impl Watcher for Film {
    fn opened(&mut self, maze: &Maze, cell: Cell) {
        self.0.push((maze.clone(), cell));
    }
}

fn carving() -> String {
    let mut maze = Maze::new(6, 4, &[]).unwrap();
    let mut film = Film(vec![(maze.clone(), START)]);
    depth_first(&mut maze, START, &mut Seeded::new(3), &mut film);
    let mut before = 0;
    let frame = |(maze, newest): (Maze, Cell)| {
        // While there is no loop, the only way back to the start is the carver's stack.
        let stack = way_to(&maze, newest);
        let mut canvas = draw(&maze, |cell| {
            (maze.walls(cell) == ALL_WALLS && cell != START).then_some(PALE)
        });
        canvas.line(
            "#2b7bba",
            6,
            &Vec::from_iter(stack.iter().map(|&cell| middle(&maze, cell))),
        );
        canvas.circle(middle(&maze, newest), 10, RED);
        let caption = match (before, before + 1 - stack.len()) {
            (0, _) => format!(
                "We stand on {newest}. The grey cells are fresh, and the blue line will show the stack."
            ),
            (_, 0) => format!("Dig into {newest}. The stack is {} high.", stack.len()),
            (_, popped) => format!(
                "No neighbour was fresh, so pop {popped} from the stack. From there, dig into {newest}."
            ),
        };
        before = stack.len();
        (canvas, caption)
    };
    let mut frames: Vec<_> = film.0.into_iter().map(frame).collect();
    frames.push((
        draw(&maze, |_| None),
        "No cell is fresh. The stack empties, and the maze is finished.".to_owned(),
    ));
    stepper("Carving a maze, depth first", frames)
}

fn searching() -> String {
    let (mut maze, dice) = (Maze::new(8, 4, &[]).unwrap(), &mut Seeded::new(5));
    depth_first(&mut maze, START, dice, &mut Nobody);
    braid(&mut maze, dice, &mut Nobody);
    let (exit, last_step) = (Cell::new(7, 3), explore(&maze, START));
    let distance = |cell| way_to(&maze, cell).len() - 1;
    let frame = |reach: usize, path: &[Cell]| {
        let mut canvas = draw(&maze, |cell| match distance(cell) {
            _ if path.contains(&cell) => Some(MINT),
            steps if steps == reach => Some(GOLD),
            steps => (steps < reach).then_some(BLUE),
        });
        for cell in maze.cells().filter(|&cell| distance(cell) <= reach) {
            let arrow = last_step[cell].map_or("", |side| [" ↑", " →", " ↓", " ←"][side as usize]);
            canvas.text(middle(&maze, cell), format!("{}{arrow}", distance(cell)));
        }
        canvas
    };
    let farthest = maze.cells().map(distance).max().unwrap();
    let spread = |reach| {
        let waiting = Vec::from_iter(
            maze.cells()
                .filter(|&cell| distance(cell) == reach)
                .map(|cell| cell.to_string()),
        );
        (
            frame(reach, &[]),
            format!(
                "The queue holds the cells at distance {reach}: {}. An arrow is the last step into its cell.",
                waiting.join(" and ")
            ),
        )
    };
    let mut frames: Vec<_> = (0..=farthest).map(spread).collect();
    let caption = format!(
        "The queue is empty. From the exit, {exit}, the arrows lead backwards to the start in {} steps.",
        distance(exit)
    );
    frames.push((frame(farthest + 1, &way_to(&maze, exit)), caption));
    stepper("Breadth-first search", frames)
}

fn whole() -> String {
    let config =
        files::load_config(&Path::new(BOOK).join("../solutions/19-files/config.txt")).unwrap();
    files::svg(&files::generate(&config, 42, &mut Nobody).unwrap(), true)
}
