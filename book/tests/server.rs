//! The book's server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

fn book(folder: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludus-book"));
    command.args([env!("CARGO_MANIFEST_DIR"), "--no-open", "--into"]);
    command.arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder));
    command
}

struct Server(Child);

impl Server {
    /// A server on any free port, and its address.
    fn start(command: &mut Command) -> (Self, String) {
        let command = command.arg("--port=0").stdout(Stdio::piped());
        let mut server = Self(command.spawn().unwrap());
        let mut lines = BufReader::new(server.0.stdout.as_mut().unwrap()).lines();
        let line = lines.next().unwrap().unwrap();
        (server, line.split('/').nth(2).unwrap().to_owned())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn ask(address: &str, request: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    let request = format!("{request} HTTP/1.0\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn it_gives_the_book_and_nothing_else_until_its_input_ends() {
    let mut command = book("served");
    let (mut server, address) =
        Server::start(command.arg("--until-input-ends").stdin(Stdio::piped()));
    assert!(address.starts_with("127.0.0.1:"), "{address}");

    let ask = |request| ask(&address, request);
    assert!(ask("GET /").starts_with("HTTP/1.0 200"));
    assert!(ask("HEAD /").ends_with("\r\n\r\n"));
    assert!(ask("GET /07-flipping.html?highlight=x").contains("recursive"));
    assert!(ask("GET /../../../Cargo.toml").starts_with("HTTP/1.0 404"));
    assert!(ask("\0").starts_with("HTTP/1.0 400"));

    drop(server.0.stdin.take());
    assert!(server.0.wait().unwrap().success());
}

/// A browser keeps the reader's answers by address.
#[test]
fn the_address_stays_the_same_while_the_usual_port_is_busy() {
    // If this fails, another program has the port, which serves as well.
    let _busy = TcpListener::bind("127.0.0.1:3000");
    let greeting = || {
        let mut server = Server(book("usual").stdout(Stdio::piped()).spawn().unwrap());
        let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
        let greeting = [(); 2].map(|()| lines.next().unwrap().unwrap());
        drop(server);
        greeting
    };
    let first = greeting();
    assert!(first[1].contains("3000, is busy"), "{first:?}");
    assert_eq!(greeting(), first);
}

#[test]
fn a_busy_port_is_named() {
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port();
    let output = book("busy").arg(format!("--port={port}")).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("cannot use port {port}")));
}
