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
    /// A server on any free port, its address, and its secret.
    fn start(command: &mut Command) -> (Self, String, String) {
        let command = command.arg("--port=0").stdout(Stdio::piped());
        let mut server = Self(command.spawn().unwrap());
        let mut lines = BufReader::new(server.0.stdout.as_mut().unwrap()).lines();
        let line = lines.next().unwrap().unwrap();
        let (address, secret) = line
            .split_once("//")
            .unwrap()
            .1
            .split_once("/#key=")
            .unwrap();
        (server, address.to_owned(), secret.to_owned())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn ask(address: &str, request: &str, headers: &str, body: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    let length = body.len();
    let request = format!("{request} HTTP/1.0\n{headers}\nContent-Length: {length}\n\n{body}");
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn it_gives_the_book_and_nothing_else_until_its_input_ends() {
    let mut command = book("served");
    let (mut server, address, _) =
        Server::start(command.arg("--until-input-ends").stdin(Stdio::piped()));
    assert!(address.starts_with("127.0.0.1:"), "{address}");

    let ask = |request| ask(&address, request, "Host: localhost:1", "");
    assert!(ask("GET /").starts_with("HTTP/1.0 200"));
    assert!(ask("HEAD /").ends_with("\r\n\r\n"));
    assert!(ask("GET /07-flipping.html?highlight=x").contains("recursive"));
    assert!(ask("GET /../../../Cargo.toml").starts_with("HTTP/1.0 404"));
    assert!(ask("\0").starts_with("HTTP/1.0 400"));

    drop(server.0.stdin.take());
    assert!(server.0.wait().unwrap().success());
}

/// A script that notes its arguments in a file, whose name is `name` and then `.log`.
#[cfg(unix)]
fn spy(folder: &Path, name: &str) -> std::path::PathBuf {
    use std::os::unix::fs::PermissionsExt;
    let script = folder.join(name);
    std::fs::write(&script, "#!/bin/sh\necho \"$@\" >>\"$0.log\"\n").unwrap();
    std::fs::set_permissions(&script, std::fs::Permissions::from_mode(0o755)).unwrap();
    script
}

#[cfg(unix)]
#[test]
fn without_the_secret_or_from_elsewhere_nothing_is_run_read_or_written() {
    let folder = tempfile::tempdir().unwrap();
    let (answers, log) = (
        folder.path().join("answers"),
        folder.path().join("runner.log"),
    );
    let mut command = book("guarded");
    command.arg("--runner").arg(spy(folder.path(), "runner"));
    let (_server, address, secret) = Server::start(command.arg("--answers").arg(&answers));
    let (host, key) = (format!("Host: {address}"), format!("Ludus-Key: {secret}"));
    let requests = [
        "POST /run",
        "GET /progress.json",
        "POST /answers",
        "GET /answers",
    ];
    for headers in [
        host.clone(),
        key.clone(),
        format!("{host}\nLudus-Key: "),
        format!("{host}\n{key}0"),
        format!("{host}\nCookie: key={secret}"),
        format!("{host}\n{key}\nOrigin: https://elsewhere.example"),
        format!("{host}\n{key}\nOrigin: http://127.0.0.1:1"),
        format!("{host}\n{key}\nOrigin: null"),
        format!("Host: elsewhere.example\n{key}\nOrigin: http://elsewhere.example"),
        format!("Host: localhost.elsewhere.example:80\n{key}"),
    ] {
        for request in requests
            .into_iter()
            .chain(["DELETE /answers", "OPTIONS /run"])
        {
            let said = ask(&address, request, &headers, "one right");
            assert!(
                said.starts_with("HTTP/1.0 403"),
                "{request} {headers}: {said}"
            );
        }
    }
    assert!(!log.exists() && !answers.exists());
    assert!(ask(&address, "GET /", "Host: elsewhere.example", "").starts_with("HTTP/1.0 403"));
    assert!(!ask(&address, "GET /", &host, "").contains(&secret));

    let own = format!("{host}\n{key}\nOrigin: http://{address}");
    let said = requests.map(|request| ask(&address, request, &own, "one right"));
    assert!(said[3].ends_with("\r\none right\n"), "{said:?}");
    assert_eq!(
        std::fs::read_to_string(log).unwrap(),
        "example\nlist --json\n"
    );
    assert!(ask(&address, "POST /answers", &own, "../out right").starts_with("HTTP/1.0 500"));
    assert!(!folder.path().join("out").exists());
}

#[cfg(unix)]
#[test]
fn the_browser_is_given_a_private_file_and_never_the_secret() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludus-book"));
    command
        .args([env!("CARGO_MANIFEST_DIR"), "--into"])
        .arg(folder.path().join("book"));
    let (_server, _, secret) = Server::start(command.env("BROWSER", spy(folder.path(), "browser")));
    let given = (0..6000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        let log = std::fs::read_to_string(folder.path().join("browser.log")).ok()?;
        Some(log.strip_suffix('\n')?.to_owned())
    });
    let given = given.expect("no browser was started");
    assert!(!given.contains(&secret));
    assert!(std::fs::read_to_string(&given).unwrap().contains(&secret));
    assert_eq!(
        std::fs::metadata(given).unwrap().permissions().mode() & 0o077,
        0
    );
}

#[test]
fn the_address_stays_the_same_while_the_usual_port_is_busy() {
    // If this fails, another program has the port, which serves as well.
    let _busy = TcpListener::bind("127.0.0.1:3000");
    let greeting = || {
        let mut server = Server(book("usual").stdout(Stdio::piped()).spawn().unwrap());
        let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
        let line = lines.next().unwrap().unwrap();
        drop(server);
        let (address, secret) = line.split_once('#').unwrap();
        (address.to_owned(), secret.to_owned())
    };
    let (first, second) = (greeting(), greeting());
    assert!(
        first.0 == second.0 && first.1 != second.1,
        "{first:?} {second:?}"
    );
}

#[test]
fn a_busy_port_is_named() {
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port();
    let output = book("busy").arg(format!("--port={port}")).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("cannot use port {port}")));
}
