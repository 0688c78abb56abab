//! Given: a page, and the pieces that several pages use.

use crate::{QueryError, escape};

const STYLE: &str = include_str!("style.css");

/// What the server answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// 200 for success, 400 for a bad request, 404 for no such page, 500 for a bug of ours.
    pub status: u16,
    /// The heading, as plain text.
    pub title: String,
    /// The HTML below the heading.
    pub body: String,
    /// An address that the browser goes on to after a second.
    pub next: Option<String>,
}

impl Page {
    /// A page that succeeded.
    pub fn new(title: &str, body: String) -> Self {
        Self {
            status: 200,
            title: title.to_owned(),
            body,
            next: None,
        }
    }

    /// A page that explains a failure in plain text.
    pub fn problem(status: u16, message: &str) -> Self {
        let title = match status {
            400 => "That address is not a game",
            404 => "There is no such page",
            _ => "Something went wrong",
        };
        let body = format!(
            "<p class=\"problem\">{}</p>\n<p>Go back, or <a href=\"./\">start again</a>.</p>\n",
            escape(message)
        );
        Self {
            status,
            ..Self::new(title, body)
        }
    }

    /// The whole document.
    pub fn html(&self) -> String {
        let refresh = |next: &String| {
            format!(
                "<meta http-equiv=\"refresh\" content=\"1; url={}\">\n",
                escape(next)
            )
        };
        let refresh = self.next.as_ref().map(refresh).unwrap_or_default();
        document(&escape(&self.title), &refresh, &self.body)
    }
}

impl From<QueryError> for Page {
    fn from(error: QueryError) -> Self {
        Self::problem(400, &error.to_string())
    }
}

/// The frame around every page. All three parts are HTML already.
fn document(title: &str, head: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <link rel=\"icon\" href=\"data:,\">\n{head}<title>{title}</title>\n\
         <style>\n{STYLE}</style>\n<main>\n<h1>{title}</h1>\n{body}</main>\n</html>\n"
    )
}

/// A button that goes to `query`. It has the keyboard's focus, so that Enter presses it.
pub(crate) fn button(label: &str, query: &str) -> String {
    let field = |(name, value): (std::borrow::Cow<str>, std::borrow::Cow<str>)| {
        let (name, value) = (escape(&name), escape(&value));
        format!("<input type=\"hidden\" name=\"{name}\" value=\"{value}\">\n")
    };
    let fields: String = form_urlencoded::parse(query.as_bytes())
        .map(field)
        .collect();
    format!("<form>\n{fields}<button autofocus>{label}</button>\n</form>\n")
}

/// A labelled list to choose from.
pub(crate) fn choice<'a>(
    label: &str,
    name: &str,
    values: impl IntoIterator<Item = &'a str>,
    chosen: &str,
) -> String {
    let option = |value| {
        let selected = if value == chosen { " selected" } else { "" };
        format!("<option{selected}>{}</option>", escape(value))
    };
    let options: String = values.into_iter().map(option).collect();
    format!("<label>{label} <select name=\"{name}\">{options}</select></label>\n")
}
