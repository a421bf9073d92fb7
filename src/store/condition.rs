//! Whether a database is fit for play.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;

use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::migrations::Migrations;
use super::{Location, OpenError, Result, Store};

/// A write that changes nothing: Parlour keeps its versions elsewhere.
const TRIAL_WRITE: &str = "PRAGMA user_version = 0";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Absent,
    /// Lacks a migration.
    Outdated,
    Current,
    /// A bot has claimed it.
    InUse,
}

impl Location {
    /// Foresees what [`Store::open`] would find, but creates, migrates and claims nothing.
    pub async fn inspect(&self) -> std::result::Result<Condition, OpenError> {
        let unwritable = |error| OpenError::Unwritable(self.clone(), error);
        let unusable = |error| OpenError::of(self, error);
        self.try_folder().map_err(unwritable)?;
        if !self.path().exists() {
            return Ok(Condition::Absent);
        }
        let is_claimed = self.is_claimed().map_err(unwritable)?;
        let mut connection = self.options().connect().await.map_err(unusable)?;
        let condition = self.read_condition(&mut connection).await;
        connection.close().await.map_err(unusable)?;
        condition.map(|condition| if is_claimed { Condition::InUse } else { condition })
    }

    async fn read_condition(
        &self,
        connection: &mut SqliteConnection,
    ) -> std::result::Result<Condition, OpenError> {
        let unusable = |error| OpenError::of(self, error);
        let mut texts = async |sql| {
            sqlx::query_scalar::<_, String>(sql).fetch_all(&mut *connection).await.map_err(unusable)
        };
        if texts("PRAGMA quick_check(1)").await? != ["ok"] {
            return Err(OpenError::Damaged(self.clone()));
        }
        let tables = texts("SELECT name FROM sqlite_schema").await?;
        let applied = if tables.iter().any(|table| table == "_sqlx_migrations") {
            texts("SELECT CAST(version AS TEXT) FROM _sqlx_migrations").await?
        } else if tables.is_empty() {
            vec![]
        } else {
            return Err(OpenError::Foreign(self.clone()));
        };
        let known: Vec<_> = Migrations::all().map(|step| step.version.to_string()).collect();
        if applied.iter().any(|version| !known.contains(version)) {
            return Err(OpenError::Newer(self.clone()));
        }
        let trial = format!("BEGIN IMMEDIATE; {TRIAL_WRITE}; ROLLBACK");
        sqlx::query(&trial).execute(connection).await.map_err(unusable)?;
        Ok(if applied.len() < known.len() { Condition::Outdated } else { Condition::Current })
    }

    /// Permissions do not tell of read-only mounts, so this makes a file and removes it.
    fn try_folder(&self) -> io::Result<()> {
        let path = std::path::absolute(self.path())?;
        let folder = path.ancestors().skip(1).find(|folder| folder.exists());
        let trial =
            folder.unwrap_or(Path::new("")).join(format!(".parlour-{}", std::process::id()));
        File::create(&trial)?;
        fs::remove_file(trial)
    }

    fn is_claimed(&self) -> io::Result<bool> {
        match File::options().write(true).open(self.lock_path()) {
            Ok(lock) => Ok(matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock))),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            Err(error) => Err(error),
        }
    }
}

impl Store {
    /// Commits, since only then does a full disk show.
    pub async fn try_writing(&self) -> Result<()> {
        sqlx::query(TRIAL_WRITE).execute(&mut *self.writer.lock().await).await?;
        Ok(())
    }

    /// Empties the write-ahead log into the main file, which can then be copied by itself.
    pub async fn checkpoint(&self) -> Result<()> {
        let query = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)");
        query.execute(&mut *self.writer.lock().await).await?;
        Ok(())
    }
}
