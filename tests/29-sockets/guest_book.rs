use std::sync::Arc;
use std::thread;

use super::*;
use kit::case;

fn visit(book: &Arc<GuestBook>, name: &'static str) -> impl FnOnce() + Send + 'static {
    let book = book.clone();
    move || book.arrive(name)
}

#[test]
fn guest_book() {
    let book = Arc::new(GuestBook::default());
    case("Ana arrives for the first time.").unless_it_hangs(
        "`arrive` hangs. That is a deadlock: `write` waits until every read guard has been dropped, \
         and this thread still has one.",
        visit(&book, "Ana"),
    );

    let reading = book.names.read().unwrap();
    case("Ana arrives again, while somebody is reading the book.").unless_it_hangs(
        "`arrive` waits for the reader. Ask for the write lock only if the name is new.",
        visit(&book, "Ana"),
    );
    drop(reading);

    // A visit is lost only by chance, so we look for its usual cause first.
    case("Two guests arrive at the same moment.").require(
        ![".store(", ".swap("]
            .iter()
            .any(|call| kit::source::code("guest_book").contains(call)),
        "Both may load the same number, and then both store the same number, so one visit is lost. \
         Add in one step.",
    );
    let counting = case(
        "Ana has come twice. Now four guests come 1000 times each, all at once. The visits, and the names:",
    );
    thread::scope(|scope| {
        for name in ["Ana", "Mika", "Omar", "Lena"] {
            let book = &book;
            scope.spawn(move || (0..1000).for_each(|_| book.arrive(name)));
        }
    });
    counting
        .yours((
            book.visits.load(Ordering::Relaxed),
            book.names.read().unwrap().len(),
        ))
        .note("Every visit counts, and every name is written down once.")
        .expect((4002, 4));
}
