//! What the front end reports back.

use super::change::{Cause, Failure};
use super::task::Table;
use crate::clock;
use crate::deck::SeenChanges;
use crate::language::Language;
use crate::party::{Halt, Pause};
use crate::protocol::{NoticeNo, Post, Receipt};
use crate::time::Moment;
use crate::view::service;

impl Table {
    pub async fn take_receipt(&mut self, receipt: &Receipt) -> Result<(), Failure> {
        match *receipt {
            Receipt::Announced(no) => self.ack_notice(no).await,
            Receipt::Live(message) => {
                if let Some(game) = &mut self.game {
                    game.saved.live = Some(message);
                }
            }
            Receipt::Muted => self.fall_silent().await?,
            Receipt::Shown { ticket, at } => {
                if self.party().is_some_and(|party| party.id() == ticket.game) {
                    self.change(Cause::now(), |party, _| Ok(party.shown(ticket.card, at))).await?;
                }
            }
            Receipt::Unreachable { ticket, player } => {
                let plea = self.game.as_ref().and_then(|game| {
                    self.narrate(game, None, |narrator| narrator.unreachable(ticket, player))
                });
                if let Some(plea) = plea {
                    self.insist(plea);
                }
            }
            Receipt::CaughtUp => {
                self.heard_until = self.catching_up.take().unwrap_or(self.heard_until)
            }
            Receipt::Missed { since, ref chat } => {
                self.catching_up = None;
                self.change(Cause::now(), |party, surroundings| {
                    Ok(party.halt(Halt::LostContact, since, &mut surroundings.context))
                })
                .await?;
                for chat in chat {
                    self.hear(chat).await;
                }
            }
        }
        Ok(())
    }

    /// Asks whether anything was missed after `since`, and stops the clock's effects until the
    /// answer comes.
    pub fn catch_up(&mut self, since: Moment) {
        let since = self.desk().map_or(since, |desk| since.max(desk.hand.dealt));
        if self.catching_up.is_none() {
            self.catching_up = Some(clock::now());
            self.services.post(Post::CatchUp { channel: self.channel, since });
        }
    }

    /// Also lets go of older notices, which the front end has delivered or superseded.
    async fn ack_notice(&mut self, delivered: NoticeNo) {
        let Some(game) = &mut self.game else { return };
        let count = game.saved.notices.len();
        game.saved.notices.retain(|notice| notice.no > delivered);
        if let Some(game) = self.game.as_ref().filter(|game| game.saved.notices.len() < count) {
            // Should this fail, the next commit catches up; at worst a restart repeats a notice.
            let _ = self.commit(game, &SeenChanges::default()).await;
        }
    }

    async fn fall_silent(&mut self) -> Result<(), Failure> {
        self.is_muted = true;
        let Some(party) =
            self.party().filter(|party| party.pause().is_none() && !party.is_finished())
        else {
            return Ok(());
        };
        let players = party.players();
        // The bot may have been unable to read as well, for as long as this entry has been in play.
        let cause = self.desk().map_or_else(Cause::now, |desk| Cause::at(desk.hand.dealt));
        self.change(cause, |party, surroundings| {
            Ok(party.suspend(Pause::Muted, &mut surroundings.context))
        })
        .await?;
        for player in players {
            self.services
                .post(Post::Direct(player, service::muted(Language::default(), self.channel)));
        }
        Ok(())
    }
}
