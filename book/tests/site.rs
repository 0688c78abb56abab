//! The rendered book: its includes and its links.

mod markdown;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use markdown::{Block, Question};

const BOOK: &str = env!("CARGO_MANIFEST_DIR");

fn renderer(name: &str) -> (Command, PathBuf) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludus-book"));
    command.args([BOOK, "--no-open", "--into"]).arg(&folder);
    (command, folder)
}

fn html_in(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|found| found == "html"));
    paths
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open)
        .skip(1)
        .filter_map(move |rest| Some(rest.split_once(close)?.0))
}

/// mdBook renders a missing anchor as nothing, and says nothing.
#[test]
fn every_include_finds_its_lines() {
    let source = Path::new(BOOK).join("src");
    for page in markdown::pages() {
        for include in page.includes() {
            let (file, part) = include.split_once(':').unwrap_or((include, ""));
            let included = fs::read_to_string(source.join(file)).unwrap_or_default();
            let has = |marker: &str| {
                included
                    .lines()
                    .map(|line| line.trim_end_matches(" -->"))
                    .any(|line| line.ends_with(&format!("{marker}: {part}")))
            };
            let found = if part.starts_with(char::is_alphabetic) {
                has("ANCHOR") && has("ANCHOR_END")
            } else {
                !included.is_empty()
            };
            assert!(found, "{}: {include} includes nothing", page.path.display());
        }
    }
}

#[test]
fn the_list_of_errors_links_only_to_sections_that_show_the_error() {
    let read = |page: &str| fs::read_to_string(Path::new(BOOK).join("src").join(page)).unwrap();
    // As mdBook makes the id of a heading.
    let id = |heading: &str| {
        let kept = |c: &char| c.is_alphanumeric() || " -_".contains(*c);
        String::from_iter(heading.to_lowercase().chars().filter(kept)).replace(' ', "-")
    };
    let errors = read("errors.md");
    let rows = Vec::from_iter(errors.lines().filter(|line| line.starts_with("| E0")));
    assert!(rows.len() > 20);
    for row in rows {
        let code = between(row, "| ", " ").next().unwrap();
        for link in between(row, "](", ")") {
            let (page, wanted) = link.split_once('#').unwrap();
            let shows = |section: &str| {
                id(section.lines().next().unwrap()) == wanted
                    && section.contains(&format!("error[{code}]"))
            };
            assert!(read(page).split("\n## ").any(shows), "{code}: {link}");
        }
    }
}

fn questions() -> Vec<Question> {
    let pages = markdown::pages().into_iter();
    pages.flat_map(|page| page.questions).collect()
}

#[test]
fn every_question_has_one_right_answer_and_explains_each() {
    for Question { choices, .. } in questions() {
        let right = choices.iter().filter(|choice| choice.is_ticked).count();
        let explained = choices.iter().all(|choice| choice.is_explained);
        assert!(right == 1 && explained, "{choices:#?}");
    }
}

/// The review page shows a question away from its chapter, and takes only these parts with it.
#[test]
fn every_question_is_a_paragraph_at_most_one_fence_and_three_or_more_choices() {
    let mut faults = Vec::new();
    for page in markdown::pages() {
        for (index, question) in page.questions.iter().enumerate() {
            let place = format!("{}:{}", page.path.display(), page.line_at(question.start));
            // Before the book's first question, a paragraph says how questions work.
            let is_introduced = index == 0 && page.path.ends_with("01-types.md");
            let lead = &question.lead[usize::from(is_introduced)..];
            let count = question.choices.len();
            if !matches!(lead, [Block::Paragraph] | [Block::Paragraph, Block::Fence]) {
                faults.push(format!("{place}: the choices come after {lead:?}"));
            }
            if count < 3 {
                faults.push(format!("{place}: there are only {count} choices"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The review page passes over "Where to start", so a question of its own would never come back.
#[test]
fn where_to_start_includes_whole_questions_and_has_none_of_its_own() {
    let pages = markdown::pages();
    let named = |name: &str| pages.iter().find(|page| page.path.ends_with(name)).unwrap();
    let start = named("where-to-start.md");
    assert!(start.questions.is_empty());
    for include in start.includes() {
        let (file, anchor) = include.split_once(':').unwrap();
        let chapter = named(file);
        let find = |marker| chapter.text.find(&format!("<!-- {marker}: {anchor} -->"));
        let span = find("ANCHOR").expect(include)..find("ANCHOR_END").expect(include);
        let is_inside = |question: &&Question| span.contains(&question.start);
        let count = chapter.questions.iter().filter(is_inside).count();
        assert_eq!(count, 1, "{include}");
    }
}

#[test]
fn the_place_of_a_choice_does_not_give_it_away() {
    let questions = questions();
    for place in 0..3 {
        let is_there = |q: &&Question| q.choices.get(place).is_some_and(|c| c.is_ticked);
        let (count, all) = (questions.iter().filter(is_there).count(), questions.len());
        assert!(
            5 * count < 3 * all,
            "choice {place} is right in {count} of {all}"
        );
    }
}

#[test]
fn every_link_leads_somewhere_and_nothing_loads_from_outside() {
    let (mut command, folder) = renderer("links");
    assert!(command.arg("--build").output().unwrap().status.success());
    let pages = html_in(&folder);
    assert!(
        pages
            .iter()
            .any(|(page, _)| page.ends_with("01-types.html"))
    );
    for (page, html) in &pages {
        for source in between(html, " src=\"", "\"") {
            assert!(
                folder.join(source).is_file(),
                "{} loads {source}",
                page.display()
            );
        }
        for link in between(html, "<a href=\"", "\"").filter(|link| !link.starts_with("http")) {
            let (file, id) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                page.clone()
            } else {
                folder.join(file)
            };
            let found = fs::read_to_string(target)
                .is_ok_and(|html| id.is_empty() || html.contains(&format!("id=\"{id}\"")));
            assert!(found, "{} links to {link}", page.display());
        }
    }
}

#[test]
fn a_reader_has_written_a_whole_game_before_ten_thousand_words() {
    let contents = fs::read_to_string(Path::new(BOOK).join("src/SUMMARY.md")).unwrap();
    let chapters = between(&contents, "](", ")").filter(|page| page.starts_with('0'));
    let pages = chapters.take_while(|page| !page.starts_with("04"));
    let pages = Vec::from_iter(pages.chain(["welcome.md"]));
    assert!(pages.contains(&"03b-matches.md"), "{pages:?}");
    let words = |page: &&str| {
        let text = fs::read_to_string(Path::new(BOOK).join("src").join(page)).unwrap();
        text.split_whitespace().count()
    };
    let words: usize = pages.iter().map(words).sum();
    assert!(words < 10_000, "{words} words");
}

#[test]
fn every_chapter_has_a_picture_and_every_picture_is_used() {
    let mut used = BTreeSet::new();
    for page in markdown::pages() {
        let name = page.path.file_name().unwrap().to_string_lossy();
        let images = page.images.iter().map(|image| image.source.as_str());
        let files = images.chain(page.includes());
        let pictures: Vec<_> = files.filter_map(|f| f.strip_prefix("pictures/")).collect();
        let is_lesson = name.starts_with(char::is_numeric) && name != "404.md";
        let opens_chapter = is_lesson && !name.ends_with("-2.md") && !name.ends_with("-3.md");
        assert!(
            !opens_chapter || !pictures.is_empty(),
            "{name} has no picture"
        );
        assert!(
            page.images.iter().all(|image| image.is_described),
            "a picture in {name} has no description"
        );
        used.extend(pictures.into_iter().map(String::from));
    }
    // The README's pictures are HTML, so that they can have a width.
    let readme = fs::read_to_string(Path::new(BOOK).join("../README.md")).unwrap();
    for entry in fs::read_dir(Path::new(BOOK).join("src/pictures")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(
            used.contains(&name) || readme.contains(&format!("pictures/{name}")),
            "{name} is not used"
        );
    }
}
