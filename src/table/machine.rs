//! A table's state. It has no clock and does no I/O: each input gives a new table and some posts,
//! which the shell adopts and releases only once the new game is saved.

use std::time::Duration;

use super::TableInput;
use super::call::CallState;
use super::handler::Handler;
use super::notices::Notices;
use crate::games::{Context, Move, Overheard, SeatView, ServerFacts, SetupRules};
use crate::ids::{ChannelId, PlayerId, SaidId, ServerId, UserId};
use crate::language::Language;
use crate::party::{Party, PartyAction, Setup, Stage};
use crate::protocol::{Delivery, Post, Receipt, Reply, Request, TableCommand};
use crate::said::Said;
use crate::store::Saved;
use crate::time::Moment;
use crate::view::service;

const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub struct Table {
    pub(super) channel: ChannelId,
    /// `None` in a channel that has no game.
    pub(super) party: Option<(ServerId, Party)>,
    /// The language of the latest request, which is spoken unless a game has its own.
    pub(super) usual_language: Language,
    pub(super) notices: Notices,
    pub(super) posting: Posting,
    pub(super) chat_coverage: ChatCoverage,
    pub(super) saving: Saving,
    pub(super) call: CallState,
    /// What cannot be judged until a secret's delivery is confirmed, oldest first.
    pub(super) unjudged: Vec<Said>,
}

/// Whether notices go out as they are made. They are saved with the game in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Posting {
    Open,
    /// The bot may not post in the channel, so notices wait for the next request.
    Muted,
    /// The bot is stopping, so notices wait for the restart, when their buttons will work.
    ShuttingDown,
}

/// Whether the table may have missed something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ChatCoverage {
    /// The last catch-up showed that nothing said before `until` was missed.
    CaughtUp { until: Moment },
    /// The front end has been asked what was missed. No deadline acts until it answers.
    CatchingUp { asked_at: Moment },
}

/// Whether the database is taking changes.
#[derive(Clone, Debug)]
pub(super) enum Saving {
    Working,
    /// What a player did at `since` could not be saved, and nothing has been saved after it.
    Failing {
        since: Moment,
    },
    /// Something that no player would know to repeat could not be saved, so play is on hold.
    Stalled {
        failing_since: Option<Moment>,
        retry_at: Moment,
        pending: Vec<TableInput>,
    },
}

/// What the front end knows at the moment of an input.
#[derive(Clone, Copy)]
pub struct FrontEndFacts<'a> {
    /// Everything said before this has reached the table's inbox.
    pub heard_until: Moment,
    pub delivery: &'a dyn Fn(UserId) -> Delivery,
    pub joins_calls: bool,
    /// Whether somebody has agreed to be heard in a call.
    pub may_hear: &'a dyn Fn(UserId) -> bool,
}

/// What an input will have done, once `write` has succeeded.
pub struct Transition {
    pub table: Table,
    pub write: Write,
    pub posts: Vec<Post>,
    /// What the computers are to hear.
    pub overheard: Vec<Overheard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Write {
    Nothing,
    SaveGame,
    RemoveGame,
}

impl Table {
    pub fn empty(channel: ChannelId) -> Self {
        Self {
            channel,
            party: None,
            usual_language: Language::default(),
            notices: Notices::default(),
            posting: Posting::Open,
            chat_coverage: ChatCoverage::CaughtUp { until: Moment::default() },
            saving: Saving::Working,
            call: CallState::default(),
            unjudged: vec![],
        }
    }

    /// Also returns the notices that were saved but never confirmed, to be posted again.
    pub fn load(channel: ChannelId, server: ServerId, saved: Saved) -> (Self, Vec<Post>) {
        let notices = Notices::load(saved.notices, saved.live);
        let posts = notices.unconfirmed(channel);
        (Self { party: Some((server, saved.party)), notices, ..Self::empty(channel) }, posts)
    }

    pub fn saved(&self) -> Option<(ServerId, Saved)> {
        let (server, party) = self.party.clone()?;
        let notices = self.notices.kept().to_vec();
        Some((server, Saved { party, notices, live: self.notices.live() }))
    }

    pub fn server(&self) -> Option<ServerId> {
        self.party.as_ref().map(|&(server, _)| server)
    }

    pub fn party(&self) -> Option<&Party> {
        self.party.as_ref().map(|(_, party)| party)
    }

    pub fn language(&self) -> Language {
        self.party().map_or(self.usual_language, Party::language)
    }

    /// When the table next needs [`TableInput::Tick`].
    pub fn deadline(&self) -> Option<Moment> {
        match (&self.saving, self.chat_coverage) {
            (Saving::Stalled { retry_at, .. }, _) => Some(*retry_at),
            (_, ChatCoverage::CatchingUp { .. }) => None,
            (_, ChatCoverage::CaughtUp { .. }) => {
                self.party()?.deadline().map(|deadline| self.call.postpone(deadline))
            }
        }
    }

    /// There are none while play is on hold.
    pub fn computer_views(&self) -> Vec<(PlayerId, SeatView<Move>)> {
        let party = self.party().filter(|_| !matches!(self.saving, Saving::Stalled { .. }));
        party.map(Party::computer_views).unwrap_or_default()
    }

    pub fn awaits_receipt(&self) -> bool {
        let has_notices_out = self.posting == Posting::Open && !self.notices.kept().is_empty();
        has_notices_out || matches!(self.chat_coverage, ChatCoverage::CatchingUp { .. })
    }

    /// The server whose facts must be fresh for `input`, if it may show a lobby or begin a game.
    pub fn server_to_look_up(&self, input: &TableInput) -> Option<ServerId> {
        let is_lobby = self.party().is_some_and(|party| *party.stage() == Stage::Lobby);
        match input {
            TableInput::Request(request, TableCommand::Start(_)) => request.place.server,
            TableInput::Request(
                _,
                TableCommand::Replace | TableCommand::Rematch | TableCommand::Reopen,
            ) => self.server(),
            TableInput::Request(..)
            | TableInput::Restart { .. }
            | TableInput::DecksChanged
            | TableInput::ConsentChanged(_)
            | TableInput::Forget(_) => self.server().filter(|_| is_lobby),
            _ => None,
        }
    }

    /// The setup of the lobby that `input` may show, or of the game that it may begin.
    pub fn setup_after(&self, input: &TableInput, server: &ServerFacts) -> Option<Setup> {
        let is_free = self.party().is_none_or(Party::is_finished);
        let mut setup = match input {
            TableInput::Request(request, TableCommand::Start(setup)) if is_free => {
                return Some(self.complete(setup.clone(), request, server));
            }
            TableInput::Request(_, TableCommand::Replace) => self.party()?.proposal(),
            TableInput::Request(_, TableCommand::Rematch | TableCommand::Reopen) if is_free => {
                Some(self.party()?.lobby().setup())
            }
            _ => self.party().filter(|it| *it.stage() == Stage::Lobby).map(|it| it.lobby().setup()),
        }?
        .clone();
        if let TableInput::Request(_, TableCommand::Do(PartyAction::Arrange(change))) = input {
            setup.change(change.clone(), server);
        }
        Some(setup)
    }

    /// Fills in whatever a `/start` left unsaid.
    pub(super) fn complete(
        &self,
        mut setup: Setup,
        start: &Request,
        server: &ServerFacts,
    ) -> Setup {
        setup.language.get_or_insert(self.usual_language);
        setup.starters_locale = start.locale;
        if let Some(earlier) = self.party() {
            earlier.remind(&mut setup, &server.settings);
        }
        setup.game.inherit(&server.settings);
        setup
    }

    pub fn handle(
        &self,
        input: &TableInput,
        context: &mut Context<'_>,
        front_end: FrontEndFacts<'_>,
    ) -> Transition {
        let mut handler =
            Handler { table: self.clone(), front_end, posts: vec![], overheard: vec![] };
        handler.handle(input, context);
        handler.steer_call();
        let Handler { mut table, mut posts, overheard, .. } = handler;
        posts.retain(|post| !matches!(post, Post::React(_, SaidId::NO_MESSAGE, _)));
        let write = match &table.party {
            same if *same == self.party && table.notices.is_saved_as(&self.notices) => {
                Write::Nothing
            }
            Some(_) => Write::SaveGame,
            None => Write::RemoveGame,
        };
        if table.party != self.party {
            table.saving.note_success();
        }
        Transition { table, write, posts, overheard }
    }

    /// Takes the place of [`Self::handle`] when its transition could not be saved. The game stays
    /// as it was.
    pub fn handle_unsaved(&mut self, input: TableInput, now: Moment) -> Vec<Post> {
        let (channel, language) = (self.channel, self.language());
        let remark = |words: String| vec![Post::Remark(channel, words.into())];
        match input {
            TableInput::Request(request, _) => {
                self.saving.note_failure(request.at.min(now));
                vec![Post::Reply(request.id, Reply::Private(service::cannot_save(language).into()))]
            }
            TableInput::Said(said) => {
                self.saving.note_failure(said.at.min(now));
                remark(service::cannot_save(language))
            }
            // The next save catches up. At worst a restart repeats the notice.
            TableInput::Receipt(Receipt::Announced { no, live }) => {
                self.notices.ack(no, live);
                vec![]
            }
            TableInput::Shutdown => remark(service::going_offline(language)),
            TableInput::DecksChanged | TableInput::Forget(_) => vec![],
            TableInput::Tick
            | TableInput::Receipt(_)
            | TableInput::ConsentChanged(_)
            | TableInput::Computer(_)
            | TableInput::Gap { .. }
            | TableInput::Halt { .. }
            | TableInput::Restart { .. }
            | TableInput::Close => {
                let is_news = !matches!(self.saving, Saving::Stalled { .. });
                self.saving.stall(input, now);
                if is_news { remark(service::stalled(language)) } else { vec![] }
            }
        }
    }
}

impl Saving {
    fn note_success(&mut self) {
        match self {
            Self::Stalled { failing_since, .. } => *failing_since = None,
            Self::Working | Self::Failing { .. } => *self = Self::Working,
        }
    }

    fn note_failure(&mut self, since: Moment) {
        match self {
            Self::Working => *self = Self::Failing { since },
            Self::Failing { .. } => {}
            Self::Stalled { failing_since, .. } => *failing_since = failing_since.or(Some(since)),
        }
    }

    fn stall(&mut self, input: TableInput, now: Moment) {
        let (since, mut pending) = self.recover();
        if !matches!(input, TableInput::Tick) {
            pending.push(input);
        }
        let failing_since = since.or(Some(now));
        *self = Self::Stalled { failing_since, retry_at: now + RETRY_AFTER, pending };
    }

    /// Returns to working, and gives the start of the failure and the inputs to be tried again.
    pub(super) fn recover(&mut self) -> (Option<Moment>, Vec<TableInput>) {
        match std::mem::replace(self, Self::Working) {
            Self::Working => (None, vec![]),
            Self::Failing { since } => (Some(since), vec![]),
            Self::Stalled { failing_since, pending, .. } => (failing_since, pending),
        }
    }
}
