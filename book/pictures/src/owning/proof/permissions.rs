//! Asks rustc what each variable may do after each line, and why a program is refused.
//!
//! A variable **may** do something if a new line that does it, a probe, brings no new error to that
//! line or to one above it. The rest of the program stays, because its uses of a reference are what
//! keep a borrow alive. But errors below the probe do not count: a move is allowed even if a later
//! line would then miss the value. Errors above it do count, because a probe that reads a reference
//! makes the borrow longer, and rustc then blames the line in between.
//!
//! For the same reason, a reference after its last use is not probed: the probe would bring the
//! borrow back. Its frame says only that the borrow has ended, which its owner's probes confirm.

use std::collections::BTreeSet;

use super::rustc::{self, Error};
use crate::owning::story::{ACTIONS, Action, Answer, Holds, Refusal, Step, Story, Text};

/// A program to compile, and what makes a fault of its errors.
type Trial<'a> = (String, Box<dyn Fn(&[Error]) -> Option<String> + 'a>);

/// The false claims of each story.
pub fn faults(name: &str, stories: &[Story]) -> Vec<Vec<String>> {
    let trials = Vec::from_iter(stories.iter().map(trials));
    let programs = Vec::from_iter(trials.iter().flatten().map(|(program, _)| program.clone()));
    let mut errors = rustc::errors(name, &programs).into_iter();
    let mut faults = Vec::new();
    for (story, trials) in stories.iter().zip(&trials) {
        let judged = trials.iter().zip(&mut errors);
        let found = judged.filter_map(|((_, judge), errors)| judge(&errors));
        let found = found.chain(contradictions(story));
        faults.push(Vec::from_iter(
            found.map(|fault| format!("{fault} ({})", story.lead)),
        ));
    }
    faults
}

fn trials(story: &Story) -> Vec<Trial<'_>> {
    let mut trials = match &story.refusal {
        Some(refusal) => {
            let swap = |source: String, (old, new): &(Text, Text)| source.replace(old, new);
            let other = refusal.other_repair.iter().fold(story.source.into(), swap);
            vec![refused(story, refusal), accepted("the other repair", other)]
        }
        None => vec![accepted("the program", story.source.into())],
    };
    let names = BTreeSet::from_iter(story.variables().map(|variable| variable.name));
    for step in story.steps.iter().filter(|step| !story.ends_with(step)) {
        for &name in &names {
            let shown = step.variables.iter().find(|shown| shown.name == name);
            let Some(variable) = shown else {
                let left_out = Claim::new(name, false, Action::Read, Answer::OutOfScope);
                trials.push(probe(story, step, left_out));
                continue;
            };
            if variable.holds == Holds::Ended {
                continue;
            }
            let may = variable.may.expect("only an imagined step has no answers");
            for (action, answer) in ACTIONS.into_iter().zip(may) {
                let claim = Claim::new(name, variable.holds.is_reference(), action, answer);
                trials.push(probe(story, step, claim));
            }
        }
    }
    trials
}

fn accepted(what: Text, program: String) -> Trial<'static> {
    let judge = move |errors: &[Error]| {
        (!errors.is_empty()).then(|| format!("{what} should compile, but has {errors:?}"))
    };
    (program, Box::new(judge))
}

fn refused<'a>(story: &Story, refusal: &'a Refusal) -> Trial<'a> {
    let Refusal { code, line, .. } = *refusal;
    let judge = move |errors: &[Error]| match errors {
        [error] if error.code == code && error.line == line => {
            let marks = refusal.marks.iter().map(|mark| mark.0);
            let mut lines = marks.chain([refusal.stops_at]);
            let unmarked = lines.find(|line| !error.marked.contains(line))?;
            Some(format!("the error does not mark line {unmarked}"))
        }
        _ => Some(format!("expected {code} on line {line}, not {errors:?}")),
    };
    (story.source.into(), Box::new(judge))
}

struct Claim {
    name: Text,
    is_reference: bool,
    action: Action,
    answer: Answer,
}

impl Claim {
    fn new(name: Text, is_reference: bool, action: Action, answer: Answer) -> Self {
        Self {
            name,
            is_reference,
            action,
            answer,
        }
    }
}

fn probe<'a>(story: &'a Story, step: &'a Step, claim: Claim) -> Trial<'a> {
    let star = if claim.is_reference { "*" } else { "" };
    let place = format!("{star}{}", claim.name);
    let probe = match claim.action {
        Action::Read => format!("&{place};"),
        Action::Write => format!("&mut {place};"),
        // Only a value that is `Copy` can be used again on the second line.
        Action::Move => format!("{place};\n{place};"),
    };
    let mut lines = story.lines();
    lines.insert(step.after, &probe);
    let program = lines.join("\n");

    let judge = move |errors: &[Error]| {
        let Claim { name, action, .. } = claim;
        let (line, claimed) = (step.line, claim.answer);
        let said = match answer(story, step.after + 1, &claim, errors) {
            Some(said) if said == claimed => return None,
            Some(said) => format!("{said:?}"),
            None => format!("{errors:?}"),
        };
        Some(format!(
            "line {line}: {action:?} `{name}`: {claimed:?}, but rustc says {said}"
        ))
    };
    (program, Box::new(judge))
}

/// What rustc said of the probe on this line. Of two reasons, it gives the more lasting one.
fn answer(story: &Story, probe: usize, claim: &Claim, errors: &[Error]) -> Option<Answer> {
    let is_old = |error: &Error| {
        let refusal = story.refusal.as_ref();
        refusal.is_some_and(|old| old.line < probe && old.line == error.line)
    };
    let new = errors.iter().filter(|e| e.line <= probe && !is_old(e));
    let codes = Vec::from_iter(new.map(|error| error.code.as_str()));
    if codes.is_empty() {
        let survives = errors.iter().all(|error| error.line != probe + 1);
        let is_copied = claim.action == Action::Move && survives;
        return Some(if is_copied {
            Answer::Copied
        } else {
            Answer::Yes
        });
    }
    let not_writable = if claim.is_reference {
        Answer::ReadOnly
    } else {
        Answer::NotMut
    };
    let reasons = [
        ("E0425", Answer::OutOfScope),
        ("E0381", Answer::Unset),
        ("E0382", Answer::Moved),
        ("E0596", not_writable),
        ("E0507", Answer::NotOwner),
        ("E0502", Answer::Borrowed),
        ("E0505", Answer::Borrowed),
    ];
    let reason = reasons.into_iter().find(|(code, _)| codes.contains(code));
    reason.map(|(_, answer)| answer)
}

/// The claims that no probe reaches, and that the story's own text and answers can refute.
fn contradictions(story: &Story) -> Vec<String> {
    let mut faults = Vec::new();
    for step in &story.steps {
        let rest = story.lines()[step.after..].join("\n");
        let words = Vec::from_iter(rest.split(|c: char| !c.is_alphanumeric() && c != '_'));
        for variable in &step.variables {
            let (line, name) = (step.line, variable.name);
            if variable.holds == Holds::Ended && words.contains(&name) {
                faults.push(format!("line {line}: a later line uses `{name}`"));
            }
            let fitting = match variable.holds {
                Holds::Nothing => Answer::Unset,
                Holds::Moved => Answer::Moved,
                Holds::Ended => Answer::Ended,
                _ => Answer::Yes,
            };
            let read = variable.may.map(|may| may[Action::Read as usize]);
            if read != Some(fitting) && read != Some(Answer::OutOfScope) {
                faults.push(format!("line {line}: `{name}` and its answers disagree"));
            }
        }
    }
    if let (Some(refusal), Some(last)) = (&story.refusal, story.steps.last()) {
        let (name, action) = refusal.needs;
        let variable = last.variables.iter().find(|variable| variable.name == name);
        let answer = variable.and_then(|variable| Some(variable.may?[action as usize]));
        if matches!(answer, None | Some(Answer::Yes | Answer::Copied)) {
            faults.push(format!("`{name}` does not lack {action:?}"));
        }
    }
    faults
}
