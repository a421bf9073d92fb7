//! Puts what the host posts into the chat log. Nothing can fail here, so every receipt is good.

use std::sync::Arc;

use tokio::sync::mpsc::UnboundedReceiver;

use super::chat_log::Spot;
use super::seats::Seat;
use super::{CHANNEL, Pane, Practice};
use crate::clock;
use crate::ids::{ChannelId, MessageId, UserId};
use crate::protocol::{
    Audience, Delivery, Form, Input, Message, Post, Receipt, Reply, Secret, Ticket,
};

impl Practice {
    pub(super) async fn deliver(self: Arc<Self>, mut posts: UnboundedReceiver<Post>) {
        while let Some(post) = posts.recv().await {
            self.take(post);
        }
    }

    fn take(&self, post: Post) {
        match post {
            Post::Reply(request, answer) => {
                if let Some(waiting) = self.unanswered.lock().remove(&request) {
                    let _ = waiting.send(answer);
                }
            }
            Post::Announce(channel, notice) => {
                self.change(|room| room.chat_log.place(notice.placement, notice.message));
                self.report(channel, Receipt::Announced { no: notice.no, live: None });
            }
            Post::Remark(_, message) => self.show(Spot::Channel, message),
            Post::Entry { channel, to, by, ticket, secret } => {
                self.show_entry(card_spot(to, by), channel, ticket, secret)
            }
            Post::EntryUpdate { to, ticket, secret, .. } => {
                self.change(|room| room.chat_log.update_card(to, ticket, secret.unseal()));
            }
            Post::Whisper { to, by, message, .. } => self.show(card_spot(to, by), message),
            Post::Direct(to, message) => self.show(Spot::Dm(to), message),
            Post::React(_, message, mark) => {
                self.change(|room| room.chat_log.react(MessageId(message.0), mark))
            }
            Post::Line(_, Audience::Channel, line) => self.show(Spot::Channel, line.into()),
            Post::Line(_, Audience::Dm(to), line) => self.show(Spot::Dm(to), line.into()),
            // No line is ever waiting to be sent.
            Post::Hush(_) => {}
            Post::Call(_, order) => self.obey(order),
            Post::CatchUp { channel, .. } => self.report(channel, Receipt::CaughtUp),
        }
    }

    /// Shows an answer where it was asked for. A form is handed back, for the page to open.
    pub(super) fn show_answer(&self, seat: &Seat, pane: Pane, answer: Reply) -> Option<Form> {
        let private = Spot::private(pane, seat.id);
        match answer {
            Reply::Private(message) => self.show(private, message),
            Reply::Public(message) => self.show(Spot::open(pane, seat.id), message),
            Reply::Done(words) => self.show(private, words.into()),
            Reply::Entry { channel, ticket, secret } => {
                self.show_entry(private, channel, ticket, secret)
            }
            Reply::Form(form) => return Some(form),
            Reply::Suggestions(_) => {}
        }
        None
    }

    /// The chat log does not outlive a run, so a game that does is shown afresh.
    pub(super) async fn recall_game(&self) {
        if let Some(board) =
            self.host.status(CHANNEL).await.board.filter(|board| !board.rows.is_empty())
        {
            self.change(|room| room.chat_log.recall(board));
        }
    }

    /// Keeps the seats' badges, the clock, the board and the controls true to the game. Never returns.
    pub(super) async fn follow_game(self: Arc<Self>) {
        loop {
            let status = self.host.status(CHANNEL).await;
            self.change(|room| room.status = status);
            self.game_moved.notified().await;
        }
    }

    fn show(&self, spot: Spot, message: Message) {
        self.change(|room| room.chat_log.add(spot, None, message));
    }

    fn show_entry(&self, spot: Spot, channel: ChannelId, ticket: Ticket, secret: Secret) {
        self.change(|room| {
            room.chat_log.add_card(spot, ticket, secret.unseal());
            room.status.secret = Some(ticket);
        });
        self.report(channel, Receipt::Shown { ticket, at: clock::now() });
    }

    fn report(&self, channel: ChannelId, receipt: Receipt) {
        self.host.send(Input::Receipt(channel, receipt));
        self.game_moved.notify_one();
    }
}

/// Where a describer's entries appear.
fn card_spot(describer: UserId, by: Delivery) -> Spot {
    match by {
        Delivery::Dm => Spot::Dm(describer),
        Delivery::Here => Spot::Aside(describer),
    }
}
