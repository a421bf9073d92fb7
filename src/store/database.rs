//! Opening, migrating and copying the database.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::Mutex;

use super::Result;
use super::games::SAVES;
use super::migrations::Migrations;
use crate::attempts::Attempts;

/// Every table queues for the one writer, so none may wait long on somebody else's lock.
const BUSY_TIMEOUT: Duration = Duration::from_millis(250);
/// At start-up and for a backup, nobody is waiting on a game.
const PATIENT_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Store {
    pub(super) writer: Mutex<SqliteConnection>,
    pub(super) reader: Mutex<SqliteConnection>,
    pub commits: Attempts,
    /// Held for as long as this process is the database's one bot.
    _claim: File,
}

/// A database file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location(PathBuf);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("DATABASE_URL must name an SQLite file, as in sqlite://parlour.db")]
    NotSqlite,
    #[error("DATABASE_URL cannot start its path with ~. Write the home folder out in full")]
    Tilde,
    #[error(
        "another Parlour is already using {0}. Stop that one, or give this one its own DATABASE_URL"
    )]
    InUse(Location),
    #[error(
        "{0} was made by a newer Parlour. Upgrade this one, or restore a backup from before the upgrade"
    )]
    Newer(Location),
    #[error(
        "cannot write beside {0}: {1}. Make that folder writable, or point DATABASE_URL elsewhere"
    )]
    Unwritable(Location, std::io::Error),
    #[error("{0} is not Parlour's database. Point DATABASE_URL at another file")]
    Foreign(Location),
    #[error("{0} is damaged. Restore a backup, or move it away to start afresh")]
    Damaged(Location),
    #[error("another program has {0} locked. Close that program, or try again shortly")]
    Locked(Location),
    #[error("cannot use {0}: {1}. Check that the disk has room")]
    Disk(Location, sqlx::Error),
    #[error(
        "cannot use {0}: {1}. Check that it is Parlour's database, and that this user may write to it"
    )]
    Unusable(Location, Box<dyn std::error::Error + Send + Sync>),
}

impl OpenError {
    /// Starting again will not help until somebody changes something.
    pub fn is_lasting(&self) -> bool {
        match self {
            Self::Locked(_) | Self::Disk(..) => false,
            Self::Unwritable(_, error) => error.kind() != ErrorKind::StorageFull,
            _ => true,
        }
    }

    pub(super) fn of(location: &Location, error: sqlx::Error) -> Self {
        const BUSY: u8 = 5;
        const IO_ERROR: u8 = 10;
        const CORRUPT: u8 = 11;
        const FULL: u8 = 13;
        const NOT_A_DATABASE: u8 = 26;

        let location = location.clone();
        let code = error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
        // An extended code keeps its primary one in the low byte.
        match code.map(|code| code as u8) {
            Some(BUSY) => Self::Locked(location),
            Some(IO_ERROR | FULL) => Self::Disk(location, error),
            Some(CORRUPT) => Self::Damaged(location),
            Some(NOT_A_DATABASE) => Self::Foreign(location),
            _ => Self::Unusable(location, error.into()),
        }
    }
}

impl FromStr for Location {
    type Err = OpenError;

    fn from_str(url: &str) -> std::result::Result<Self, OpenError> {
        let is_foreign = url.contains("://") && !url.starts_with("sqlite://");
        let is_fleeting = url.contains(":memory:") || url.contains("mode=memory");
        let options =
            SqliteConnectOptions::from_str(url).ok().filter(|_| !is_foreign && !is_fleeting);
        let path = options.map(|options| options.get_filename().to_owned());
        let path = path.filter(|path| path.file_name().is_some()).ok_or(OpenError::NotSqlite)?;
        // No shell has expanded it, so a new database would make a folder called "~".
        if path.starts_with("~") && !path.exists() { Err(OpenError::Tilde) } else { Ok(Self(path)) }
    }
}

impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.display().fmt(f)
    }
}

impl Location {
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// A second database next to this one: `parlour.db` and `practice` give `parlour.practice.db`.
    pub fn beside(&self, purpose: &str) -> Self {
        Self(self.0.with_extension(format!("{purpose}.db")))
    }

    /// Writes a consistent copy to a new or empty file, while a bot may be playing.
    pub async fn back_up(&self, copy: &Path) -> Result<()> {
        let mut connection = self.options().read_only(true).connect().await?;
        sqlx::query("VACUUM INTO ?").bind(copy.to_string_lossy()).execute(&mut connection).await?;
        Ok(connection.close().await?)
    }

    pub(super) fn options(&self) -> SqliteConnectOptions {
        SqliteConnectOptions::new()
            .filename(&self.0)
            .busy_timeout(PATIENT_TIMEOUT)
            .disable_statement_logging()
    }

    pub(super) fn lock_path(&self) -> PathBuf {
        let mut path = self.0.canonicalize().unwrap_or_else(|_| self.0.clone()).into_os_string();
        path.push(".lock");
        path.into()
    }

    fn claim(&self) -> std::result::Result<File, OpenError> {
        let unwritable = |error| OpenError::Unwritable(self.clone(), error);
        if let Some(folder) = self.0.parent() {
            std::fs::create_dir_all(folder).map_err(unwritable)?;
        }
        let file = File::create(self.lock_path()).map_err(unwritable)?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse(self.clone())),
            Err(TryLockError::Error(error)) => Err(unwritable(error)),
        }
    }
}

impl Store {
    /// Creates and migrates the database as needed, and keeps any other bot out of it.
    pub async fn open(location: &Location) -> std::result::Result<Self, OpenError> {
        let claim = location.claim()?;
        let (writer, reader) = connect(location).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::Newer(location.clone()),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => {
                OpenError::of(location, error)
            }
            error => OpenError::Unusable(location.clone(), error.into()),
        })?;
        Ok(Self {
            writer: Mutex::new(writer),
            reader: Mutex::new(reader),
            commits: Attempts::default(),
            _claim: claim,
        })
    }
}

async fn connect(
    location: &Location,
) -> std::result::Result<(SqliteConnection, SqliteConnection), MigrateError> {
    let options = location
        .options()
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Normal)
        // What is erased must not linger in free pages.
        .pragma("secure_delete", "on");
    let mut writer = options.connect().await?;
    Migrator::new(Migrations).await?.run_direct(&mut writer).await?;
    sqlx::query(SAVES).execute(&mut writer).await?;
    sqlx::query(&format!("PRAGMA busy_timeout = {}", BUSY_TIMEOUT.as_millis()))
        .execute(&mut writer)
        .await?;
    let reader = location.options().read_only(true).connect().await?;
    Ok((writer, reader))
}
