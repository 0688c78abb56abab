//! The program that `ludus review` starts, with the lesson's name.

use std::env;
use std::process::ExitCode;

use anyhow::{Context, Result};
use ludus::authors::course::Course;
use ludus::commands::finish;
use ludus::judge::Judge;
use ludus::learner::work::Work;
use ludus::show;
use ludus::system::links;

fn main() -> ExitCode {
    finish(run())
}

fn run() -> Result<ExitCode> {
    let course = Course::find()?;
    let lesson = course.lesson(&env::args().nth(1).context("name a lesson")?)?;
    let review = ludus_review::review(&Judge::new(&course), lesson, &Work::read(&course)?)?;
    show!("{}", links::add(&review, &course.root));
    Ok(ExitCode::SUCCESS)
}
