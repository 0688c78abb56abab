//! Keeps a student's code, which runs in builds as well as in checks, to that student's desk.

mod bubblewrap;
mod limits;
#[cfg(unix)]
mod user;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};
use ludus::authors::course::Course;
use ludus::commands::tools::Class;
use ludus::judge::Sandbox;
use walkdir::WalkDir;

use bubblewrap::Bubblewrap;

/// The folders of a desk that a build may write. The desk itself is only the marker's.
const FOR_BUILDS: [&str; 3] = ["workshop", "build", "tmp"];
/// Those that a check may write.
const FOR_CHECKS: [&str; 2] = ["cases", "tmp"];

const WHY: &str = "Marking runs students' code, which could read, change or send any file of \
    yours. On a computer that holds nothing you mind losing, add --no-sandbox.";

pub enum Walls {
    Bubblewrap(Bubblewrap),
    /// Enough for a container that holds one student's work, and allows no sandbox inside it.
    #[cfg(unix)]
    User(user::User),
    None,
}

/// The walls round one desk.
pub struct Cell<'a> {
    pub walls: &'a Walls,
    pub desk: PathBuf,
}

impl Walls {
    /// Fails, and says why, unless they can really be made here. `results` is Gradescope's file.
    pub fn new(course: &Course, class: &Class, results: Option<&Path>) -> Result<Self> {
        if class.no_sandbox {
            return Ok(Self::None);
        }
        match (Bubblewrap::new(&course.root, &class.dir), results) {
            (Ok(bubblewrap), _) => Ok(Self::Bubblewrap(bubblewrap)),
            #[cfg(unix)]
            (Err(_), Some(results)) if rustix::process::geteuid().is_root() => {
                Ok(Self::User(user::User::new(&course.root, results)?))
            }
            (Err(error), _) => bail!("there is no sandbox: {error:#}\n{WHY}"),
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Bubblewrap(_) => "sandbox",
            #[cfg(unix)]
            Self::User(_) => "user",
            Self::None => "open",
        }
    }

    /// Whether a command must have ended before the next begins.
    pub fn is_for_one(&self) -> bool {
        !matches!(self, Self::Bubblewrap(_) | Self::None)
    }

    /// A program that needs no file but itself.
    pub fn alone(&self, program: Command) -> Command {
        match self {
            Self::Bubblewrap(bubblewrap) => bubblewrap.alone(&program),
            _ => program,
        }
    }
}

impl Cell<'_> {
    fn folders(&self, names: &[&str]) -> Result<Vec<PathBuf>> {
        let folders = Vec::from_iter(names.iter().map(|name| self.desk.join(name)));
        folders.iter().try_for_each(fs::create_dir_all)?;
        Ok(folders)
    }
}

impl Sandbox for Cell<'_> {
    fn build(&self, mut cargo: Command) -> Result<Command> {
        // No desk builds the same crate often enough to gain from it.
        cargo.env("CARGO_INCREMENTAL", "0");
        // The other cores have desks of their own, so splitting a crate among them only costs time.
        cargo.env("CARGO_PROFILE_DEV_CODEGEN_UNITS", "1");
        let folders = self.folders(&FOR_BUILDS)?;
        match self.walls {
            Walls::Bubblewrap(bubblewrap) => bubblewrap.build(&cargo, &self.desk, &folders),
            #[cfg(unix)]
            Walls::User(user) => user.run(&cargo, &self.desk, &folders, limits::BUILD_MEMORY),
            Walls::None => Ok(cargo),
        }
    }

    /// A link could lead the marker's next write to any file of the teacher's, and a named pipe
    /// could stop it for ever.
    fn tidy(&self) -> Result<()> {
        #[cfg(unix)]
        if let Walls::User(user) = self.walls {
            user.end_all()?;
        }
        for folder in self.folders(&FOR_BUILDS[..2])? {
            for found in WalkDir::new(folder) {
                let found = found?;
                if !found.file_type().is_file() && !found.file_type().is_dir() {
                    fs::remove_file(found.path())?;
                }
            }
        }
        Ok(())
    }

    fn check(&self, check: Command) -> Result<Command> {
        let folders = self.folders(&FOR_CHECKS)?;
        match self.walls {
            Walls::Bubblewrap(bubblewrap) => Ok(bubblewrap.check(&check, &self.desk, &folders)),
            #[cfg(unix)]
            Walls::User(user) => user.run(&check, &self.desk, &folders, limits::CHECK_MEMORY),
            Walls::None => Ok(check),
        }
    }
}
