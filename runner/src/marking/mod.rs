//! Marks somebody else's work with this course's checks. It is all that `ludus-grade` knows of the
//! runner, and that crate does the rest of `ludus grade`.

mod crates;
mod desk;
mod hand_in;
mod request;
mod syllabus;

pub use crate::judge::Sandbox;
pub use crate::learner::folder::LARGEST_MEGABYTES as LARGEST_FILE_MEGABYTES;
pub use crate::system::files::is_dropping;
pub use crate::system::parallel::share;
pub use desk::{Desk, Mark};
pub use request::Request;
pub use syllabus::{HandIn, Outline, Syllabus};

pub(crate) use request::chosen;
