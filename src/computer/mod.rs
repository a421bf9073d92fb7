//! Computer players, as clients of a table.
//!
//! Each [`client`] is shown the view of its seat, hears what is said in the open, and answers with
//! the same things that a person sends. It has no other way into the game. Its guesses are worked
//! out on the guesser's thread.

mod client;
mod describing;
mod guessing;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::future::pending;

use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use tracing::warn;

use crate::clock;
use crate::deck::DrawSource;
use crate::games::{Move, Overheard, SeatView, SecretNo};
use crate::guesser::Guesser;
use crate::ids::PlayerId;
use crate::models::Unavailable;
use crate::time::Moment;
pub use client::Act;
use client::{Client, Intent};

/// The computers at one table.
pub struct Computers {
    guesser: Guesser,
    clients: BTreeMap<PlayerId, Client>,
    asked: FuturesUnordered<BoxFuture<'static, Result<GuesserReply, Unavailable>>>,
    lacks_model: bool,
}

/// What a table hears from its computers.
#[derive(Clone, Debug)]
pub enum ComputerReport {
    Act(PlayerId, Act),
    /// The guesser's model cannot be had.
    NoModel,
}

enum GuesserReply {
    Prepared,
    Guesses(PlayerId, SecretNo, Vec<String>),
}

impl Computers {
    /// This costs nothing until a computer has a seat.
    pub fn new(guesser: Guesser) -> Self {
        let (clients, asked) = Default::default();
        Self { guesser, clients, asked, lacks_model: false }
    }

    pub fn lacks_model(&self) -> bool {
        self.lacks_model
    }

    /// Has the model loaded, and these decks read, before the first guess is needed.
    pub fn prepare(&mut self, decks: DrawSource) {
        let prepared = self.guesser.prepare(decks);
        self.asked.push(async { prepared.await.map(|()| GuesserReply::Prepared) }.boxed());
    }

    /// Shows each computer its seat, and then what has been said. One with no view has nothing to do.
    pub fn show(
        &mut self,
        views: Vec<(PlayerId, SeatView<Move>)>,
        heard: &[Overheard],
        now: Moment,
    ) {
        let mut clients = std::mem::take(&mut self.clients);
        for (order, (player, view)) in (0..).zip(views) {
            let mut client = clients.remove(&player).unwrap_or_else(|| Client::new(order));
            client.see(view, now);
            heard.iter().for_each(|heard| client.hear(heard, now));
            self.clients.insert(player, client);
        }
    }

    /// Waits for a computer to do something, perhaps for ever. Cancelling it loses nothing.
    pub async fn next(&mut self, decks: &DrawSource) -> ComputerReport {
        loop {
            let due = self.clients.iter().filter_map(|(&id, it)| Some((it.deadline()?, id))).min();
            let turn = async {
                let Some((deadline, player)) = due else { return pending().await };
                clock::sleep_until(deadline).await;
                player
            };
            let report = tokio::select! {
                Some(reply) = self.asked.next() => self.take_reply(reply),
                player = turn => self.wake(player, decks),
            };
            if let Some(report) = report {
                return report;
            }
        }
    }

    fn wake(&mut self, player: PlayerId, decks: &DrawSource) -> Option<ComputerReport> {
        match self.clients.get_mut(&player)?.wake(clock::now())? {
            Intent::Act(act) => Some(ComputerReport::Act(player, act)),
            Intent::Ask(secret, known) => {
                let guesses = self.guesser.guess(decks.clone(), known).map(move |guesses| {
                    match guesses {
                        // It misses one guess, and asks again at the next.
                        Err(Unavailable::Behind) => {
                            Ok(GuesserReply::Guesses(player, secret, vec![]))
                        }
                        guesses => Ok(GuesserReply::Guesses(player, secret, guesses?)),
                    }
                });
                self.asked.push(guesses.boxed());
                None
            }
        }
    }

    fn take_reply(&mut self, reply: Result<GuesserReply, Unavailable>) -> Option<ComputerReport> {
        match reply {
            Ok(GuesserReply::Guesses(player, secret, guesses)) => {
                let act = self.clients.get_mut(&player)?.choose(secret, guesses, clock::now())?;
                Some(ComputerReport::Act(player, act))
            }
            Ok(GuesserReply::Prepared) => {
                self.lacks_model = false;
                None
            }
            Err(Unavailable::Behind) => None,
            Err(Unavailable::Failed(error)) => {
                warn!(error, "the computer cannot guess; `parlour models` fetches its model");
                self.lacks_model = true;
                Some(ComputerReport::NoModel)
            }
        }
    }
}
