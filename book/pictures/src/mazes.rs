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
const SIZE: i32 = 60;

fn middle(maze: &Maze, cell: Cell) -> Point {
    (
        250 + SIZE * (2 * cell.x as i32 + 1 - maze.width() as i32) / 2,
        32 + SIZE / 2 + SIZE * cell.y as i32,
    )
}

fn draw(maze: &Maze, fill: impl Fn(Cell) -> Option<&'static str>) -> Canvas {
    let (mut canvas, mut walls) = (Canvas::new(46 + SIZE * maze.height() as i32), String::new());
    for cell in maze.cells() {
        let (x, y) = middle(maze, cell);
        if cell.y == 0 {
            canvas.tinted((x, 17), GREY, cell.x);
        }
        if cell.x == 0 {
            canvas.tinted((x - SIZE / 2 - 15, y), GREY, cell.y);
        }
        let (x, y) = (x - SIZE / 2, y - SIZE / 2);
        fill(cell).inspect(|fill| canvas.rect((x, y), (SIZE, SIZE), fill, fill));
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

/// The seed gives dead ends early, and not only at the end.
fn carving() -> String {
    let mut maze = Maze::new(5, 3, &[]).unwrap();
    let mut film = Film(vec![(maze.clone(), START)]);
    depth_first(&mut maze, START, &mut Seeded::new(5), &mut film);
    let frame = |maze: &Maze, stack: &[Cell]| {
        let mut canvas = draw(maze, |cell| {
            (maze.walls(cell) == ALL_WALLS && cell != START).then_some(PALE)
        });
        let line = Vec::from_iter(stack.iter().map(|&cell| middle(maze, cell)));
        canvas.line(NAVY, 6, &line);
        canvas.circle(line[line.len() - 1], 11, RED);
        canvas
    };
    let mut frames = vec![(
        frame(&film.0[0].0, &[START]),
        format!(
            "We stand on {START}. The shaded cells are fresh, and a blue line will show the stack."
        ),
    )];
    for ((before, stood), (maze, newest)) in film.0.iter().zip(&film.0[1..]) {
        // While there is no loop, the only way back to the start is the carver's stack.
        let stack = way_to(maze, *newest);
        let kept = &stack[..stack.len() - 1];
        let top = kept[kept.len() - 1];
        if top != *stood {
            let caption = format!(
                "{stood} has no fresh neighbour. Pop the stack as far as {top}, which has one."
            );
            frames.push((frame(before, kept), caption));
        }
        let caption = format!("Dig into {newest}. The stack is {} high.", stack.len());
        frames.push((frame(maze, &stack), caption));
    }
    frames.push((
        draw(&maze, |_| None),
        "No cell is fresh. The stack empties, and the maze is finished.".to_owned(),
    ));
    stepper("Carving a maze, depth first", frames)
}

/// The seed gives a shortest path that has to turn away from the exit.
fn searching() -> String {
    let (mut maze, dice) = (Maze::new(7, 4, &[]).unwrap(), &mut Seeded::new(9));
    depth_first(&mut maze, START, dice, &mut Nobody);
    braid(&mut maze, dice, &mut Nobody);
    let (exit, last_step) = (Cell::new(6, 3), explore(&maze, START));
    let distance = |cell| way_to(&maze, cell).len() - 1;
    let label = |canvas: &mut Canvas, cell: Cell| {
        let (x, y) = middle(&maze, cell);
        canvas.text((x, y), distance(cell));
        if let Some(side) = last_step[cell] {
            let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][side as usize];
            let behind = |length: i32| (x - dx * length, y - dy * length);
            canvas.arrow(NAVY, &[behind(SIZE - 17), behind(17)]);
        }
    };
    let frame = |reach: usize| {
        let mut canvas = draw(&maze, |cell| match distance(cell) {
            steps if steps == reach => Some(GOLD),
            steps => (steps < reach).then_some(BLUE),
        });
        for cell in maze.cells().filter(|&cell| distance(cell) <= reach) {
            label(&mut canvas, cell);
        }
        canvas
    };
    let farthest = maze.cells().map(distance).max().unwrap();
    let spread = |reach| {
        let waiting = maze.cells().filter(|&cell| distance(cell) == reach);
        let waiting = Vec::from_iter(waiting.map(|cell| cell.to_string())).join(" and ");
        let key = match reach {
            0 => " What is in the queue is yellow.",
            1 => " An arrow is the last step into its cell.",
            _ => "",
        };
        let caption = format!("The queue holds {waiting}, at distance {reach}.{key}");
        (frame(reach), caption)
    };
    let mut frames: Vec<_> = (0..=farthest).map(spread).collect();
    frames.push((
        frame(farthest + 1),
        "The queue is empty. One arrow points into each cell, except the start.".to_owned(),
    ));

    // Yellow means "in the queue", so the path has a colour of its own.
    let path = way_to(&maze, exit);
    let mut found = draw(&maze, |cell| path.contains(&cell).then_some(MINT));
    for &cell in &path {
        label(&mut found, cell);
    }
    let caption = format!(
        "Begin at the exit, {exit}, and go against each arrow until you reach the start. \
         These cells, in green, are a shortest path of {} steps.",
        distance(exit)
    );
    frames.push((found, caption));
    stepper("Breadth-first search", frames)
}

fn whole() -> String {
    let config =
        files::load_config(&Path::new(BOOK).join("../solutions/19-files/config.txt")).unwrap();
    maze::svg(&maze::generate(&config, 42, &mut Nobody).unwrap(), true)
}
