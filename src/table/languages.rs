//! The language to speak where no game has chosen one.

use std::collections::HashMap;

use parking_lot::Mutex;

use crate::ids::ServerId;
use crate::language::Language;
use crate::protocol::Request;
use crate::store::{self, Store};

/// Servers' choices are kept in memory, so that a refusal needs no database.
pub struct Languages {
    /// From the host's config file.
    pub host: Language,
    servers: Mutex<HashMap<ServerId, Language>>,
}

impl Languages {
    pub async fn load(store: &Store, host: Language) -> store::Result<Self> {
        Ok(Self { host, servers: Mutex::new(store.server_languages().await?) })
    }

    /// What the server has set with `/settings`.
    pub fn chosen_by(&self, server: ServerId) -> Option<Language> {
        self.servers.lock().get(&server).copied()
    }

    pub fn of_server(&self, server: ServerId) -> Language {
        self.chosen_by(server).unwrap_or(self.host)
    }

    /// A DM has no server, so it follows the person's own app.
    pub fn of_request(&self, request: &Request) -> Language {
        match request.place.server {
            Some(server) => self.of_server(server),
            None => request.locale.unwrap_or(self.host),
        }
    }

    /// `None` goes back to the host's language.
    pub async fn choose(
        &self,
        store: &Store,
        server: ServerId,
        language: Option<Language>,
    ) -> store::Result<()> {
        store.save_server_language(server, language).await?;
        match language {
            Some(language) => self.servers.lock().insert(server, language),
            None => self.forget(server),
        };
        Ok(())
    }

    pub fn forget(&self, server: ServerId) -> Option<Language> {
        self.servers.lock().remove(&server)
    }
}
