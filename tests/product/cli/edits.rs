//! What people do to the output between builds, and what they point `--out` at.

use std::fs;
use std::os::unix::fs::symlink;
use std::time::{Duration, SystemTime};

use nimbers_testkit::{Project, snapshot};

fn with_notes() -> Project {
    let project = Project::of(&[("content/index.md", "Home"), ("content/notes.txt", "ours")]);
    project.succeeds(&["build"]);
    project
}

#[test]
fn a_leftover_goes_only_if_it_is_still_what_was_written() {
    let project = with_notes();
    fs::remove_file(project.path("content/notes.txt")).unwrap();
    project.write("dist/site/notes.txt", "mine");

    assert!(
        project
            .succeeds(&["build"])
            .err
            .contains("notes.txt: this is no longer part")
    );
    assert_eq!(project.succeeds(&["build"]).err, "");
    assert_eq!(project.built("notes.txt"), "mine");
}

#[test]
fn a_hand_edit_is_warned_of_and_kept_aside() {
    let project = with_notes();
    project.write("dist/site/notes.txt", "edit");

    let warning = "notes.txt: this was edited by hand";
    assert!(project.succeeds(&["check"]).err.contains(warning));
    assert_eq!(project.built("notes.txt"), "edit");

    assert!(project.succeeds(&["build"]).err.contains(warning));
    assert_eq!(project.built("notes.txt"), "ours");
    assert_eq!(project.built(".nimbers/edited/notes.txt"), "edit");

    project.write("dist/site/notes.txt", "another");
    project.succeeds(&["build"]);
    let kept =
        ["", ".2"].map(|number| project.built(&format!(".nimbers/edited/notes.txt{number}")));
    assert_eq!(kept, ["edit", "another"]);

    project.write("content/notes.txt", "newer");
    assert_eq!(project.succeeds(&["build"]).err, "");
}

#[test]
fn another_sites_output_is_warned_of_once() {
    let project = Project::of(&[("a/content/index.md", "A"), ("b/content/index.md", "B")]);
    let build = |root| {
        project
            .succeeds(&["build", "--root", root, "--out", "out"])
            .err
    };

    assert_eq!([build("a"), build("./a/")], ["", ""]);
    assert!(build("b").contains("built from another folder"));
    assert_eq!(build("b"), "");
}

/// An output as version 0.1.0 left it, with two files that the site no longer has.
fn with_version_1_ledger() -> (Project, Vec<String>) {
    let project = with_notes();
    project.write("dist/site/old/index.html", "ours");
    project.write("dist/site/theirs.txt", "mine");

    let mut names: Vec<_> = snapshot(&project.site()).into_keys().collect();
    names.retain(|name| !name.starts_with(".nimbers"));
    let ledger = serde_json::json!({"version": 1, "files": names});
    project.write("dist/site/.nimbers/files.json", ledger.to_string());
    (project, names)
}

fn touch(project: &Project, path: &str) {
    let file = fs::File::options()
        .write(true)
        .open(project.site().join(path));
    let later = SystemTime::now() + Duration::from_secs(2);
    file.unwrap().set_modified(later).unwrap();
}

#[test]
fn a_copy_of_a_version_1_output_is_still_ours() {
    let (project, names) = with_version_1_ledger();
    names.iter().for_each(|name| touch(&project, name));

    assert_eq!(project.succeeds(&["build"]).err, "");
    assert!(!project.site().join("old").exists());
}

#[test]
fn a_version_1_ledger_vouches_for_the_files_that_are_no_newer_than_it() {
    let (project, _) = with_version_1_ledger();
    touch(&project, "theirs.txt");
    project.write("content/notes.txt", "newer");

    let warnings = project.succeeds(&["build"]).err;
    assert!(
        warnings.contains("theirs.txt") && warnings.lines().count() == 1,
        "{warnings}"
    );
    assert_eq!(
        ["notes.txt", "theirs.txt"].map(|path| project.built(path)),
        ["newer", "mine"]
    );
    assert!(!project.site().join("old").exists());
    assert!(
        project
            .built(".nimbers/files.json")
            .starts_with("{\"version\":2,")
    );
}

#[test]
fn an_output_that_is_only_prepared_counts_as_empty() {
    let project = Project::of(&[
        ("content/.nojekyll", ""),
        ("out/.nojekyll", ""),
        ("out/.git/HEAD", "mine"),
        ("out/.DS_Store", "mine"),
        ("home/.bashrc", "mine"),
    ]);
    assert_eq!(project.succeeds(&["build", "--out", "out"]).err, "");

    let out = snapshot(&project.path("out"));
    assert_eq!([&out[".git/HEAD"], &out[".DS_Store"]], [b"mine"; 2]);
    assert!(
        project
            .fails(&["build", "--out", "home"])
            .contains(".bashrc")
    );
}

#[test]
fn an_output_reached_through_a_symlink_does_not_copy_itself() {
    for target in ["../dist", "../dist/site"] {
        let project = with_notes();
        let before = snapshot(&project.site());
        symlink(target, project.path("content/link")).unwrap();

        assert!(
            project
                .succeeds(&["build"])
                .err
                .contains("leads here into the output")
        );
        assert!(snapshot(&project.site()) == before, "{target}");
    }
}
