//! Given: from a list of settings to a config that is sure to give a maze.

use std::path::{Path, PathBuf};

use grid::{Cell, check_size, forty_two};

use crate::disk::destination;
use crate::{ConfigError, Setting, values};

const KEYS: [&str; 8] = [
    "WIDTH",
    "HEIGHT",
    "ENTRY",
    "EXIT",
    "OUTPUT_FILE",
    "PERFECT",
    "SEED",
    "ALGORITHM",
];

/// How the passages are carved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// Long, winding passages.
    DepthFirst,
    /// Many short dead ends.
    Kruskal,
}

/// What maze to make, and where to put it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The cells of the "42", or none if there is no room.
    pub pattern: Vec<Cell>,
    /// Where the path begins.
    pub entry: Cell,
    /// Where the path ends.
    pub exit: Cell,
    /// The output file, as the config names it.
    pub output: PathBuf,
    /// Whether the maze has no loops.
    pub perfect: bool,
    /// `None` if one is to be chosen.
    pub seed: Option<u64>,
    /// How to carve.
    pub algorithm: Algorithm,
    /// What was ignored.
    pub warnings: Vec<String>,
}

/// A value, and the line that it came from.
struct Found<'a, T> {
    value: T,
    key: &'static str,
    setting: &'a Setting,
}

impl<T> Found<'_, T> {
    fn refuse(&self, why: impl ToString) -> ConfigError {
        bad_value(self.key, self.setting, why.to_string())
    }
}

fn bad_value(key: &'static str, setting: &Setting, why: String) -> ConfigError {
    ConfigError::BadValue {
        line: setting.line,
        key,
        value: excerpt(&setting.value),
        why,
    }
}

/// Enough of some text to recognise it, with nothing in it that could drive a terminal.
fn excerpt(text: &str) -> String {
    let visible = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let dots = if text.chars().count() > 60 { "..." } else { "" };
    text.chars()
        .take(60)
        .map(visible)
        .chain(dots.chars())
        .collect()
}

type Parse<T> = fn(&str) -> Result<T, String>;

/// A key may be repeated, if every one of its values means the same.
fn optional<'a, T: PartialEq>(
    settings: &'a [Setting],
    key: &'static str,
    parse: Parse<T>,
) -> Result<Option<Found<'a, T>>, ConfigError> {
    let mut found: Option<Found<T>> = None;
    for setting in settings.iter().filter(|setting| setting.key == key) {
        let value = parse(&setting.value).map_err(|why| bad_value(key, setting, why))?;
        match &found {
            None => {
                found = Some(Found {
                    value,
                    key,
                    setting,
                })
            }
            Some(first) if first.value == value => {}
            Some(first) => {
                let (line, first) = (setting.line, first.setting.line);
                return Err(ConfigError::Conflict { line, key, first });
            }
        }
    }
    Ok(found)
}

fn required<'a, T: PartialEq>(
    settings: &'a [Setting],
    key: &'static str,
    parse: Parse<T>,
) -> Result<Found<'a, T>, ConfigError> {
    let is_like = |other: &&Setting| {
        let strangers = key
            .chars()
            .filter(|&letter| !other.key.contains(letter))
            .count();
        strangers <= 1
            && other.key.len().abs_diff(key.len()) <= 2
            && !KEYS.contains(&other.key.as_str())
    };
    optional(settings, key, parse)?.ok_or_else(|| match settings.iter().find(is_like) {
        Some(other) => ConfigError::Misspelt {
            key,
            line: other.line,
            found: excerpt(&other.key),
        },
        None => ConfigError::Missing(key),
    })
}

impl Config {
    /// Checks the settings that were read from the file `source`.
    pub fn new(settings: &[Setting], source: &Path) -> Result<Self, ConfigError> {
        let columns = required(settings, "WIDTH", values::length)?;
        let rows = required(settings, "HEIGHT", values::length)?;
        let (width, height) = (columns.value, rows.value);
        let larger = if width > height { columns } else { rows };
        check_size(width, height)
            .map_err(|why| larger.refuse(format!("{width}x{height} is too large: {why}")))?;

        let pattern = forty_two(width, height);
        let entry = required(settings, "ENTRY", values::cell)?;
        let exit = required(settings, "EXIT", values::cell)?;
        for end in [&entry, &exit] {
            if end.value.x >= width || end.value.y >= height {
                let last = Cell::new(width - 1, height - 1);
                return Err(end.refuse(format!(
                    "it is outside the grid, which runs from 0,0 to {last}"
                )));
            }
            if pattern.contains(&end.value) {
                return Err(end.refuse("it is on the \"42\", which stays closed"));
            }
        }
        if entry.value == exit.value {
            return Err(exit.refuse("it is the same as ENTRY"));
        }

        let output = required(settings, "OUTPUT_FILE", values::file_name)?;
        destination(Path::new(&output.value), source).map_err(|why| output.refuse(why))?;
        let perfect = required(settings, "PERFECT", values::boolean)?.value;
        let seed = optional(settings, "SEED", |value| Ok(values::seed(value)))?;

        let unknown = settings
            .iter()
            .filter(|setting| !KEYS.contains(&setting.key.as_str()));
        let ignored = |setting: &Setting| {
            format!(
                "line {}: {} is not a key, and is ignored",
                setting.line,
                excerpt(&setting.key)
            )
        };
        let mut warnings: Vec<_> = unknown.map(ignored).collect();
        let algorithm = match optional(settings, "ALGORITHM", values::algorithm_name)? {
            Some(found) if found.value == "kruskal" => Algorithm::Kruskal,
            Some(found) if found.value != "dfs" => {
                let warning = found.refuse("it is not dfs or kruskal, so dfs is used");
                warnings.push(warning.to_string());
                Algorithm::DepthFirst
            }
            _ => Algorithm::DepthFirst,
        };
        Ok(Self {
            width,
            height,
            pattern,
            entry: entry.value,
            exit: exit.value,
            output: output.value.into(),
            perfect,
            seed: seed.and_then(|found| found.value),
            algorithm,
            warnings,
        })
    }
}
