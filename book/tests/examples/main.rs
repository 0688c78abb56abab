//! Compiles and runs every Rust example that is written out in the book.
//!
//! The authors' guide describes the fences. With `LUDUS_BOOK=update`, a `text,output` block that
//! disagrees with its example is rewritten with what the example really printed.

mod build;
mod find;
mod judge;
#[path = "../markdown/mod.rs"]
mod markdown;

use std::{env, fs};

use judge::{agrees, outcome, right_answers};

#[test]
fn every_example_does_what_the_book_says() {
    let update = env::var("LUDUS_BOOK").is_ok_and(|value| value == "update");
    let pages = markdown::pages();
    let examples: Vec<_> = pages.iter().map(find::examples).collect();
    let mut built = build::build(examples.iter().flatten());

    let mut faults = Vec::new();
    for (page, examples) in pages.iter().zip(&examples) {
        let mut text = page.text.clone();
        // From the end, so that an update moves no block that is still to be updated.
        for example in examples.iter().rev() {
            let name = &example.name;
            let built = built.remove(name).unwrap_or_default();
            if let Some(ticked) = example.ticked {
                let right = right_answers(&built);
                if !right.iter().any(|answer| answer == ticked) {
                    faults.push(format!("{name}: the right answer is {}", right[0]));
                }
                continue;
            }
            match (outcome(example, &built), example.shown) {
                (Err(fault), _) => faults.push(format!("{name}: {fault}")),
                (Ok(real), Some(shown)) if !agrees(example, &shown.code, &real) => {
                    if update {
                        let block = format!("```text,output\n{real}```");
                        text.replace_range(shown.span.clone(), &block);
                    } else {
                        faults.push(format!("{name}: it really prints:\n{real}"));
                    }
                }
                _ => {}
            }
        }
        if text != page.text {
            fs::write(&page.path, text).unwrap();
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_question_about_what_code_does_has_code_that_is_run() {
    let claims = ["It prints", "It panics", "It does not compile"];
    let is_claim = |answer: &str| claims.iter().any(|claim| answer.starts_with(claim));
    for page in markdown::pages() {
        for question in &page.questions {
            let has_claim = question.choices.iter().any(|c| is_claim(&c.answer));
            let fence = page.fence_above(question);
            assert!(
                !has_claim || fence.is_some_and(|fence| fence.info == "rust,question"),
                "{}: no `rust,question` comes before the choices on line {}",
                page.path.display(),
                page.line_at(question.start)
            );
        }
    }
}
