//! What a test needs in order to be listened to.

use std::process::Command;
use std::sync::LazyLock;

use super::Bot;

/// The model finds espeak-ng's voice harder than a person's. It writes these words down unaided.
pub const EASY_WORDS: [&str; 16] = [
    "Computer",
    "Telephone",
    "Chocolate",
    "Kangaroo",
    "Mountain",
    "Island",
    "Coffee",
    "Camera",
    "Castle",
    "Guitar",
    "Station",
    "Rocket",
    "Chicken",
    "Music",
    "Hotel",
    "Winter",
];

/// The variables that lead to the models, which are fetched here since a bot has no network.
pub fn model_variables() -> impl Iterator<Item = (&'static str, String)> {
    static FETCHED: LazyLock<bool> = LazyLock::new(|| {
        Command::new(env!("CARGO_BIN_EXE_parlour")).arg("models").output().unwrap().status.success()
    });
    assert!(*FETCHED, "`parlour models` failed");
    let names = ["PARLOUR_MODELS", "XDG_CACHE_HOME", "HOME"];
    names.into_iter().filter_map(|name| Some((name, std::env::var(name).ok()?)))
}

impl Bot {
    /// Gives the next run the speech model, and [`EASY_WORDS`] as the deck `easy`.
    pub fn prepare_to_listen(&mut self) {
        self.env.extend(model_variables());
        std::fs::write(self.path("easy.txt"), EASY_WORDS.join("\n")).unwrap();
        self.configure("[decks]\neasy = 'easy.txt'");
    }
}
