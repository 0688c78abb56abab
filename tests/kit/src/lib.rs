//! What the lessons' checks are written with.
//!
//! A check is a list of cases. Each says what is being tried, runs the learner's code, names the
//! mistakes that it can recognise, and ends with the right answer:
//!
//! ```
//! # fn double(n: u32) -> u32 { n * 2 }
//! kit::case("Twice 3")
//!     .yours(double(3))
//!     .mistake(9, "That is 3 times itself.")
//!     .expect(6);
//! ```
//!
//! The case is announced before the learner's code runs, so the verdict can show the input even
//! when that code panics or never returns.

mod case;
mod clock;
mod dice;
mod games;
mod layout;
#[doc(hidden)]
pub mod prints;
#[cfg(feature = "reference")]
pub mod program;
mod run;
mod snapshot;
pub mod source;
pub mod steer;
#[cfg(feature = "talk")]
pub mod talk;
mod wire;

pub use case::{Answer, Case, Text, case};
pub use clock::wait_until;
pub use dice::{Dice, one_of_each, pattern};
pub use games::*;
#[cfg(feature = "reference")]
pub use insta;
pub use pretty_assertions;
pub use run::run;

/// Stops a list that grows for ever before it stops the machine.
#[global_allocator]
static ALLOCATOR: cap::Cap<std::alloc::System> = cap::Cap::new(std::alloc::System, 256 << 20);

/// The text of a drill, without the task at its top. For a rule about its comments: any other
/// should read [`source::code`].
pub fn drill(id: &str) -> String {
    let text = drill_file(id);
    let code = text.lines().filter(|line| !line.contains("//!"));
    code.collect::<Vec<_>>().join("\n")
}

fn drill_file(id: &str) -> String {
    let text = std::fs::read(subject().join(format!("drills/{id}.rs"))).unwrap_or_default();
    String::from_utf8_lossy(&text).into_owned()
}

/// The folder of the lesson or solution that is being tested.
fn subject() -> std::path::PathBuf {
    std::env::var_os("CARGO_MANIFEST_DIR")
        .unwrap_or_default()
        .into()
}

/// A case that is described by its own code: `call!(double(3)).expect(6)`.
#[macro_export]
macro_rules! call {
    ($call:expr) => {
        $crate::case(stringify!($call)).yours($call)
    };
}
