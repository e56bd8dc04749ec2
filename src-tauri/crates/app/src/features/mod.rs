//! What the app does beside playing. `house_rules`, `quiz`, `teaching` and the coach's puzzles are Senet's alone; the
//! rest serve every game in the list.

pub mod backup;
pub mod class;
pub mod coach;
pub mod gallery;
pub mod history;
pub mod house_rules;
pub mod journey;
pub mod language;
pub mod learn;
pub mod quiz;
pub mod saved;
pub mod settings;
pub mod start;
pub mod teaching;
pub mod upkeep;
