//! What wording about a game is written from.

use super::text::{bold, escape, labelled, list};
use super::{CallFacts, controls};
use crate::games::{Rules, ServerFacts};
use crate::ids::{ChannelId, PlayerId, UserId};
use crate::language::Language;
use crate::party::Party;
use crate::protocol::{Button, Delivery, Mark, Message, Press, Stamp, Ticket, Tone};
use crate::time::Moment;
use crate::wording::say;

/// Looks at a party as it stands after whatever is being told.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub language: Language,
    pub channel: ChannelId,
    pub party: &'a Party,
    pub now: Moment,
    pub server: &'a ServerFacts,
    pub delivery: &'a dyn Fn(UserId) -> Delivery,
    pub call: CallFacts<'a>,
}

impl Narrator<'_> {
    /// For labels and pictures, which have no Markdown.
    pub(super) fn plain_name(&self, player: PlayerId) -> String {
        if let PlayerId::Computer(number) = player {
            return say!(self.language, "party-computer", number = number);
        }
        self.party.name(player).map_or_else(|| say!(self.language, "party-someone"), str::to_owned)
    }

    pub(super) fn name(&self, player: PlayerId) -> String {
        bold(&self.plain_name(player))
    }

    pub(super) fn names(&self, players: &[PlayerId]) -> String {
        list(self.language, players.iter().map(|&player| self.name(player)))
    }

    /// A mention notifies only in a message that lists the same person in its `pings`.
    pub(super) fn mentions(&self, players: &[PlayerId]) -> String {
        let mention = |&player: &PlayerId| match player.user() {
            Some(user) => format!("<@{user}>"),
            None => self.name(player),
        };
        list(self.language, players.iter().map(mention))
    }

    /// A computer has no message of its own, so its guess is posted with any mark that it earned.
    pub fn computers_guess(&self, by: PlayerId, guess: &str, mark: Option<Mark>) -> String {
        let mark = mark.map(|mark| format!(" {}", mark.emoji())).unwrap_or_default();
        format!("🤖 {}{mark}", labelled(self.language, &self.name(by), &escape(guess)))
    }

    /// Names the secret in play.
    pub(super) fn ticket(&self) -> Option<Ticket> {
        Some(Ticket { game: self.party.id(), secret: self.party.secret()?.no })
    }

    /// Refused once play has moved on.
    pub(super) fn button(&self, label: &str, tone: Tone, press: Press) -> Button {
        controls::button(label, tone, &press, Some(self.stamp()))
    }

    /// Good for the whole game.
    pub(super) fn lasting_button(&self, label: &str, tone: Tone, press: Press) -> Button {
        controls::button(label, tone, &press, Some(self.lasting_stamp()))
    }

    pub(super) fn rematch_button(&self, tone: Tone) -> Button {
        self.lasting_button(&say!(self.language, "party-button-rematch"), tone, Press::Rematch)
    }

    pub(super) fn lasting_stamp(&self) -> Stamp {
        Stamp { step: None, ..self.stamp() }
    }

    /// A question, with the one button that says yes to it.
    pub(super) fn ask(&self, question: String, yes: &str, press: Press) -> Message {
        Message { rows: controls::rows([self.button(yes, Tone::Danger, press)]), ..question.into() }
    }

    pub(super) fn stamp(&self) -> Stamp {
        Stamp {
            channel: self.channel,
            game: self.party.id(),
            step: self.party.game().map(Rules::step),
        }
    }
}
