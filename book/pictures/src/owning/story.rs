//! A program, and what a stepper claims about each of its lines. Lines are counted from 1.

pub type Text = &'static str;

pub struct Story {
    /// A sentence that says what the program tries, or what the repair has changed.
    pub lead: Text,
    pub source: Text,
    pub steps: Vec<Step>,
    pub refusal: Option<Refusal>,
}

/// The state that a line leaves behind.
#[derive(Clone)]
pub struct Step {
    pub line: usize,
    /// Where a new line would meet this state. For the end of a function, that is after its call.
    pub after: usize,
    pub variables: Vec<Variable>,
    /// Backticks mark code.
    pub caption: Text,
}

/// Why the story cannot go on from its last step.
pub struct Refusal {
    pub code: Text,
    /// The line that the error names.
    pub line: usize,
    /// Lines that the error marks, each with a label. The last is the use that comes too late.
    pub marks: &'static [(usize, Text)],
    /// The line that cannot be carried out, and what it would have to do.
    pub stops_at: usize,
    pub needs: (Text, Action),
    pub caption: Text,
    /// What would happen if the program ran.
    pub imagined: Option<Step>,
    /// Old and new text, for a second repair that a caption offers.
    pub other_repair: &'static [(Text, Text)],
}

#[derive(Clone, Copy)]
pub struct Variable {
    pub name: Text,
    pub function: Text,
    pub holds: Holds,
    /// In the order of `ACTIONS`. An imagined step has no answers.
    pub may: Option<[Answer; 3]>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    Nothing,
    Moved,
    /// A reference that no later line uses.
    Ended,
    Owner(Block),
    /// A `&String`, which points at this variable.
    Reference(Text),
    /// A `&str`, which points at this many bytes at the start of a block.
    Slice(Block, usize),
    /// A `&i32`, which points at the start of a block.
    Item(Block),
}

/// An allocation on the heap.
#[derive(Clone, Copy, PartialEq)]
pub struct Block {
    pub owner_type: Text,
    pub items: &'static [Text],
    pub capacity: usize,
    /// Where it is drawn, which stands for its address.
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Read,
    Write,
    Move,
}

pub const ACTIONS: [Action; 3] = [Action::Read, Action::Write, Action::Move];

/// Whether an action is allowed, and if it is not, why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Yes,
    Copied,
    NotMut,
    ReadOnly,
    NotOwner,
    Borrowed,
    Moved,
    Unset,
    OutOfScope,
    Ended,
}

impl Story {
    pub fn lines(&self) -> Vec<Text> {
        self.source.lines().collect()
    }

    /// The steps, and then the imagined one.
    pub fn all_steps(&self) -> impl Iterator<Item = &Step> {
        let imagined = self.refusal.iter().flat_map(|refusal| &refusal.imagined);
        self.steps.iter().chain(imagined)
    }

    pub fn variables(&self) -> impl Iterator<Item = &Variable> {
        self.all_steps().flat_map(|step| &step.variables)
    }

    /// Whether `main` is over, so that no line could follow this step.
    pub fn ends_with(&self, step: &Step) -> bool {
        step.after == self.lines().len()
    }
}

impl Step {
    pub fn new(line: usize, variables: &[Variable], caption: Text) -> Self {
        Self {
            line,
            after: line,
            variables: variables.to_vec(),
            caption,
        }
    }

    pub fn returning_to(self, after: usize) -> Self {
        Self { after, ..self }
    }

    /// What the caption says that the line prints.
    pub fn prints(&self) -> Option<Text> {
        let (_, rest) = self.caption.split_once("prints `")?;
        Some(rest.split_once('`')?.0)
    }
}

impl Variable {
    pub fn new(name: Text, holds: Holds, may: [Answer; 3]) -> Self {
        Self {
            may: Some(may),
            ..Self::imagined(name, holds)
        }
    }

    pub fn imagined(name: Text, holds: Holds) -> Self {
        Self {
            name,
            function: "main",
            holds,
            may: None,
        }
    }

    pub fn inside(self, function: Text) -> Self {
        Self { function, ..self }
    }
}

impl Holds {
    pub fn is_reference(self) -> bool {
        matches!(self, Self::Reference(_) | Self::Slice(..) | Self::Item(_))
    }

    /// The block that it points at, and how many of the items there it reaches.
    pub fn target(self) -> Option<(Block, usize)> {
        match self {
            Self::Owner(block) => Some((block, block.items.len())),
            Self::Slice(block, length) => Some((block, length)),
            Self::Item(block) => Some((block, 1)),
            Self::Nothing | Self::Moved | Self::Ended | Self::Reference(_) => None,
        }
    }

    /// What its box on the stack says.
    pub fn label(self) -> String {
        match self {
            Self::Nothing => "no value yet".to_owned(),
            Self::Moved => "moved".to_owned(),
            Self::Ended => "not used again".to_owned(),
            Self::Owner(block) => format!("{}, length {}", block.owner_type, block.items.len()),
            Self::Reference(_) => "&String".to_owned(),
            Self::Slice(_, length) => format!("&str, length {length}"),
            Self::Item(_) => "&i32".to_owned(),
        }
    }
}
