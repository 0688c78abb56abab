//! Sorts a lesson's traps and other answers into rounds, each of which is one run of cargo.
//!
//! A drill is a crate of its own, and uses nothing else of the lesson's. So one form of the lesson
//! can hold an edit to every drill and one to the library, and each verdict is about one edit.

use std::collections::BTreeMap;

use crate::authors::edit::Edit;
use crate::authors::lesson::Lesson;

/// A trap, or a right answer that is unlike the solution.
pub struct Trial<'a> {
    pub exercise: usize,
    /// Its place among that exercise's traps, or among its other answers, from 1.
    pub number: usize,
    pub edit: &'a Edit,
    /// The words with which a trap must fail. Anything else must pass.
    pub says: Option<&'a str>,
    /// The exercises whose verdicts count. A right answer must break nothing in its crate.
    pub judged: Vec<usize>,
}

/// Every trial of the lesson. No two in a round are in the same crate.
pub fn rounds(lesson: &Lesson) -> Vec<Vec<Trial<'_>>> {
    let mut crates: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, exercise) in lesson.exercises.iter().enumerate() {
        let drill = exercise.is_drill().then_some(&exercise.file);
        crates.entry(drill).or_default().push(index);
    }
    let mut rounds: Vec<Vec<Trial>> = Vec::new();
    for members in crates.values() {
        let trials = members.iter().flat_map(|&one| trials(lesson, one, members));
        for (place, trial) in trials.enumerate() {
            match rounds.get_mut(place) {
                Some(round) => round.push(trial),
                None => rounds.push(vec![trial]),
            }
        }
    }
    rounds
}

/// The trials of one exercise, whose crate holds `members`.
fn trials<'a>(lesson: &'a Lesson, exercise: usize, members: &[usize]) -> Vec<Trial<'a>> {
    let plan = &lesson.exercises[exercise];
    let traps = (1..).zip(&plan.traps).map(|(number, trap)| Trial {
        exercise,
        number,
        edit: &trap.wrong,
        says: Some(&trap.says),
        judged: vec![exercise],
    });
    let answers = (1..).zip(&plan.also).map(|(number, edit)| Trial {
        exercise,
        number,
        edit,
        says: None,
        judged: members.to_vec(),
    });
    traps.chain(answers).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;
    use crate::authors::course::Course;

    #[test]
    fn every_trial_is_in_one_round_and_has_its_crate_to_itself() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("");
        for lesson in &Course::open(&root).unwrap().lessons {
            let mut seen = BTreeSet::new();
            for round in rounds(lesson) {
                let mut crates = BTreeSet::new();
                for trial in round {
                    let exercise = &lesson.exercises[trial.exercise];
                    assert!(crates.insert(exercise.is_drill().then_some(&exercise.file)));
                    assert!(seen.insert((trial.exercise, trial.says.is_some(), trial.number)));
                }
            }
            let planned = lesson
                .exercises
                .iter()
                .map(|e| e.traps.len() + e.also.len());
            assert_eq!(seen.len(), planned.sum::<usize>(), "{}", lesson.id);
        }
    }
}
