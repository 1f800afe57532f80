//! `civbot inspect`: what a Civilization V save holds.

mod summary;

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use anstream::eprintln;
use anyhow::{Context, Result};
use civ5save::{MAX_FILE_BYTES, Part, Save};

pub enum Output {
    Summary,
    Json,
    Csv,
}

pub fn run(path: &Path, output: Output) -> Result<()> {
    // Whoever sent the file chose its name too.
    let name = harmless(&path.to_string_lossy());
    let save = read(path).with_context(|| format!("cannot read {name}"))?;
    let text = match output {
        Output::Summary => summary::lines(&save).iter().map(|line| harmless(line) + "\n").collect(),
        Output::Json => json(&save)?,
        Output::Csv => {
            for missing in save.missing.iter().filter(|missing| missing.part == Part::Series) {
                eprintln!("civbot: {missing}");
            }
            save.series_csv()
        }
    };
    match io::stdout().lock().write_all(text.as_bytes()) {
        // As after `| head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the output"),
    }
}

fn read(path: &Path) -> Result<Save> {
    // One byte past the limit is enough to be refused, however large the file is.
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(civ5save::read(&bytes)?)
}

/// JSON must escape only the first 32 control characters, but a terminal obeys more.
fn json(save: &Save) -> Result<String> {
    let mut json = String::new();
    for letter in serde_json::to_string(save)?.chars() {
        if steers_a_terminal(letter) {
            json += &format!("\\u{:04x}", u32::from(letter));
        } else {
            json.push(letter);
        }
    }
    Ok(json + "\n")
}

fn harmless(text: &str) -> String {
    text.replace(steers_a_terminal, "\u{FFFD}")
}

/// Control characters, line separators, and those that turn the direction of writing.
fn steers_a_terminal(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
