//! What wording about a game is written from.

use super::controls;
use super::text::{bold, list};
use crate::config::{DeckName, Defaults};
use crate::games::Rules;
use crate::ids::{ChannelId, UserId};
use crate::language::Language;
use crate::party::Party;
use crate::protocol::{Button, Delivery, Press, Stamp, Tone};
use crate::said::Said;
use crate::time::Moment;

/// Looks at a party as it stands after whatever is being told.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub language: Language,
    pub channel: ChannelId,
    pub party: &'a Party,
    pub now: Moment,
    pub defaults: &'a Defaults,
    /// The decks on offer, for a lobby.
    pub decks: &'a [DeckName],
    /// The message being heard, if that is what happened.
    pub chat: Option<&'a Said>,
    pub delivery: &'a dyn Fn(UserId) -> Delivery,
}

impl Narrator<'_> {
    /// For labels and pictures, which have no Markdown.
    pub(super) fn plain_name(&self, player: UserId) -> &str {
        self.party.name(player).unwrap_or("Someone")
    }

    pub(super) fn name(&self, player: UserId) -> String {
        bold(self.plain_name(player))
    }

    pub(super) fn names(&self, players: &[UserId]) -> String {
        list(self.language, players.iter().map(|&player| self.name(player)))
    }

    /// Refused once play has moved on.
    pub(super) fn button(&self, label: &str, tone: Tone, press: Press) -> Button {
        controls::button(label, tone, &press, Some(self.stamp()))
    }

    /// Good for the whole game.
    pub(super) fn lasting_button(&self, label: &str, tone: Tone, press: Press) -> Button {
        controls::button(label, tone, &press, Some(Stamp { step: None, ..self.stamp() }))
    }

    pub(super) fn stamp(&self) -> Stamp {
        Stamp {
            channel: self.channel,
            game: self.party.id(),
            step: self.party.game().map(Rules::step),
        }
    }
}
