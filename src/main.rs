mod config;
mod deck;
mod games;
mod ids;
mod party;
mod protocol;
mod referee;
mod time;
mod view;

fn main() {}
