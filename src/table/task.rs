//! A table's life: load the game, serve it until it needs nothing more, and stop.

use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::{mpsc, oneshot};
use tracing::{error, warn};

use super::Services;
use super::change::{Cause, Failure, Game};
use crate::clock;
use crate::deck::SeenChanges;
use crate::games::describe::{Desk, Speech};
use crate::ids::{ChannelId, RequestId, UserId};
use crate::language::Language;
use crate::party::{Halt, Party, Surroundings};
use crate::protocol::{Post, Receipt, Request, TableCommand};
use crate::said::Said;
use crate::store::{self, Loaded};
use crate::time::Moment;
use crate::view::service;

const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub enum Call {
    Request(Box<Request>, TableCommand),
    Chat(Said),
    Receipt(Receipt),
    Gap {
        since: Moment,
    },
    /// The channel is gone, and its game with it.
    Close,
    /// Answered once the person is out of the saved game.
    Forget(UserId, oneshot::Sender<()>),
    /// Answered, or dropped, once a running turn has been paused.
    Shutdown(oneshot::Sender<()>),
}

/// Outlives the table, so that a panic loses no more than the call in hand.
pub struct Inbox {
    pub calls: mpsc::Receiver<Call>,
    /// The request being served, which is owed an answer.
    pub in_hand: Option<RequestId>,
}

pub(super) struct Table {
    pub services: Arc<Services>,
    pub channel: ChannelId,
    pub game: Option<Game>,
    pub rng: StdRng,
    /// The bot may not post here, so notices wait for the next request.
    pub is_muted: bool,
    /// When the front end was asked what we have missed, until it answers.
    pub catching_up: Option<Moment>,
    /// Nothing said before this has been missed.
    pub heard_until: Moment,
    /// When a change was refused for want of saving, if none has been saved since.
    pub unsaved_since: Option<Moment>,
    /// Work that could not be saved, and when to try it again.
    pub stall: Option<Stall>,
}

pub(super) struct Stall {
    retry_at: Moment,
    pub chores: Vec<Chore>,
}

/// A change that no player would know to repeat.
#[derive(Debug)]
pub(super) enum Chore {
    Restart { since: Moment },
    Receipt(Receipt),
}

/// Returns when the game is asleep or finished and the inbox is empty, or after a shutdown.
pub async fn run(
    services: Arc<Services>,
    channel: ChannelId,
    inbox: &mut Inbox,
) -> store::Result<()> {
    let mut table = Table {
        services,
        channel,
        game: None,
        rng: StdRng::from_os_rng(),
        is_muted: false,
        catching_up: None,
        heard_until: Moment::default(),
        unsaved_since: None,
        stall: None,
    };
    table.load().await?;
    loop {
        let call = match table.wake_at() {
            Some(at) => tokio::select! {
                biased;
                call = inbox.calls.recv() => call,
                () = clock::sleep_until(at) => {
                    table.wake().await;
                    continue;
                }
            },
            None if table.awaits_receipt() => inbox.calls.recv().await,
            None => inbox.calls.try_recv().ok(),
        };
        match call {
            Some(Call::Request(request, command)) => {
                inbox.in_hand = Some(request.id);
                table.serve(&request, command).await;
                inbox.in_hand = None;
            }
            Some(Call::Chat(chat)) => table.hear(&chat).await,
            Some(Call::Receipt(receipt)) => table.do_chore(Chore::Receipt(receipt)).await,
            Some(Call::Gap { since }) => table.bridge_gap(since).await,
            Some(Call::Close) => table.close().await?,
            Some(Call::Forget(person, done)) => table.forget(person, done).await,
            Some(Call::Shutdown(_done)) => return table.shut_down().await,
            None => return Ok(()),
        }
    }
}

/// Frees a channel whose game cannot be played, and keeps that game for the host to look at.
pub async fn set_aside(services: &Services, channel: ChannelId) -> store::Result<()> {
    error!(%channel, "a saved game cannot be played; moving it to unreadable_games");
    services.store.set_aside(channel).await?;
    services.post(Post::Remark(channel, service::set_aside(Language::default()).into()));
    Ok(())
}

impl Table {
    pub fn party(&self) -> Option<&Party> {
        self.game.as_ref().map(|game| &game.saved.party)
    }

    pub fn desk(&self) -> Option<&Desk> {
        self.party()?.describe()?.desk()
    }

    async fn load(&mut self) -> store::Result<()> {
        match self.services.store.load(self.channel).await? {
            Loaded::Nothing => {}
            Loaded::Unreadable => {
                set_aside(&self.services, self.channel).await?;
            }
            Loaded::Game { server, saved, saved_at } => {
                self.game = Some(Game::new(server, *saved));
                self.post_notices();
                self.do_chore(Chore::Restart { since: saved_at }).await;
            }
        }
        Ok(())
    }

    fn wake_at(&self) -> Option<Moment> {
        match &self.stall {
            Some(stall) => Some(stall.retry_at),
            None => self.party()?.deadline().filter(|_| self.catching_up.is_none()),
        }
    }

    fn awaits_receipt(&self) -> bool {
        let has_notices = self.game.as_ref().is_some_and(|game| !game.saved.notices.is_empty());
        self.catching_up.is_some() || (has_notices && !self.is_muted)
    }

    async fn wake(&mut self) {
        let unsaved_since = self.unsaved_since;
        let chores =
            self.stall.as_mut().map(|stall| std::mem::take(&mut stall.chores)).unwrap_or_default();
        for chore in chores {
            self.do_chore(chore).await;
        }
        if self.stall.as_ref().is_some_and(|stall| !stall.chores.is_empty()) {
            return;
        }
        // Nobody forfeits anything for a silence that may be the connection's.
        let heard_until = self.services.heard_until.last().max(self.heard_until);
        let forfeit_at = self.party().and_then(Party::forfeit_at);
        if forfeit_at.is_some_and(|at| heard_until < at && at <= clock::now()) {
            self.stall = None;
            return self.catch_up(heard_until);
        }
        let woken = self.change(Cause::now(), |party, Surroundings { context, .. }| {
            // Time in which nothing could count is given back.
            let halted = unsaved_since.map(|since| party.halt(Halt::Unsaved, since, context));
            Ok([halted.unwrap_or_default(), party.wake(context)].concat())
        });
        match woken.await {
            Ok(()) => (self.stall, self.unsaved_since) = (None, None),
            Err(_) => self.stall(None),
        }
    }

    /// Only an entry in play has guesses to recover. Any other wait just begins again.
    async fn bridge_gap(&mut self, since: Moment) {
        if self.desk().is_some() {
            self.catch_up(since);
        } else {
            self.do_chore(Chore::Receipt(Receipt::Missed { since, chat: vec![] })).await;
        }
    }

    async fn do_chore(&mut self, chore: Chore) {
        let outcome = match &chore {
            &Chore::Restart { since } => {
                self.change(Cause::now(), |party, surroundings| {
                    Ok(party.restart(since, &mut surroundings.context))
                })
                .await
            }
            Chore::Receipt(receipt) => self.take_receipt(receipt).await,
        };
        if outcome.is_err() {
            self.stall(Some(chore));
        }
    }

    fn stall(&mut self, chore: Option<Chore>) {
        let mut chores = match self.stall.take() {
            Some(stall) => stall.chores,
            None => {
                self.remark(service::stalled(Language::default()));
                vec![]
            }
        };
        chores.extend(chore);
        self.stall = Some(Stall { retry_at: clock::now() + RETRY_AFTER, chores });
    }

    pub async fn hear(&mut self, chat: &Said) {
        let speech = Speech { by: chat.author, text: &chat.text, way: chat.way };
        let heard = self
            .change(Cause::chat(chat), |party, surroundings| {
                Ok(party.hear(speech, &mut surroundings.context))
            })
            .await;
        if let Err(Failure::Unsaved) = heard {
            self.remark(service::cannot_save(Language::default()));
        }
    }

    async fn close(&mut self) -> store::Result<()> {
        if self.game.is_some() {
            self.services.store.remove_game(self.channel).await?;
            self.replace_game(None);
        }
        Ok(())
    }

    async fn forget(&mut self, person: UserId, done: oneshot::Sender<()>) {
        // Any of these may name them. They are with the front end already, so only a crash loses them.
        if let Some(game) = &mut self.game {
            game.saved.notices.clear();
        }
        if let Some(game) = &self.game
            && self.commit(game, &SeenChanges::default()).await.is_err()
        {
            return;
        }
        let forgotten = self.change(Cause::now(), |party, surroundings| {
            party.forget(person, &mut surroundings.context).map_err(|error| {
                warn!(%error, "cannot rewrite a saved game");
                Failure::Unsaved
            })
        });
        if forgotten.await.is_ok() {
            let _ = done.send(());
        }
    }

    /// The notice that the turn is paused is kept for the restart, when its Go will work.
    async fn shut_down(&mut self) -> store::Result<()> {
        if self.desk().is_some() {
            self.is_muted = true;
            let now = clock::now();
            let _ = self
                .change(Cause::now(), |party, surroundings| {
                    Ok(party.halt(Halt::Restart, now, &mut surroundings.context))
                })
                .await;
            self.remark(service::going_offline(Language::default()));
        }
        Ok(())
    }

    pub fn remark(&self, words: String) {
        self.services.post(Post::Remark(self.channel, words.into()));
    }
}
