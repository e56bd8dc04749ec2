//! The app layer, through its commands alone.

mod accents;
mod analysis;
mod class;
mod coach;
mod deleting;
mod endings;
mod every_game;
mod gallery;
mod games;
mod journey;
mod languages;
mod layers;
mod learn;
mod mehen;
mod question_files;
mod question_sets;
mod quiz;
mod records;
mod rule_sets;
mod series;
mod settings;
mod start_position;
mod support;
mod verdicts;
