//! The marks as a CSV file.

use anyhow::Result;

use crate::result::Marked;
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
            .chain(["total", "notes"]),
    )?;
    for result in results {
        sheet.write_field(text(&result.name))?;
        for mark in &result.marks {
            sheet.write_field(mark.passed().to_string())?;
        }
        sheet.write_field(result.total().to_string())?;
        sheet.write_record([text(&result.notes(ids.clone()).join(". "))])?;
    }
    Ok(sheet.into_inner()?)
}

/// A cell that a spreadsheet will show, and not work out.
fn text(cell: &str) -> String {
    if cell.trim_start().starts_with(FORMULA) || cell.starts_with(['\t', '\r']) {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_cell_that_could_be_a_formula_is_changed() {
        for cell in ["=1+1", "+44", "-x", "@home", " =1", "\tx", "\rx", "＝1"] {
            assert_eq!(text(cell), format!("'{cell}"));
        }
        for cell in ["Anne-Marie", "a=b", "李", "'t Hooft", ""] {
            assert_eq!(text(cell), cell);
        }
    }
}
