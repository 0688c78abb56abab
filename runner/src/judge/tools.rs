//! The workshop's other products: the learner's program, and a project's checks.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::game::Game;
use super::obstacle::obstacle;
use super::settings::Judge;
use super::target::Target;
use super::verdict::Failure;
use super::workshop::Workshop;
use super::{build, fetch};
use crate::authors::lesson::Lesson;
use crate::learner::work::Work;
use crate::system::scratch;

/// Where the learner's program is, or what in their code prevents one.
type Program = Result<PathBuf, Failure>;

impl Judge<'_> {
    /// Builds the lesson's program and copies it into `folder`, where later builds leave it alone.
    pub fn program(&self, lesson: &Lesson, work: &Work, folder: &Path) -> Result<Program> {
        let game = Game::of(lesson, work)?;
        let work = &work.with_solutions(work.unstarted(game.needed(lesson, work), lesson));
        self.game(lesson, game, work, folder)
    }

    /// The same for a `game`, on exactly this `work`. An empty one is the lesson's own program.
    pub fn game(&self, lesson: &Lesson, game: Game, work: &Work, folder: &Path) -> Result<Program> {
        let in_library = |needed: &&Lesson| obstacle(needed, work, &Target::Checks);
        let failure = match game.folder {
            Some(_) => game.lessons.values().find_map(in_library),
            None => obstacle(lesson, work, &Target::Program),
        };
        if let Some(failure) = failure {
            return Ok(Err(failure));
        }
        fetch::fetch(self);
        let checks = work.checks(lesson)?;
        let mut workshop = Workshop::open(self, lesson, work, &checks)?;
        workshop.game = game;
        let built = match build::alone(&workshop, &Target::Program)? {
            Ok(built) => built.program,
            Err(failure) => return Ok(Err(failure)),
        };
        // A macro can print what looks like a message from cargo, and name any file in it.
        let is_ours = built
            .canonicalize()?
            .starts_with(workshop.output.canonicalize()?);
        ensure!(is_ours, "the build gave a program that it did not make");
        let copy = folder.join(built.file_name().unwrap_or_default());
        fs::create_dir_all(folder)
            .and_then(|()| fs::copy(&built, &copy))
            .with_context(|| format!("cannot write {}", copy.display()))?;
        Ok(Ok(copy))
    }

    /// Builds a project's checks, which are the same for every answer.
    pub fn build_stages(&self, lesson: &Lesson, work: &Work) -> Result<Program> {
        fetch::fetch(self);
        let checks = work.checks(lesson)?;
        let workshop = Workshop::open(self, lesson, work, &checks)?;
        Ok(build::alone(&workshop, &Target::checks(lesson))?.map(|built| built.program))
    }

    /// A folder for [`Self::program`]. The system's own may forbid running programs.
    pub fn temporary_folder(&self) -> Result<tempfile::TempDir> {
        scratch::make_folder(&self.folder)?;
        tempfile::tempdir_in(&self.folder)
            .with_context(|| format!("cannot write in {}", self.folder.display()))
    }
}
