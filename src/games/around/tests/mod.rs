mod cards;
mod invariants;
mod moving;
mod people;
mod saves;
pub mod sketch;
