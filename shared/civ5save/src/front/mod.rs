//! The uncompressed start of a save: header, slot table and settings archive.

pub mod archive;
pub mod header;
pub mod table;
