//! The checks of lesson 18, one for each exercise. Read them as examples.

#[path = "../mazes.rs"]
mod mazes;

use grid::Side::{self, East, South};
use grid::{Cell, Ink, Maze, Picture};
use kit::{Dice, case};
use mazes::{distances, dug, letters, riddled, sides};
use paths::{Fault, Sketch, Walk};

const CORNER: Cell = Cell { x: 0, y: 0 };

/// Six cells in a ring, with a wall in the middle.
fn ring() -> Maze {
    dug(3, 2, "EESWWN")
}

fn marked(maze: &Maze, entry: Cell, exit: Cell) -> Picture {
    let mut picture = Picture::of(maze);
    picture.mark(exit, Ink::Exit);
    picture.mark(entry, Ink::Entry);
    picture
}

/// Many mazes, each with two cells that are not locked.
fn journeys() -> impl Iterator<Item = (Maze, Cell, Cell)> {
    let mut dice = Dice::seeded(18);
    (0..60).map(move |_| {
        let maze = riddled(&mut dice);
        let cells: Vec<_> = maze.cells().filter(|&cell| !maze.is_locked(cell)).collect();
        (maze, dice.pick(&cells), dice.pick(&cells))
    })
}

#[test]
fn next() {
    let maze = ring();
    let walking = |path: &str| {
        case(format!(
            "Calling `next` four times, on a walk from A along {path:?}:"
        ))
        .showing(marked(&maze, CORNER, CORNER))
    };
    let ask = |path: &str| {
        let (asking, path) = (walking(path), sides(path));
        let mut walk = Walk::new(&maze, CORNER, &path);
        asking.yours([(); 4].map(|()| walk.next()))
    };
    let at = |x, y| Some(Cell::new(x, y));
    ask("EES")
        .mistake_if(
            |cells| cells[0] == at(0, 0),
            "The start is not one of the items. Return the cell after the step.",
        )
        .mistake_if(
            |cells| cells[1] == at(1, 0),
            "Remember where you are: change `self.at`.",
        )
        .mistake_if(
            |cells| cells[2].is_none(),
            "Remove each step from `self.path` when you have taken it.",
        )
        .expect([at(1, 0), at(2, 0), at(2, 1), None]);
    ask("").expect([None; 4]);
    ask("ESE")
        .mistake_if(
            |cells| cells[1].is_some(),
            "A wall is in the way. `maze.step` knows about walls.",
        )
        .note("After a wall, the walk has ended for ever. It must not go on with the next step.")
        .expect([at(1, 0), None, None, None]);
    ask("SEEN").expect([at(0, 1), at(1, 1), at(2, 1), at(2, 0)]);
}

#[test]
fn explore() {
    let plain = [(dug(3, 1, "E"), CORNER, CORNER), (ring(), CORNER, CORNER)];
    for (maze, start, _) in plain.into_iter().chain(journeys()) {
        let exploring =
            case(format!("Exploring from {start} (A):")).showing(marked(&maze, start, start));
        let last_step = paths::explore(&maze, start);
        let distances = distances(&maze, start);
        let distance = |cell: Cell| distances[cell.y * maze.width() + cell.x];
        for cell in maze.cells() {
            let (step, steps) = (last_step[cell], distance(cell));
            let from = step.and_then(|side| maze.step(cell, side.opposite()));
            let why = match (steps, step, from) {
                (None | Some(0), None, _) => continue,
                (Some(steps @ 1..), _, Some(from)) if distance(from) == Some(steps - 1) => continue,
                (Some(0), ..) => {
                    "That is the start, so it must stay None. Do not step back on to it."
                }
                (None, ..) => "But no path leads there. Use `maze.step`, which stops at walls.",
                (_, None, _) => "But a path leads there. Put each new cell in the queue.",
                (_, _, None) => {
                    "But no step in that direction leads into it. Store the side that you \
                     walked towards."
                }
                _ => {
                    "A shorter path arrives from another side. Depth-first is not \
                     shortest: take cells from the front of the queue, add them at the \
                     back, and keep the first step that reaches a cell."
                }
            };
            exploring.require(false, format!("For {cell}, your map has {step:?}. {why}"));
        }
    }

    let hall = case(
        "A hall of 30 by 30 cells, with no walls in it. This is quick only if each cell \
         is marked when it joins the queue, so that it joins only once.",
    );
    let mut maze = Maze::new(30, 30, &[]).expect("this size is allowed");
    for cell in maze.cells() {
        for side in [East, South] {
            let _ = maze.open_wall(cell, side);
        }
    }
    let far = paths::explore(&maze, CORNER)[Cell::new(29, 29)];
    hall.require(far.is_some(), "The far corner was not reached.");
}

#[test]
fn shortest_path() {
    let ask = |maze: &Maze, entry, exit| {
        let asking = case(format!("A shortest path from {entry} (A) to {exit} (B):"))
            .showing(marked(maze, entry, exit));
        let path = paths::shortest_path(maze, entry, exit);
        (asking, path.as_deref().map(letters))
    };
    let bend = dug(3, 2, "EES");
    let (asking, path) = ask(&bend, CORNER, Cell::new(2, 1));
    asking
        .yours(path.as_deref())
        .mistake(
            Some("SEE"),
            "You found the steps from the exit backwards. Reverse them.",
        )
        .mistake_if(
            |path| matches!(path, Some("WWN" | "NWW")),
            "Use the opposite side to go back, but keep the side itself for the path.",
        )
        .mistake(
            None,
            "There is a path. To go back from a cell, step to the `opposite` of its last step.",
        )
        .expect(Some("EES"));
    let (asking, path) = ask(&bend, CORNER, Cell::new(0, 1));
    asking
        .yours(path.as_deref())
        .note("No path leads there.")
        .expect(None);
    let (asking, path) = ask(&bend, CORNER, CORNER);
    asking
        .yours(path.as_deref())
        .note("We are there already.")
        .expect(Some(""));

    for (maze, entry, exit) in journeys() {
        let (asking, path) = ask(&maze, entry, exit);
        let best = distances(&maze, entry)[exit.y * maze.width() + exit.x];
        asking
            .yours(path.as_ref().map(String::len))
            .note("These are the numbers of steps.")
            .expect(best);
        if let Some(path) = path {
            let end = sides(&path)
                .into_iter()
                .try_fold(entry, |cell, side| maze.step(cell, side));
            asking.require(
                end == Some(exit),
                format!("Your path is {path}, which does not lead to B."),
            );
        }
    }

    let (maze, exit) = (dug(5, 3, "EEEESSWWWWNEEWWN"), Cell::new(3, 2));
    let drawing = case("The only shortest path in a maze with a loop:");
    let path = paths::shortest_path(&maze, CORNER, exit).unwrap_or_default();
    drawing
        .text(
            Sketch::of(&maze, CORNER, exit, path)
                .picture(true)
                .to_string(),
        )
        .snapshot("around_the_loop");
}

#[test]
fn disagreement() {
    let ask = |sketch: &Sketch| {
        let rows: Vec<_> = sketch.walls.chunks(sketch.width).collect();
        case(format!("A sketch with these rows of walls: {rows:?}"))
            .yours(paths::disagreement(sketch))
    };
    let sketch = |width, walls: &[u8]| Sketch {
        width,
        walls: walls.to_vec(),
        entry: CORNER,
        exit: CORNER,
        path: Vec::new(),
    };
    ask(&sketch(2, &[13, 7]))
        .note("These two agree. The east wall of one is the west wall of the other.")
        .expect(None);
    ask(&sketch(2, &[13, 15])).expect(Some((CORNER, East)));
    ask(&sketch(2, &[15, 7]))
        .note("It makes no difference which of the two says that the wall is open.")
        .expect(Some((CORNER, East)));
    ask(&sketch(1, &[15, 14]))
        .mistake(
            None,
            "The upper cell says that its south wall is closed, and the lower one that it is \
             open. At the border there is no neighbour: go on to the next wall there, because \
             `?` would end the whole search.",
        )
        .expect(Some((CORNER, South)));
    ask(&sketch(2, &[0, 0]))
        .note("The border has no second cell, and is not looked at.")
        .expect(None);
    ask(&sketch(2, &[9, 15, 15, 0]))
        .note("When several walls are wrong, the answer is the first.")
        .expect(Some((CORNER, East)));

    ask(&sketch(3, &[11, 13, 15, 15, 15, 15]))
        .mistake(
            Some((Cell::new(1, 0), East)),
            "Finish one cell before you go on to the next. The loop over the two sides is \
             the inner one.",
        )
        .expect(Some((CORNER, South)));

    let mut dice = Dice::seeded(6);
    for (maze, cell, _) in journeys() {
        let mut sketch = Sketch::of(&maze, CORNER, CORNER, Vec::new());
        ask(&sketch).expect(None);
        let side: Side = dice.pick(&[East, South]);
        sketch.walls[cell.y * maze.width() + cell.x] ^= side.bit();
        ask(&sketch).expect(maze.neighbour(cell, side).map(|_| (cell, side)));
    }
}

#[test]
fn check_path() {
    let maze = ring();
    let ask = |x, y, path: &str| {
        let exit = Cell::new(x, y);
        case(format!("Checking the path {path:?} from A to B:"))
            .showing(marked(&maze, CORNER, exit))
            .yours(paths::check_path(&maze, CORNER, exit, &sides(path)))
    };
    let blocked = |step, x, y| {
        Err(Fault::Blocked {
            step,
            at: Cell::new(x, y),
        })
    };
    for path in ["EES", "SEE"] {
        ask(2, 1, path)
            .note("Two paths are equally short, and both are right. Compare lengths, not paths.")
            .expect(Ok(()));
    }
    ask(2, 1, "ESE")
        .mistake(
            blocked(1, 1, 0),
            "One step succeeded, so it is step 2 that is blocked.",
        )
        .note("A walk that gives fewer cells than the path has steps has met a wall.")
        .expect(blocked(2, 1, 0));
    ask(2, 1, "N")
        .note("When no step succeeds, the walk is still at the entry.")
        .expect(blocked(1, 0, 0));
    ask(2, 1, "EESS")
        .note("It reaches the exit, but then it walks into a wall.")
        .expect(blocked(4, 2, 1));
    ask(2, 1, "SE").expect(Err(Fault::WrongEnd(Cell::new(1, 1))));
    ask(2, 1, "").expect(Err(Fault::WrongEnd(CORNER)));
    ask(2, 1, "EESW").expect(Err(Fault::WrongEnd(Cell::new(1, 1))));
    ask(0, 1, "EESWW").expect(Err(Fault::NotShortest { steps: 5, best: 1 }));
    ask(1, 1, "EESW").expect(Err(Fault::NotShortest { steps: 4, best: 2 }));
    ask(0, 0, "")
        .note("The entry is the exit, so the empty path is the shortest.")
        .expect(Ok(()));
    ask(1, 0, "EEW")
        .note("The walk goes on past the exit, to the end of the path.")
        .expect(Err(Fault::NotShortest { steps: 3, best: 1 }));

    let entry = Cell::new(2, 1);
    for (path, expected) in [("NWW", Ok(())), ("E", blocked(1, 2, 1))] {
        case(format!("Checking the path {path:?} from A to B:"))
            .showing(marked(&maze, entry, CORNER))
            .yours(paths::check_path(&maze, entry, CORNER, &sides(path)))
            .note("The walk begins at `entry`, which may be any cell.")
            .expect(expected);
    }
}
