//! The book's pictures are drawn by the reference code. `LUDUS_BOOK=update` draws them again.

use std::path::Path;
use std::{env, fs};

use threads::{Curve, Plan, simulate};

const BOOK: &str = env!("CARGO_MANIFEST_DIR");

#[track_caller]
fn assert_current(name: &str, svg: &str) {
    let path = Path::new(BOOK).join("src/pictures").join(name);
    if env::var("LUDUS_BOOK").is_ok_and(|value| value == "update") {
        fs::write(&path, svg).unwrap();
    }
    let stored = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(stored == svg, "{name} is out of date");
}

#[test]
fn the_maze_of_lesson_19() {
    let config =
        files::load_config(&Path::new(BOOK).join("../solutions/19-files/config.txt")).unwrap();
    let sketch = files::generate(&config, 42, &mut carving::Nobody).unwrap();
    assert_current("maze.svg", &files::svg(&sketch, true));
}

#[test]
fn a_win_rate_as_it_settles() {
    let plan = Plan {
        rounds: 200_000,
        seed: 1,
        table: false,
    };
    let mut curve = Curve::new(plan);
    simulate(plan, 2, &|| Box::new(bots::basic), |block, tally| {
        curve.record(block, tally)
    });
    assert_current("settling.svg", &curve.svg("basic"));
}
