//! Listens on this machine only, and hands each address to a function.

use std::cell::Cell;
use std::io::{self, ErrorKind, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::Mutex;

use http::{Answer, Request};
use web::Page;

const USUAL_PORT: u16 = 8015;
/// In bytes. A whole game of Othello with two long names needs about 1,200.
const LONGEST_ADDRESS: usize = 2000;
const HEADERS: [(&str, &str); 2] = [
    ("Content-Type", "text/html; charset=utf-8"),
    // Even if some text were not escaped, the browser would run no script and load nothing.
    (
        "Content-Security-Policy",
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    ),
];

thread_local! {
    /// The message and the place of the latest panic.
    static PANIC: Cell<String> = const { Cell::new(String::new()) };
}

/// Prints the address of the page `start`, and serves until the program is stopped.
///
/// With no `port`, it takes the usual one, or any free one if that is busy.
pub fn serve(port: Option<u16>, start: &str, handler: impl Fn(&str) -> Page + Sync) -> ExitCode {
    let wanted = port.unwrap_or(USUAL_PORT);
    let listening = http::listen(port, USUAL_PORT..USUAL_PORT + 1);
    let (address, listener) = match listening.and_then(|it| Ok((it.local_addr()?, it))) {
        Ok(both) => both,
        Err(error) => {
            let advice = "Choose another with --port, or leave --port out.";
            match error.kind() {
                ErrorKind::AddrInUse => eprintln!("Port {wanted} is in use. {advice}"),
                _ => eprintln!("Cannot listen on port {wanted}: {error}. {advice}"),
            }
            return ExitCode::FAILURE;
        }
    };
    // If nobody is reading the output, there is nobody to tell.
    let _ = writeln!(
        io::stdout(),
        "Open http://{address}{start}\nPress Ctrl-C to stop."
    );

    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        PANIC.set(panic.to_string());
        print(panic);
    }));
    // An engine takes a core and a large table, so only one thinks at a time.
    let turn = Mutex::new(());
    http::serve(&listener, |request| {
        let _turn = turn.lock();
        let answer = panic::catch_unwind(AssertUnwindSafe(|| {
            let page = refusal(request).unwrap_or_else(|| handler(&request.address));
            (page.status, page.html())
        }));
        let (status, html) = answer.unwrap_or_else(|_| (500, panic_page(&PANIC.take())));
        Answer {
            status,
            headers: HEADERS.into(),
            body: html.into(),
        }
    })
}

fn refusal(request: &Request) -> Option<Page> {
    if !matches!(request.method.as_str(), "GET" | "HEAD") {
        return Some(Page::problem(405, "These games answer only GET requests."));
    }
    let address = &request.address;
    if address.len() <= LONGEST_ADDRESS {
        return None;
    }
    let longest = address.split(['?', '&']).max_by_key(|piece| piece.len())?;
    let name: String = longest.chars().take_while(|&c| c != '=').take(20).collect();
    let why = format!("{name} is too long: an address may have {LONGEST_ADDRESS} bytes.");
    Some(Page::problem(400, &why))
}

/// Any exercise may be what panicked, even the `escape` that the frame of a page needs.
fn panic_page(panic: &str) -> String {
    let safe = panic.replace('&', "&amp;").replace('<', "&lt;");
    let body = format!(
        "<p class=\"problem\">{safe}</p>\n<p>The server is still running. After you change the \
         code, stop the server with Ctrl-C and start it again.</p>\n"
    );
    panic::catch_unwind(|| Page::new("The code panicked", body.clone()).html()).unwrap_or(body)
}
