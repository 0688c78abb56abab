//! What may be typed after `maze`. clap turns these comments into `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  maze config.txt                      make the maze that a config describes
  maze check maze.txt                  is this a valid maze?
  maze show maze.txt --svg maze.svg    draw it for a browser

A config:
  WIDTH=20
  HEIGHT=15
  ENTRY=0,0
  EXIT=19,14
  OUTPUT_FILE=maze.txt
  PERFECT=True
  SEED=42          # optional
  ALGORITHM=dfs    # optional: dfs or kruskal";

/// Make, check and draw mazes
#[derive(Debug, Parser)]
#[command(name = "maze", bin_name = "maze", after_help = EXAMPLES, arg_required_else_help = true)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct Options {
    /// With no command, the program makes a maze.
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The file that says what maze to make
    #[arg(required = true)]
    pub config: Option<PathBuf>,

    /// Use this seed, whatever the config says
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,

    /// Do not show the carving
    #[arg(long)]
    pub no_animation: bool,

    /// Draw with +, - and | only
    #[arg(long, global = true)]
    pub ascii: bool,
}

/// The first word after `maze`.
#[derive(Debug, Subcommand)]
pub enum Command {
    /// Say whether a maze file is valid, or which rule it breaks first
    #[command(after_help = EXAMPLES)]
    Check {
        /// The maze file
        file: PathBuf,
    },

    /// Draw a maze file, even one that is not valid
    #[command(after_help = EXAMPLES)]
    Show {
        /// The maze file
        file: PathBuf,

        /// Write a drawing to this file instead
        #[arg(long, value_name = "OUT")]
        svg: Option<PathBuf>,

        /// Leave the path out
        #[arg(long)]
        no_path: bool,
    },
}
