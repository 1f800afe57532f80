//! Writes the sample save to standard output.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    io::stdout().write_all(&sample_save::sample())
}
