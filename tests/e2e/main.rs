//! End-to-end tests: the real binary, played through a stand-in for Discord.

#![cfg(test)]

mod harness;
mod standin;
mod strictness;
