//! Runs a table: loads it, feeds it inputs and the time, and for each one commits and then posts.

use std::sync::Arc;

use parking_lot::Mutex;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::{mpsc, oneshot};
use tracing::error;

use super::machine::{FrontEndFacts, Table, Transition, Write};
use super::{Services, TableInput};
use crate::clock;
use crate::computer::Computers;
use crate::config::DeckChoice;
use crate::deck::{Dealer, DrawSource, Seen};
use crate::games::{Context, Overheard, Rules, ServerFacts, SetupRules};
use crate::ids::{ChannelId, GameId, PlayerId, ServerId};
use crate::language::Language;
use crate::party::Party;
use crate::protocol::{CallOrder, Post, Request, Status};
use crate::store::{self, Commit, Loaded};
use crate::view::help::Advice;
use crate::view::{self, CallFacts, Narrator, service};

#[derive(Debug)]
pub enum InboxItem {
    Input(TableInput),
    /// The sender is used if the input has been saved, and dropped if it could not be.
    Confirm(TableInput, oneshot::Sender<()>),
    Status(oneshot::Sender<Status>),
    /// Asks what this player should do now.
    Advise(PlayerId, oneshot::Sender<Option<Advice>>),
}

/// Outlives the table, so that a panic loses no more than the item in hand.
pub struct Inbox {
    pub items: mpsc::Receiver<InboxItem>,
    /// The request being served, which is owed a reply.
    pub in_hand: Option<Box<Request>>,
}

struct Shell {
    services: Arc<Services>,
    table: Table,
    rng: StdRng,
    server: ServerFacts,
    deck: DeckInUse,
    computers: Computers,
    /// The deck for which the computers were last prepared.
    prepared: Option<(DeckChoice, Language)>,
}

/// Fetched before a game's first deal and then held, so that editing a deck cannot disturb it.
struct DeckInUse {
    /// `None` while it is only being looked at, for a game that has yet to begin.
    game: Option<GameId>,
    source: DrawSource,
    seen: Arc<Mutex<Seen>>,
}

/// Returns when the game is asleep or finished and the inbox is empty, or after a shutdown.
pub async fn run(
    services: Arc<Services>,
    channel: ChannelId,
    inbox: &mut Inbox,
) -> store::Result<()> {
    let mut shell = Shell::load(services, channel).await?;
    while let Some(item) = shell.next_item(inbox).await {
        let (input, done) = match item {
            InboxItem::Input(input) => (input, None),
            InboxItem::Confirm(input, done) => (input, Some(done)),
            InboxItem::Status(asker) => {
                let _ = asker.send(shell.look(|narrator| narrator.status()).unwrap_or_default());
                continue;
            }
            InboxItem::Advise(player, asker) => {
                let _ = asker.send(shell.look(|narrator| narrator.advice(player)).flatten());
                continue;
            }
        };
        let is_last = matches!(input, TableInput::Shutdown);
        if let TableInput::Request(request, _) = &input {
            inbox.in_hand = Some(request.clone());
            shell.table.usual_language = shell.services.languages.of_request(request);
        }
        let is_saved = shell.handle(input).await;
        inbox.in_hand = None;
        if let Some(done) = done.filter(|_| is_saved) {
            let _ = done.send(());
        }
        if is_last {
            break;
        }
    }
    Ok(())
}

/// Frees a channel whose game cannot be played, and keeps that game for the host to look at.
pub async fn set_aside(services: &Services, channel: ChannelId) -> store::Result<()> {
    error!(%channel, "a saved game cannot be played; moving it to unreadable_games");
    services.post(Post::Call(channel, CallOrder::Leave));
    let server = services.store.set_aside(channel).await?;
    let language = server.map_or(services.languages.host, |it| services.languages.of_server(it));
    services.post(Post::Remark(channel, service::set_aside(language).into()));
    Ok(())
}

impl Shell {
    async fn load(services: Arc<Services>, channel: ChannelId) -> store::Result<Self> {
        let mut shell = Self {
            table: Table::empty(channel),
            rng: StdRng::from_os_rng(),
            server: ServerFacts::new(services.defaults.clone()),
            deck: DeckInUse {
                game: None,
                source: DrawSource::standard(services.languages.host),
                seen: Arc::default(),
            },
            computers: Computers::new(services.guesser.clone()),
            prepared: None,
            services,
        };
        match shell.services.store.load(channel).await? {
            Loaded::Nothing => {}
            Loaded::Unreadable => set_aside(&shell.services, channel).await?,
            Loaded::Game { server, saved, saved_at } => {
                let (table, posts) = Table::load(channel, server, *saved);
                shell.table = table;
                shell.release(posts);
                // A table never stops by itself while it has a deadline.
                if shell.table.deadline().is_some() {
                    shell.handle(TableInput::Restart { since: saved_at }).await;
                }
            }
        }
        Ok(shell)
    }

    /// `None` once the table needs nothing more. What is in the inbox comes before a deadline.
    async fn next_item(&mut self, inbox: &mut Inbox) -> Option<InboxItem> {
        match self.table.deadline() {
            Some(deadline) => tokio::select! {
                biased;
                item = inbox.items.recv() => item,
                () = clock::sleep_until(deadline) => Some(InboxItem::Input(TableInput::Tick)),
                report = self.computers.next(&self.deck.source) => {
                    Some(InboxItem::Input(TableInput::Computer(report)))
                }
            },
            None if self.table.awaits_receipt() => inbox.items.recv().await,
            None => inbox.items.try_recv().ok(),
        }
    }

    /// Returns false if the database failed, in which case the game has not changed.
    async fn handle(&mut self, input: TableInput) -> bool {
        let Err(error) = self.commit_and_post(&input).await else { return true };
        error!(%error, "the database failed; check that its disk has room and that nothing has it locked");
        let posts = self.table.handle_unsaved(input, clock::now());
        self.release(posts);
        self.show_computers(&[]);
        false
    }

    async fn commit_and_post(&mut self, input: &TableInput) -> store::Result<()> {
        self.look_up(input).await?;
        self.server.lacks_model = self.computers.lacks_model();

        let (now, channel, services) = (clock::now(), self.table.channel, &self.services);
        let (Transition { table, write, posts, overheard }, dealt) = {
            let seen = self.deck.seen.lock();
            let mut dealer = Dealer::new(&self.deck.source, &seen);
            let (rng, server) = (&mut self.rng, &self.server);
            let mut context = Context { now, stamped: now, rng, dealer: &mut dealer, server };
            let heard_until = services.heard_until.last();
            let front_end = FrontEndFacts {
                heard_until,
                delivery: &|it| services.delivery(it),
                joins_calls: services.joins_calls,
                may_hear: &|it| services.may_hear(it),
            };
            (self.table.handle(input, &mut context, front_end), dealer.finish())
        };

        if write == Write::RemoveGame {
            services.store.remove_game(channel).await?;
        } else if write == Write::SaveGame
            && let Some((server, saved)) = table.saved()
        {
            let before = self.table.party();
            let commit = Commit { server, channel, at: now, before, saved: &saved, seen: &dealt };
            services.store.commit(commit).await?;
            self.deck.seen.lock().apply(&dealt);
        }

        let (were, are) = (secret_holders(&self.table), secret_holders(&table));
        if were != are {
            services.secret_holders.lock().update(channel, were, are, now);
        }
        let earlier = std::mem::replace(&mut self.table, table);
        self.release(posts);
        // Somebody may be waiting for a card, and nobody is for the tidying up.
        tokio::task::yield_now().await;
        drop(earlier);
        self.show_computers(&overheard);
        Ok(())
    }

    /// The guesser's model is first asked for when a computer is seated at a deck that it can read.
    fn show_computers(&mut self, overheard: &[Overheard]) {
        let party = self.table.party().filter(|it| it.has_computer() && !it.is_finished());
        let deck = party.filter(|_| self.server.deck.is_english).and_then(|party| {
            Some((party.lobby().setup().game.deck(&self.server)?, party.language()))
        });
        if deck.is_some() && deck != self.prepared {
            self.computers.prepare(self.deck.source.clone());
        }
        self.prepared = deck;
        self.computers.show(self.table.computer_views(), overheard, clock::now());
    }

    /// Fetches what `input` may need to know of its server, and the deck that it may deal from.
    async fn look_up(&mut self, input: &TableInput) -> store::Result<()> {
        if let Some(server) = self.table.server_to_look_up(input) {
            let facts = self.services.server_facts(server).await?;
            self.server = ServerFacts { deck: self.server.deck.clone(), ..facts };
            if let Some(setup) = self.table.setup_after(input, &self.server)
                && let Some(choice) = setup.game.deck(&self.server)
            {
                let language = setup.language.unwrap_or_default();
                return self.fetch_deck(server, &choice, language, None).await.map(drop);
            }
        }
        let Some((server, party)) = &self.table.party else { return Ok(()) };
        let choice = party.game().and_then(Rules::deck);
        let Some(choice) = choice.filter(|_| self.deck.game != Some(party.id())).cloned() else {
            return Ok(());
        };
        let (language, is_finished) = (party.language(), party.is_finished());
        if !self.fetch_deck(*server, &choice, language, Some(party.id())).await? && !is_finished {
            let news = view::decks::gone(language, &choice.name);
            self.services.post(Post::Remark(self.table.channel, news));
        }
        Ok(())
    }

    /// Returns false if the deck has gone, in which case the standard one takes its place.
    async fn fetch_deck(
        &mut self,
        server: ServerId,
        choice: &DeckChoice,
        language: Language,
        game: Option<GameId>,
    ) -> store::Result<bool> {
        let services = &self.services;
        let seen = services.seen(server).await?;
        let found = services.library.draw_source(&services.store, server, choice, language).await?;
        let is_found = found.is_some();
        let source = found.unwrap_or_else(|| DrawSource::standard(language));
        if game.is_some() {
            // After a restart, nothing else has looked these up.
            self.server.accepted_answers = services.accepted_answers(server).await?;
        }
        self.server.deck = source.facts();
        self.deck = DeckInUse { game, source, seen };
        Ok(is_found)
    }

    /// `None` in a channel that has no game.
    fn look<Answer>(&self, ask: impl FnOnce(Narrator<'_>) -> Answer) -> Option<Answer> {
        let party = self.table.party()?;
        let narrator = Narrator {
            language: self.table.language(),
            channel: self.table.channel,
            party,
            now: clock::now(),
            server: &self.server,
            delivery: &|player| self.services.delivery(player),
            call: CallFacts {
                is_possible: self.services.joins_calls,
                stage: self.table.call.stage,
                may_hear: &|player| self.services.may_hear(player),
            },
        };
        Some(ask(narrator))
    }

    fn release(&self, posts: Vec<Post>) {
        posts.into_iter().for_each(|post| self.services.post(post));
    }
}

fn secret_holders(table: &Table) -> &[PlayerId] {
    table.party().and_then(Party::secret).map_or(&[], |secret| secret.holders)
}
