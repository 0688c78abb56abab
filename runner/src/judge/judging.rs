//! From a lesson to its verdicts: by what can be seen, from the cache, or by building and running.

use std::collections::BTreeMap;
use std::sync::Mutex;

use anyhow::Result;

use super::build::{self, Outcome};
use super::cache::Slot;
use super::obstacle::obstacle;
use super::settings::Judge;
use super::target::Target;
use super::verdict::Judgement;
use super::workshop::Workshop;
use super::{fetch, run};
use crate::authors::checks::Checks;
use crate::authors::lesson::Lesson;
use crate::learner::work::Work;
use crate::system::parallel;

/// Exercises that are compiled together: one drill, or all the rest.
struct Unit {
    target: Target,
    exercises: Vec<usize>,
    slot: Slot,
    judgement: Option<Judgement>,
}

impl Judge<'_> {
    /// A verdict for each of the lesson's exercises.
    pub fn judge(&self, lesson: &Lesson, work: &Work) -> Result<Judgement> {
        self.judge_some(lesson, work, 0..lesson.exercises.len())
    }

    /// A verdict for each of the `chosen` exercises, in the lesson's order. The others are not run.
    pub fn judge_some(
        &self,
        lesson: &Lesson,
        work: &Work,
        chosen: impl IntoIterator<Item = usize>,
    ) -> Result<Judgement> {
        fetch::fetch(self);
        let work = &work.under(lesson);
        let checks = work.checks(lesson)?;
        let mut units = self.units(lesson, work, &checks, chosen);
        let pending = units.iter_mut().filter(|unit| unit.judgement.is_none());
        let pending: Vec<_> = pending.collect();
        if pending.is_empty() {
            return Ok(in_order(units));
        }

        let workshop = Workshop::open(self, lesson, work, &checks)?;
        let targets: Vec<_> = pending.iter().map(|unit| &unit.target).collect();
        let built = build::build(&workshop, &targets)?;
        let check = |built: &Outcome, index: usize| match built {
            Ok(built) => run::check(&workshop, built, &lesson.exercises[index]),
            Err(failure) => Ok(Judgement::failed(failure, 1)),
        };
        // Otherwise all run at once, so that several endless loops cost one wait.
        let turn = self.in_turn.then(Mutex::<()>::default);
        let judgements = parallel::map(pending.iter().zip(&built), |(unit, built)| {
            parallel::map(&unit.exercises, |&index| {
                let _turn = turn.as_ref().map(Mutex::lock);
                check(built, index)
            })
        });
        for (unit, judgements) in pending.into_iter().zip(judgements) {
            let judgement = judgements.into_iter().collect::<Result<_>>()?;
            unit.slot.put(self, &judgement);
            unit.judgement = Some(judgement);
        }
        Ok(in_order(units))
    }

    /// The same verdicts, if they are all known without building anything.
    pub fn recall(&self, lesson: &Lesson, work: &Work) -> Option<Judgement> {
        let work = &work.under(lesson);
        let checks = work.checks(lesson).ok()?;
        let units = self.units(lesson, work, &checks, 0..lesson.exercises.len());
        let is_known = units.iter().all(|unit| unit.judgement.is_some());
        is_known.then(|| in_order(units))
    }

    /// The lesson's units, with the verdicts that are known already.
    fn units(
        &self,
        lesson: &Lesson,
        work: &Work,
        checks: &Checks,
        chosen: impl IntoIterator<Item = usize>,
    ) -> Vec<Unit> {
        let unit = |target, exercises: Vec<usize>| {
            let slot = Slot::new(lesson, work, checks, &target, &exercises);
            let judgement = match obstacle(lesson, work, &target) {
                Some(failure) => Some(Judgement::failed(&failure, exercises.len())),
                None if self.use_cache => slot.get(self),
                None => None,
            };
            Unit {
                target,
                exercises,
                slot,
                judgement,
            }
        };
        let (drills, rest): (Vec<_>, Vec<_>) = chosen
            .into_iter()
            .partition(|&index| lesson.exercises[index].is_drill());
        let drill =
            |index: usize| unit(Target::drill(lesson, &lesson.exercises[index]), vec![index]);
        let rest = (!rest.is_empty()).then(|| unit(Target::checks(lesson), rest));
        drills.into_iter().map(drill).chain(rest).collect()
    }
}

fn in_order(units: Vec<Unit>) -> Judgement {
    let (mut all, mut verdicts) = (Judgement::default(), BTreeMap::new());
    for unit in units {
        let judgement = unit.judgement.unwrap_or_default();
        verdicts.extend(unit.exercises.into_iter().zip(judgement.verdicts));
        all.leftovers.extend(judgement.leftovers);
    }
    all.verdicts = verdicts.into_values().collect();
    all
}
