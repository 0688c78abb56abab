//! The learner's files: as they are, as a check uses them, and the only ways to change them.

pub mod backup;
pub mod folder;
mod git;
pub mod hints;
pub mod import;
pub mod manifest;
pub mod own_tests;
pub mod owner;
pub mod strays;
pub mod update;
pub mod work;
