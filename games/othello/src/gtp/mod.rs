//! Both ends of the Go Text Protocol. Lesson 28 has its words.

mod chatter;
mod clock;
mod outsider;
mod process;
mod server;

pub use outsider::Outsider;
pub use server::serve;
