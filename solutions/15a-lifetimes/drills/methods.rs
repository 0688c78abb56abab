//! Drill: elision ties the answer of each of these methods to `self`, and that is not right for
//! all of them. Read each body, and decide what its answer borrows from. Change only signatures,
//! and tie each answer to no more than it needs.

/// The people who may play in a tournament.
struct Club {
    members: Vec<String>,
}

// ANCHOR: methods
impl Club {
    /// The first member whose name begins with `start`.
    fn member(&self, start: &str) -> Option<&str> {
        let found = self.members.iter().find(|name| name.starts_with(start));
        found.map(|name| name.as_str())
    }

    /// The first member whose name begins with `typed`, or `typed` itself if there is none.
    fn complete<'a>(&'a self, typed: &'a str) -> &'a str {
        self.member(typed).unwrap_or(typed)
    }

    /// The names in a `list` such as `Ana,Mika` that belong to no member.
    fn guests<'a>(&self, list: &'a str) -> Vec<&'a str> {
        list.split(',')
            .filter(|&name| self.members.iter().all(|member| member != name))
            .collect()
    }
}
// ANCHOR_END: methods

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15a-lifetimes/methods.rs"]
mod checks;
