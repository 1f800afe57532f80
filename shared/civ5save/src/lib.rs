//! Reads Civilization V saves.
