//! Takes the place of `media.rs` in a build without the `voice` feature, where no call is joined.

use super::call::Credentials;
use crate::call_listener::CallListener;
use crate::speech::Sound;

pub const JOINS_CALLS: bool = false;

pub struct Media;

pub enum Arrival {}

pub enum MediaEvent {
    Connected,
    Lost(String),
    Audio(Arrival),
}

impl Media {
    pub fn connect(_: Credentials) -> Self {
        Self
    }

    pub async fn next(&mut self) -> MediaEvent {
        MediaEvent::Lost("this build has no `voice` feature".to_owned())
    }

    pub fn decode(&mut self, arrival: Arrival, _: &mut CallListener) {
        match arrival {}
    }

    pub fn play(&self, _: Sound) {}
}
