//! What all tables share.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::mpsc::UnboundedSender;

use super::DeckLibrary;
use super::languages::Languages;
use super::secret_holders::SecretHolders;
use crate::config::{Config, Defaults};
use crate::deck::Seen;
use crate::games::AcceptedAnswer;
use crate::games::ServerFacts;
use crate::guesser::Guesser;
use crate::ids::{ServerId, UserId};
use crate::language::Language;
use crate::models::ModelFolder;
use crate::protocol::{Delivery, HeardUntil, Message, Post, Reply, Request};
use crate::store::{self, Store};

pub struct Services {
    pub store: Store,
    pub defaults: Defaults,
    pub languages: Languages,
    pub library: DeckLibrary,
    pub guesser: Guesser,
    pub heard_until: HeardUntil,
    /// Whether the front end can listen in a call.
    pub joins_calls: bool,
    pub secret_holders: Mutex<SecretHolders>,
    /// The front end takes from here without ever waiting, into queues that it bounds.
    posts: UnboundedSender<Post>,
    cards_here: Mutex<HashSet<UserId>>,
    may_hear: Mutex<HashSet<UserId>>,
    /// A server's tables share one memory of what it has seen, for as long as any is awake.
    seen: Mutex<HashMap<ServerId, Weak<Mutex<Seen>>>>,
}

impl Services {
    pub async fn new(
        store: Store,
        config: &Config,
        library: DeckLibrary,
        heard_until: HeardUntil,
        joins_calls: bool,
        posts: UnboundedSender<Post>,
    ) -> store::Result<Self> {
        let cards_here = Mutex::new(store.cards_here().await?);
        let may_hear = Mutex::new(store.listening_consents().await?);
        Ok(Self {
            languages: Languages::load(&store, config.language).await?,
            store,
            defaults: config.describe.clone(),
            library,
            heard_until,
            guesser: Guesser::new(ModelFolder::from_env()),
            secret_holders: Mutex::default(),
            posts,
            cards_here,
            joins_calls,
            may_hear,
            seen: Mutex::default(),
        })
    }

    /// Dropped if the front end has gone, which it does only at shutdown.
    pub fn post(&self, post: Post) {
        let _ = self.posts.send(post);
    }

    /// Answers a request privately, in the language of its server.
    pub fn tell<M: Into<Message>>(&self, request: &Request, words: impl FnOnce(Language) -> M) {
        let message = words(self.languages.of_request(request)).into();
        self.post(Post::Reply(request.id, Reply::Private(message)));
    }

    pub fn delivery(&self, player: UserId) -> Delivery {
        if self.cards_here.lock().contains(&player) { Delivery::Here } else { Delivery::Dm }
    }

    pub async fn set_delivery(&self, player: UserId, delivery: Delivery) -> store::Result<()> {
        self.store.save_delivery(player, delivery).await?;
        match delivery {
            Delivery::Here => self.cards_here.lock().insert(player),
            Delivery::Dm => self.cards_here.lock().remove(&player),
        };
        Ok(())
    }

    /// Whether somebody has agreed to be heard in a call.
    pub fn may_hear(&self, person: UserId) -> bool {
        self.may_hear.lock().contains(&person)
    }

    /// A refusal holds from now on, even if it cannot be saved.
    pub async fn set_consent(&self, person: UserId, agrees: bool) -> store::Result<()> {
        if !agrees {
            self.may_hear.lock().remove(&person);
        }
        self.store.save_listening_consent(person, agrees).await?;
        self.may_hear.lock().extend(agrees.then_some(person));
        Ok(())
    }

    pub(super) async fn server_facts(&self, server: ServerId) -> store::Result<ServerFacts> {
        let decks =
            self.library.list(&self.store, server, self.languages.of_server(server)).await?;
        Ok(ServerFacts {
            settings: self.store.settings(server).await?,
            decks: decks.into_iter().map(|(name, _)| name).collect(),
            bests: self.store.bests(server).await?,
            accepted_answers: self.accepted_answers(server).await?,
            ..ServerFacts::new(self.defaults.clone())
        })
    }

    pub(super) async fn accepted_answers(
        &self,
        server: ServerId,
    ) -> store::Result<Vec<AcceptedAnswer>> {
        Ok(self.store.accepted_answers(server).await?.into_iter().map(|(_, it)| it).collect())
    }

    pub(super) async fn seen(&self, server: ServerId) -> store::Result<Arc<Mutex<Seen>>> {
        if let Some(shared) = self.seen.lock().get(&server).and_then(Weak::upgrade) {
            return Ok(shared);
        }
        let loaded = Arc::new(Mutex::new(self.store.seen(server).await?));
        let mut servers = self.seen.lock();
        servers.retain(|_, seen| seen.strong_count() > 0);
        // Another table may have loaded it meanwhile.
        Ok(servers
            .entry(server)
            .or_insert_with(|| Arc::downgrade(&loaded))
            .upgrade()
            .unwrap_or(loaded))
    }
}
