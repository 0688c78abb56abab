//! Finds the examples on a page, and what the page says that each does.

use crate::markdown::{Fence, Page};

pub struct Example<'a> {
    /// The page and the line of the fence, as a name for a program.
    pub name: String,
    pub tags: Vec<&'a str>,
    /// A whole program, so that the reader can paste it and run it.
    pub code: String,
    /// The `text,output` block that follows.
    pub shown: Option<&'a Fence>,
    /// For a question, the answer that is ticked.
    pub ticked: Option<&'a str>,
}

pub fn examples(page: &Page) -> Vec<Example<'_>> {
    let stem = page.path.file_stem().unwrap().display();
    let mut examples: Vec<Example> = Vec::new();
    for fence in &page.fences {
        let name = format!("page-{stem}-line-{}", page.line_at(fence.span.start));
        assert!(
            !fence.info.is_empty(),
            "{name}: the fence names no language"
        );
        if fence.info == "text,output" {
            let example = examples.last_mut().expect("an example before its output");
            example.shown = Some(fence);
        } else if fence.info.starts_with("rust") && !holds_only_includes(fence) {
            let is_question = fence.info == "rust,question";
            examples.push(Example {
                name,
                tags: fence.info.split(',').collect(),
                code: if is_question {
                    format!("fn main() {{\n{}}}\n", fence.code)
                } else {
                    fence.code.clone()
                },
                shown: None,
                ticked: is_question.then(|| ticked_below(page, fence).unwrap_or_default()),
            });
        }
    }
    examples
}

fn holds_only_includes(fence: &Fence) -> bool {
    let mut lines = fence.code.lines();
    lines.all(|line| line.is_empty() || line.starts_with("{{#include"))
}

fn ticked_below<'a>(page: &'a Page, fence: &Fence) -> Option<&'a str> {
    let question = page.questions.iter().find(|q| q.start > fence.span.start)?;
    let choice = question.choices.iter().find(|choice| choice.is_ticked)?;
    Some(&choice.answer)
}
