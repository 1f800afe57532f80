//! Reads an uploaded save.
