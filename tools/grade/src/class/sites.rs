//! What a name in a download says of its owner.
//!
//! | Site | A file is called |
//! |---|---|
//! | Moodle | `NAME_ID_assignsubmission_file_FILE`, or is in a folder of that name without `FILE` |
//! | Canvas | `name_LATE_ID_UPLOAD_FILE`, where `LATE` may be absent, and `name` is `anon` for none |
//! | Blackboard | `ASSIGNMENT_ID_attempt_TIME_FILE`. `…_TIME.txt` is a receipt, with the name in it |

use std::sync::LazyLock;

use ludus::system::files;
use regex_lite::Regex;

use super::download::Item;
use crate::submission::archive;

static MOODLE: LazyLock<Regex> =
    LazyLock::new(|| form(r"([^_]+)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)"));
static CANVAS: LazyLock<Regex> =
    LazyLock::new(|| form(r"([^A-Z .]+?)_(LATE_)?(\d+)_(?:(\d+)_(.+)|text\.html|link\.html)"));
static ANONYMOUS: LazyLock<Regex> =
    LazyLock::new(|| form(r"()(LATE_)?(anon_\w{5})_(?:(\d+)_(.+)|text\.html|link\.html)"));
/// The word before the time is in the site's own language.
static BLACKBOARD: LazyLock<Regex> =
    LazyLock::new(|| form(r"(.+_([^_]+))_[^_]+_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))"));
static RECEIPT: LazyLock<Regex> = LazyLock::new(|| form(r"[^:]+: *(.+) \((.+)\)\s*"));

fn form(pattern: &str) -> Regex {
    Regex::new(&format!("(?s)^{pattern}$")).expect("each form is a regular expression")
}

#[derive(Debug, Default, PartialEq)]
pub struct Label {
    pub name: String,
    pub id: String,
    pub is_late: bool,
    /// The name that the student gave it. It is empty for a folder, and `None` for the site's own.
    pub file: Option<String>,
    pub stamp: u64,
    pub attempt: Option<Attempt>,
}

/// One of several that the site keeps apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// Its name, and then the student's id.
    pub assignment: String,
    pub time: String,
}

impl Label {
    /// `None` for a file that is nobody's work, such as a register.
    pub fn of(item: &Item) -> Option<Self> {
        let name = item.name.as_str();
        Self::by_a_site(item).or_else(|| {
            let (owner, file) = match name.strip_suffix(".rs") {
                _ if item.is_folder => (name, ""),
                Some(stem) => (stem, name),
                None => (Some(archive::stem(name)).filter(|&it| it != name)?, name),
            };
            Some(Self {
                name: owner.to_owned(),
                file: Some(file.to_owned()),
                ..Self::default()
            })
        })
    }

    pub fn is_from_a_site(item: &Item) -> bool {
        Self::by_a_site(item).is_some()
    }

    /// The name and the id on the first line of `item`, if it is one of Blackboard's receipts.
    pub fn receipt(&self, item: &Item) -> Option<(String, String)> {
        self.attempt.as_ref().filter(|_| self.file.is_none())?;
        let text = files::read_text(&item.files.first()?.place).ok()?;
        let parts = RECEIPT.captures(text.lines().next()?)?;
        Some((parts[1].to_owned(), parts[2].to_owned()))
    }

    fn by_a_site(item: &Item) -> Option<Self> {
        let name = item.name.as_str();
        let text = |part: Option<regex_lite::Match>| part.map(|it| it.as_str().to_owned());
        if let Some(parts) = MOODLE.captures(name) {
            return Some(Self {
                name: parts[1].to_owned(),
                id: text(parts.get(2)).unwrap_or_default(),
                file: text(parts.get(3)),
                ..Self::default()
            });
        }
        if item.is_folder {
            return None;
        }
        if let Some(parts) = BLACKBOARD.captures(name) {
            return Some(Self {
                name: parts[2].to_owned(),
                id: parts[2].to_owned(),
                file: text(parts.get(4)),
                stamp: parts[3].replace('-', "").parse().ok()?,
                attempt: Some(Attempt {
                    assignment: parts[1].to_owned(),
                    time: parts[3].to_owned(),
                }),
                ..Self::default()
            });
        }
        let parts = ANONYMOUS.captures(name).or_else(|| CANVAS.captures(name))?;
        Some(Self {
            name: text(parts.get(1).filter(|it| !it.is_empty()).or(parts.get(3)))?,
            id: parts[3].to_owned(),
            is_late: parts.get(2).is_some(),
            file: text(parts.get(5)),
            stamp: text(parts.get(4))
                .and_then(|it| it.parse().ok())
                .unwrap_or(0),
            attempt: None,
        })
    }
}
