//! The tables that are awake, each under a supervisor that outlives its panics.

use std::collections::{HashMap, HashSet};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures::FutureExt;
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};
use tracing::error;

use crate::clock;
use crate::ids::ChannelId;
use crate::language::Language;
use crate::table::{self, Inbox, InboxItem, Services, TableInput};
use crate::time::Moment;
use crate::view::service;

const INBOX_SIZE: usize = 512;
/// A game that panics this often in one waking is set aside rather than loaded again.
const MOST_PANICS: u32 = 3;

pub struct Tables {
    services: Arc<Services>,
    awake: Mutex<HashMap<ChannelId, mpsc::Sender<InboxItem>>>,
    is_closing: AtomicBool,
}

impl Tables {
    pub fn new(services: Arc<Services>) -> Self {
        Self { services, awake: Mutex::default(), is_closing: AtomicBool::new(false) }
    }

    /// Wakes the channel's table if need be.
    pub fn deliver(self: &Arc<Self>, channel: ChannelId, item: InboxItem) {
        self.wake(channel);
        self.deliver_if_awake(channel, item);
    }

    pub fn send(self: &Arc<Self>, channel: ChannelId, input: TableInput) {
        self.deliver(channel, InboxItem::Input(input));
    }

    pub fn send_if_awake(&self, channel: ChannelId, input: TableInput) {
        self.deliver_if_awake(channel, InboxItem::Input(input));
    }

    /// As an inbox fills, chat is shed first and then requests, so there is always room for receipts.
    fn deliver_if_awake(&self, channel: ChannelId, item: InboxItem) {
        let reserve = match item {
            InboxItem::Input(TableInput::Said(_)) => INBOX_SIZE / 2,
            InboxItem::Input(TableInput::Request(..)) => INBOX_SIZE / 4,
            _ => 0,
        };
        let awake = self.awake.lock();
        match awake
            .get(&channel)
            .filter(|inbox| inbox.capacity() > reserve)
            .and_then(|inbox| inbox.try_reserve().ok())
        {
            Some(room) => room.send(item),
            None => self.turn_away(item, service::busy),
        }
    }

    pub fn wake(self: &Arc<Self>, channel: ChannelId) {
        if self.is_closing.load(Ordering::Relaxed) {
            return;
        }
        self.awake.lock().entry(channel).or_insert_with(|| {
            let (sender, items) = mpsc::channel(INBOX_SIZE);
            tokio::spawn(self.clone().supervise(channel, Inbox { items, in_hand: None }));
            sender
        });
    }

    pub fn tell_of_gap(&self, since: Moment, spared: &HashSet<ChannelId>) {
        for channel in self.channels().into_iter().filter(|channel| !spared.contains(channel)) {
            self.send_if_awake(channel, TableInput::Gap { since });
        }
    }

    pub async fn shut_down(&self) {
        self.is_closing.store(true, Ordering::Relaxed);
        let stop = |channel| {
            let (done, stopped) = oneshot::channel();
            self.deliver_if_awake(channel, InboxItem::Confirm(TableInput::Shutdown, done));
            stopped
        };
        futures::future::join_all(self.channels().into_iter().map(stop)).await;
    }

    pub fn channels(&self) -> Vec<ChannelId> {
        self.awake.lock().keys().copied().collect()
    }

    async fn supervise(self: Arc<Self>, channel: ChannelId, mut inbox: Inbox) {
        let mut panics = 0;
        loop {
            let running = table::run(self.services.clone(), channel, &mut inbox);
            let can_serve = match AssertUnwindSafe(running).catch_unwind().await {
                Ok(Ok(())) => true,
                Ok(Err(error)) => {
                    error!(%channel, %error, "the database failed; this channel's game waits on disk");
                    false
                }
                Err(_) => {
                    panics += 1;
                    if self.recover(channel, &mut inbox, panics).await {
                        continue;
                    }
                    false
                }
            };
            // Under the lock, so that no item can slip in between the last look and the removal.
            let mut awake = self.awake.lock();
            if inbox.items.is_empty() || !can_serve || self.is_closing.load(Ordering::Relaxed) {
                awake.remove(&channel);
                while let Ok(item) = inbox.items.try_recv() {
                    self.turn_away(item, service::broke);
                }
                return;
            }
        }
    }

    /// Whether the table is worth loading again.
    async fn recover(&self, channel: ChannelId, inbox: &mut Inbox, panics: u32) -> bool {
        error!(%channel, "a table panicked; reloading it from its last commit");
        if let Some(request) = inbox.in_hand.take() {
            self.services.tell(&request, service::broke);
        }
        if panics < MOST_PANICS {
            return true;
        }
        self.services.secret_holders.lock().close(channel, clock::now());
        table::set_aside(&self.services, channel).await.is_ok() && panics == MOST_PANICS
    }

    fn turn_away(&self, item: InboxItem, excuse: fn(Language) -> String) {
        if let InboxItem::Input(TableInput::Request(request, _)) = item {
            self.services.tell(&request, excuse);
        }
    }
}
