mod config;
mod deck;
mod games;
mod ids;
mod referee;
mod time;
mod view;

fn main() {}
