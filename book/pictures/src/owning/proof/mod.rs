//! Puts every claim of the stories to rustc.

mod permissions;
mod rustc;
mod values;

use super::stories::{dangling, moving, pushing};
use super::story::{Action, Answer, Block, Holds, Refusal, Story};

#[test]
fn rustc_agrees_with_the_ownership_steppers() {
    let stories = Vec::from_iter([moving(), pushing(), dangling()].into_iter().flatten());
    let faults = permissions::faults("permissions", &stories).concat();
    assert!(faults.is_empty(), "{faults:#?}");
    let faults = values::faults("values", &stories).concat();
    assert!(faults.is_empty(), "{faults:#?}");
}

const REFUSED: usize = 0;
const REPAIR: usize = 1;

/// Words of the fault that must be found, and a story with one false claim.
type Planted = (&'static str, Story);

fn plant(words: &'static str, pair: [Story; 2], which: usize, edit: fn(&mut Story)) -> Planted {
    let mut story = pair.into_iter().nth(which).unwrap();
    edit(&mut story);
    (words, story)
}

fn claim(story: &mut Story, step: usize, variable: usize, action: Action, answer: Answer) {
    story.steps[step].variables[variable].may.as_mut().unwrap()[action as usize] = answer;
}

fn refusal(story: &mut Story) -> &mut Refusal {
    story.refusal.as_mut().unwrap()
}

fn assert_found(planted: Vec<Planted>, faults: impl Fn(&[Story]) -> Vec<Vec<String>>) {
    let (wanted, stories): (Vec<_>, Vec<_>) = planted.into_iter().unzip();
    for (words, found) in wanted.into_iter().zip(faults(&stories)) {
        let is_found = found.iter().any(|fault| fault.contains(words));
        assert!(is_found, "no fault says {words:?}: {found:#?}");
    }
}

#[test]
fn a_false_claim_about_the_compiler_is_found() {
    let planted = vec![
        plant(
            "Yes, but rustc says Borrowed",
            pushing(),
            REFUSED,
            |story| {
                claim(story, 1, 0, Action::Move, Answer::Yes);
            },
        ),
        plant("Borrowed, but rustc says Yes", pushing(), REPAIR, |story| {
            claim(story, 2, 0, Action::Write, Answer::Borrowed);
        }),
        plant("Moved, but rustc says NotMut", moving(), REPAIR, |story| {
            claim(story, 0, 0, Action::Write, Answer::Moved);
        }),
        plant("Copied, but rustc says Yes", moving(), REFUSED, |story| {
            claim(story, 0, 0, Action::Move, Answer::Copied);
        }),
        // Here the error is on the `push` above the probe.
        plant("Read `first`: Yes, but", pushing(), REPAIR, |story| {
            story.steps[3].variables[1] = story.steps[1].variables[1];
        }),
        plant("a later line uses `word`", dangling(), REPAIR, |story| {
            story.steps[3].variables[1] = story.steps[4].variables[1];
        }),
        plant("`first`: OutOfScope, but", pushing(), REPAIR, |story| {
            story.steps[1].variables.pop();
        }),
        plant("E0499 on line 4", pushing(), REFUSED, |story| {
            refusal(story).code = "E0499";
        }),
        plant("E0597 on line 10", dangling(), REFUSED, |story| {
            refusal(story).line = 10;
        }),
        plant("does not mark line 2", moving(), REFUSED, |story| {
            refusal(story).marks = &[(2, "moved here"), (8, "used here")];
        }),
        plant("does not lack Read", pushing(), REFUSED, |story| {
            refusal(story).needs = ("history", Action::Read);
        }),
        plant("the other repair", dangling(), REFUSED, |story| {
            refusal(story).other_repair = &[("let word", "let mut word")];
        }),
        plant("should compile", pushing(), REFUSED, |story| {
            story.refusal = None;
        }),
    ];
    assert_found(planted, |stories| {
        permissions::faults("false-permissions", stories)
    });
}

#[test]
fn a_false_claim_about_a_value_is_found() {
    fn block(story: &Story) -> Block {
        story.steps[0].variables[0].holds.target().unwrap().0
    }
    let planted = vec![
        plant("&str, length 3", dangling(), REPAIR, |story| {
            story.steps[2].variables[1].holds = Holds::Slice(block(story), 3);
        }),
        plant("[19,20]", pushing(), REFUSED, |story| {
            story.steps[0].variables[0].holds = Holds::Owner(Block {
                items: &["19", "20"],
                ..block(story)
            });
        }),
        plant("`name` points elsewhere", moving(), REPAIR, |story| {
            story.steps[1].variables[1].holds = Holds::Reference("name");
        }),
        plant("White played 19", pushing(), REPAIR, |story| {
            story.steps[2].caption = "Line 4 prints `White played 19`.";
        }),
        plant("after line 7", dangling(), REPAIR, |story| {
            story.steps.swap(0, 1);
        }),
    ];
    assert_found(planted, |stories| values::faults("false-values", stories));
}
