//! The finished `lobby` program, run as a class would run it, on this machine's loopback address.

mod any_bytes;
mod games;
mod refusals;

use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::process::{Child, ChildStdout, Command, Stdio};

use kit::online::{Json, Model, Scene, Visitor};
use kit::othello::{BLACK, WHITE};

fn lobby(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lobby"));
    command.args(args.split_whitespace());
    command
}

/// A program whose input stays open. It is ended when this is dropped.
struct Running {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Running {
    /// Returns when it has printed its first line, and returns that too.
    fn start(args: &str) -> (Self, String) {
        let mut command = lobby(args);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let mut line = String::new();
        output.read_line(&mut line).unwrap();
        (Self { child, output }, line)
    }

    /// Its exit code, the rest of its output, and its errors.
    fn end(mut self) -> (Option<i32>, String, String) {
        let (mut output, mut errors) = (String::new(), String::new());
        self.output.read_to_string(&mut output).unwrap();
        self.child
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut errors)
            .unwrap();
        (self.child.wait().unwrap().code(), output, errors)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn serve(options: &str) -> (Running, SocketAddr) {
    let (server, line) = Running::start(&format!("serve --listen 127.0.0.1:0 {options}"));
    (
        server,
        line.split_whitespace().last().unwrap().parse().unwrap(),
    )
}

/// Two visitors whose game has begun.
fn game(scene: &Scene, address: SocketAddr) -> (Visitor, Visitor, Model) {
    let [mut ana, mut mika] = [("Ana", BLACK), ("Mika", WHITE)].map(|(name, side)| {
        let mut visitor = scene.connect(name, address);
        visitor.greets();
        visitor.hears(&Json::seat(side), "");
        visitor
    });
    let model = Model::start([&mut ana, &mut mika], "");
    (ana, mika, model)
}
