mod deck;
mod games;
mod ids;
mod referee;
mod time;

fn main() {}
