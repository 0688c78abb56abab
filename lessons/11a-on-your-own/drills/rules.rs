//! Given, for the drill `own_file`: the rules of the game, with a module for each subject.

pub mod scoring;
