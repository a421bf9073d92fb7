//! The one way in which a game changes: work on a copy, commit it, adopt it, and only then post.

use std::sync::Arc;

use parking_lot::Mutex;
use tracing::error;

use super::task::Table;
use crate::clock;
use crate::config::DeckName;
use crate::deck::{Dealer, DrawSource, Seen, SeenChanges};
use crate::games::Context;
use crate::ids::{ServerId, UserId};
use crate::language::Language;
use crate::party::{Party, PartyEvent, Refusal, Stage, Surroundings};
use crate::protocol::{Message, Notice, NoticeNo, Placement, Post};
use crate::said::Said;
use crate::store::{Commit, Saved, StoreError};
use crate::time::Moment;
use crate::view::{self, Narrator, Script};

/// Older undelivered notices are let go; the newest say where things stand.
const MOST_NOTICES: usize = 20;

/// A channel's game as it is on disk.
pub(super) struct Game {
    pub server: ServerId,
    pub saved: Saved,
    /// Fetched before the first deal and then held, so that editing a deck cannot disturb a game.
    supply: Option<Supply>,
    /// The decks on offer when the lobby was last shown.
    pub decks: Vec<DeckName>,
    last_notice: NoticeNo,
}

#[derive(Clone)]
struct Supply {
    source: DrawSource,
    seen: Arc<Mutex<Seen>>,
}

/// What set a change off.
#[derive(Clone, Copy)]
pub(super) struct Cause<'a> {
    stamped: Option<Moment>,
    chat: Option<&'a Said>,
    /// The server's best in Together, if a game may be about to begin.
    pub best: Option<u32>,
}

/// Either way, nothing has changed.
pub(super) enum Failure {
    Refused(Refusal),
    Unsaved,
}

impl Game {
    pub fn new(server: ServerId, saved: Saved) -> Self {
        let last_notice = saved.notices.last().map_or(NoticeNo(0), |notice| notice.no);
        Self { server, saved, supply: None, decks: vec![], last_notice }
    }
}

impl<'a> Cause<'a> {
    pub fn now() -> Self {
        Self { stamped: None, chat: None, best: None }
    }

    pub fn at(stamped: Moment) -> Self {
        Self { stamped: Some(stamped), ..Self::now() }
    }

    pub fn chat(chat: &'a Said) -> Self {
        Self { chat: Some(chat), ..Self::at(chat.at) }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        error!(%error, "the database failed; check that its disk has room and that nothing has it locked");
        Self::Unsaved
    }
}

impl Table {
    /// Does nothing in a channel without a game, and writes nothing if the party is unchanged.
    pub async fn change(
        &mut self,
        cause: Cause<'_>,
        act: impl FnOnce(&mut Party, &mut Surroundings<'_>) -> Result<Vec<PartyEvent>, Failure>,
    ) -> Result<(), Failure> {
        self.fetch_supply().await?;
        let Some(game) = &self.game else { return Ok(()) };
        let (server, mut party) = (game.server, game.saved.party.clone());
        let Supply { source, seen } = game
            .supply
            .clone()
            .unwrap_or_else(|| Supply { source: DrawSource::standard(), seen: Arc::default() });
        let now = clock::now();
        let stamped = cause.stamped.map_or(now, |stamped| stamped.min(now));
        let (events, dealt) = {
            let seen = seen.lock();
            let mut dealer = Dealer::new(&source, &seen);
            let context = Context { now, stamped, rng: &mut self.rng, dealer: &mut dealer };
            let events = act(
                &mut party,
                &mut Surroundings { context, defaults: &self.services.defaults, best: cause.best },
            )?;
            (events, dealer.finish())
        };
        if events.is_empty() && party == game.saved.party {
            return Ok(());
        }
        let adopted = self.adopt(server, party, &events, &dealt, cause.chat).await;
        if adopted.is_ok() {
            seen.lock().apply(&dealt);
        }
        self.unsaved_since = adopted.is_err().then(|| self.unsaved_since.unwrap_or(stamped));
        adopted
    }

    /// Makes `party` this channel's, on disk and then in memory, and tells of `happenings`.
    pub async fn adopt(
        &mut self,
        server: ServerId,
        party: Party,
        events: &[PartyEvent],
        dealt: &SeenChanges,
        chat: Option<&Said>,
    ) -> Result<(), Failure> {
        let live = self.game.as_ref().and_then(|game| game.saved.live);
        let mut next = Game::new(server, Saved { party, notices: vec![], live });
        if let Some(game) = &self.game {
            next.saved.notices.clone_from(&game.saved.notices);
            next.last_notice = game.last_notice;
            next.supply =
                game.supply.clone().filter(|_| game.saved.party.id() == next.saved.party.id());
        }
        if *next.saved.party.stage() == Stage::Lobby {
            let decks = self.services.library.list(&self.services.store, server).await?;
            next.decks = decks.into_iter().map(|(name, _)| name).collect();
        }
        let Script { notices, posts, .. } =
            self.narrate(&next, chat, |narrator| narrator.narrate(events));
        let fresh: Vec<_> = notices
            .into_iter()
            .map(|(placement, message)| Notice {
                no: next.number_notice(),
                placement,
                message,
                live,
            })
            .collect();
        next.keep_notices(&fresh);

        if self.game.as_ref().is_none_or(|game| game.saved != next.saved) {
            self.commit(&next, dealt).await?;
        }
        self.replace_game(Some(next));

        let announcements = fresh.into_iter().map(|notice| Post::Announce(self.channel, notice));
        // A call by DM repeats a notice, so it does not go while the notice cannot.
        let is_call = |post: &Post| matches!(post, Post::Announce(..) | Post::Direct(..));
        let posts = posts.into_iter().chain(announcements);
        posts
            .filter(|post| !(self.is_muted && is_call(post)))
            .for_each(|post| self.services.post(post));
        Ok(())
    }

    pub async fn commit(&self, game: &Game, seen: &SeenChanges) -> Result<(), Failure> {
        let commit = Commit {
            server: game.server,
            channel: self.channel,
            at: clock::now(),
            before: self.party(),
            saved: &game.saved,
            seen,
        };
        Ok(self.services.store.commit(commit).await?)
    }

    pub fn replace_game(&mut self, game: Option<Game>) {
        let old = std::mem::replace(&mut self.game, game);
        let (were, are) = (describers(old.as_ref()), describers(self.game.as_ref()));
        if were != are {
            self.services.desks.lock().update(self.channel, were, are, clock::now());
        }
    }

    /// Outlasts an outage as a notice does, but is not saved, since a restart would make it untrue.
    pub fn insist(&mut self, message: Message) {
        let Some(game) = &mut self.game else { return };
        let (no, live) = (game.number_notice(), game.saved.live);
        let notice = Notice { no, placement: Placement::Plain, message, live };
        self.services.post(Post::Announce(self.channel, notice));
    }

    pub fn post_notices(&self) {
        let Some(Game { saved, .. }) = &self.game else { return };
        for notice in &saved.notices {
            let notice = Notice { live: saved.live, ..notice.clone() };
            self.services.post(Post::Announce(self.channel, notice));
        }
    }

    pub fn narrate<Told>(
        &self,
        game: &Game,
        chat: Option<&Said>,
        tell: impl FnOnce(Narrator<'_>) -> Told,
    ) -> Told {
        tell(Narrator {
            language: crate::language::Language::default(),
            channel: self.channel,
            party: &game.saved.party,
            now: clock::now(),
            defaults: &self.services.defaults,
            decks: &game.decks,
            chat,
            delivery: &|player| self.services.delivery(player),
        })
    }

    async fn fetch_supply(&mut self) -> Result<(), StoreError> {
        let Some(game) = self.game.as_mut().filter(|game| game.supply.is_none()) else {
            return Ok(());
        };
        let Some(describe) = game.saved.party.describe() else { return Ok(()) };
        let choice = &describe.options().deck;
        let services = &self.services;
        let seen = services.seen(game.server).await?;
        let source =
            match services.library.draw_source(&services.store, game.server, choice).await? {
                Some(source) => source,
                None => {
                    if !game.saved.party.is_finished() {
                        services.post(Post::Remark(
                            self.channel,
                            view::decks::gone(Language::default(), &choice.name),
                        ));
                    }
                    DrawSource::standard()
                }
            };
        game.supply = Some(Supply { source, seen });
        Ok(())
    }
}

impl Game {
    /// The time serves as a count that no restart can wind back.
    fn number_notice(&mut self) -> NoticeNo {
        self.last_notice = NoticeNo((self.last_notice.0 + 1).max(clock::now().0.unsigned_abs()));
        self.last_notice
    }

    fn keep_notices(&mut self, fresh: &[Notice]) {
        let kept = &mut self.saved.notices;
        for notice in fresh {
            if notice.placement.replaces() {
                kept.retain(|older| older.placement != notice.placement);
            }
            kept.push(notice.clone());
        }
        kept.drain(..kept.len().saturating_sub(MOST_NOTICES));
    }
}

fn describers(game: Option<&Game>) -> &[UserId] {
    let desk = game.and_then(|game| game.saved.party.describe()?.desk());
    desk.map_or(&[], |desk| &desk.describers)
}
