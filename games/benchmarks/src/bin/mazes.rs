//! Depth-first carving beside two other crates, and how the whole `maze` program grows.

use std::hint::black_box;
use std::{env, fs};

use anyhow::{Result, bail};
use carving::{Nobody, Seeded, depth_first};
use grid::{Cell, Maze, forty_two};
use knossos::maze::{GrowingTree, Method, OrthogonalMazeBuilder};
use maze::depth_first_tuned;
use mazeir::algorithm::DepthFirst;
use measure::{command, game, medians};

const SIDE: usize = 3000;
const CARVERS: [&str; 4] = ["mazeir", "tuned", "plain", "knossos"];

fn main() -> Result<()> {
    if let Some(carver) = env::args().nth(1) {
        return carve(&carver);
    }
    let this = env::current_exe()?;
    let costs = medians(5, CARVERS.map(|carver| command(&this, carver)))?;
    println!("Carving {SIDE}x{SIDE}, depth first");
    for (carver, cost) in CARVERS.iter().zip(&costs) {
        let (ratio, size) = (
            cost.seconds / costs[0].seconds,
            cost.bytes / (SIDE * SIDE) as f64,
        );
        println!(
            "{carver:8} {:6.2} s, {ratio:5.2} of mazeir's time, {size:5.2} bytes a cell",
            cost.seconds
        );
    }

    let (maze, folder) = (game("maze")?, tempfile::tempdir()?);
    println!("\nThe whole program, from 1000x1000 to 3200x3200, which is 10.24 times the cells");
    for (algorithm, perfect) in [("dfs", true), ("dfs", false), ("kruskal", true)] {
        let making = |side: usize| {
            let last = side - 1;
            let config = format!(
                "WIDTH={side}\nHEIGHT={side}\nENTRY=0,0\nEXIT={last},{last}\nOUTPUT_FILE=out\n\
                 PERFECT={perfect}\nALGORITHM={algorithm}\nSEED=1\n"
            );
            fs::write(folder.path().join(side.to_string()), config)?;
            let mut making = command(&maze, &side.to_string());
            making.current_dir(&folder);
            anyhow::Ok(making)
        };
        let [small, large] = medians(5, [making(1000)?, making(3200)?])?;
        println!(
            "{algorithm:8} perfect {perfect:5}  {:.2} s to {:.2} s, {:.1} times;  {:.0} MB to {:.0} MB, {:.1} times",
            small.seconds,
            large.seconds,
            large.seconds / small.seconds,
            small.bytes / 1e6,
            large.bytes / 1e6,
            large.bytes / small.bytes,
        );
    }
    Ok(())
}

/// Each carver has a process to itself, so that its memory can be measured.
fn carve(carver: &str) -> Result<()> {
    match carver {
        "mazeir" => {
            let mut maze = mazeir::map::Orthogonal::new(SIDE, SIDE);
            maze.depth_first_with_str_seed("1");
            black_box(maze);
        }
        "knossos" => {
            // Its recursive backtracker would overflow the stack. This is the same walk, in a loop.
            let newest_first = Box::new(GrowingTree::new(Method::Newest));
            let builder = OrthogonalMazeBuilder::new().width(SIDE).height(SIDE);
            black_box(builder.seed(Some(1)).algorithm(newest_first).build());
        }
        "tuned" | "plain" => {
            let mut maze = Maze::new(SIDE, SIDE, &forty_two(SIDE, SIDE))?;
            let carve = if carver == "tuned" {
                depth_first_tuned
            } else {
                depth_first
            };
            carve(&mut maze, Cell::new(0, 0), &mut Seeded::new(1), &mut Nobody);
            black_box(maze);
        }
        _ => bail!("there is no carver called {carver}"),
    }
    Ok(())
}
