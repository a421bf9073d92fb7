//! What a channel's earlier games pass on to the next: its choices, and the evening's score.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Party, Setup};
use crate::config::Preferences;
use crate::games::{Finish, GameSetup, Rules, SetupRules};
use crate::ids::PlayerId;
use crate::time::Moment;

/// After a break as long as this it is another evening, with a new series.
const BETWEEN_EVENINGS: Duration = Duration::from_secs(6 * 60 * 60);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct History {
    /// One for each kind of game that the channel has played.
    last_played: Vec<LastPlayed>,
    /// The winners of each of this evening's earlier games of the present kind.
    winners: Vec<Vec<PlayerId>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct LastPlayed {
    setup: GameSetup,
    /// The server's settings at the time. A manager's later change comes before the channel's habit.
    settings: Preferences,
}

/// The evening's score.
#[derive(Debug, PartialEq, Eq)]
pub struct Series {
    pub games: usize,
    /// Each group of seated players who won the same games, and how many, leaders first.
    pub wins: Vec<(Vec<PlayerId>, usize)>,
}

impl History {
    pub fn note_beginning(&mut self, setup: &GameSetup, settings: &Preferences) {
        self.last_played.retain(|last| last.setup.kind() != setup.kind());
        self.last_played.push(LastPlayed { setup: setup.clone(), settings: settings.clone() });
    }

    pub fn forget(&mut self, player: PlayerId) {
        for winners in &mut self.winners {
            winners.retain(|&winner| winner != player);
        }
    }
}

impl Party {
    /// Whether a game has been begun in this channel, by this party or one before it.
    pub fn has_history(&self) -> bool {
        !self.history.last_played.is_empty()
    }

    /// Fills in a new `setup` from the last game of its kind here.
    pub fn remind(&self, setup: &mut Setup, settings: &Preferences) {
        for last in self.history.last_played.iter().filter(|last| last.settings == *settings) {
            setup.game.remember(&last.setup);
        }
    }

    /// Takes over the history of the party that had the channel before this one.
    pub fn follow(&mut self, earlier: &Self, now: Moment) {
        let goes_on =
            earlier.kind() == self.kind() && earlier.timers.quiet_for(now) < BETWEEN_EVENINGS;
        let mut history = earlier.history.clone();
        // A game that has no lobby has begun already.
        for LastPlayed { setup, settings } in &self.history.last_played {
            history.note_beginning(setup, settings);
        }
        history.winners = if goes_on { earlier.winners_so_far() } else { vec![] };
        self.history = history;
    }

    /// It includes this game once that is won. `None` until some game has been.
    pub fn series(&self) -> Option<Series> {
        let games = self.winners_so_far();
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for player in self.players() {
            let won: Vec<_> = games.iter().map(|winners| winners.contains(&player)).collect();
            groups.entry(Reverse(won)).or_default().push(player);
        }
        let count = |Reverse(won): Reverse<Vec<bool>>| won.into_iter().filter(|&won| won).count();
        let mut wins: Vec<_> = groups.into_iter().map(|(won, group)| (group, count(won))).collect();
        wins.sort_by_key(|&(_, wins)| Reverse(wins));
        let has_winner = wins.first().is_some_and(|&(_, wins)| wins > 0);
        has_winner.then_some(Series { games: games.len(), wins })
    }

    /// A game counts only if it has seats, and some people won it and others lost.
    fn winners_so_far(&self) -> Vec<Vec<PlayerId>> {
        let scores = self.game().map(Rules::scores).unwrap_or_default();
        let finishers = |finish| -> Vec<_> {
            let scores = scores.iter().filter(|score| score.finish == Some(finish));
            scores.map(|score| score.player).collect()
        };
        let (winners, losers) = (finishers(Finish::Won), finishers(Finish::Played));
        let counts = !self.is_open_to_all() && !winners.is_empty() && !losers.is_empty();
        self.history.winners.iter().cloned().chain(counts.then_some(winners)).collect()
    }
}
