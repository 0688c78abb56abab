//! The marks as a CSV file.

use anyhow::Result;

use super::printable;
use crate::marking::{Mark, Marked};
use crate::syllabus::Outline;

/// Without it, Excel does not take a file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// What begins a formula. A spreadsheet set up for East Asia also takes the wide forms.
const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn csv(lessons: &[Outline], results: &[Marked]) -> Result<Vec<u8>> {
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let ids = lessons.iter().map(|lesson| lesson.id);
    sheet.write_record(
        ["student"]
            .into_iter()
            .chain(ids.clone())
            .chain(["total", "notes", "id", "late"]),
    )?;
    for result in results {
        let student = result.student;
        sheet.write_field(text(&student.name))?;
        for score in result.marks.iter().map(Mark::score).chain([result.total()]) {
            sheet.write_field(score.map(|it| it.to_string()).unwrap_or_default())?;
        }
        let notes = result.for_the_teacher(ids.clone()).join(". ");
        let late = if student.is_late { "yes" } else { "" };
        sheet.write_record([&notes, &student.id, late].map(text))?;
    }
    Ok(sheet.into_inner()?)
}

/// A cell that a spreadsheet will show, and not work out.
fn text(cell: &str) -> String {
    let cell = printable(cell);
    if cell.trim_start().starts_with(FORMULA) {
        format!("'{cell}")
    } else {
        cell
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_formula_or_a_control_code_is_changed() {
        for cell in ["=1+1", "+44", "-x", "@home", " =1", "＝1"] {
            assert_eq!(text(cell), format!("'{cell}"));
        }
        for cell in ["Anne-Marie", "a=b", "李", "'t Hooft", ""] {
            assert_eq!(text(cell), cell);
        }
        assert_eq!(text("\t=1\x1b[2J\r\n"), r"\t=1\u{1b}[2J\r\n");
    }
}
