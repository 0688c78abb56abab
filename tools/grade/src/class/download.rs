//! What the teacher has, as a list of the names at its top: from a folder, or from an archive.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use ludus::system::files::is_dropping;
use ludus::system::scratch;
use tempfile::TempDir;

use super::sites::Label;
use super::{Upload, export};
use crate::submission::{archive, is_clutter};
use crate::syllabus::Syllabus;

const LARGEST_GIGABYTES: u64 = 20;

/// A file or a folder at the top.
pub struct Item {
    pub name: String,
    pub is_folder: bool,
    /// Itself, or else each file in it.
    pub files: Vec<Upload>,
}

/// Also gives the folder into which an archive was unpacked.
pub fn open(path: &Path, syllabus: &Syllabus) -> Result<(Vec<Item>, Option<TempDir>)> {
    let mut unpacked = None;
    let mut open = |path: &Path| -> Result<Vec<Item>> {
        if path.is_dir() {
            return listed(path);
        }
        scratch::make_folder(&syllabus.scratch())?;
        let folder = unpacked.insert(tempfile::tempdir_in(syllabus.scratch())?);
        Ok(by_first_name(unpack(path, folder.path())?))
    };
    let mut items = open(path)?;
    // A download may be wrapped in a folder, or be all that a folder holds.
    let mut is_packed = !path.is_dir();
    while let [only] = &items[..]
        && !Label::is_from_a_site(only)
    {
        let inner = match &only.files[..] {
            _ if is_packed && only.is_folder => by_first_name(only.files.clone()),
            [file] if !is_packed && !file.place.is_symlink() => match open(&file.place) {
                Ok(inner) => inner,
                Err(_) => break,
            },
            _ => break,
        };
        let is_class = if is_packed {
            !is_one_students(&inner, syllabus)
        } else {
            is_from_a_site(&inner) || matches!(&inner[..], [it] if it.name.ends_with("_export"))
        };
        if !is_class {
            break;
        }
        is_packed |= !only.is_folder;
        items = inner;
    }
    Ok((items, unpacked))
}

fn is_from_a_site(items: &[Item]) -> bool {
    (items.iter()).any(|item| item.name == export::LIST || Label::is_from_a_site(item))
}

/// Whether these are a lesson's files, some lessons, or the folder that holds those.
pub fn is_one_students(items: &[Item], syllabus: &Syllabus) -> bool {
    let is_lesson = |name: &str| syllabus.named(name).is_some();
    items.iter().any(|item| match item.name.as_str() {
        "Cargo.toml" | "src" => true,
        "lessons" => item.files.iter().any(|file| match file.path.first() {
            Some(name) => is_lesson(name),
            None => listed(&file.place).is_ok_and(|all| all.iter().any(|it| is_lesson(&it.name))),
        }),
        name => is_lesson(name),
    })
}

fn listed(folder: &Path) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        items.push(Item {
            name: entry.file_name().display().to_string(),
            is_folder: !entry.file_type()?.is_file(),
            files: vec![Upload {
                path: Vec::new(),
                place: entry.path(),
                stamp: 0,
            }],
        });
    }
    Ok(without_clutter(items))
}

fn by_first_name(files: Vec<Upload>) -> Vec<Item> {
    let mut items = BTreeMap::<_, Vec<_>>::new();
    for mut file in files {
        let name = file.path.remove(0);
        let key = (name, !file.path.is_empty());
        items.entry(key).or_default().push(file);
    }
    let items = items.into_iter().map(|((name, is_folder), files)| Item {
        name,
        is_folder,
        files,
    });
    without_clutter(items.collect())
}

fn without_clutter(mut items: Vec<Item>) -> Vec<Item> {
    items.retain(
        |Item {
             name, is_folder, ..
         }| {
            !is_clutter(&[name]) && !name.starts_with('.') && (*is_folder || !is_dropping(name))
        },
    );
    items
}

/// Each file gets a number for its name, so that no name in the archive is ever used as a path.
fn unpack(packed: &Path, folder: &Path) -> Result<Vec<Upload>> {
    let (mut files, mut room) = (Vec::new(), LARGEST_GIGABYTES << 30);
    archive::each(File::open(packed)?, room, &mut |entry, contents| {
        let place = folder.join(files.len().to_string());
        if !entry.is_link {
            let mut file = File::create(&place)?;
            room -= io::copy(&mut contents.take(room), &mut file)?;
            ensure!(room > 0, "it is over {LARGEST_GIGABYTES} GB unpacked");
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(entry.date))?;
        }
        files.push(Upload {
            path: entry.path,
            place,
            stamp: 0,
        });
        Ok(())
    })?;
    Ok(files)
}
