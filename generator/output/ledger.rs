//! The hidden folder that marks an output as ours: a lock, and the list of files that we wrote.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::stamp::Stamp;

pub(crate) const FOLDER: &str = ".nimbers";
const LIST: &str = "files.json";
const VERSION: u32 = 2;
/// Where a file that was edited in the output is kept when a build replaces it.
pub(super) const EDITED: &str = ".nimbers/edited";

/// By each path, what we may have written there. While a file is being replaced there are two.
pub(super) type Stamps<Path> = BTreeMap<Path, Vec<Stamp>>;

#[derive(Serialize, Deserialize)]
struct List<Files> {
    version: u32,
    files: Files,
}

/// What the last build of an output recorded.
pub(super) enum Record {
    Stamps(Stamps<String>),
    /// Version 1 has only the names. With them, the time by which all had been written.
    Names(BTreeSet<String>, SystemTime),
}

impl Record {
    pub(super) fn read(out: &Path) -> Result<Self> {
        let path = out.join(FOLDER).join(LIST);
        let unusable = || {
            format!(
                "cannot use {}; empty the output folder and build again",
                path.display()
            )
        };

        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(Self::Stamps(Stamps::new()));
            }
            read => read.with_context(unusable)?,
        };
        let list: List<serde_json::Value> =
            serde_json::from_slice(&bytes).with_context(unusable)?;

        let record = match list.version {
            1 => {
                let saved = fs::metadata(&path)?.modified()?;
                serde_json::from_value(list.files).map(|names| {
                    let written = written_by(out, &names, saved);
                    Self::Names(names, written)
                })
            }
            VERSION => serde_json::from_value(list.files).map(Self::Stamps),
            _ => bail!(
                "{} was written by a newer nimbers; upgrade, or choose another --out",
                path.display()
            ),
        };
        record.with_context(unusable)
    }

    pub(super) fn lists(&self, path: &str) -> bool {
        match self {
            Self::Stamps(stamps) => stamps.contains_key(path),
            Self::Names(names, _) => names.contains(path),
        }
    }

    /// Whether a listed file is still what we wrote.
    pub(super) fn vouches_for(&self, path: &str, stamp: Stamp, modified: SystemTime) -> bool {
        match self {
            Self::Stamps(stamps) => stamps.get(path).is_some_and(|ours| ours.contains(&stamp)),
            Self::Names(names, written) => names.contains(path) && modified <= *written,
        }
    }
}

/// A list is saved after its files. But a copy or a checkout writes them all anew in any order, and
/// shows by several files that are only just newer than the list.
fn written_by(out: &Path, names: &BTreeSet<String>, saved: SystemTime) -> SystemTime {
    const SEVERAL: usize = 4;
    let copied = saved + Duration::from_secs(60);

    let dates = names
        .iter()
        .filter_map(|name| out.join(name).metadata().ok()?.modified().ok());
    let just_newer = dates.filter(|&date| saved < date && date <= copied);
    if just_newer.count() >= SEVERAL {
        copied
    } else {
        saved
    }
}

/// Holds the lock for as long as it lives. The system lets go of it if we are killed.
pub(super) struct Ledger {
    folder: PathBuf,
    _lock: File,
}

impl Ledger {
    /// Waits for any other build of this output.
    pub(super) fn open(out: &Path) -> Result<Self> {
        let folder = out.join(FOLDER);
        let lock = lock(&folder).with_context(|| format!("cannot write in {}", out.display()))?;
        Ok(Self {
            folder,
            _lock: lock,
        })
    }

    pub(super) fn staging(&self) -> PathBuf {
        self.folder.join("staging")
    }

    pub(super) fn record(&self, files: &Stamps<&str>) -> Result<()> {
        let list = List {
            version: VERSION,
            files,
        };

        // Renamed into place, so that the list is never half written.
        let draft = self.folder.join("files.new");
        let path = self.folder.join(LIST);
        fs::write(&draft, serde_json::to_vec(&list)?)
            .and_then(|()| fs::rename(&draft, &path))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options()
        .create(true)
        .append(true)
        .open(folder.join("lock"))?;
    file.lock()?;
    Ok(file)
}
