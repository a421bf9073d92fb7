mod clock;
mod config;
mod deck;
mod games;
mod host;
mod ids;
mod party;
mod protocol;
mod referee;
mod store;
mod sync;
mod table;
mod time;
mod view;

fn main() {}
