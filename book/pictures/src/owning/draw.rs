//! Draws a frame: the code, then the stack and the heap, then the table of what may be done.

use super::frame::{Frame, Kind};
use super::story::{ACTIONS, Answer, Block, Holds, Story, Variable};
use super::words::{answer, participle};
use crate::canvas::*;

/// The height of a line of code, and the width of one of its characters.
const LINE: i32 = 20;
const LETTER: i32 = 9;
/// From one row of the stack or the heap to the next.
const ROW: i32 = 44;
/// Where the boxes of the stack and of the table begin.
const LEFT: i32 = 92;
const LABEL: i32 = 136;
const POINTER: i32 = 28;
const HEAP: i32 = 308;
const ITEM: i32 = 32;
const COLUMN: i32 = 125;

/// All the frames of a story have one size, so that nothing jumps between them.
pub fn draw(story: &Story, frame: &Frame) -> Canvas {
    let rows = story.all_steps().map(|step| step.variables.len());
    let rows = rows.max().unwrap_or(0) as i32;
    let memory_top = 14 + LINE * story.lines().len() as i32;
    let table_top = memory_top + 28 + ROW * rows;
    let mut canvas = Canvas::new(table_top + 38 + (BOX + 4) * rows);
    for y in [memory_top, table_top] {
        canvas.line(PALE, 2, &[(8, y), (472, y)]);
    }
    canvas.line(PALE, 2, &[(282, memory_top), (282, table_top)]);
    canvas.tinted((174, memory_top + 15), GREY, "the stack");
    canvas.tinted((388, memory_top + 15), GREY, "the heap");

    code(&mut canvas, story, frame);
    heap(&mut canvas, memory_top + 32, frame);
    stack(&mut canvas, memory_top + 32, story, frame);
    table(&mut canvas, table_top, frame);
    canvas
}

fn code(canvas: &mut Canvas, story: &Story, frame: &Frame) {
    let middle = |line: usize| LINE * line as i32 - 3;
    let y = middle(frame.line);
    let fill = match frame.kind {
        Kind::Allowed => GOLD,
        Kind::Refused(_) | Kind::Imagined => ROSE,
    };
    canvas.rect((4, y - LINE / 2), (472, LINE + 1), fill, fill);
    for (number, line) in (1..).zip(story.lines()) {
        // SVG drops the spaces that a text begins with.
        let indent = (line.len() - line.trim_start().len()) as i32;
        canvas.tinted((33, middle(number)), GREY, number);
        canvas.code((50 + LETTER * indent, middle(number)), line.trim_start());
    }

    let mut crossed = None;
    if let Kind::Refused(refusal) = frame.kind {
        for &(line, label) in refusal.marks {
            canvas.ending((472, middle(line)), RED, label);
        }
        let y = middle(refusal.line);
        canvas.path(RED, 3, &format!("M9 {}l10 10m0 -10l-10 10", y - 5));
        crossed = Some(refusal.line);
    }
    if crossed != Some(frame.line) {
        canvas.area(INK, &[(9, y - 6), (20, y), (9, y + 6)]);
    }
}

fn row_top(top: i32, row: usize) -> i32 {
    top + ROW * row as i32
}

fn heap(canvas: &mut Canvas, top: i32, frame: &Frame) {
    for block in frame.blocks() {
        let spare = vec![""; block.capacity - block.items.len()];
        let items = block.items.iter().chain(&spare);
        canvas.row((HEAP, row_top(top, block.row)), ITEM, GOLD, items);
    }
    for block in frame.given_back() {
        let width = ITEM * block.capacity.max(3) as i32;
        canvas.cell((HEAP, row_top(top, block.row)), width, PALE, "given back");
    }
}

fn stack(canvas: &mut Canvas, top: i32, story: &Story, frame: &Frame) {
    let has_calls = story.variables().any(|other| other.function != "main");
    for (row, variable) in frame.variables.iter().enumerate() {
        let y = row_top(top, row);
        if has_calls {
            canvas.code((14, y + 4), variable.name);
            canvas.note((14, y + 24), format!("in {}", variable.function));
        } else {
            canvas.code((14, y + BOX / 2), variable.name);
        }

        let holds = variable.holds;
        let fill = match holds {
            Holds::Nothing | Holds::Moved | Holds::Ended => {
                canvas.cell((LEFT, y), LABEL + POINTER, PALE, holds.label());
                continue;
            }
            Holds::Owner(_) => BLUE,
            Holds::Reference(_) | Holds::Slice(..) | Holds::Item(_) => MINT,
        };
        canvas.cell((LEFT, y), LABEL, fill, holds.label());
        canvas.cell((LEFT + LABEL, y), POINTER, fill, "");
        let from = (LEFT + LABEL + POINTER / 2, y + BOX / 2);
        canvas.circle(from, 4, INK);
        point(canvas, top, from, holds, frame);
    }
}

fn point(canvas: &mut Canvas, top: i32, from: Point, holds: Holds, frame: &Frame) {
    if let Holds::Reference(name) = holds {
        let row = frame.variables.iter().position(|other| other.name == name);
        let y = row_top(
            top,
            row.expect("a reference points at a variable of its frame"),
        );
        canvas.arrow(INK, &[from, (from.0, y + BOX + 2)]);
    } else if let Some((block, length)) = holds.target() {
        let is_dangling = !frame.blocks().contains(&block);
        if holds.is_reference() && !is_dangling {
            let corner = (HEAP, row_top(top, block.row));
            outline(canvas, corner, ITEM * length as i32, INK);
        }
        let colour = if is_dangling { RED } else { INK };
        canvas.arrow(colour, &route(top, from, block));
    }
}

/// To the first item of a block: from the left if it is in the same row, or from above or below.
fn route(top: i32, from: Point, block: Block) -> Vec<Point> {
    let (x, y) = (HEAP + ITEM / 2, row_top(top, block.row));
    if from.1 < y {
        vec![from, (x, from.1), (x, y - 4)]
    } else if from.1 > y + BOX {
        vec![from, (x, from.1), (x, y + BOX + 4)]
    } else {
        vec![from, (HEAP - 4, from.1)]
    }
}

fn table(canvas: &mut Canvas, top: i32, frame: &Frame) {
    if matches!(frame.kind, Kind::Imagined) {
        canvas.tinted((240, top + 40), RED, "This never happens,");
        canvas.tinted((240, top + 62), RED, "because the program is refused.");
    } else if frame.variables.is_empty() {
        canvas.tinted((240, top + 50), GREY, "No variables are left.");
    } else {
        canvas.note((14, top + 16), "may be");
        for (column, action) in (0..).zip(ACTIONS) {
            let x = LEFT + COLUMN * column + COLUMN / 2;
            canvas.tinted((x, top + 16), GREY, participle(action));
        }
        for (row, variable) in (0..).zip(frame.variables) {
            answers(canvas, top + 31 + (BOX + 4) * row, variable, frame);
        }
    }
}

fn answers(canvas: &mut Canvas, y: i32, variable: &Variable, frame: &Frame) {
    let Some(may) = variable.may else { return };
    canvas.code((14, y + BOX / 2), variable.name);
    // One reason for all three is written once, across the row.
    let is_one_reason = may == [may[0]; 3] && may[0] != Answer::Yes;
    let (cells, width) = if is_one_reason {
        (1, 3 * COLUMN)
    } else {
        (3, COLUMN)
    };
    let mut earlier = frame.before.iter();
    let before = earlier.find_map(|other| other.may.filter(|_| other.name == variable.name));

    let mut outlines = Vec::new();
    for column in 0..cells {
        let at = (LEFT + COLUMN * column as i32, y);
        let is_needed = matches!(frame.kind, Kind::Refused(refusal)
            if refusal.needs.0 == variable.name
                && (is_one_reason || refusal.needs.1 == ACTIONS[column]));
        let fill = match may[column] {
            _ if is_needed => ROSE,
            Answer::Yes | Answer::Copied => MINT,
            _ => PALE,
        };
        canvas.cell(at, width, fill, answer(may[column]));
        if is_needed {
            outlines.push((at, RED));
        } else if before.is_some_and(|before| before[column] != may[column]) {
            outlines.push((at, INK));
        }
    }
    // Last, so that the next cell does not cover half of one.
    for (at, colour) in outlines {
        outline(canvas, at, width, colour);
    }
}

fn outline(canvas: &mut Canvas, (x, y): Point, width: i32, colour: &str) {
    canvas.path(colour, 3, &format!("M{x} {y}h{width}v{BOX}h-{width}z"));
}
