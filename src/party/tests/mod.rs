//! Parties on a simulated clock. Players are numbered from 1, and 1 is the starter.

mod antics;
mod evenings;
mod lobbies;
mod properties;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

pub use antics::{Antic, evening};

use super::*;
use crate::config::{Config, Defaults, Mode};
use crate::deck::Numbered;
use crate::games::describe::Speech;
use crate::games::{Colour, Context, GameKind};
use crate::ids::{GameId, UserId};
use crate::said::Way;
use crate::time::Moment;

pub struct Group {
    pub party: Party,
    pub now: Moment,
    pub defaults: Defaults,
    rng: StdRng,
    dealer: Numbered,
}

pub fn caller(player: u64) -> Caller {
    Caller {
        id: UserId(player),
        name: format!("Player{player}"),
        is_moderator: false,
        is_manager: false,
    }
}

pub fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

impl Group {
    /// A lobby for a short game, which Red is to start.
    pub fn gather(game: GameKind, mode: Mode, players: u64) -> Self {
        let preferences = toml::from_str("length = 10").unwrap();
        let setup = Setup { game, mode, preferences, first: Some(Colour::Red), quick_start: true };
        let party = Party::open(GameId(1), &caller(1), setup, Moment(0)).unwrap();
        let defaults = Config::built_in().describe;
        let mut group = Self {
            party,
            now: Moment(0),
            defaults,
            rng: StdRng::seed_from_u64(1),
            dealer: Numbered::default(),
        };
        (2..=players).for_each(|player| drop(group.act(player, PartyAction::Join(None)).unwrap()));
        group
    }

    pub fn begun(game: GameKind, mode: Mode, players: u64) -> Self {
        let mut group = Self::gather(game, mode, players);
        group.act(1, PartyAction::Begin).unwrap();
        group
    }

    /// Red is 1 and 3, Blue is 2 and 4, and 1 is awaited.
    pub fn of_four() -> Self {
        Self::begun(GameKind::Describe, Mode::Teams, 4)
    }

    pub fn with<T>(&mut self, act: impl FnOnce(&mut Party, &mut Surroundings<'_>) -> T) -> T {
        let context = Context {
            now: self.now,
            stamped: self.now,
            rng: &mut self.rng,
            dealer: &mut self.dealer,
        };
        act(&mut self.party, &mut Surroundings { context, defaults: &self.defaults, best: None })
    }

    pub fn act(&mut self, player: u64, action: PartyAction) -> Result<Vec<PartyEvent>, Refusal> {
        let before = self.party.clone();
        let outcome =
            self.with(|party, surroundings| party.act(&caller(player), action, surroundings));
        assert!(outcome.is_ok() || self.party == before, "{outcome:?} changed the party");
        outcome
    }

    pub fn say(&mut self, player: u64, text: &str, way: Way) -> Vec<PartyEvent> {
        self.with(|party, surroundings| {
            party.hear(Speech { by: UserId(player), text, way }, &mut surroundings.context)
        })
    }

    /// One of `guessers` gives the answer: a team-mate of the describers, if there is one.
    pub fn guess(&mut self, guessers: impl Iterator<Item = UserId>) -> Vec<PartyEvent> {
        let is_team_mate = |&player: &UserId| {
            self.party
                .describe()
                .is_some_and(|game| game.roster().side_of(player) == game.side_in_play())
        };
        let guess = guessers.max_by_key(is_team_mate).zip(self.entry());
        guess.map(|(guesser, entry)| self.say(guesser.0, &entry, Way::Typed)).unwrap_or_default()
    }

    pub fn entry(&self) -> Option<String> {
        Some(self.party.describe()?.desk()?.hand.entry.text.clone())
    }

    pub fn deliver(&mut self) -> Vec<PartyEvent> {
        let card = self.party.describe().and_then(|game| game.desk()).map(|desk| desk.hand.no);
        card.map(|card| self.party.shown(card, self.now)).unwrap_or_default()
    }

    /// Goes to the next deadline or by `span`, whichever is sooner.
    pub fn tick(&mut self, span: Duration) -> Vec<PartyEvent> {
        self.now =
            self.party.deadline().into_iter().fold(self.now + span, Moment::min).max(self.now);
        self.with(|party, surroundings| party.wake(&mut surroundings.context))
    }

    pub fn wait(&mut self, span: Duration) -> Vec<PartyEvent> {
        let until = self.now + span;
        let ticks =
            std::iter::from_fn(|| (self.now < until).then(|| self.tick(until.since(self.now))));
        ticks.flatten().collect()
    }

    /// A turn in which `guesser` gets this many entries.
    pub fn turn(&mut self, guesser: u64, entries: usize) {
        self.act(self.party.awaited()[0].0, PartyAction::Go).unwrap();
        for _ in 0..entries {
            self.deliver();
            self.wait(secs(2));
            self.say(guesser, &self.entry().unwrap(), Way::Typed);
        }
        self.deliver();
        self.wait(secs(61 - 2 * entries as u64));
    }

    /// Red goes straight to FINISH and wins the final.
    pub fn win(&mut self) {
        self.turn(3, 10);
        self.turn(3, 1);
    }
}
