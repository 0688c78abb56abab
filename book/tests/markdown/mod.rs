//! The book's pages, read with the parser that mdBook uses.

#![allow(dead_code, reason = "each test uses only a part")]

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, OffsetIter, Options, Parser, Tag};

pub struct Page {
    pub path: PathBuf,
    pub text: String,
    pub fences: Vec<Fence>,
    pub questions: Vec<Question>,
    pub images: Vec<Image>,
}

pub struct Fence {
    /// From the first backtick to the last.
    pub span: Range<usize>,
    /// What follows the opening backticks, such as `rust,question`.
    pub info: String,
    pub code: String,
}

/// A task list.
#[derive(Debug)]
pub struct Question {
    pub start: usize,
    /// What comes between it and the heading or the question before it.
    pub lead: Vec<Block>,
    pub choices: Vec<Choice>,
}

#[derive(Debug)]
pub enum Block {
    Paragraph,
    Fence,
    Other,
}

#[derive(Debug)]
pub struct Choice {
    pub is_ticked: bool,
    /// As it is written, backticks included.
    pub answer: String,
    pub is_explained: bool,
}

pub struct Image {
    pub source: String,
    pub is_described: bool,
}

/// An event, and all that comes between it and its end.
struct Node<'a> {
    event: Event<'a>,
    span: Range<usize>,
    children: Vec<Node<'a>>,
}

pub fn pages() -> Vec<Page> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap();
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .map(Page::read)
        .collect()
}

impl Page {
    fn read(path: PathBuf) -> Self {
        let text = fs::read_to_string(&path).unwrap();
        let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS;
        let blocks = tree(&mut Parser::new_ext(&text, options).into_offset_iter());
        let nodes = descendants(&blocks);
        Self {
            fences: nodes.iter().filter_map(|node| node.fence()).collect(),
            questions: nodes
                .iter()
                .filter_map(|node| node.question(&text, &blocks))
                .collect(),
            images: nodes.iter().filter_map(|node| node.image()).collect(),
            path,
            text,
        }
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    /// The fence that has only blank lines between it and this question.
    pub fn fence_above(&self, question: &Question) -> Option<&Fence> {
        let end = self.text[..question.start].trim_end().len();
        self.fences.iter().find(|fence| fence.span.end == end)
    }

    /// What each `{{#include}}` names. mdBook replaces these before it reads any Markdown.
    pub fn includes(&self) -> impl Iterator<Item = &str> {
        let rests = self.text.split("{{#include ").skip(1);
        rests.filter_map(|rest| Some(rest.split_once("}}")?.0))
    }
}

impl Node<'_> {
    fn fence(&self) -> Option<Fence> {
        let info = match &self.event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => info.to_string(),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => String::new(),
            _ => return None,
        };
        let code = self.children.iter().filter_map(|child| match &child.event {
            Event::Text(text) => Some(text.as_ref()),
            _ => None,
        });
        Some(Fence {
            span: self.span.clone(),
            info,
            code: code.collect(),
        })
    }

    /// The reader never sees one, and mdBook leaves it out of what it includes.
    fn is_anchor(&self) -> bool {
        let is_marker = |line: &Node| match &line.event {
            Event::Html(html) => html.starts_with("<!-- ANCHOR"),
            _ => false,
        };
        matches!(self.event, Event::Start(Tag::HtmlBlock)) && self.children.iter().all(is_marker)
    }

    fn is_question(&self) -> bool {
        let is_box = |node: &&Node| matches!(node.event, Event::TaskListMarker(_));
        matches!(self.event, Event::Start(Tag::List(_)))
            && descendants(&self.children).iter().any(is_box)
    }

    /// `blocks` are the outermost nodes of the page.
    fn lead(&self, blocks: &[Node]) -> Vec<Block> {
        let mut lead = Vec::new();
        for block in blocks.iter().filter(|b| b.span.start < self.span.start) {
            match block.event {
                Event::Start(Tag::Heading { .. }) => lead.clear(),
                Event::Start(Tag::List(_)) if block.is_question() => lead.clear(),
                Event::Start(Tag::Paragraph) => lead.push(Block::Paragraph),
                Event::Start(Tag::CodeBlock(_)) => lead.push(Block::Fence),
                _ if block.is_anchor() => {}
                _ => lead.push(Block::Other),
            }
        }
        lead
    }

    fn question(&self, text: &str, blocks: &[Node]) -> Option<Question> {
        self.is_question().then(|| Question {
            start: self.span.start,
            lead: self.lead(blocks),
            choices: self.children.iter().map(|item| item.choice(text)).collect(),
        })
    }

    /// A blank line in a list moves each box into a paragraph, and then none counts as ticked.
    fn choice(&self, text: &str) -> Choice {
        let (mut answer, mut is_ticked, mut is_explained) = (self.span.clone(), false, false);
        for child in &self.children {
            match child.event {
                Event::TaskListMarker(tick) => (answer.start, is_ticked) = (child.span.end, tick),
                Event::Start(Tag::BlockQuote(_)) => {
                    (answer.end, is_explained) = (child.span.start, !child.children.is_empty());
                }
                _ => {}
            }
        }
        Choice {
            is_ticked,
            answer: text[answer].trim().to_owned(),
            is_explained,
        }
    }

    fn image(&self) -> Option<Image> {
        let Event::Start(Tag::Image { dest_url, .. }) = &self.event else {
            return None;
        };
        Some(Image {
            source: dest_url.to_string(),
            is_described: !self.children.is_empty(),
        })
    }
}

fn tree<'a>(events: &mut OffsetIter<'a>) -> Vec<Node<'a>> {
    let mut nodes = Vec::new();
    while let Some((event, span)) = events.next() {
        let children = match event {
            Event::Start(_) => tree(events),
            Event::End(_) => break,
            _ => Vec::new(),
        };
        nodes.push(Node {
            event,
            span,
            children,
        });
    }
    nodes
}

/// These nodes and all that is inside them, in the order of the page.
fn descendants<'a>(nodes: &'a [Node<'a>]) -> Vec<&'a Node<'a>> {
    let family = |node: &'a Node| [vec![node], descendants(&node.children)].concat();
    nodes.iter().flat_map(family).collect()
}
