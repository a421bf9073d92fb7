//! What players are told about being listened to.

use super::controls::{button, rows};
use super::text::clip;
use super::{Narrator, game};
use crate::games::{SetupRules, SpokenPlay};
use crate::ids::{ChannelId, PlayerId, UserId};
use crate::language::Language;
use crate::party::PartyEvent;
use crate::protocol::{Button, CallEnding, CallStage, CallTrouble, Message, Press, Tone};
use crate::speech::Sound;
use crate::wording::say;

/// Leaves room for the rest of a lobby.
const LONGEST_NAMES: usize = 250;

/// What a narrator knows about listening.
#[derive(Clone, Copy)]
pub struct CallFacts<'a> {
    /// Whether this front end can join a call at all.
    pub is_possible: bool,
    pub stage: CallStage,
    pub may_hear: &'a dyn Fn(UserId) -> bool,
}

#[cfg(test)]
impl CallFacts<'_> {
    pub const OFF: CallFacts<'static> =
        CallFacts { is_possible: true, stage: CallStage::Off, may_hear: &|_| false };
}

impl Narrator<'_> {
    /// Adds who is heard, and the button for it, to a lobby that needs them.
    pub(super) fn with_call(self, mut lobby: Message) -> Message {
        lobby.text.extend(self.lobby_call_line().map(|line| format!("\n\n{line}")));
        lobby.rows.extend(rows(self.lobby_call_button()));
        lobby
    }

    fn lobby_call_line(self) -> Option<String> {
        let language = self.language;
        let Some(call) = self.party.call().filter(|_| self.call.stage != CallStage::Off) else {
            let obstacle = self.obstacle_to_listening().filter(|_| self.expects_speech());
            return obstacle.map(|obstacle| format!("-# {obstacle}"));
        };
        let state = match self.call.stage {
            CallStage::Listening => say!(language, "call-lobby-listening", call = link(call)),
            _ => say!(language, "call-lobby-joining", call = link(call)),
        };
        Some(format!("{state} {}", self.who_is_heard()))
    }

    fn lobby_call_button(self) -> Option<Button> {
        if self.call.stage == CallStage::Off {
            let is_offered = self.expects_speech() && self.obstacle_to_listening().is_none();
            is_offered.then(|| self.listen_button())
        } else {
            Some(consent_button(self.language, true))
        }
    }

    pub fn call_joined(self, call: ChannelId) -> Message {
        let language = self.language;
        let stop = say!(language, "call-button-stop");
        let stop = self.lasting_button(&stop, Tone::Plain, Press::StopListening);
        let mut text = say!(language, "call-joined", call = link(call));
        // A lobby says this itself, and keeps it up to date.
        if self.party.game().is_some() {
            text = format!("{text}\n{}", self.who_is_heard());
        }
        Message { rows: rows([consent_button(language, true), stop]), ..text.into() }
    }

    pub fn call_back(self) -> Message {
        say!(self.language, "call-back").into()
    }

    pub fn call_trouble(self, trouble: CallTrouble) -> Message {
        Message::from(match trouble {
            CallTrouble::Dropped => say!(self.language, "call-dropped"),
            CallTrouble::Behind => say!(self.language, "call-behind"),
            CallTrouble::MayNotSpeak => say!(self.language, "call-may-not-speak"),
            CallTrouble::Deafened => say!(self.language, "call-deafened"),
        })
    }

    pub fn call_ended(self, call: ChannelId, ending: CallEnding) -> Message {
        let (language, call) = (self.language, link(call));
        self.with_way_back(match ending {
            CallEnding::Empty => say!(language, "call-empty", call = call),
            CallEnding::Removed => say!(language, "call-removed", call = call),
            CallEnding::CannotJoin => say!(language, "call-cannot-join", call = call),
            CallEnding::Busy(other) => busy(language, other),
            CallEnding::NoModel => say!(language, "call-no-model"),
        })
    }

    pub fn call_stopped(self, by: PlayerId) -> Message {
        self.with_way_back(say!(self.language, "call-stopped", player = self.name(by)))
    }

    /// One sound stands for all the events of an input, since several at once would be noise.
    pub fn sound(self, events: &[PartyEvent]) -> Option<Sound> {
        let game = self.party.game()?;
        let sounds: Vec<_> = (events.iter())
            .filter_map(|event| match event {
                PartyEvent::Game(event) => game::sound(game, event),
                _ => None,
            })
            .collect();
        let by_rank = [Sound::RightAnswer, Sound::Time, Sound::Start, Sound::TenSeconds];
        by_rank.into_iter().find(|sound| sounds.contains(sound))
    }

    fn expects_speech(self) -> bool {
        self.spoken_play() == SpokenPlay::Expected
    }

    fn spoken_play(self) -> SpokenPlay {
        self.party.lobby().setup().game.spoken_play(self.server)
    }

    /// Why this game cannot be listened to in any call, if it cannot.
    pub fn obstacle_to_listening(self) -> Option<String> {
        let language = self.language;
        if self.spoken_play() == SpokenPlay::Never {
            Some(say!(language, "call-nothing-to-hear"))
        } else if !language.is_english() || !self.server.deck.is_english {
            Some(say!(language, "call-english-only"))
        } else {
            (!self.call.is_possible).then(|| say!(language, "call-not-built"))
        }
    }

    fn who_is_heard(self) -> String {
        let language = self.language;
        let (heard, unheard): (Vec<_>, Vec<_>) = (self.party.players().into_iter())
            .partition(|player| player.user().is_some_and(self.call.may_hear));
        match (heard.is_empty(), unheard.is_empty()) {
            (true, _) => say!(language, "call-hears-nobody"),
            (_, true) => say!(language, "call-hears-everybody"),
            _ => {
                say!(language, "call-hears-some", heard = clip(&self.names(&heard), LONGEST_NAMES))
            }
        }
    }

    fn with_way_back(self, text: String) -> Message {
        Message { rows: rows([self.listen_button()]), ..text.into() }
    }

    fn listen_button(self) -> Button {
        let label = say!(self.language, "call-button-listen");
        self.lasting_button(&label, Tone::Primary, Press::ListenInCall)
    }
}

/// The answer to `/listen`, with the button that changes it.
pub fn consent(language: Language, has_agreed: bool) -> Message {
    let text = if has_agreed {
        say!(language, "call-consent-on")
    } else {
        say!(language, "call-consent-off")
    };
    Message { rows: rows([consent_button(language, !has_agreed)]), ..text.into() }
}

pub fn join_first(language: Language) -> String {
    say!(language, "call-join-first")
}

pub fn not_listening(language: Language) -> String {
    say!(language, "call-not-listening")
}

pub fn busy(language: Language, other: ChannelId) -> String {
    say!(language, "call-busy", channel = link(other))
}

fn consent_button(language: Language, agrees: bool) -> Button {
    let (label, tone) = if agrees {
        (say!(language, "call-button-listen-to-me"), Tone::Primary)
    } else {
        (say!(language, "call-button-not-to-me"), Tone::Plain)
    };
    button(&label, tone, &Press::ListenToMe(agrees), None)
}

fn link(channel: ChannelId) -> String {
    format!("<#{channel}>")
}
