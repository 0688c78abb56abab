//! The course as its authors wrote it, and as they released it.

pub mod anchors;
pub mod checks;
pub mod course;
pub mod derive;
pub mod edit;
pub mod ledger;
pub mod lesson;
mod manifest;
pub mod naming;
mod outline;
pub mod packing;
pub mod project;
#[cfg(test)]
mod released;
pub mod workspace;
