//! Times the three builds that a new learner waits for, beside those of the first release.
//!
//!     cargo bench -p ludus-e2e --bench first_waits
//!
//! Both sides are fresh clones, so it needs git and the course's history, and sees only what has
//! been committed.

use std::path::Path;

use ludus_e2e::timing::{cargo, command, heading, median, row, time};

const RELEASE_1: &str = "232d351";
const ROUNDS: usize = 3;

/// In the order in which a learner meets them: cargo's arguments, words that show that the command
/// worked, and the target.
const WAITS: [(&str, &str, f64); 3] = [
    ("test", "lessons solved", 1.05),
    ("run -- book --build", "index.html", 0.75),
    ("run -- play othello", "Black", 0.6),
];

fn first_waits(revision: &str) -> [f64; 3] {
    let folder = tempfile::tempdir().unwrap();
    let course = folder.path();
    let mut clone = command("git", course, "clone --quiet");
    clone
        .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))
        .arg(".");
    let checkout = command("git", course, &format!("checkout --quiet {revision}"));
    // Downloads are left out: they measure the network.
    for mut step in [clone, checkout, cargo(course, "fetch --quiet")] {
        assert!(step.status().unwrap().success(), "{step:?}");
    }
    WAITS.map(|(args, words, _)| time(cargo(course, args), words).1)
}

fn main() {
    let rounds = [(); ROUNDS].map(|()| ["HEAD", RELEASE_1].map(first_waits));
    heading();
    for (wait, (args, _, target)) in WAITS.into_iter().enumerate() {
        let [ours, theirs] =
            [0, 1].map(|side| median(rounds.map(|round| round[side][wait]).into()));
        row(&format!("first cargo {args}"), ours, theirs, Some(target));
    }
}
