//! The marker, tried from outside on classes made for the purpose. The teacher's course is this one.

mod class;
mod marks;
mod refusals;
#[cfg(target_os = "linux")]
mod sandbox;
