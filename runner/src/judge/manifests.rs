//! The manifests under which the workshop builds.

use super::build::Target;
use crate::files;
use crate::lesson::Lesson;
use crate::workspace::SHARED_SETTINGS;

/// Tuned for the time from an edit to its verdict, most of which is linking. Two crates that never
/// change are optimised a little, once: clap is then smaller to link, and the kit quicker to run.
/// So are a project's checks, which no edit touches.
const PROFILE: &str = r#"
[profile.dev]
debug = false
strip = true
codegen-units = 8
package.clap_builder.opt-level = 1
package.ludus-kit.opt-level = 1
package.ludus-stages.opt-level = 1
"#;

/// The workshop's own `Cargo.toml`. Cargo builds its default members, so the name of the learner's
/// package does not matter.
pub fn workspace(lesson: &Lesson, targets: &[&Target]) -> String {
    let (mut tests, mut members) = (String::new(), Vec::new());
    for target in targets {
        let (name, path) = match target {
            Target::Drill { name, file } => (name, lesson.path(file)),
            Target::Stages { name } => (name, format!("tests/{}/checks.rs", lesson.id)),
            Target::Checks | Target::Program => {
                members.push(format!("lessons/{}", lesson.id));
                continue;
            }
        };
        tests += &format!("[[test]]\nname = \"{name}\"\npath = \"{path}\"\n");
    }
    if !tests.is_empty() {
        tests += own_package(lesson).as_str();
        members.push(".".to_owned());
    }
    format!(
        "{tests}{PROFILE}[workspace]\nmembers = {members:?}\ndefault-members = {members:?}\n\
         exclude = [\"tests\"]\n{SHARED_SETTINGS}"
    )
}

/// The package that owns the tests which use no lesson's library. So a drill is truly on its own.
fn own_package(lesson: &Lesson) -> String {
    let (name, features) = match lesson.is_project {
        true => ("ludus-stages", "\"talk\""),
        false => ("ludus-drills", ""),
    };
    format!(
        "[package]\nname = \"{name}\"\nedition.workspace = true\nautotests = false\n\
         [dev-dependencies]\n\
         ludus-kit = {{ path = \"tests/kit\", default-features = false, features = [{features}] }}\n\
         [lints]\nworkspace = true\n"
    )
}

/// The learner's manifest as the workshop needs it, or `None` to use it as it is.
pub fn member(lesson: &Lesson, manifest: &[u8], targets: &[&Target]) -> Option<String> {
    let mut manifest: toml::Table = files::text(manifest).parse().ok()?;
    if lesson.is_project {
        // In its own folder a project may be the root of a workspace. Here it is a member.
        manifest.remove("workspace")?;
    } else if targets.contains(&&Target::Checks) {
        // Cargo builds a package's programs with its tests. Leaving them out saves a link on every
        // edit, and lets the learner experiment in `main.rs` without stopping the checks.
        manifest.remove("bin");
        let package = manifest.get_mut("package")?.as_table_mut()?;
        package.insert("autobins".into(), false.into());
    } else {
        return None;
    }
    Some(manifest.to_string())
}
