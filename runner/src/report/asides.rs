//! What is worth saying beside a verdict, and does not change it.

use crate::authors::course::Course;
use crate::authors::lesson::Lesson;
use crate::judge::own_tests::{LIMIT, Trouble};
use crate::learner::strays::{self, Stray};
use crate::learner::work::Work;
use crate::progress::Status;
use crate::system::style::wrap;

/// A line on the solutions that a lesson is built on, if there are any.
pub fn stand_ins(stand_ins: &[&Lesson]) -> String {
    let what = match stand_ins {
        [] => return String::new(),
        [only] => only.id.clone(),
        _ => format!("{} earlier lessons", stand_ins.len()),
    };
    format!("\nThe solution stands in for {what}, which you have not started.\n")
}

/// What there is to say of the earlier lessons that this one's checks have used.
pub fn on_earlier(status: &Status, work: &Work) -> String {
    if status.verdicts.is_empty() {
        return String::new();
    }
    let lesson = status.lesson;
    stand_ins(&work.unstarted(work.needed_by(lesson), lesson)) + &leftovers(status)
}

/// A paragraph on the prints in earlier lessons that this one's checks ran into, if there are any.
fn leftovers(status: &Status) -> String {
    const SHOWN: usize = 3;
    let places = status.leftovers.iter().take(SHOWN);
    let places = String::from_iter(places.map(|at| format!("    {at}\n")));
    let more = match status.leftovers.len() {
        0 => return String::new(),
        1..=SHOWN => String::new(),
        count => format!("    and {} more\n", count - SHOWN),
    };
    format!(
        "\nAn earlier lesson still prints. The checks hide that, and you may remove it:\n{places}{more}"
    )
}

/// A paragraph on the learner's own tests, if something is wrong with them.
pub fn own_tests(lesson: &Lesson, trouble: Option<Trouble>) -> String {
    let what = match trouble {
        None => return String::new(),
        Some(Trouble::Compile) => "Your own tests do not compile".to_owned(),
        Some(Trouble::Slow) => format!(
            "Your own tests were still running after {} seconds, so they were stopped",
            LIMIT.as_secs()
        ),
        Some(Trouble::Memory) => {
            "Your own tests asked for too much memory, so they were stopped".to_owned()
        }
        Some(Trouble::Failed(names)) => match &names[..] {
            [] => "One of your own tests fails".to_owned(),
            [name] => format!("Your own test `{name}` fails"),
            [name, others @ ..] => {
                format!("Your own tests fail: `{name}` and {} more", others.len())
            }
        },
    };
    let id = &lesson.id;
    let text = format!(
        "\n{what}. That does not change the verdict on {id}. To see for yourself:\n    \
         cd lessons/{id}\n    cargo test"
    );
    wrap(&text) + "\n"
}

/// A paragraph on each thing that `cargo new` or `cargo add` has put in the course's own manifests.
pub fn strays(course: &Course) -> String {
    let paragraph = |stray| match stray {
        Stray::Member { name, manifest } => format!(
            "\n`cargo new` has made your package {name:?} a part of the course. Before you move or \
             delete its folder, take {name:?} out of `members` in {manifest}, or cargo will stop \
             working there. Next time, type `cargo new` outside the course."
        ),
        Stray::Crate(name) => format!(
            "\nThe crate `{name}` was added to the course's runner, where your code cannot use it. \
             Type `cargo remove {name} -p ludus-course` here, and then `cargo add {name}` in your \
             lesson's own folder."
        ),
    };
    let strays = strays::find(course).into_iter();
    strays.map(|stray| wrap(&paragraph(stray)) + "\n").collect()
}
