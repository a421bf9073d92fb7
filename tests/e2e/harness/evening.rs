//! One test's setting: a stand-in, a server with a channel, and the bot.

use std::path::Path;
use std::sync::MutexGuard;
use std::{env, fs, thread};

use super::{Bot, Player, secrecy, soon};
use crate::standin::{Discord, Id, Options, World};

/// End it with [`Self::finish`]. If the test fails, it prints the transcript and the bot's log;
/// if `TRANSCRIPTS` names a folder, it saves them there either way, with the pictures.
pub struct Evening {
    pub discord: Discord,
    pub bot: Bot,
    pub server: Id,
    pub channel: Id,
    finished: bool,
}

impl Evening {
    pub async fn begin() -> Self {
        let mut evening = Self::prepare(Options::default()).await;
        evening.bot.start().await;
        evening
    }

    pub async fn begin_without_models() -> Self {
        let mut evening = Self::prepare_without_models().await;
        evening.bot.start().await;
        evening
    }

    /// The models' folder cannot be made, so the bot gives up before it tries to download one.
    pub async fn prepare_without_models() -> Self {
        let mut evening = Self::prepare(Options::default()).await;
        evening.bot.env.insert("PARLOUR_MODELS", "authority.pem/models".into());
        evening
    }

    /// Leaves the bot for the test to start.
    pub async fn prepare(options: Options) -> Self {
        let discord = Discord::start(options).await;
        let server = discord.world().add_server();
        let channel = discord.world().add_channel(server, "games");
        Self { bot: Bot::new(&discord), discord, server, channel, finished: false }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.discord.world()
    }

    /// New members of the server, looking at its channel.
    pub fn guests<const N: usize>(&self, names: [&str; N]) -> [Player; N] {
        names.map(|name| Player::new(&self.discord, self.channel, name))
    }

    pub async fn until(&self, awaited: &str, mut holds: impl FnMut(&World) -> bool) {
        soon(awaited, self.discord.until(|world| holds(world).then_some(()))).await;
    }

    /// Asserts what must hold of every test: the bot is alive, broke none of Discord's rules, and
    /// let no secret out.
    pub async fn finish(mut self) {
        self.until("every interaction to be answered", World::is_settled).await;
        assert!(!self.bot.has_crashed(), "the bot has stopped by itself");
        if self.bot.pid().is_some() {
            self.bot.kill().await;
        }
        let mut faults = self.discord.violations();
        faults.extend(secrecy::leaks_in_public(&self.world()));
        faults.extend(secrecy::leaks_in_log(&self.world(), &self.bot.log()));
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        self.finished = true;
    }
}

impl Drop for Evening {
    fn drop(&mut self) {
        let account = format!("{}\n{}", self.world().transcript(), self.bot.log());
        if let Some(folder) = env::var_os("TRANSCRIPTS") {
            let test = thread::current().name().unwrap_or("test").replace("::", "-");
            fs::write(Path::new(&folder).join(format!("{test}.txt")), &account).ok();
            for (number, picture) in self.world().pictures().enumerate() {
                let name = format!("{test}-{number}-{}", picture.name);
                fs::write(Path::new(&folder).join(name), &picture.bytes).ok();
            }
        }
        if thread::panicking() {
            println!("{account}");
        } else {
            assert!(self.finished, "a test ends with `finish`");
        }
    }
}
