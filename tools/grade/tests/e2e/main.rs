//! The marker, tried from outside on classes made for the purpose. The teacher's course is this one.

mod class;
mod league;
mod marks;
mod packing;
mod refusals;
mod reports;
#[cfg(target_os = "linux")]
mod sandbox;
mod sites;
