//! The lister, tried on small libraries.

use std::fs;

use pretty_assertions::assert_eq;

use crate::public_items;

const MANIFEST: &str = r#"
lib.name = "lesson"
dependencies.ludus-tools.path = "../tools"
dependencies.solution-01-earlier.path = "../01-earlier"
"#;

/// The lines of a lesson that depends on the crate `tools`.
fn list(lesson: &str, tools: &str) -> Vec<String> {
    let course = tempfile::tempdir().unwrap();
    for (name, manifest, code) in [
        ("02-lesson", MANIFEST, lesson),
        ("tools", "lib.name = 'tools'", tools),
    ] {
        let package = course.path().join(name);
        fs::create_dir_all(package.join("src")).unwrap();
        fs::write(package.join("Cargo.toml"), manifest).unwrap();
        fs::write(package.join("src/lib.rs"), code).unwrap();
    }
    Vec::from_iter(public_items(&course.path().join("02-lesson")))
}

#[test]
fn only_what_can_be_named_is_listed() {
    let code = "
        mod a {
            pub struct Pair(pub u8, u8);
            pub fn hidden() {}
            #[macro_export] macro_rules! shout { () => {} }
        }
        mod b { struct Pair; impl Pair { pub fn other() {} } }
        mod c { impl crate::Two { pub const N: u8 = 2; pub(crate) fn inner() {} } }
        pub mod d { pub trait Walk: Copy { fn step(&mut self); fn rest(self) {} } }
        pub use {a::Pair as Two, earlier::Move};";
    let lines = [
        "lesson::Move use earlier::Move",
        "lesson::Two struct { .. }",
        "lesson::Two.0 u8",
        "lesson::Two::N const u8",
        "lesson::d mod",
        "lesson::d::Walk trait: Copy { step }",
        "lesson::d::Walk::rest fn(self)",
        "lesson::d::Walk::step fn(&mut self)",
        "lesson::shout macro",
    ];
    assert_eq!(list(code, ""), lines);
}

#[test]
fn what_a_caller_cannot_see_makes_no_difference() {
    let one = "
        #[derive(Clone, Debug)] pub enum Tree<T> { Leaf(T), Fork(Vec<Tree<T>>) }
        impl<T> Tree<T> { pub fn join(self, other: Tree<T>) -> Option<Tree<T>> {} }";
    let other = "
        #[derive(Debug, Clone)] pub enum Tree<T> { Leaf(T), Fork(Vec<Self>), }
        impl<T> Tree<T> { pub fn join(mut self, mut right: Self,) -> Option<Self,> {} }";
    assert_eq!(list(one, ""), list(other, ""));
}

#[test]
fn an_item_may_move_to_a_crate_that_is_not_a_lesson() {
    let code = "
        mod guard {
            pub struct Guard;
            impl Guard { pub fn guard() -> Self {} }
            impl Drop for Guard {}
            pub fn guard() {}
        }
        pub use guard::{Guard, guard};";
    let moved = "mod old { pub use tools::{Guard, guard}; } pub use old::{Guard, guard};";
    assert_eq!(list(code, "").len(), 4);
    assert_eq!(list(moved, code), list(code, ""));
}

#[test]
fn one_more_variant_field_or_required_method_changes_a_line() {
    for (before, after) in [
        ("pub enum E { A }", "pub enum E { A, B }"),
        (
            "pub struct S { pub a: u8 }",
            "pub struct S { pub a: u8, b: u8 }",
        ),
        ("pub trait T {}", "pub trait T { fn f(); }"),
    ] {
        let after = list(after, "");
        assert!(
            list(before, "").iter().any(|line| !after.contains(line)),
            "{before}"
        );
    }
}

#[test]
#[should_panic = "without `*`"]
fn a_glob_is_refused() {
    list("pub use tools::*;", "pub fn f() {}");
}
