//! What `ludus book` runs. It is a program of its own so that the runner builds without mdBook.

mod progress;
mod serve;

use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::{io, thread};

use anyhow::{Context, Result};
use clap::Parser;
use mdbook_driver::MDBook;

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
    /// The `ludus` program, which is asked what the learner has solved
    #[arg(long)]
    runner: Option<PathBuf>,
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

    let site = serve::Site::bind(&folder, options.port)?;
    let address = format!("http://{}/", site.address);
    println!("The book is at {address}");
    let usual = serve::USUAL_PORTS.start;
    if options.port.is_none() && site.address.port() != usual {
        println!("Its usual port, {usual}, is busy. Is the book running in another terminal?");
        println!("Your browser keeps your answers to the questions separately for each port.");
    }
    println!("Leave this running while you read, and use another terminal. Ctrl-C stops it.");
    if !options.no_open {
        // Some browsers do not return until they are closed, and they need the server first.
        thread::spawn(move || {
            if opener::open_browser(&address).is_err() {
                println!("No browser could be opened. Open that address yourself.");
            }
        });
    }
    site.serve(&progress::Progress::new(options.runner, options.book))
}
