//! Given: from a file's name to its text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::Error;

/// The most bytes that a transcript may have. A whole game needs 120.
pub const LARGEST_FILE: usize = 1_000_000;

/// Opens a file. The name `-` means standard input.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else {
        Ok(Box::new(File::open(path)?))
    }
}

/// Reads UTF-8, or the UTF-16 that Windows programs save. It never reads far past the limit.
pub fn read_text(input: &mut dyn Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    input
        .take(LARGEST_FILE as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > LARGEST_FILE {
        return Err(Error::TooLarge);
    }
    // `decode` follows the byte order mark, if the file starts with one.
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    if text.contains('\0') {
        let why =
            "it is not text. A game from a database, such as a .wtb file, must be exported first";
        return Err(io::Error::new(io::ErrorKind::InvalidData, why).into());
    }
    Ok(text.into_owned())
}
