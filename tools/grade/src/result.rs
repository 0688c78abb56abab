//! What came of marking one student.

use crate::desk::Mark;
use crate::syllabus::Outline;

pub struct Marked {
    pub name: String,
    /// One for each chosen lesson.
    pub marks: Vec<Mark>,
    /// On the submission as a whole.
    pub remarks: Vec<String>,
}

impl Marked {
    /// A student whose work could not be marked at all.
    pub fn refused(name: &str, lessons: &[Outline], cause: &str) -> Self {
        let why = format!("No marks: {cause}.");
        let none = |lesson: &Outline| Mark::none(lesson.exercises.len(), &why);
        Self {
            name: name.to_owned(),
            marks: lessons.iter().map(none).collect(),
            remarks: vec![cause.to_owned()],
        }
    }

    /// Keeps which exercises failed, but not why. Only Gradescope's one student is told that, and
    /// the words are nearly all of a class's memory.
    pub fn without_reasons(mut self) -> Self {
        let failures = self.marks.iter_mut().flat_map(|mark| &mut mark.failures);
        failures.flatten().for_each(|why| *why = String::new());
        self
    }

    pub fn total(&self) -> usize {
        self.marks.iter().map(Mark::passed).sum()
    }

    /// Each note once, after the lessons that it is true of. `names` are those of all the lessons.
    pub fn notes<'a>(&self, names: impl Iterator<Item = &'a str>) -> Vec<String> {
        let mut groups: Vec<(&str, Vec<&str>)> = Vec::new();
        for (name, mark) in names.zip(&self.marks) {
            for note in &mark.notes {
                match groups.iter_mut().find(|(known, _)| known == note) {
                    Some((_, names)) => names.push(name),
                    None => groups.push((note, vec![name])),
                }
            }
        }
        let groups = groups.iter();
        let grouped = groups.map(|(note, names)| format!("{}: {note}", names.join(", ")));
        self.remarks.iter().cloned().chain(grouped).collect()
    }
}
