//! Asks a program that cannot be trusted, and leaves nothing of it running.

use std::io::Read;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use arena::send;
use toolbox::{Running, interrupted};

/// The most bytes of its output, and of its errors.
const MOST: [usize; 2] = [1000, 1_000_000];

/// Starts a bot, sends it `message`, and gives its output to `read`.
///
/// `read` may say what was wanted instead. Every error shows what the bot was sent and what it said.
pub fn ask<T>(
    command: &mut Command,
    message: &str,
    limit: Duration,
    read: impl Fn(&str) -> Result<T, &str>,
) -> Result<T> {
    let mut said = [Vec::new(), Vec::new()];
    let ended = listen(command, message, limit, &mut said);
    let [output, errors] = said.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let fault = match ended {
        Ok(status) if status.success() => match read(output.trim_start_matches('\u{feff}')) {
            Ok(answer) => return Ok(answer),
            Err(wanted) => format!("did not answer with {wanted}"),
        },
        Ok(status) => format!("failed ({status})"),
        Err(fault) => fault,
    };
    let mut report = format!(
        "the bot {fault}\nIt was sent:{}\nIt said:{}",
        quote(message),
        quote(&output)
    );
    if !errors.is_empty() {
        report += &format!("\nIts errors were:{}", quote(&errors));
    }
    Err(anyhow!(report))
}

/// Collects the bot's output and errors in `said`, until it has exited.
fn listen(
    command: &mut Command,
    message: &str,
    limit: Duration,
    said: &mut [Vec<u8>; 2],
) -> Result<ExitStatus, String> {
    let started = Instant::now();
    let program = command.get_program().display().to_string();
    let mut bot =
        Running::start(command).map_err(|error| format!("{program} cannot be started: {error}"))?;
    let (sender, chunks) = mpsc::channel();
    forward(bot.0.stdout.take(), 0, sender.clone());
    forward(bot.0.stderr.take(), 1, sender);
    // A message is far smaller than a pipe, so this does not wait for the bot to read.
    send(&mut bot.0, message).map_err(|error| format!("cannot be written to: {error}"))?;

    let mut status = None;
    loop {
        match (chunks.recv_timeout(Duration::from_millis(5)), status) {
            (Ok((stream, chunk)), _) => said[stream].extend(chunk),
            (Err(RecvTimeoutError::Disconnected), Some(status)) => return Ok(status),
            (Err(RecvTimeoutError::Disconnected), None) => {
                thread::sleep(Duration::from_micros(100))
            }
            (Err(RecvTimeoutError::Timeout), _) => {}
        }
        for (bytes, most) in said.iter().zip(MOST) {
            if bytes.len() > most {
                return Err(format!("printed more than {most} bytes"));
            }
        }
        if status.is_none() {
            let exited = bot.0.try_wait();
            status = exited.map_err(|error| format!("was lost: {error}"))?;
            if status.is_some() {
                // Something that it left running would hold the pipes open.
                bot.kill();
            }
        }
        if interrupted() {
            return Err(String::from(
                "was stopped, because the arena was interrupted",
            ));
        }
        if started.elapsed() > limit {
            // If it has exited, only something that has left its group is keeping the pipes open.
            return status.ok_or_else(|| format!("did not finish in {} ms", limit.as_millis()));
        }
    }
}

/// Reading a pipe waits, and we must not, so a thread does it.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: usize,
    sender: Sender<(usize, Vec<u8>)>,
) {
    let Some(pipe) = pipe else { return };
    let mut pipe = pipe.take(MOST[stream] as u64 + 1);
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            // If nobody is listening any more, the bot is being ended, and the pipe will close.
            let _ = sender.send((stream, buffer[..length].to_vec()));
        }
    });
}

/// The last lines of some text, indented, with nothing in them that could drive a terminal.
fn quote(text: &str) -> String {
    let lines: Vec<_> = text.lines().collect();
    let shown = |line: &&str| {
        let visible: String = line.chars().filter(|c| !c.is_control()).take(200).collect();
        format!("\n    {visible}")
    };
    match lines.len() {
        0 => String::from(" nothing"),
        1..=8 => lines.iter().map(shown).collect(),
        count => ["..."]
            .iter()
            .chain(&lines[count - 8..])
            .map(shown)
            .collect(),
    }
}
