//! `include_dir` notices changed files, but not new ones.

fn main() {
    for folder in ["content", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
