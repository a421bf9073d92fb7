//! Finds out whether the gateway has missed anything, and recovers what the channel still holds.

use std::sync::Arc;
use std::time::Duration;

use futures::future::join_all;
use serenity::http::{LightMethod, Request, Route};
use tracing::warn;

use super::clock_offset::ClockOffset;
use super::coverage::Coverage;
use super::gateway::Gateway;
use super::incoming::{ChatMessage, MessagePage};
use super::rest::{FOREVER, Failure, Priority, Rest, retry, retry_if};
use crate::clock;
use crate::host::Host;
use crate::ids::ChannelId;
use crate::protocol::{Input, Receipt};
use crate::said::{Said, Way};
use crate::time::Moment;

/// A message younger than this may simply be on its way.
const IN_FLIGHT: Duration = Duration::from_secs(1);
/// The most that Discord gives in one request.
const PAGE: usize = 100;
/// How often the history is asked for after a game has been told that it could not be had.
const LATE_ATTEMPTS: usize = 100;

pub struct CatchUp {
    pub rest: Arc<Rest>,
    pub gateway: Arc<Gateway>,
    pub coverage: Arc<Coverage>,
    pub offset: Arc<ClockOffset>,
    pub host: Arc<Host>,
}

impl CatchUp {
    /// Tells the channel's game whether anything was missed after `since`.
    pub async fn run(&self, channel: ChannelId, since: Moment) {
        let overdue = clock::now() - IN_FLIGHT;
        let shards = self.coverage.shards_for(channel);
        // What was heard last may have overtaken something, and its time is only an estimate.
        let after = self.offset.snowflake_at(since - IN_FLIGHT);
        let fetch = || self.fetch_history(channel, after);
        let fetch_when_online = async {
            // While the host is offline nobody could be told of a pause, so waiting costs nothing.
            let is_offline = |failure: &Failure| {
                matches!(failure, Failure::NotSent(_) | Failure::NoAnswer(_))
                    && !self.gateway.is_connected()
            };
            retry_if(FOREVER, is_offline, || retry(2, fetch)).await
        };
        let (history, is_alive) = tokio::join!(fetch_when_online, self.are_alive(&shards));

        let Ok(history) = history else {
            self.report_missed(channel, since, vec![]);
            let late = retry(LATE_ATTEMPTS, fetch).await.unwrap_or_default();
            for said in self.recover(late) {
                self.host.send(Input::Chat(channel, said));
            }
            return;
        };
        // Presses and clues by DM leave no trace in the history, so a quiet one proves little.
        if !is_alive || self.coverage.has_gap_after(&shards, since) {
            self.report_missed(channel, since, self.recover(history));
        } else if history.iter().any(|message| self.was_lost(message, &shards, overdue)) {
            shards.iter().filter_map(|&it| self.gateway.shard(it)).for_each(|it| it.reconnect());
            self.report_missed(channel, since, self.recover(history));
        } else {
            self.host.send(Input::Receipt(channel, Receipt::CaughtUp));
        }
    }

    /// Gives no messages if the bot may not read them. Any failure is a temporary one.
    async fn fetch_history(
        &self,
        channel: ChannelId,
        after: u64,
    ) -> Result<Vec<ChatMessage>, Failure> {
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        let params = vec![("after", after.to_string()), ("limit", PAGE.to_string())];
        let request = Request::new(route, LightMethod::Get).params(Some(params));
        match self.rest.fetch::<MessagePage>(Priority::Urgent, request).await {
            Err(failure) if !failure.is_temporary() => Ok(vec![]),
            history => history.map(MessagePage::oldest_first),
        }
    }

    async fn are_alive(&self, shards: &[usize]) -> bool {
        let checks = shards.iter().map(|&number| async move {
            let Some(shard) = self.gateway.shard(number) else { return false };
            shard.confirm_alive().await
        });
        join_all(checks).await.into_iter().all(|is_alive| is_alive)
    }

    /// Whether the gateway should have delivered this message by now, and has not.
    fn was_lost(&self, message: &ChatMessage, shards: &[usize], overdue: Moment) -> bool {
        let at = self.offset.made_at(message.id().0);
        at <= overdue
            && !self.coverage.was_delivered(message.id().0)
            && !self.coverage.has_gap_after(shards, at)
            && self.coverage.delivers(message.author())
    }

    /// What people said in these messages that the host has not yet been told.
    fn recover(&self, history: Vec<ChatMessage>) -> Vec<Said> {
        let unheard = history
            .into_iter()
            .filter(|message| self.coverage.note_delivery(message.id().0, &message.content));
        let said = unheard.filter_map(|message| {
            let (way, at) = match message.edited_ms() {
                Some(edited_ms) => (Way::Edited, self.offset.to_moment(edited_ms)),
                None => (Way::Typed, self.offset.made_at(message.id().0)),
            };
            message.into_said(way, at)
        });
        said.collect()
    }

    fn report_missed(&self, channel: ChannelId, since: Moment, chat: Vec<Said>) {
        warn!(%channel, "the gateway may have missed events; giving the game its time back");
        self.host.send(Input::Receipt(channel, Receipt::Missed { since, chat }));
    }
}
