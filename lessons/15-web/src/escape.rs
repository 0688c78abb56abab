//! Making text safe to put in a page.

// Exercise 6: this code has a bug. Find it and fix it.
/// `text`, written so that a browser shows every character and obeys none.
///
/// `&` becomes `&amp;`, `<` becomes `&lt;`, `>` becomes `&gt;`, `"` becomes `&quot;`, and `'`
/// becomes `&#39;`. Every other character stays as it is.
pub fn escape(text: &str) -> String {
    text.to_string()
}
