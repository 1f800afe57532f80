//! Languages, limits and looks.

mod badges;
pub mod catalogue;
mod charts;
pub mod custom_ids;
mod languages;
mod largest;
mod limits;
mod pictures;
pub mod stage;
pub mod texts;
mod tour;
mod wording;
