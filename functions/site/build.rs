//! Compiles in every file of `assets/` and `locales/`, so that a new one needs no registering.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    for folder in ["assets", "locales"] {
        println!("cargo::rerun-if-changed={folder}");
        let mut names = names_in(Path::new(folder), "")?;
        names.sort();
        let entry = |name: &String| {
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{folder}/\", {name:?})");
            format!("({name:?}, include_str!({path}))")
        };
        let entries: Vec<_> = names.iter().map(entry).collect();
        fs::write(
            Path::new(&out).join(format!("{folder}.rs")),
            format!("&[{}]", entries.join(",")),
        )?;
    }
    Ok(())
}

fn names_in(folder: &Path, prefix: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            names.extend(names_in(&entry.path(), &format!("{name}/"))?);
        } else if [".css", ".js", ".svg", ".ftl"].iter().any(|kind| name.ends_with(kind)) {
            names.push(name);
        }
    }
    Ok(names)
}
