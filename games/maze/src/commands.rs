//! What each command does, from its options to its last line.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, anyhow};
use carving::{Animation, Screen, any_seed, dead_ends, loops};
use files::disk::destination;
use files::{Config, LARGEST_MAZE_FILE, load_config, open_text, resolve, save, values, write_maze};
use input_loop::Console;
use paths::{Fault, Sketch, validate};

use crate::menu::{draw, menu};
use crate::progress::Progress;
use crate::{Command, Options, generate, read_maze};

/// Does what the command line asks.
pub fn run(options: &Options) -> Result<()> {
    let console = &mut Console::terminal();
    let screen = Screen::detect(options.ascii);
    match &options.command {
        None => make(options, screen, console)?,
        Some(Command::Check { file }) => check(file, console)?,
        Some(Command::Show { file, svg, no_path }) => match svg {
            None => console.say(&draw(&load_maze(file)?, !no_path, screen)),
            Some(out) => write_svg(file, out, !no_path, console)?,
        },
    }
    Ok(console.finish()?)
}

fn write_svg(file: &Path, out: &Path, with_path: bool, console: &mut Console) -> Result<()> {
    let drawing = crate::svg(&load_maze(file)?, with_path);
    let cannot = || format!("cannot write {}", out.display());
    let place = destination(out, file).map_err(|why| anyhow!(why).context(cannot()))?;
    replace(&place, drawing.as_bytes()).with_context(cannot)?;
    console.say(&format!("Wrote {}.", out.display()));
    Ok(())
}

fn make(options: &Options, screen: Screen, console: &mut Console) -> Result<()> {
    let path = options.config.as_deref().context("no config was given")?;
    let config = load_config(path)?;
    for warning in &config.warnings {
        eprintln!("maze: warning: {}: {warning}", path.display());
    }
    if config.pattern.is_empty() {
        console.say("A maze smaller than 9x7 has no room for the \"42\", so it is left out.");
    }
    let animated = (!options.no_animation).then_some(screen);
    let seed = options.seed.as_deref().map_or(config.seed, values::seed);
    let sketch = make_one(&config, seed.unwrap_or_else(any_seed), animated, console)?;
    if screen.size.is_none() {
        return Ok(());
    }
    menu(sketch, screen, console, &mut |screen, console| {
        make_one(&config, any_seed(), animated.and(Some(screen)), console)
    })
}

fn make_one(
    config: &Config,
    seed: u64,
    animated: Option<Screen>,
    console: &mut Console,
) -> Result<Sketch> {
    let &Config { width, height, .. } = config;
    let sketch = match animated.and_then(|screen| Animation::new(screen, width, height)) {
        Some(mut animation) => generate(config, seed, &mut animation),
        None => generate(config, seed, &mut Progress::new(width * height)),
    }?;
    let mut text = Vec::new();
    write_maze(&mut text, &sketch)?;
    let output = config.output.display();
    let saved = resolve(&config.output).and_then(|place| replace(&place, &text));
    saved.with_context(|| format!("cannot write OUTPUT_FILE, {output}"))?;
    let steps = sketch.path.len();
    console.say(&format!(
        "Wrote {output}: {width}x{height}, seed {seed}, shortest path {steps}."
    ));
    Ok(sketch)
}

/// Saves a file, and lets it keep the permissions that it had.
fn replace(place: &Path, mut bytes: &[u8]) -> io::Result<()> {
    let old = place.metadata().ok();
    save(place, &mut bytes)?;
    old.map_or(Ok(()), |old| fs::set_permissions(place, old.permissions()))
}

fn check(file: &Path, console: &mut Console) -> Result<()> {
    let sketch = load_maze(file)?;
    let maze = match validate(&sketch) {
        Err(Fault::WrongEnd(_)) if sketch.path.is_empty() => {
            Err(anyhow!("there is no path after the exit"))
        }
        verdict => verdict.map_err(Into::into),
    };
    let maze = maze.with_context(|| file.display().to_string())?;
    console.say(&format!(
        "valid: {}x{}, loops {}, dead ends {}, shortest path {}",
        maze.width(),
        maze.height(),
        loops(&maze),
        dead_ends(&maze),
        sketch.path.len()
    ));
    Ok(())
}

fn load_maze(file: &Path) -> Result<Sketch> {
    let name = || file.display().to_string();
    read_maze(open_text(file, LARGEST_MAZE_FILE).with_context(name)?).with_context(name)
}
