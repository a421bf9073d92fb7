//! The steps that bring a database up to date. A released one is never edited.
//!
//! They are listed here because `sqlx::migrate!` would have sqlx and SQLite compiled twice.

use futures::future::BoxFuture;
use sqlx::error::BoxDynError;
use sqlx::migrate::{Migration, MigrationSource, MigrationType};

/// Each step's name and SQL, oldest first.
const STEPS: &[(&str, &str)] = &[
    ("initial", include_str!("../../migrations/0001_initial.sql")),
    ("removed decks", include_str!("../../migrations/0002_removed_decks.sql")),
    ("bests", include_str!("../../migrations/0003_bests.sql")),
    ("languages", include_str!("../../migrations/0004_languages.sql")),
    ("listening consents", include_str!("../../migrations/0005_listening_consents.sql")),
    ("accepted answers", include_str!("../../migrations/0006_accepted_answers.sql")),
];

#[derive(Debug)]
pub(super) struct Migrations;

impl Migrations {
    pub fn all() -> impl Iterator<Item = Migration> {
        (1..).zip(STEPS).map(|(version, &(name, sql))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into(), false)
        })
    }
}

impl MigrationSource<'static> for Migrations {
    fn resolve(self) -> BoxFuture<'static, Result<Vec<Migration>, BoxDynError>> {
        Box::pin(async { Ok(Self::all().collect()) })
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[tokio::test]
    async fn every_file_in_the_folder_is_listed() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
        let identity = |it: Migration| (it.version, it.description, it.checksum);
        let files = folder.resolve().await.unwrap().into_iter().map(identity);
        assert_eq!(Vec::from_iter(files), Vec::from_iter(Migrations::all().map(identity)));
    }
}
