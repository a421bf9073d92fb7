//! Games played in a voice call. Most need the speech model and espeak-ng, and keep real time, so
//! they are best run one at a time. A change of keys takes an unoptimised stand-in seconds, so it
//! has more than one thread.

mod joining;
mod whole_game;

use crate::harness::{Evening, Player, soon};
use crate::standin::Options;
use crate::standin::voice::{Speech, VoiceChannel};

/// The pitch of each sound's last note.
const START: f32 = 784.0;
const RIGHT_ANSWER: f32 = 1568.0;
const TEN_SECONDS: f32 = 880.0;
const TIME: f32 = 174.6;

impl Evening {
    async fn with_call() -> (Self, VoiceChannel) {
        let mut evening = Self::prepare(Options::default()).await;
        evening.bot.prepare_to_listen();
        evening.bot.start().await;
        let call = evening.open_call("lounge").await;
        (evening, call)
    }

    async fn open_call(&self, name: &str) -> VoiceChannel {
        VoiceChannel::open(&self.discord, self.server, name).await
    }

    async fn until_bot_is_in(&self, call: Option<&VoiceChannel>) {
        let id = call.map(|call| call.id);
        self.until("the bot to change calls", |it| it.call_of(self.server, it.bot) == id).await;
        if let Some(call) = call {
            soon("the bot to have the keys", call.until_bot_has_keys()).await;
        }
    }
}

impl Player {
    /// The speech is made at once, so that making it holds up nobody who talks at the same time.
    fn says_aloud(&self, call: &VoiceChannel, words: &str) -> impl Future<Output = ()> {
        let speech = Speech::of(words);
        async move {
            call.say(self.id, &speech).await;
        }
    }
}

async fn hears(call: &VoiceChannel, note: f32) {
    soon(&format!("a sound at {note} Hz"), call.until_bot_plays(note)).await;
}
