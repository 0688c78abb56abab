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
    let vast = server.ask("GET", &format!("/{}", "9".repeat(100_000)));
    assert!(vast.starts_with("HTTP/1.0 400") && vast.contains("too long"));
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
        site::serve(Some(0), "/", |address| match address {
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

/// Linux tells a program's peak memory, and lets a test open this many connections.
#[cfg(target_os = "linux")]
mod floods {
    use std::sync::Mutex;

    use super::*;

    /// In kilobytes. The long address alone has more.
    const MOST_MEMORY: usize = 36_000;

    /// The connections that `flood` returns are still open when an honest visitor comes.
    fn outlives(open_files: u32, flood: impl Fn(&str) -> Vec<TcpStream>) {
        // Two floods at once would leave the tests themselves with no files.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock();
        let script = format!(r#"ulimit -n {open_files} && exec "$0" --web --port 0"#);
        let server = Running::start(Command::new("sh").args(["-c", &script, NIM]));
        let crowd = flood(&server.host);
        assert!(server.ask("GET", "/").contains("<h1>Nim</h1>"));
        drop(crowd);
        assert!(server.ask("GET", "/").contains("<h1>Nim</h1>"));

        let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id()));
        let status = status.unwrap();
        let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace();
        let peak: usize = peak.take(1).collect::<String>().parse().unwrap();
        assert!(peak < MOST_MEMORY, "it took {peak} kB");
    }

    fn sending(host: &str, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(host).unwrap();
        // The server may hang up on it first.
        let _ = stream.write_all(text.as_bytes());
        stream
    }

    #[test]
    fn posts_with_a_body() {
        let body = "x".repeat(5000);
        let post = format!("POST / HTTP/1.1\r\nContent-Length: 5000\r\n\r\n{body}");
        outlives(1024, |host| {
            (0..600).map(|_| sending(host, &post)).collect()
        });
    }

    #[test]
    fn idle_connections() {
        outlives(1024, |host| (0..510).map(|_| sending(host, "")).collect());
    }

    #[test]
    fn an_address_of_40_megabytes() {
        let get = format!("GET /{} HTTP/1.1\r\n\r\n", "x".repeat(40_000_000));
        outlives(1024, |host| vec![sending(host, &get)]);
    }

    #[test]
    fn more_connections_than_it_may_open() {
        outlives(20, |host| {
            let _crowd = [(); 40].map(|()| sending(host, ""));
            // Time for it to run out of files. A slow machine makes this weaker, and never fails it.
            std::thread::sleep(std::time::Duration::from_millis(300));
            Vec::new()
        });
    }
}
