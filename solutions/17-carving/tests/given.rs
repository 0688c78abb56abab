//! Tests of the code that lesson 17 gives to the learner.

#[path = "../../../tests/mazes.rs"]
mod mazes;

use carving::{Nobody, Screen, Seeded, braid, dead_ends, is_open_square, loops};
use carving::{depth_first, kruskal};
use grid::{Cell, Picture};
use kit::pretty_assertions::assert_eq;

const CORNER: Cell = Cell { x: 0, y: 0 };

#[test]
fn both_carvers_are_perfect_and_braiding_keeps_its_promises() {
    let sizes = Cell::all(13, 11).flat_map(|size| [size; 8]);
    for (seed, size) in (0..).zip(sizes) {
        let (width, height) = (size.x + 1, size.y + 1);
        let (mut maze, dice) = (mazes::closed(width, height), &mut Seeded::new(seed));
        match seed % 2 {
            0 => depth_first(&mut maze, CORNER, dice, &mut Nobody),
            _ => kruskal(&mut maze, dice, &mut Nobody),
        }
        assert_eq!(mazes::unreached(&maze, CORNER), None, "\n{maze}");
        assert_eq!(
            (mazes::spare_openings(&maze), loops(&maze)),
            (0, 0),
            "\n{maze}"
        );

        braid(&mut maze, dice, &mut Nobody);
        assert!(
            !maze.cells().any(|cell| is_open_square(&maze, cell)),
            "\n{maze}"
        );
        assert_eq!(loops(&maze) as isize, mazes::spare_openings(&maze));
        if width >= 9 && height >= 7 {
            assert!(loops(&maze) >= 2 && dead_ends(&maze) <= 2, "\n{maze}");
        }
    }
}

#[test]
fn a_square_is_open_only_with_all_twelve_walls_gone() {
    let open = mazes::dug(3, 3, "EESSWWNNESSNWEE");
    assert!(is_open_square(&open, Cell::new(1, 1)));
    for (cell, side) in open
        .cells()
        .flat_map(|cell| grid::Side::ALL.map(|side| (cell, side)))
    {
        let mut maze = open.clone();
        let changed = maze.close_wall(cell, side).is_ok();
        assert_eq!(is_open_square(&maze, Cell::new(1, 1)), !changed);
    }
}

#[test]
fn a_painted_maze_takes_no_more_room_than_promised() {
    let picture = Picture::of(&mazes::closed(20, 15));
    for palette in [None, Some(4)] {
        let screen = Screen {
            size: Some((80, 24)),
            palette,
        };
        let text = screen.paint(&picture);
        let visible = |line: &str| line.matches(['+', '-', '▀']).count();
        let size = (visible(text.lines().next().unwrap()), text.lines().count());
        assert_eq!(size, screen.needs(20, 15));
        assert_eq!(screen.fits(20, 15, 1), palette.is_some());
    }
}
