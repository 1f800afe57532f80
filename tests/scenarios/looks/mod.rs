//! Languages, limits and looks.

mod badges;
pub mod catalogue;
mod charts;
mod custom_ids;
mod languages;
mod largest;
mod limits;
mod pictures;
mod stage;
mod texts;
mod tour;
mod wording;
