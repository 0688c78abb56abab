//! Runs each program, and compares its steps, values, arrows and output with the frames.
//!
//! A refused program runs without the use that comes too late. That checks its frames too.

use std::collections::HashMap;

use super::rustc;
use crate::owning::story::{Answer, Holds, Step, Story, Variable};

/// Prints a variable as `what it holds @ its own address @ the address that it points at`.
const SHOW: &str = r#"
trait Show: Sized {
    fn holds(&self) -> (String, usize);
    fn show(&self) {
        let (holds, target) = self.holds();
        println!("{holds} @ {} @ {target}", std::ptr::from_ref(self).addr());
    }
}
fn list<T: ToString>(items: impl Iterator<Item = T>) -> String {
    Vec::from_iter(items.map(|item| item.to_string())).join(",")
}
impl Show for String {
    fn holds(&self) -> (String, usize) {
        let (length, items, room) = (self.len(), list(self.chars()), self.capacity());
        (format!("String, length {length} [{items}] of {room}"), self.as_ptr().addr())
    }
}
impl Show for Vec<i32> {
    fn holds(&self) -> (String, usize) {
        let (length, items, room) = (self.len(), list(self.iter()), self.capacity());
        (format!("Vec, length {length} [{items}] of {room}"), self.as_ptr().addr())
    }
}
impl Show for &str {
    fn holds(&self) -> (String, usize) {
        (format!("&str, length {} [{}]", self.len(), list(self.chars())), self.as_ptr().addr())
    }
}
impl Show for &i32 {
    fn holds(&self) -> (String, usize) {
        (format!("&i32 [{self}]"), std::ptr::from_ref(*self).addr())
    }
}
impl Show for &String {
    fn holds(&self) -> (String, usize) {
        ("&String".to_owned(), std::ptr::from_ref(*self).addr())
    }
}
"#;

const END: &str = "the end of a story";

/// The false claims of each story.
pub fn faults(name: &str, stories: &[Story]) -> Vec<Vec<String>> {
    let (mut source, mut calls) = (SHOW.to_owned(), String::new());
    for (index, story) in stories.iter().enumerate() {
        let program = watched(story);
        source += &format!("mod story_{index} {{\n{program}\npub fn run() {{ main() }}\n}}\n");
        calls += &format!("story_{index}::run();\nprintln!({END:?});\n");
    }
    let printed = rustc::run(name, &format!("{source}fn main() {{\n{calls}}}\n"));
    let mut lines = printed.lines();
    let judge = |story: &Story| {
        let own = Vec::from_iter(lines.by_ref().take_while(|&line| line != END));
        let fault = compare(story, &own).err();
        Vec::from_iter(fault.map(|fault| format!("{fault} ({})", story.lead)))
    };
    stories.iter().map(judge).collect()
}

fn steps(story: &Story) -> impl Iterator<Item = &Step> {
    story.all_steps().filter(|step| !story.ends_with(step))
}

fn readable(step: &Step) -> impl Iterator<Item = &Variable> {
    step.variables.iter().filter(|variable| match variable.may {
        Some([read, ..]) => read == Answer::Yes,
        None => !variable.holds.is_reference(),
    })
}

/// The program, showing its variables after each step.
fn watched(story: &Story) -> String {
    let mut lines = Vec::from_iter(story.source.lines().map(String::from));
    if let Some((too_late, _)) = story.refusal.as_ref().and_then(|why| why.marks.last()) {
        lines[too_late - 1].clear();
    }
    for step in steps(story) {
        let line = &mut lines[step.after - 1];
        *line += &format!("\nprintln!(\"after line {}\");", step.line);
        for variable in readable(step) {
            *line += &format!("\ncrate::Show::show(&{});", variable.name);
        }
    }
    lines.join("\n")
}

fn compare(story: &Story, printed: &[&str]) -> Result<(), String> {
    let mut printed = printed.iter().copied();
    let (mut stack, mut heap) = (HashMap::new(), HashMap::new());
    for step in steps(story) {
        let mut expect = |claimed: &str| {
            let found = Vec::from_iter(printed.next().unwrap_or("").split(" @ "));
            if found[0] == claimed {
                Ok(found)
            } else {
                Err(format!("expected {claimed:?}, not {:?}", found[0]))
            }
        };
        if let Some(output) = step.prints() {
            expect(output)?;
        }
        expect(&format!("after line {}", step.line))?;
        for variable in readable(step) {
            let found = expect(&shown(variable.holds))?;
            let (own, target) = (found[1], found[2]);
            stack.insert(variable.name, own);
            let drawn = match (variable.holds, variable.holds.target()) {
                (Holds::Reference(owner), _) => stack.get(owner),
                (Holds::Owner(block), _) => Some(&*heap.entry(block.row).or_insert(target)),
                (_, block) => block.and_then(|(block, _)| heap.get(&block.row)),
            };
            if drawn != Some(&target) {
                let (line, name) = (step.line, variable.name);
                return Err(format!("line {line}: `{name}` points elsewhere"));
            }
        }
    }
    match printed.next() {
        Some(line) => Err(format!("no caption says that it prints {line:?}")),
        None => Ok(()),
    }
}

/// What `SHOW` should print.
fn shown(holds: Holds) -> String {
    let mut text = holds.label();
    if let Some((block, length)) = holds.target() {
        text += &format!(" [{}]", block.items[..length].join(","));
    }
    if let Holds::Owner(block) = holds {
        text += &format!(" of {}", block.capacity);
    }
    text
}
