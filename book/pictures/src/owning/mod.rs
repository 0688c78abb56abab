//! The ownership steppers. Each file shows a refused program, and then its repair.
//!
//! `stories` holds the programs and all that is claimed about them. The frames are drawn from those
//! claims, and `proof` puts the same claims to rustc.

mod draw;
mod frame;
#[cfg(test)]
mod proof;
mod stories;
#[cfg_attr(not(test), expect(dead_code, reason = "some claims are only proved"))]
mod story;
mod words;

use crate::Picture;

pub const ALL: &[Picture] = &[
    ("owning-move.html", || words::html(&stories::moving())),
    ("owning-push.html", || words::html(&stories::pushing())),
    ("owning-dangling.html", || words::html(&stories::dangling())),
];
