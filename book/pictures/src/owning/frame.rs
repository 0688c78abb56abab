//! The frames of a story: one for each step, then the refusal and what it prevents.

use super::story::{Block, Holds, Refusal, Step, Story, Text, Variable};

pub fn frames(story: &Story) -> Vec<Frame<'_>> {
    let mut frames: Vec<Frame> = Vec::new();
    for step in &story.steps {
        let before = frames.last().map_or(&[][..], |frame| frame.variables);
        frames.push(Frame::of(step, before, Kind::Allowed));
    }
    if let (Some(refusal), Some(last)) = (&story.refusal, story.steps.last()) {
        frames.push(Frame {
            line: refusal.stops_at,
            caption: refusal.caption,
            ..Frame::of(last, &last.variables, Kind::Refused(refusal))
        });
        let imagined = refusal.imagined.iter();
        frames.extend(imagined.map(|step| Frame::of(step, &last.variables, Kind::Imagined)));
    }
    frames
}

/// What one picture shows.
pub struct Frame<'a> {
    pub kind: Kind<'a>,
    pub line: usize,
    pub variables: &'a [Variable],
    pub before: &'a [Variable],
    pub caption: Text,
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    Allowed,
    Refused(&'a Refusal),
    Imagined,
}

impl<'a> Frame<'a> {
    fn of(step: &'a Step, before: &'a [Variable], kind: Kind<'a>) -> Self {
        Self {
            kind,
            line: step.line,
            variables: &step.variables,
            before,
            caption: step.caption,
        }
    }

    pub fn blocks(&self) -> Vec<Block> {
        owned_by(self.variables)
    }

    /// The blocks that had an owner in the frame before, and have none in this one.
    pub fn given_back(&self) -> Vec<Block> {
        let mut blocks = owned_by(self.before);
        blocks.retain(|block| !self.blocks().contains(block));
        blocks
    }
}

fn owned_by(variables: &[Variable]) -> Vec<Block> {
    let owned = |variable: &Variable| match variable.holds {
        Holds::Owner(block) => Some(block),
        _ => None,
    };
    variables.iter().filter_map(owned).collect()
}
