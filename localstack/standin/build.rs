//! `include_dir!` cannot tell Cargo that a new file in the folder calls for a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
