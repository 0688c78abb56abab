//! Sets a review out.

use ludus::authors::lesson::{self, Lesson};
use ludus::judge::verdict::Place;
use ludus::system::style::{self, BOLD, paint};

use crate::Remark;

const MOST_REMARKS: usize = 3;
const MOST_WARNINGS: usize = 5;
const MOST_OTHER_PLACES: usize = 6;

pub fn unbuilt(lesson: &Lesson) -> String {
    let check = style::command(&format!("check {}", lesson.number()));
    format!(
        "{} does not compile, so it cannot be reviewed yet. To see why: {check}\n",
        lesson.id
    )
}

pub fn review(lesson: &Lesson, remarks: &[Remark], warnings: &[(Place, String)]) -> String {
    let id = &lesson.id;
    let mut parts = vec![match remarks.len() {
        0 => format!("The review of {id} has found nothing to remark on."),
        1 => format!("One thing would make {id} easier to read and to change:"),
        2 => format!("Two things would make {id} easier to read and to change:"),
        _ => format!("Three things would make {id} easier to read and to change:"),
    }];
    let shown = (1..).zip(remarks).take(MOST_REMARKS);
    parts.extend(
        shown.map(|(number, it)| format!("{}  {}", paint(BOLD, number), remark(lesson, it))),
    );
    if !warnings.is_empty() {
        let line = |(at, words): &(Place, String)| {
            format!("\n   {}  {words}", lesson.path(&at.to_string()))
        };
        let mut list = String::from_iter(warnings.iter().take(MOST_WARNINGS).map(line));
        if let more @ 1.. = warnings.len().saturating_sub(MOST_WARNINGS) {
            list += &format!("\n   and {more} more");
        }
        parts.push(format!("The compiler warns of these:{list}"));
    }
    if !remarks.is_empty() {
        let more = if remarks.len() > MOST_REMARKS {
            " There are smaller ones to come."
        } else {
            ""
        };
        parts.push(style::wrap(&format!(
            "None of this changes your verdict. Mend one thing at a time, and check after each. \
             Changing how code is written, and not what it does, is called refactoring.{more}"
        )));
    }
    parts.join("\n\n") + "\n"
}

fn remark(lesson: &Lesson, Remark { row, findings }: &Remark) -> String {
    let first = &findings[0];
    let mut words = row.words.clone();
    for (gap, detail) in &first.details {
        words = words.replace(&format!("<{gap}>"), detail);
    }
    let mut others = Vec::from_iter(findings[1..].iter().map(|it| &it.at));
    others.sort_by_key(|&at| (at.file != first.at.file, at));
    others.dedup();
    others.retain(|&at| *at != first.at);
    let short = |at: &&Place| match at.file == first.at.file {
        true => format!("line {}", at.line),
        false => at.to_string(),
    };
    let listed = Vec::from_iter(others.iter().take(MOST_OTHER_PLACES).map(short)).join(", ");
    match others.len().saturating_sub(MOST_OTHER_PLACES) {
        _ if others.is_empty() => {}
        0 => words += &format!(" There is more of this kind at {listed}."),
        more => words += &format!(" There is more of this kind at {listed}, and {more} more."),
    }
    let (page, heading) = row.see.split_once(' ').unwrap_or_default();
    let see = format!("See \"{heading}\" in chapter {}.", lesson::number(page));
    let text = style::wrap_indented(
        &format!("{}\n{see}", style::one_line(&style::harmless(&words))),
        "   ",
    );
    format!("{}\n{text}", lesson.path(&first.at.to_string()))
}
