//! Finds out which files of an output are still what we wrote, and warns of the others.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use super::Destination;
use super::ledger::{self, EDITED, Record};
use super::stamp::Stamp;
use crate::input::files::{File, Files, slashed};
use crate::problem::{Problem, Report};

#[derive(Default)]
pub(super) struct Survey {
    /// The files that may be replaced or removed, as they are now.
    pub ours: BTreeMap<String, Stamp>,
    /// The files that were edited, and that the site is about to replace.
    pub edited: Vec<String>,
}

enum Finding {
    Ours(Stamp),
    Edited,
    /// Edited, and no longer in the site. It is its editor's now.
    Disowned,
    Foreign,
}

impl Survey {
    /// Fails if someone else's file is where one of `files` must go.
    ///
    /// It walks the folder, so neither a symlink nor an edited ledger can lead it outside.
    pub(super) fn take(destination: &Destination, files: &Files) -> Result<Self> {
        let out = destination.path();
        let record = Record::read(out)?;
        let findings = entries(out)?
            .into_par_iter()
            .map(|(path, entry)| {
                let finding = examine(&path, &entry, &record, files)
                    .with_context(|| format!("cannot read {}", entry.path().display()))?;
                Ok((path, finding))
            })
            .collect::<Result<Vec<_>>>()?;

        let report = Report::default();
        if destination.holds_another_site() {
            let message =
                "this holds a site that was built from another folder, and a build replaces it";
            report.warn(Problem::within(&destination.show(""), message));
        }

        let mut survey = Self::default();
        for (path, finding) in findings {
            let warn =
                |message: &str| report.warn(Problem::within(&destination.show(&path), message));
            match finding {
                Finding::Ours(stamp) => _ = survey.ours.insert(path, stamp),
                Finding::Edited => {
                    warn(&format!(
                        "this was edited by hand; a build replaces it, and keeps the edited file in {}",
                        destination.show(EDITED)
                    ));
                    survey.edited.push(path);
                }
                _ if is_in_the_way(&path, files) => {
                    let place = destination.show(&path);
                    bail!(
                        "{place} was not written by nimbers, and stands where the site must go; move it away"
                    );
                }
                Finding::Disowned => warn(
                    "this is no longer part of the site, but is not what nimbers wrote, so it stays",
                ),
                Finding::Foreign => {}
            }
        }
        report.conclude()?;
        Ok(survey)
    }
}

/// All but the folders, each with its path.
fn entries(out: &Path) -> Result<Vec<(String, DirEntry)>> {
    let is_private = |entry: &DirEntry| {
        entry.depth() == 1 && (entry.file_name() == ledger::FOLDER || entry.file_name() == ".git")
    };
    let mut entries = Vec::new();
    if !out.exists() {
        return Ok(entries);
    }

    let walk = WalkDir::new(out).min_depth(1).into_iter();
    for entry in walk.filter_entry(|entry| !is_private(entry)) {
        let entry = entry.with_context(|| format!("cannot read {}", out.display()))?;
        if !entry.file_type().is_dir() {
            let relative = entry.path().strip_prefix(out)?;
            let path = slashed(relative).unwrap_or_else(|| relative.to_string_lossy().into());
            entries.push((path, entry));
        }
    }
    Ok(entries)
}

fn examine(path: &str, entry: &DirEntry, record: &Record, files: &Files) -> Result<Finding> {
    let wanted = files.get(path);
    let is_listed = record.lists(path);
    if !entry.file_type().is_file() || (!is_listed && wanted.is_none()) {
        return Ok(Finding::Foreign);
    }

    let stamp = Stamp::of(&File::OnDisk(entry.path().into()))?;
    let modified = fs::metadata(entry.path())?.modified()?;
    // Whoever wrote a file, nothing is lost if it is just what the site has there.
    if record.vouches_for(path, stamp, modified)
        || wanted.map(Stamp::of).transpose()? == Some(stamp)
    {
        return Ok(Finding::Ours(stamp));
    }

    Ok(match (is_listed, wanted) {
        (true, Some(_)) => Finding::Edited,
        (true, None) => Finding::Disowned,
        (false, _) => Finding::Foreign,
    })
}

/// Whether a file at `path` would keep one of `files` from being written.
fn is_in_the_way(path: &str, files: &Files) -> bool {
    let is_inside_a_file = path
        .match_indices('/')
        .any(|(slash, _)| files.contains_key(&path[..slash]));

    let as_folder = format!("{path}/");
    let is_a_needed_folder = files
        .range(as_folder.clone()..)
        .next()
        .is_some_and(|(file, _)| file.starts_with(&as_folder));

    files.contains_key(path) || is_inside_a_file || is_a_needed_folder
}
