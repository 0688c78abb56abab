//! For any mix of edits, skips, commits, merges, changes to the course and ways of updating,
//! whatever the learner wrote is still in `lessons/`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use ludus_e2e::files_under;
use oorandom::Rand32;

use crate::course::{Course, run};

const LESSONS: [&str; 3] = ["01-types", "02-loops", "05b-guess"];
/// Some hold exercises, some are given, and the rest are the learner's own.
const FILES: [&str; 6] = [
    "src/lib.rs",
    "src/main.rs",
    "src/extra.rs",
    "Cargo.toml",
    "notes/today.txt",
    ".hidden",
];

struct History {
    dice: Rand32,
    upstream: Course,
    clone: Course,
    /// What the learner last wrote in each file, and has not thrown away since.
    written: BTreeMap<String, String>,
    /// The lessons that were skipped, and not touched since.
    skipped: BTreeSet<&'static str>,
    story: Vec<String>,
}

impl History {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.dice.rand_range(0..choices.len() as u32) as usize]
    }

    fn step(&mut self) {
        let (id, file) = (self.pick(&LESSONS), self.pick(&FILES));
        let path = format!("lessons/{id}/{file}");
        let kinds = "edit edit edit delete rename skip reset stage commit merge release release \
                     update pull pull from git";
        let kind = self.pick(&Vec::from_iter(kinds.split(' ')));
        self.story.push(format!("{kind} {path}"));
        match kind {
            "edit" => self.edit(id, &path),
            "delete" | "rename" if self.clone.path(&path).exists() => {
                let (text, new) = (
                    self.clone.read(&path),
                    format!("{path}.{}", self.story.len()),
                );
                fs::remove_file(self.clone.path(&path)).unwrap();
                self.written.remove(&path);
                self.skipped.remove(id);
                if kind == "rename" {
                    self.clone.write(&new, &text);
                    self.written.insert(new, text);
                }
            }
            "skip" | "reset" => {
                self.clone.ludus(&format!("{kind} {id}")).exits(0);
                (self.written).retain(|file, _| !file.contains(id) || file.contains("/."));
                self.skipped.remove(id);
                self.skipped.extend((kind == "skip").then_some(id));
            }
            "stage" => drop(self.clone.git("add --all")),
            "commit" => self.clone.commit(),
            "merge" => {
                self.clone.commit();
                self.clone.git("switch --force-create aside");
                self.edit(id, &path);
                self.clone.commit();
                self.clone.git("switch main");
                self.clone.git("merge --no-ff --no-edit aside");
            }
            "release" => self.release(id),
            "update" => _ = self.clone.ludus("update").exits(0),
            "pull" => {
                self.clone.pull().exits(0);
                self.assert_skips();
            }
            "from" => {
                let new = self.upstream.cloned();
                run(new.command("update --from").arg(&self.clone.root)).exits(0);
                self.clone = new;
                self.assert_skips();
            }
            "git" => self.pull_with_git_alone(),
            _ => {}
        }
        for (file, text) in &self.written {
            let found = fs::read_to_string(self.clone.path(file));
            assert_eq!(found.ok().as_ref(), Some(text), "{file}: {:#?}", self.story);
        }
    }

    fn edit(&mut self, id: &str, path: &str) {
        let sign = if path.ends_with(".toml") { "#" } else { "//" };
        let old = fs::read_to_string(self.clone.path(path)).unwrap_or_default();
        let text = format!("{old}{sign} Mine, {}\n", self.story.len());
        self.clone.write(path, &text);
        self.written.insert(path.to_owned(), text);
        self.skipped.remove(id);
    }

    /// Each source gains a first line, and a given file comes or goes.
    fn release(&mut self, id: &str) {
        let line = format!("// Release {}\n", self.story.len());
        self.upstream.release(id, || {
            let folder = self.upstream.path(&format!("solutions/{id}/src"));
            let extra = folder.join("extra.rs");
            (fs::remove_file(&extra).or_else(|_| fs::write(&extra, ""))).unwrap();
            for file in files_under(&folder) {
                fs::write(&file, line.clone() + &fs::read_to_string(&file).unwrap()).unwrap();
            }
        });
    }

    /// Git may add the course's lines to an answer, but `update` must then leave it alone.
    fn pull_with_git_alone(&mut self) {
        self.clone.commit();
        if self
            .clone
            .try_git("pull --no-rebase --no-edit -X ours -X no-renames")
            .code
            != Some(0)
        {
            self.clone.git("merge --abort");
            return;
        }
        self.written.retain(|_, text| text.contains("Mine"));
        for (file, text) in &mut self.written {
            let merged = self.clone.read(file);
            let mut own = text.lines().filter(|line| line.contains("Mine"));
            assert!(own.all(|line| merged.contains(line)), "{:#?}", self.story);
            *text = merged;
        }
        self.skipped.clear();
        self.clone.ludus("update").exits(0);
    }

    /// A skipped lesson holds today's solution.
    fn assert_skips(&self) {
        for id in &self.skipped {
            let check = self.clone.ludus(&format!("check {id} --json"));
            assert!(check.out.contains("\"skipped\""), "{id}: {:#?}", self.story);
            let [ours, theirs] = [("lessons", &self.clone), ("solutions", &self.upstream)]
                .map(|(folder, course)| course.read(&format!("{folder}/{id}/src/main.rs")));
            assert_eq!(
                ours.lines().next(),
                theirs.lines().next(),
                "{:#?}",
                self.story
            );
        }
    }
}

fn live(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let upstream = Course::of(&LESSONS).published();
        let mut history = History {
            dice: Rand32::new(seed),
            clone: upstream.cloned(),
            upstream,
            written: BTreeMap::new(),
            skipped: BTreeSet::new(),
            story: vec![format!("seed {seed}")],
        };
        (0..40).for_each(|_| history.step());
    }
}

#[test]
fn whatever_the_learner_wrote_is_still_there() {
    live(0..3);
}

#[test]
#[ignore = "slow: it updates many times"]
fn whatever_the_learner_wrote_is_still_there_in_many_more_histories() {
    live(3..25);
}
