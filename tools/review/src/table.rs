//! The rows of `remarks.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ludus::authors::lesson::Lesson;
use serde::Deserialize;

pub static ROWS: LazyLock<BTreeMap<String, Row>> = LazyLock::new(|| {
    toml::from_str(include_str!("remarks.toml")).expect("a test reads the same table")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    #[serde(default)]
    pub lints: Vec<String>,
    pub weight: usize,
    pub words: String,
    pub see: String,
    from: Option<String>,
}

pub fn row(kind: &str) -> &'static Row {
    &ROWS[kind]
}

impl Row {
    pub fn is_taught_by(&self, lesson: &Lesson) -> bool {
        let number = |name: &str| name.split('-').next().unwrap_or_default().to_owned();
        number(self.from.as_ref().unwrap_or(&self.see)) <= number(&lesson.id)
    }
}
