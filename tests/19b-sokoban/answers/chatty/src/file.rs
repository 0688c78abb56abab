const SIGNS: [char; 9] = ['#', '@', '+', '$', '*', '.', ' ', '-', '_'];

/// A level as it is in the file. It might be a bad one.
pub struct Drawing {
    pub first_line: usize,
    pub rows: Vec<String>,
}

fn is_row(line: &str) -> bool {
    line.chars().any(|c| c == '#') && line.chars().all(|c| SIGNS.contains(&c))
}

pub fn find_drawings(text: &str) -> Vec<Drawing> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut drawings = Vec::new();
    let mut in_level = false;
    for (number, line) in (1..).zip(text.lines()) {
        if is_row(line) {
            if !in_level {
                drawings.push(Drawing {
                    first_line: number,
                    rows: Vec::new(),
                });
            }
            let last = drawings.len() - 1;
            drawings[last].rows.push(line.to_string());
        }
        in_level = is_row(line);
    }
    drawings
}
