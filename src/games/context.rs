//! Everything that a game may draw on from outside itself.

use rand::RngCore;

use super::{AcceptedAnswer, Bests};
use crate::config::{DeckName, Defaults, Preferences};
use crate::deck::{Deal, DeckFacts};
use crate::time::Moment;

pub struct Context<'a> {
    pub now: Moment,
    /// When the player acted, by the front end's stamp. It is never later than `now`.
    pub stamped: Moment,
    pub rng: &'a mut dyn RngCore,
    pub dealer: &'a mut dyn Deal,
    pub server: &'a ServerFacts,
}

impl Context<'_> {
    /// The same context, for something that a player did at `stamped`.
    pub fn stamped_at(&mut self, stamped: Moment) -> Context<'_> {
        Context {
            now: self.now,
            stamped: stamped.min(self.now),
            rng: &mut *self.rng,
            dealer: &mut *self.dealer,
            server: self.server,
        }
    }
}

/// What setting a game up needs to know about its server. It is not refreshed during play.
#[derive(Clone, Debug)]
pub struct ServerFacts {
    pub defaults: Defaults,
    pub settings: Preferences,
    pub decks: Vec<DeckName>,
    pub bests: Bests,
    pub accepted_answers: Vec<AcceptedAnswer>,
    /// The deck that the game has chosen.
    pub deck: DeckFacts,
    /// The model with which computers guess was tried for, and could not be had.
    pub lacks_model: bool,
}

impl ServerFacts {
    /// A server of which nothing is known yet.
    pub fn new(defaults: Defaults) -> Self {
        let (settings, decks, bests, deck, accepted_answers) = Default::default();
        Self { defaults, settings, decks, bests, deck, accepted_answers, lacks_model: false }
    }

    #[cfg(test)]
    pub fn built_in() -> &'static Self {
        static FACTS: std::sync::LazyLock<ServerFacts> = std::sync::LazyLock::new(|| ServerFacts {
            decks: vec![DeckName::standard()],
            deck: DeckFacts::with_clues(),
            ..ServerFacts::new(crate::config::Config::built_in().describe)
        });
        &FACTS
    }
}
