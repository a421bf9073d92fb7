//! End-to-end tests: the real binary, played through a stand-in for Discord.
//!
//! Most of their time goes on waiting for five-second turns, so they run best many at once.

#![cfg(test)]

mod harness;
mod help;
mod hosting;
mod practice;
mod standin;

mod around;
mod computer;
mod corrections;
mod decks;
mod describe;
mod entries;
mod faults;
mod languages;
mod live_card;
mod lobby;
mod modes;
mod party_rules;
mod people;
mod quickfire;
mod records;
mod refusals;
mod restarts;
mod servers;
mod startup;
mod strictness;
mod taps;
mod upgrades;
#[cfg(feature = "voice")]
mod voice;
