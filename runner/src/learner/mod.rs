//! The learner's files: as they are, as a check uses them, and the only ways to change them.

pub mod backup;
pub mod belongings;
pub mod folder;
pub mod hints;
pub mod import;
pub mod manifest;
pub mod migration;
pub mod own_tests;
pub mod owner;
pub mod pull;
pub mod strays;
pub mod update;
pub mod view;
pub mod work;
