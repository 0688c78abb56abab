//! Zips and tars, read one file after another.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, bail, ensure};
use flate2::bufread::MultiGzDecoder;
use time::PrimitiveDateTime;
use zip::ZipArchive;

use super::is_clutter;

/// The last ones cannot be read, but are somebody's work all the same.
const ENDINGS: [&str; 12] = [
    ".zip", ".tar.gz", ".tgz", ".tar", ".gz", ".7z", ".rar", ".tar.bz2", ".tar.xz", ".tar.zst",
    ".bz2", ".xz",
];

pub struct Entry {
    /// The names that lead to it.
    pub path: Vec<String>,
    /// In seconds since 1970.
    pub date: u64,
    pub is_link: bool,
}

pub type Visit<'a> = dyn FnMut(Entry, &mut dyn Read) -> Result<()> + 'a;

/// A file's name without the ending of an archive, if it has one.
pub fn stem(name: &str) -> &str {
    let lower = name.to_ascii_lowercase();
    let ending = ENDINGS.iter().find(|ending| lower.ends_with(*ending));
    &name[..name.len() - ending.map_or(0, |ending| ending.len())]
}

/// Visits all but the clutter. A tar cannot pass over a file without unpacking it, so it may have
/// only `room` bytes in all.
pub fn each(file: File, room: u64, visit: &mut Visit) -> Result<()> {
    let mut file = BufReader::new(file);
    match file.fill_buf()? {
        [b'P', b'K', ..] => in_zip(file, visit),
        [0x1f, 0x8b, ..] => in_tar(MultiGzDecoder::new(file).take(room), visit),
        start if start.get(257..262) == Some(b"ustar") => in_tar(file.take(room), visit),
        _ => bail!("only a zip, a tar or a tar.gz can be opened"),
    }
}

fn in_zip(file: BufReader<File>, visit: &mut Visit) -> Result<()> {
    let mut zip = ZipArchive::new(file).context("the zip is damaged")?;
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index)?;
        let (Some(path), is_link) = (path_of(&file.name()?), file.is_symlink()) else {
            continue;
        };
        ensure!(!file.encrypted(), "the zip has a password");
        let date = (file.last_modified()).and_then(|it| PrimitiveDateTime::try_from(it).ok());
        let date = date.map_or(0, |it| it.assume_utc().unix_timestamp().unsigned_abs());
        drop(file);
        let entry = Entry {
            path,
            date,
            is_link,
        };
        visit(entry, &mut zip.by_index(index)?)?;
    }
    Ok(())
}

fn in_tar(bytes: io::Take<impl Read>, visit: &mut Visit) -> Result<()> {
    let mut tar = tar::Archive::new(bytes);
    let read = tar.entries()?.try_for_each(|file| {
        let mut file = file.context("the tar is damaged")?;
        let kind = file.header().entry_type();
        let is_link = kind.is_symlink() || kind.is_hard_link();
        let path = path_of(&String::from_utf8_lossy(&file.path_bytes()));
        let Some(path) = path.filter(|_| is_link || kind.is_file()) else {
            return Ok(());
        };
        let entry = Entry {
            path,
            date: file.header().mtime().unwrap_or(0).min(u32::MAX.into()),
            is_link,
        };
        visit(entry, &mut file)
    });
    ensure!(tar.into_inner().limit() > 0, "it is too large unpacked");
    read
}

/// `None` for a folder, or for clutter. Windows PowerShell puts backslashes between the names.
/// Those that could lead out of a folder are dropped, as in `zip -r work.zip ../lessons`.
fn path_of(name: &str) -> Option<Vec<String>> {
    let names = name.split(['/', '\\']);
    let names = names.filter(|name| !name.trim_matches(['.', ' ']).is_empty());
    let path = Vec::from_iter(names.map(|name| name.replace([':', '\0'], "_")));
    (!name.ends_with(['/', '\\']) && !path.is_empty() && !is_clutter(&path)).then_some(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_read_alike_from_every_system_and_never_leads_out() {
        for path in [
            "a/b c/d.rs",
            "a\\b c\\d.rs",
            "./a//b c/d.rs",
            "../../a/b c/../d.rs",
            "/a/b c/.. /d.rs",
        ] {
            assert_eq!(path_of(path).unwrap(), ["a", "b c", "d.rs"]);
        }
        assert_eq!(path_of("C:\\a").unwrap(), ["C_", "a"]);
    }
}
