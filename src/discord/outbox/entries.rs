//! Secret entries. They have lanes to themselves, so nothing else ever stands in front of one.

use super::lanes::{Lane, Lanes, Next};
use crate::clock;
use crate::discord::Bot;
use crate::discord::hearing::digest;
use crate::discord::pacer::Priority;
use crate::ids::{ChannelId, UserId};
use crate::protocol::{Delivery, Input, Receipt, Secret, Ticket};

const ATTEMPTS: u32 = 5;

/// Only the newest entry is worth sending.
#[derive(Default)]
pub struct EntryLane(Option<Box<Dealt>>);

pub struct Dealt {
    by: Delivery,
    ticket: Ticket,
    secret: Secret,
}

impl EntryLane {
    pub fn replace(&mut self, by: Delivery, ticket: Ticket, secret: Secret) {
        self.0 = Some(Box::new(Dealt { by, ticket, secret }));
    }
}

impl Lane for EntryLane {
    type Key = (UserId, ChannelId);
    type Job = Box<Dealt>;

    fn all(bot: &Bot) -> &Lanes<Self> {
        &bot.outbox.entries
    }

    fn next(&mut self) -> Next<Self::Job> {
        self.0.take().into()
    }

    async fn run(bot: &Bot, (player, channel): Self::Key, dealt: Self::Job) {
        let Dealt { by, ticket, secret } = *dealt;
        let message = secret.unseal();
        // A restored backup, or a power cut, brings a ticket round again with another entry.
        let payload = bot.payload(&message).once(digest((channel, ticket, player, &message.text)));
        let receipt = if by == Delivery::Dm
            && let Some((id, at)) = bot.send_dm(player, Priority::Entry, ATTEMPTS, payload).await
        {
            bot.outbox.entry_games.lock().insert(id, channel);
            Receipt::Shown { ticket, at }
        } else if bot.tell_here(player, channel, &message).await {
            Receipt::Shown { ticket, at: clock::now() }
        } else {
            Receipt::Unreachable { ticket, player }
        };
        bot.host.send(Input::Receipt(channel, receipt));
    }
}
