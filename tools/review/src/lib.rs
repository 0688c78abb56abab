//! `ludus review`: the three remarks that matter most about a learner's own lines.
//!
//! `lints` takes what clippy has found, and `signs` what it cannot see. `remarks.toml` has the words
//! for both, their weights, and the chapter that teaches each. A wrong remark is worse than none,
//! so whatever is in doubt is left out.

mod lints;
mod signs;
mod source;
mod table;
mod words;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use ludus::authors::lesson::Lesson;
use ludus::judge::Judge;
use ludus::judge::verdict::Place;
use ludus::learner::work::Work;

use source::Source;
use table::Row;

/// One place of which a row of the table is true.
pub struct Finding {
    /// The row's name.
    pub kind: &'static str,
    /// In the lesson's folder.
    pub at: Place,
    /// What it adds to the row's weight.
    size: usize,
    /// For the gaps in the row's words.
    details: Vec<(&'static str, String)>,
}

impl Finding {
    fn new(kind: &'static str, file: &str, line: usize) -> Self {
        Self {
            kind,
            at: Place::new(file, line),
            size: 0,
            details: Vec::new(),
        }
    }

    fn sized(self, size: usize) -> Self {
        Self { size, ..self }
    }

    fn with(mut self, gap: &'static str, words: impl ToString) -> Self {
        self.details.push((gap, words.to_string()));
        self
    }
}

/// All the findings of one kind, the largest first.
struct Remark {
    row: &'static Row,
    findings: Vec<Finding>,
}

/// All that can be said of a lesson.
pub struct Notes {
    /// Of those that the learner has been taught to mend.
    pub findings: Vec<Finding>,
    /// The compiler's own, each with its place.
    pub warnings: Vec<(Place, String)>,
}

/// The review, in words.
pub fn review(judge: &Judge, lesson: &Lesson, work: &Work) -> Result<String> {
    let Some(Notes { findings, warnings }) = notes(judge, lesson, work)? else {
        return Ok(words::unbuilt(lesson));
    };
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for finding in findings {
        kinds.entry(finding.kind).or_default().push(finding);
    }
    let mut remarks = Vec::from_iter(kinds.into_iter().map(|(kind, mut findings)| {
        findings.sort_by_key(|it| (Reverse(it.size), it.at.clone()));
        let row = table::row(kind);
        Remark { row, findings }
    }));
    remarks.sort_by_key(|Remark { row, findings }| {
        Reverse(row.weight + findings[0].size + findings.len().min(30))
    });
    Ok(words::review(lesson, &remarks, &warnings))
}

/// `None` if the lesson does not compile.
pub fn notes(judge: &Judge, lesson: &Lesson, work: &Work) -> Result<Option<Notes>> {
    let Some(said) = lints::ask(judge, lesson, work)? else {
        return Ok(None);
    };
    let source = Source::read(lesson, work)?;
    let mut findings = lints::findings(&said, &source);
    findings.extend(signs::all(&source));
    findings.retain(|finding| table::row(finding.kind).is_taught_by(lesson));

    // Splitting a long function mends these too.
    let long = findings.iter().filter(|it| it.kind == "long");
    let long = Vec::from_iter(long.filter_map(|it| source.function_at(&it.at)));
    findings.retain(|it| {
        !matches!(it.kind, "deep" | "buried") || long.iter().all(|long| !long.holds(&it.at))
    });
    let warnings = lints::warnings(&said, &source);
    Ok(Some(Notes { findings, warnings }))
}

/// Each kind of remark, and the section that teaches it.
pub fn kinds() -> impl Iterator<Item = (&'static str, &'static str)> {
    table::ROWS
        .iter()
        .map(|(kind, row)| (kind.as_str(), row.see.as_str()))
}
