//! Gradescope's "Export Submissions": a numbered folder for each, and a list of whose they are.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use yaml_rust2::{Yaml, YamlLoader};

pub const LIST: &str = "submission_metadata.yml";

/// By each folder's name: the name and the id of everybody who handed it in.
pub fn submitters(list: &str) -> Result<BTreeMap<String, Vec<(String, String)>>> {
    let list = YamlLoader::load_from_str(list).with_context(|| format!("cannot read {LIST}"))?;
    let person = |person: &Yaml| {
        let [name, id, email] = [":name", ":sid", ":email"].map(|key| text(&person[key]));
        let id = id.or(email)?;
        Some((name.unwrap_or_else(|| id.clone()), id))
    };
    let folders = list.first().and_then(Yaml::as_hash).into_iter().flatten();
    let groups = folders.filter_map(|(folder, facts)| {
        let people = facts[":submitters"].as_vec()?.iter().filter_map(person);
        Some((text(folder)?, people.collect()))
    });
    Ok(groups.collect())
}

fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) if !text.is_empty() => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
