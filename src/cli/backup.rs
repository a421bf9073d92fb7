//! `parlour backup`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use super::environment::Environment;
use super::{lasting, shutdown};
use crate::store::Location;

pub async fn back_up(environment: Environment, file: &Path) -> anyhow::Result<()> {
    let database = environment.database().map_err(lasting)?;
    if !database.path().try_exists().with_context(|| format!("cannot read {database}"))? {
        bail!(
            "there is no database at {database}. Run this in the bot's folder, or set DATABASE_URL"
        );
    }
    if file.is_dir() {
        bail!(
            "{} is a folder. Name a file, such as {}",
            file.display(),
            file.join("friday.db").display()
        );
    }
    if file.symlink_metadata().is_ok() {
        bail!(
            "{} already exists, and a backup never replaces a file. Choose another name",
            file.display()
        );
    }
    let stop = shutdown::requested()?;
    let bytes = tokio::select! {
        copied = copy(&database, file) => {
            copied.with_context(|| format!("cannot back up {database} to {}", file.display()))?
        }
        () = stop => bail!("stopped; no backup was made"),
    };
    eprintln!("Backed up {database} to {} ({} kB).", file.display(), bytes.div_ceil(1000));
    Ok(())
}

/// Gives the copy's size.
async fn copy(database: &Location, file: &Path) -> anyhow::Result<u64> {
    let draft = Draft::beside(file)?;
    // Not as a chain of causes, in which sqlx says everything twice.
    database.back_up(&draft.path).await.map_err(|error| anyhow!("{error}"))?;
    Ok(draft.publish(file)?)
}

/// A backup under a name of its own until it is whole. Dropping it deletes it.
struct Draft {
    path: PathBuf,
    file: File,
}

impl Draft {
    fn beside(backup: &Path) -> io::Result<Self> {
        // Absolute, since SQLite would read a name that starts with `file:` as a URI.
        let mut path = std::path::absolute(backup)?.into_os_string();
        path.push(format!(".{}.partial", std::process::id()));
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        Ok(Self { file: options.write(true).create_new(true).open(&path)?, path: path.into() })
    }

    fn publish(self, backup: &Path) -> io::Result<u64> {
        self.file.sync_all()?;
        let bytes = self.file.metadata()?.len();
        // A rename would replace a file made meanwhile, so the name is claimed first.
        File::create_new(backup)?;
        fs::rename(&self.path, backup).inspect_err(|_| drop(fs::remove_file(backup)))?;
        Ok(bytes)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
