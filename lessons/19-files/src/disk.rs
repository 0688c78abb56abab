//! Given: files as people really save them, and paths as people really write them.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{self, Component, Path, PathBuf};
use std::process;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// In bytes.
pub const LARGEST_CONFIG: u64 = 1_000_000;
/// In bytes. That is enough for the largest maze and its path, even in UTF-16.
pub const LARGEST_MAZE_FILE: u64 = 200_000_000;

/// Opens a text file of at most `limit` bytes, and reads it as UTF-8 with `\n` after each line.
///
/// It may really be UTF-16, begin with a byte order mark, and have any line endings. Bytes that
/// are not text become `�`, so a comment in an old encoding does no harm.
pub fn open_text(path: &Path, limit: u64) -> io::Result<impl BufRead + use<>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(too_large(limit));
    }
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(Limited {
            inner: file,
            limit,
            read: 0,
        });
    Ok(BufReader::new(Newlines {
        inner: decoded,
        after_return: false,
    }))
}

fn too_large(limit: u64) -> io::Error {
    io::Error::other(format!(
        "the file may have at most {} MB",
        limit / 1_000_000
    ))
}

/// A pipe has no size to ask for, so its bytes are counted as they come.
struct Limited<R> {
    inner: R,
    limit: u64,
    read: u64,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.inner.read(buffer)?;
        self.read += length as u64;
        if self.read > self.limit {
            return Err(too_large(self.limit));
        }
        Ok(length)
    }
}

/// Turns `\r\n`, and `\r` alone, into `\n`.
struct Newlines<R> {
    inner: R,
    after_return: bool,
}

impl<R: Read> Read for Newlines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (length, mut kept) = (self.inner.read(buffer)?, 0);
            for at in 0..length {
                let byte = buffer[at];
                if !(self.after_return && byte == b'\n') {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
                self.after_return = byte == b'\r';
            }
            // Returning 0 would mean that the file has ended.
            if kept > 0 || length == 0 {
                return Ok(kept);
            }
        }
    }
}

/// A name for a draft of `path`, in the same folder, that no other running program will choose.
pub fn draft_path(path: &Path) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    name.push(format!(".{}.draft", process::id()));
    path.with_file_name(name)
}

/// The one true name of a file, with links followed and every `..` gone. It need not exist yet.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in path::absolute(path)?.components() {
        match part {
            Component::ParentDir => drop(resolved.pop()),
            Component::Normal(name) => {
                resolved.push(name);
                resolved = resolved.canonicalize().unwrap_or(resolved);
            }
            other => resolved.push(other),
        }
    }
    Ok(resolved)
}

/// Where to save `output`, or the reason that it must not be replaced.
pub fn destination(output: &Path, input: &Path) -> Result<PathBuf, String> {
    let resolved = resolve(output).map_err(|error| error.to_string())?;
    let names_a_folder = output.to_string_lossy().ends_with(path::is_separator);
    // `/dev/stdout` may be a link to an ordinary file, which is not ours to replace.
    let is_special = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|start| output.starts_with(start));
    if names_a_folder || is_special || resolved.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(String::from(
            "it must be an ordinary file, and not a folder or a device",
        ));
    }
    if resolved
        .metadata()
        .is_ok_and(|found| found.permissions().readonly())
    {
        return Err(String::from("that file is read-only"));
    }
    if resolved.ancestors().skip(1).any(Path::is_file) {
        return Err(String::from("one of its folders is a file"));
    }
    if resolve(input).is_ok_and(|input| input == resolved) {
        return Err(String::from("that is the file that is being read"));
    }
    Ok(resolved)
}
