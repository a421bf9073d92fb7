//! Parties on a simulated clock. Players are numbered from 1, and 1 is the starter.

mod computers;
mod evenings;
mod history;
mod lobbies;
mod open_games;
mod properties;
mod random_play;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

pub use random_play::{RandomStep, evening};

use super::*;
use crate::config::Mode;
use crate::deck::Numbered;
use crate::games::describe::{self, Describe};
use crate::games::{
    Colour, Context, Game, GameKind, GameSetup, SeatView, ServerFacts, SetupChange, around,
    quickfire,
};
use crate::ids::{GameId, PlayerId, UserId, person};
use crate::said::{Said, Way};
use crate::time::Moment;

pub struct Group {
    pub party: Party,
    pub now: Moment,
    /// How long before `now` the players' actions are stamped.
    lag: Duration,
    rng: StdRng,
    dealer: Numbered,
    pub server: ServerFacts,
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

pub fn option(change: describe::SetupChange) -> LobbyChange {
    LobbyChange::Game(SetupChange::Describe(change))
}

/// A short game, which Red is to start.
pub fn setup(game: GameKind, mode: Mode) -> Setup {
    let preferences = toml::from_str("length = 10").unwrap();
    let game = match game {
        GameKind::Describe => GameSetup::Describe(describe::Setup { mode, preferences }),
        GameKind::Around => GameSetup::Around(around::Setup { quick_start: true }),
        GameKind::Quickfire => GameSetup::Quickfire(quickfire::Setup::default()),
    };
    Setup { first: Some(Colour::Red), ..game.into() }
}

impl Group {
    /// A lobby with this many players in it or, if the game has none, the game as it begins.
    pub fn gather(game: GameKind, mode: Mode, players: u64) -> Self {
        let mut group = Self {
            party: Party::open(GameId(1), &caller(1), setup(game, mode), Moment(0)).unwrap(),
            now: Moment(0),
            lag: Duration::ZERO,
            rng: StdRng::seed_from_u64(1),
            dealer: Numbered::default(),
            server: ServerFacts::built_in().clone(),
        };
        if group.party.is_open_to_all() {
            group.act(1, PartyAction::Begin).unwrap();
            (2..=players).for_each(|player| drop(group.say(player, "walrus", Way::Typed)));
            return group;
        }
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

    pub fn describe(&self) -> Option<&Describe> {
        if let Some(Game::Describe(game)) = self.party.game() { Some(game) } else { None }
    }

    pub fn with<T>(&mut self, act: impl FnOnce(&mut Party, &mut Context<'_>) -> T) -> T {
        let Self { party, now, lag, rng, dealer, server } = self;
        act(party, &mut Context { now: *now, stamped: *now - *lag, rng, dealer, server })
    }

    pub fn act(&mut self, player: u64, action: PartyAction) -> Result<Vec<PartyEvent>, Refusal> {
        let before = self.party.clone();
        let outcome = self.with(|party, context| party.act(&caller(player), action, context));
        assert!(outcome.is_ok() || self.party == before, "{outcome:?} changed the party");
        outcome
    }

    pub fn say(&mut self, player: u64, text: &str, way: Way) -> Vec<PartyEvent> {
        let said = Said::by(player, text, way, self.now - self.lag);
        self.with(|party, context| party.hear(&said, context))
    }

    /// One of `guessers` gives the answer: a team-mate of the describers, if there is one.
    pub fn guess(&mut self, guessers: impl Iterator<Item = PlayerId>) -> Vec<PartyEvent> {
        let is_team_mate = |&player: &PlayerId| {
            self.describe().is_some_and(|game| game.roster().side_of(player) == game.side_in_play())
        };
        let guess = guessers.max_by_key(is_team_mate).zip(self.entry());
        let Some((author, entry)) = guess else { return vec![] };
        let said =
            Said { author, ..Said::by(author.number(), &entry, Way::Typed, self.now - self.lag) };
        self.with(|party, context| party.hear(&said, context))
    }

    /// Makes the move that play is waiting for from a computer, if there is one.
    pub fn move_computer(&mut self) -> Option<Vec<PartyEvent>> {
        let (computer, play) = self.party.computer_views().into_iter().find_map(|(id, view)| {
            if let SeatView::ToMove { play, .. } = view { Some((id, play)) } else { None }
        })?;
        let before = self.party.clone();
        let events = self.with(|party, context| party.play_for_computer(computer, play, context));
        assert_ne!(self.party, before, "{play:?} was refused");
        Some(events)
    }

    pub fn entry(&self) -> Option<String> {
        match self.party.game()? {
            Game::Describe(game) => Some(game.hand()?.card.entry.text.clone()),
            Game::Quickfire(game) => Some(game.question()?.answer().to_owned()),
            Game::Around(_) => None,
        }
    }

    pub fn deliver(&mut self) -> Vec<PartyEvent> {
        let secret = self.party.secret().map(|secret| secret.no);
        secret.map(|secret| self.party.secret_shown(secret, self.now)).unwrap_or_default()
    }

    /// Goes to the next deadline or by `span`, whichever is sooner.
    pub fn tick(&mut self, span: Duration) -> Vec<PartyEvent> {
        self.now =
            self.party.deadline().into_iter().fold(self.now + span, Moment::min).max(self.now);
        self.with(|party, context| party.wake(context))
    }

    pub fn wait(&mut self, span: Duration) -> Vec<PartyEvent> {
        let until = self.now + span;
        let ticks =
            std::iter::from_fn(|| (self.now < until).then(|| self.tick(until.since(self.now))));
        ticks.flatten().collect()
    }

    /// A turn in which `guesser` gets this many entries.
    pub fn turn(&mut self, guesser: u64, entries: usize) {
        self.act(self.party.awaited()[0].number(), PartyAction::Go).unwrap();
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
