use super::take;
use examples::Example;
use kit::{call, case};
use program::Program;

mod examples;
mod program;

/// What is wrong with each wrong `take`. They count from 1 in `LIBRARY`, and 0 is the right one.
const BUGS: [&str; 4] = [
    "It returns the stones taken, and not those left.",
    "It refuses to take the whole heap.",
    "It lets a player take nothing.",
    "It lets a player take one stone more than there is.",
];

/// Every `take` in one program, because compiling is the slow step. Its arguments are the number
/// of an example and the number of a bug.
const LIBRARY: &str = "
extern crate self as nim;

fn argument(place: usize) -> usize {
    std::env::args().nth(place).unwrap().parse().unwrap()
}

pub fn take(heap: usize, stones: usize) -> Option<usize> {
    let right = heap.checked_sub(stones).filter(|_| stones > 0);
    match argument(2) {
        1 if right.is_some() && stones < heap => Some(stones),
        2 if stones == heap => None,
        3 if stones == 0 => Some(heap),
        4 if stones.checked_sub(heap) == Some(1) => Some(0),
        _ => right,
    }
}
";

/// Each example has a module of its own, so that it sees the library's names only by their paths.
fn source(examples: &[Example]) -> String {
    let (mut modules, mut arms) = (String::new(), String::new());
    for (number, Example { code, .. }) in examples.iter().enumerate() {
        let call = if code.contains("fn main(") {
            "main()"
        } else {
            ""
        };
        modules += &format!(
            "mod example_{number} {{ pub fn run() -> impl std::process::Termination {{\n\
             {code}{call}}} }}\n"
        );
        arms += &format!("{number} => example_{number}::run().report(),\n");
    }
    format!(
        "{LIBRARY}{modules}
        fn main() -> std::process::ExitCode {{
            use std::process::Termination;
            match argument(1) {{ {arms} _ => unreachable!() }}
        }}"
    )
}

/// What the first failing example says, with the `take` that has this bug.
fn failure(program: &Program, examples: &[Example], bug: usize) -> Option<String> {
    let mut numbered = examples.iter().enumerate();
    numbered.find_map(|(number, example)| match program.run([number, bug]) {
        Ok(()) if example.should_panic => Some("It should panic, and it does not.".to_owned()),
        Err(said) if !example.should_panic => Some(without_noise(&said)),
        _ => None,
    })
}

/// A panic's message, without its place in a program that the learner has never seen.
fn without_noise(said: &str) -> String {
    let noise = ["thread '", "note: run with"];
    let is_noise =
        |line: &str| line.is_empty() || noise.iter().any(|start| line.starts_with(start));
    let lines: Vec<_> = said
        .lines()
        .filter(|line| !is_noise(line))
        .take(8)
        .collect();
    lines.join("\n")
}

#[test]
fn doc_test() {
    let unchanged = "Leave the function as it came, and change only its comment.";
    call!(take(5, 2)).note(unchanged).expect(Some(3));
    call!(take(5, 0)).note(unchanged).expect(None);

    let examples = examples::find(&kit::drill("doc_test"));
    case("There is no doc test that cargo would run.").require(
        !examples.is_empty(),
        "A doc test is a block of code inside the /// comment, between two lines of three \
         backticks. A block that is marked `text`, `ignore` or `no_run` is not run.",
    );

    let building = case("Your doc test does not compile:");
    let program = match Program::build(&source(&examples)) {
        Ok(program) => program,
        Err(error) => {
            let why = "A doc test is a program outside the library, and it starts with none of the \
                       library's names. It reaches the function as `nim::take`.";
            let is_about_names = ["E0425", "E0432", "E0433"]
                .iter()
                .any(|c| error.contains(c));
            let why = if is_about_names { why } else { "" };
            return building.showing(error).require(false, why);
        }
    };
    if let Some(said) = failure(&program, &examples, 0) {
        case("Your doc test fails with the right `take`:")
            .showing(said)
            .require(false, "The function is right, so the example must change.");
    }

    let mut report = String::new();
    let mut are_all_caught = true;
    for (bug, about) in (1..).zip(BUGS) {
        let is_caught = failure(&program, &examples, bug).is_some();
        let word = if is_caught { "caught" } else { "GOT THROUGH" };
        report += &format!("{word:<13}{about}\n");
        are_all_caught &= is_caught;
    }
    case("Your doc test passes with the right `take`. With each wrong one, it must fail:")
        .showing(report)
        .require(
            are_all_caught,
            "An example fails only if it panics. Which call would show that bug? Put it in an \
             assert_eq!, beside the right answer.",
        );
}
