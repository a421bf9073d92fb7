//! `parlour models`, and the models as the other subcommands use them.

use std::cell::OnceCell;
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use super::dotenv;
use crate::models::{ALL, ModelFolder};

/// A model that is loaded by the first line that needs it. A failure is not tried again.
pub struct OnFirstUse<M> {
    load: fn(&ModelFolder) -> Result<M>,
    loaded: OnceCell<Result<M>>,
}

impl<M> OnFirstUse<M> {
    pub fn new(load: fn(&ModelFolder) -> Result<M>) -> Self {
        Self { load, loaded: OnceCell::new() }
    }

    pub fn get(&self) -> Result<&M> {
        let loaded = self.loaded.get_or_init(|| (self.load)(&folder()?));
        loaded.as_ref().map_err(|error| anyhow!("{error:#}"))
    }
}

/// Call before any thread is started, since it reads `.env`.
fn folder() -> Result<ModelFolder> {
    dotenv::load()?;
    Ok(ModelFolder::from_env())
}

/// One model that cannot be had does not stop the other.
pub fn run() -> Result<ExitCode> {
    let (folder, mut code) = (folder()?, ExitCode::SUCCESS);
    for model in ALL {
        match folder.fetch(model) {
            Ok(path) => {
                let (purpose, size) = (model.purpose, model.megabytes());
                println!("The model for {purpose} is ready in {} ({size} MB).", path.display());
            }
            Err(error) => {
                eprintln!("parlour: {error:#}");
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}
