//! Compares messages by what they mean, and shows them so that the difference can be seen.

use std::fmt;

use serde_json::Value;

/// A longer field is shown only if it is wrong.
const SHORT: usize = 40;

/// A message. Spaces and the order of its fields do not count, and the words of a refusal are the
/// learner's own.
#[derive(Clone)]
pub struct Json(pub(super) Result<Value, String>);

impl Json {
    /// Text that is not JSON is kept as it is, and equals nothing.
    pub fn new(text: &str) -> Self {
        Self(serde_json::from_str(text).map_err(|_| format!("{text:?}, which is not JSON")))
    }

    /// What serde has made of a value, or its error.
    pub fn written(text: serde_json::Result<String>) -> Self {
        text.map_or_else(
            |error| Self(Err(format!("an error: {error}"))),
            |text| Self::new(&text),
        )
    }

    /// Any refusal that gives a reason.
    pub fn refusal() -> Self {
        Self::new(r#"{"type":"refused","why":"(any reason)"}"#)
    }

    /// The text in a field, or an empty one.
    pub fn field(&self, name: &str) -> &str {
        let field = self.0.as_ref().ok().and_then(|value| value[name].as_str());
        field.unwrap_or_default()
    }

    /// The length of the list in a field, or 0.
    pub fn count(&self, name: &str) -> usize {
        let list = self
            .0
            .as_ref()
            .ok()
            .and_then(|value| value[name].as_array());
        list.map_or(0, Vec::len)
    }

    /// Words that stand where a message should be.
    pub(super) fn absent(words: &str) -> Self {
        Self(Err(words.to_owned()))
    }

    /// With `type` first, and with `…` for a long field that is not at fault.
    pub(super) fn beside(&self, other: &Self) -> String {
        match &self.0 {
            Ok(value) => {
                let other = other.0.as_ref().ok();
                shown(value, other.filter(|other| other["type"] == value["type"]))
            }
            Err(words) => words.clone(),
        }
    }
}

fn shown(value: &Value, other: Option<&Value>) -> String {
    let Some(fields) = value.as_object() else {
        return value.to_string();
    };
    let mut fields = Vec::from_iter(fields);
    fields.sort_by_key(|&(name, _)| (name != "type", name));
    let fields = fields.into_iter().map(|(name, field)| {
        let theirs = other.map(|other| &other[name]);
        let is_at_fault = theirs.is_some_and(|theirs| theirs != field);
        let text = match field.to_string() {
            _ if field.is_object() => shown(field, theirs),
            text if text.len() > SHORT && !is_at_fault => "…".to_owned(),
            text => text,
        };
        format!("{name:?}:{text}")
    });
    format!("{{{}}}", Vec::from_iter(fields).join(","))
}

impl PartialEq for Json {
    fn eq(&self, expected: &Self) -> bool {
        if expected.0 == Self::refusal().0 {
            return self.field("type") == "refused" && !self.field("why").is_empty();
        }
        // The solution's standings say more than the exercise asks for.
        if let (Ok(yours), Ok(expected), "standings") = (&self.0, &expected.0, self.field("type")) {
            return ["type", "best"]
                .iter()
                .all(|name| yours[name] == expected[name]);
        }
        self.0 == expected.0
    }
}

impl fmt::Debug for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.beside(&Self(Ok(Value::Null))))
    }
}

impl crate::Case {
    /// Fails with `note` unless `yours` is the `expected` message.
    #[track_caller]
    pub fn json(&self, yours: &Json, expected: &Json, note: &str) {
        if yours != expected {
            let (expected, yours) = (expected.beside(yours), yours.beside(expected));
            let evidence = crate::layout::compare("", &expected, &yours);
            self.require(false, format!("{evidence}\n\n{note}").trim_end());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_meaning_counts() {
        let wanted = Json::new(r#"{"type":"seat","side":"black"}"#);
        assert_eq!(Json::new(r#"{ "side": "black", "type": "seat" }"#), wanted);
        assert_ne!(Json::new(r#"{"type":"seat","side":"Black"}"#), wanted);
        assert_eq!(
            Json::new(r#"{"type":"refused","why":"no"}"#),
            Json::refusal()
        );
        assert_ne!(Json::new(r#"{"type":"refused","why":""}"#), Json::refusal());
    }

    #[test]
    fn a_long_field_is_shown_only_when_it_is_wrong() {
        let end = |board: &str, why| {
            Json::new(&format!(
                r#"{{"type":"end","board":"{}","why":"{why}"}}"#,
                board.repeat(64)
            ))
        };
        let shown = end("X", "left").beside(&end("X", "late"));
        assert_eq!(shown, r#"{"type":"end","board":…,"why":"left"}"#);
        assert!(end("X", "left").beside(&end("O", "left")).contains("XXXX"));
    }
}
