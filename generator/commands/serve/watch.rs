//! Waits for a site's sources to change.
//!
//! It looks again and again, by the walk that a build takes. The system's notifications follow a
//! folder and not its name, so they miss a symlink's target and a root that has been replaced.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::input::config;
use crate::input::files::{CONTENT, Folders, TEMPLATES};

const SHORTEST_PAUSE: Duration = Duration::from_millis(150);
/// A large site is looked at less often, so that watching takes about a tenth of one core.
const PAUSE_PER_LOOK: u32 = 10;
/// An editor saves a file in several steps, and this lets it finish.
const SETTLING: Duration = Duration::from_millis(60);

/// Yields once for each change, however many files go on changing.
pub(crate) struct Changes {
    folders: Folders,
    seen: u64,
}

impl Changes {
    pub(crate) fn of(folders: Folders) -> Self {
        let seen = look(&folders);
        Self { folders, seen }
    }
}

impl Iterator for Changes {
    type Item = ();

    fn next(&mut self) -> Option<()> {
        let mut pause = SHORTEST_PAUSE;
        loop {
            sleep(pause);
            let started = Instant::now();
            if look(&self.folders) != self.seen {
                break;
            }
            pause = SHORTEST_PAUSE.max(started.elapsed() * PAUSE_PER_LOOK);
        }

        sleep(SETTLING);
        self.seen = look(&self.folders);
        Some(())
    }
}

/// A number that changes whenever a source does.
fn look(folders: &Folders) -> u64 {
    let mut hasher = DefaultHasher::new();
    note_file(&folders.root.join(config::FILE), &mut hasher);

    for folder in [&CONTENT, &TEMPLATES] {
        for entry in folder.walk(folders, |_| {}) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => entry.path().hash(&mut hasher),
                Ok(entry) => note_file(entry.path(), &mut hasher),
                Err(error) => error.to_string().hash(&mut hasher),
            }
        }
    }
    hasher.finish()
}

pub(super) fn note_file(path: &Path, hasher: &mut impl Hasher) {
    let state = fs::metadata(path).ok().map(|file| {
        let dates = [file.modified().ok(), file.created().ok()];
        (file.len(), dates, file.permissions().readonly())
    });
    (path, state).hash(hasher);
}
