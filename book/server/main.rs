//! What `ludus book` runs. It is a program of its own so that the runner builds without mdBook.

mod answers;
mod door;
mod runner;
mod serve;

use std::env::{self, consts::EXE_SUFFIX};
use std::ops::Range;
use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::{io, thread};

use anyhow::{Context, Result};
use clap::Parser;
use mdbook_driver::MDBook;

use answers::Answers;
use door::Door;
use runner::Runner;
use serve::Site;

/// So a bookmark works even on a computer where another program always has the first of these.
const USUAL_PORTS: Range<u16> = 3000..3010;

/// Render the book and serve it on loopback
#[derive(Parser)]
struct Options {
    /// The folder that holds book.toml
    book: PathBuf,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Serve on this port. 0 is any free one
    #[arg(long)]
    port: Option<u16>,
    /// Only render it
    #[arg(long)]
    build: bool,
    /// Render into this folder, not the one that book.toml names
    #[arg(long)]
    into: Option<PathBuf>,
    /// The `ludus` program, which runs the examples [default: the one beside this program]
    #[arg(long)]
    runner: Option<PathBuf>,
    /// Keep the reader's answers here, and not in the course's .ludus/answers
    #[arg(long)]
    answers: Option<PathBuf>,
    /// End when standard input does. Whoever holds its other end then cannot leave this running
    #[arg(long)]
    until_input_ends: bool,
}

fn main() -> ExitCode {
    match run(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: Options) -> Result<()> {
    if options.until_input_ends {
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            process::exit(0);
        });
    }
    let mut book = MDBook::load(&options.book).context("cannot read the book")?;
    if let Some(folder) = options.into {
        book.config.build.build_dir = folder;
    }
    book.build().context("cannot render the book")?;
    // On Windows, std's own would begin the path with `\\?\`, which a browser cannot open.
    let folder = dunce::canonicalize(book.build_dir_for("html"))?;
    if options.build {
        println!("The book is in {}", folder.join("index.html").display());
        return Ok(());
    }

    let listener = http::listen(options.port, USUAL_PORTS).with_context(|| match options.port {
        Some(port) => format!("cannot use port {port}. Choose another with --port"),
        None => "cannot open a port".to_owned(),
    })?;
    let beside = env::current_exe()?.with_file_name(format!("ludus{EXE_SUFFIX}"));
    let answers = options.book.join("../.ludus/answers");
    let site = Site {
        pages: serve::read_pages(&folder).context("cannot read the rendered book")?,
        door: Door::new(listener.local_addr()?.port())?,
        answers: Answers(options.answers.unwrap_or(answers)),
        runner: Runner::new(options.runner.unwrap_or(beside), options.book),
    };
    println!("The book is at {}", site.door.address());
    println!("Keep that address to yourself: whoever has it can run programs as you.");
    println!("Leave this running while you read, and use another terminal. Ctrl-C stops it.");
    if !options.no_open {
        let entrance = site.door.entrance(folder.parent().unwrap_or(&folder));
        // Some browsers do not return until they are closed, and they need the server first.
        thread::spawn(move || {
            if !entrance.is_ok_and(|page| opener::open_browser(page).is_ok()) {
                println!("No browser could be opened. Open that address yourself.");
            }
        });
    }
    site.serve(&listener)
}
