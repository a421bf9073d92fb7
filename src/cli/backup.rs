//! `parlour backup`.

use std::path::Path;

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

/// Copies the database under a temporary name, which it keeps until it is whole. Gives its size.
async fn copy(database: &Location, file: &Path) -> anyhow::Result<u64> {
    // The path is made absolute, since SQLite would read a name that starts with `file:` as a URI.
    let file = std::path::absolute(file)?;
    let folder = file.parent().context("it has no folder")?;
    let draft = tempfile::Builder::new().suffix(".partial").tempfile_in(folder)?;
    // The error's causes are left out, since sqlx says everything twice in them.
    database.back_up(draft.path()).await.map_err(|error| anyhow!("{error}"))?;
    draft.as_file().sync_all()?;
    let copy = draft.persist_noclobber(file).map_err(|failed| failed.error)?;
    Ok(copy.metadata()?.len())
}
