//! The latest messages, in the channel and in every seat's DMs. They are never saved.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Pane;
use crate::ids::{MessageId, UserId};
use crate::protocol::{Mark, Message, Placement, Ticket};
use crate::time::Moment;

const MOST_MESSAGES: usize = 400;
/// An exported deck can run to megabytes.
const MOST_FILES: usize = 4;

/// Where a message is, and so who may read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Channel,
    /// In the channel, for one reader.
    Aside(UserId),
    Dm(UserId),
}

/// Counts changes, so that a page can be sent only what it lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision(pub u64);

pub struct Posted {
    pub id: MessageId,
    pub revision: Revision,
    pub spot: Spot,
    /// `None` for the bot, whose text alone is Markdown.
    pub author: Option<UserId>,
    pub message: Message,
    pub mark: Option<Mark>,
    /// Set if the message is a secret card.
    pub ticket: Option<Ticket>,
    is_unread: bool,
}

pub struct ChatLog {
    messages: VecDeque<Posted>,
    live: Option<MessageId>,
    revision: Revision,
}

impl Spot {
    /// For one person's eyes, in this pane.
    pub fn private(pane: Pane, reader: UserId) -> Self {
        match pane {
            Pane::Channel => Self::Aside(reader),
            Pane::Dm => Self::Dm(reader),
        }
    }

    /// Where one person's own words go, from this pane.
    pub fn open(pane: Pane, author: UserId) -> Self {
        match pane {
            Pane::Channel => Self::Channel,
            Pane::Dm => Self::Dm(author),
        }
    }

    pub fn pane(self) -> Pane {
        match self {
            Self::Channel | Self::Aside(_) => Pane::Channel,
            Self::Dm(_) => Pane::Dm,
        }
    }

    fn is_open_to(self, seat: UserId) -> bool {
        match self {
            Self::Channel => true,
            Self::Aside(reader) | Self::Dm(reader) => reader == seat,
        }
    }
}

impl ChatLog {
    /// Counts on from the time, so that a page left open takes nothing for an earlier run's.
    pub fn new(now: Moment) -> Self {
        Self { messages: VecDeque::new(), live: None, revision: Revision(now.0.unsigned_abs()) }
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Oldest first. This is the only way to read a message.
    pub fn seen_from(&self, seat: UserId) -> impl DoubleEndedIterator<Item = &Posted> {
        self.messages.iter().filter(move |posted| posted.spot.is_open_to(seat))
    }

    pub fn unread(&self, seat: UserId, pane: Pane) -> usize {
        self.seen_from(seat).filter(|posted| posted.is_unread && posted.spot.pane() == pane).count()
    }

    pub fn mark_read(&mut self, seat: UserId, pane: Pane) {
        for posted in &mut self.messages {
            posted.is_unread &= posted.spot != Spot::private(pane, seat);
        }
    }

    pub fn add(&mut self, spot: Spot, author: Option<UserId>, message: Message) -> MessageId {
        let revision = self.revise();
        let (id, is_unread) = (MessageId(revision.0), author.is_none() && spot != Spot::Channel);
        if self.messages.len() >= MOST_MESSAGES {
            self.messages.pop_front();
        }
        if message.file.is_some() {
            self.make_room_for_file();
        }
        let posted =
            Posted { id, revision, spot, author, message, mark: None, ticket: None, is_unread };
        self.messages.push_back(posted);
        id
    }

    pub fn add_card(&mut self, spot: Spot, ticket: Ticket, card: Message) {
        let id = self.add(spot, None, card);
        self.edit(id, |posted| posted.ticket = Some(ticket));
    }

    pub fn update_card(&mut self, reader: UserId, ticket: Ticket, card: Message) {
        let is_it =
            |posted: &&Posted| posted.spot == Spot::Dm(reader) && posted.ticket == Some(ticket);
        if let Some(id) = self.messages.iter().rfind(is_it).map(|posted| posted.id) {
            self.edit(id, |posted| posted.message = card);
        }
    }

    pub fn place(&mut self, placement: Placement, message: Message) {
        let live = self.messages.iter().position(|posted| Some(posted.id) == self.live);
        let live = live.filter(|_| placement.replaces());
        let Some((at, old)) = live.and_then(|at| Some((at, self.messages.remove(at)?))) else {
            let id = self.add(Spot::Channel, None, message);
            if placement != Placement::Plain {
                self.live = Some(id);
            }
            return;
        };
        let at = if placement == Placement::Bump { self.messages.len() } else { at };
        let revision = self.revise();
        self.messages.insert(at, Posted { revision, message, ..old });
    }

    /// Shows where a resumed game stands, unless the restart has already called on somebody with
    /// the same buttons.
    pub fn recall(&mut self, board: Message) {
        let is_call =
            |posted: &Posted| posted.spot == Spot::Channel && posted.message.rows == board.rows;
        if !self.messages.iter().any(is_call) {
            self.place(Placement::Open, board);
        }
    }

    pub fn react(&mut self, id: MessageId, mark: Mark) {
        self.edit(id, |posted| posted.mark = Some(mark));
    }

    fn edit(&mut self, id: MessageId, edit: impl FnOnce(&mut Posted)) {
        let revision = self.revise();
        if let Some(posted) = self.messages.iter_mut().rfind(|posted| posted.id == id) {
            posted.revision = revision;
            edit(posted);
        }
    }

    fn make_room_for_file(&mut self) {
        let mut files = self.messages.iter().rev().filter(|posted| posted.message.file.is_some());
        if let Some(oldest) = files.nth(MOST_FILES - 1).map(|posted| posted.id) {
            self.messages.retain(|posted| posted.id != oldest);
        }
    }

    fn revise(&mut self) -> Revision {
        self.revision.0 += 1;
        self.revision
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::File;

    const ANA: UserId = UserId(1);

    fn texts(chat_log: &ChatLog) -> Vec<&str> {
        chat_log.seen_from(ANA).map(|posted| posted.message.text.as_str()).collect()
    }

    #[test]
    fn an_update_stays_where_it_is_and_a_bump_moves_down() {
        let mut chat_log = ChatLog::new(Moment(0));
        chat_log.place(Placement::Open, "lobby".into());
        chat_log.place(Placement::Plain, "news".into());
        chat_log.place(Placement::Update, "full lobby".into());
        assert_eq!(texts(&chat_log), ["full lobby", "news"]);

        chat_log.place(Placement::Open, "board".into());
        chat_log.add(Spot::Channel, Some(ANA), "chat".into());
        chat_log.place(Placement::Bump, "next board".into());
        assert_eq!(texts(&chat_log), ["full lobby", "news", "chat", "next board"]);
    }

    #[test]
    fn only_the_latest_messages_and_files_are_kept() {
        let mut chat_log = ChatLog::new(Moment(0));
        for number in 0..6 {
            let file = Some(File { name: "deck.csv".into(), bytes: vec![] });
            chat_log.add(Spot::Aside(ANA), None, Message { file, ..number.to_string().into() });
        }
        assert_eq!(texts(&chat_log), ["2", "3", "4", "5"]);

        chat_log.place(Placement::Open, "lobby".into());
        for _ in 0..MOST_MESSAGES {
            chat_log.add(Spot::Channel, Some(ANA), "chat".into());
        }
        chat_log.place(Placement::Update, "lobby again".into());
        assert_eq!(texts(&chat_log).len(), MOST_MESSAGES);
        assert_eq!(texts(&chat_log).last(), Some(&"lobby again"));
    }
}
