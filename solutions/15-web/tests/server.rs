//! The server, over a real connection.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

const NIM: &str = env!("CARGO_BIN_EXE_nim");

struct Running {
    child: Child,
    host: String,
    start: String,
}

impl Running {
    fn start(command: &mut Command) -> Running {
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let address = lines.find_map(|line| Some(line.ok()?.split_once("http://")?.1.to_owned()));
        let address = address.unwrap_or_default();
        let (host, start) = address.split_at(address.find('/').unwrap_or(0));
        Running {
            child,
            host: host.to_owned(),
            start: start.to_owned(),
        }
    }

    fn ask(&self, method: &str, address: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "{method} {address} HTTP/1.0\r\n\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn it_serves_the_game_of_its_options_on_loopback() {
    let args = "play 3 4 --computer perfect --web --port 0".split(' ');
    let server = Running::start(Command::new(NIM).args(args));
    assert!(server.host.starts_with("127.0.0.1:"));
    assert_eq!(server.start, "/?P0=1&P1=3&P2=4&P3=0&computer=perfect");
    let page = server.ask("GET", &server.start);
    assert!(page.starts_with("HTTP/1.0 200") && page.contains("\r\nConnection: close\r\n"));
    assert!(server.ask("HEAD", &server.start).ends_with("\r\n\r\n"));
    assert!(
        server
            .ask("POST", &server.start)
            .starts_with("HTTP/1.0 405")
    );
    let mut stalled = TcpStream::connect(&server.host).unwrap();
    write!(
        stalled,
        "GET / HTTP/1.1\r\nContent-Length: 99999999999999\r\n\r\n"
    )
    .unwrap();
    let huge = server.ask("GET", &format!("/?P0=1&P1={}", "9".repeat(50_000)));
    assert!(huge.starts_with("HTTP/1.0 400") && huge.contains("P1 is too long"));
}

#[test]
fn a_busy_port_is_refused_if_it_was_asked_for_and_avoided_if_not() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let refused = Command::new(NIM)
        .args(["--web", "--port", &port])
        .output()
        .unwrap();
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains(&format!("Port {port} is in use")));

    let [first, second] = [(); 2].map(|()| Running::start(Command::new(NIM).arg("--web")));
    assert_ne!(first.host, second.host);
    assert!(second.ask("GET", "/").contains("<h1>Nim</h1>"));
}

#[test]
fn a_panic_becomes_a_page_and_the_server_goes_on() {
    // The server is this same test, in a second process.
    if std::env::var_os("BE_THE_SERVER").is_some() {
        web::serve(Some(0), "/", |address| match address {
            "/fine" => web::Page::new("Fine", String::new()),
            _ => panic!("1 < 0"),
        });
        return;
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    let server = Running::start(
        command
            .args(["a_panic_becomes", "--nocapture"])
            .env("BE_THE_SERVER", "1"),
    );
    let page = server.ask("GET", "/");
    assert!(page.starts_with("HTTP/1.0 500"));
    assert!(
        page.contains("server.rs:") && page.contains("1 &lt; 0"),
        "{page}"
    );
    assert!(server.ask("GET", "/fine").starts_with("HTTP/1.0 200"));
}
