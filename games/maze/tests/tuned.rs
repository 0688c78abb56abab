//! The tuned carver, against lesson 17's.

#[path = "../../../tests/mazes.rs"]
mod mazes;

use carving::{Nobody, Seeded, depth_first};
use grid::Cell;
use kit::pretty_assertions::assert_eq;
use maze::depth_first_tuned;

#[test]
fn the_tuned_carver_carves_the_same_maze_as_the_plain_one() {
    for (seed, size) in (0..).zip(Cell::all(14, 10).chain([Cell::new(130, 70)])) {
        let mut plain = mazes::closed(size.x + 1, size.y + 1);
        let mut tuned = plain.clone();
        depth_first(&mut plain, size, &mut Seeded::new(seed), &mut Nobody);
        depth_first_tuned(&mut tuned, size, &mut Seeded::new(seed), &mut Nobody);
        assert_eq!(tuned.to_string(), plain.to_string());
    }
}
