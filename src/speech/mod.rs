//! Hears guesses and clues, in English.
//!
//! A front end makes one [`Recogniser::worker`] for the process and a [`Listener`] for each game,
//! which it feeds with each speaker's audio. `streams` cuts that into utterances (`endpointer`) and
//! notes the entry that was in play for each. On a model thread, `recogniser` turns an utterance
//! into words, using the entry to settle doubt (`transcript`, `moonshine`). The words then go to
//! the referee as typed ones do. No audio and no words are stored or logged.

mod audio;
mod endpointer;
mod listener;
mod mention;
mod moonshine;
mod recogniser;
mod sounds;
mod streams;
#[cfg(test)]
mod tests;
mod transcript;
mod utterance_queue;
mod wav;

pub use audio::{Audio, SampleRate};
pub use listener::{Listener, ListenerEvent};
pub use recogniser::Recogniser;
pub use sounds::Sound;
pub use streams::InPlay;
pub use utterance_queue::{Heard, Progress};
pub use wav::read_wav;

/// What a speaker is doing with the entry in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpeakerRole {
    Guesser,
    Describer,
}
