//! Four friends in two teams, who play Describe as people do: by what their screens show.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::bare_bot;
use crate::harness::{Player, entry_in};
use crate::standin::{Discord, Id, Message};
use crate::stopwatch::Stopwatch;

pub const TURN: Duration = Duration::from_secs(60);
pub const GUESS_EVERY: Duration = Duration::from_secs(8);
/// Between a prompt and the press that answers it.
const READING_TIME: Duration = Duration::from_secs(2);
/// Neither is near any entry, so the referee does all its work and finds nothing.
const CLUE: &str = "hmm okay, lemme rephrase, kinda similar maybe";
const WRONG_GUESS: &str = "erm dunno";

pub struct Group {
    pub channel: Id,
    /// Red, red, blue, blue.
    pub players: [Player; 4],
    discord: Discord,
}

impl Group {
    /// On a server of their own.
    pub fn gather(discord: &Discord) -> Self {
        let server = discord.world().add_server();
        Self::gather_on(discord, server)
    }

    pub fn gather_on(discord: &Discord, server: Id) -> Self {
        let channel = discord.world().add_channel(server, "games");
        let players = ["Ada", "Ben", "Cleo", "Dev"].map(|name| Player::new(discord, channel, name));
        Self { channel, players, discord: discord.clone() }
    }

    pub fn starter(&self) -> &Player {
        &self.players[0]
    }

    pub async fn fill_lobby(&self, options: &str) {
        self.starter().command(&format!("/start {options}")).await;
        for (player, team) in self.players.iter().zip(["red", "red", "blue", "blue"]) {
            player.command(&format!("/join team:{team}")).await;
        }
    }

    pub async fn begin(&self, options: &str) {
        self.fill_lobby(options).await;
        self.starter().command("/go").await;
    }

    /// Plays game after game.
    pub async fn play(self, stopwatch: Stopwatch) {
        self.begin(&format!("seconds:{}", TURN.as_secs())).await;
        loop {
            let prompt = self.next_prompt().await;
            sleep(READING_TIME).await;
            let Some((describer, guesser)) = self.answer(&prompt).await else { continue };
            let mut dealt = next_entry(describer).await;
            let began = Instant::now();
            while began.elapsed() + GUESS_EVERY < TURN - READING_TIME {
                talk(describer, guesser).await;
                let entry = entry_in(&dealt).unwrap();
                if is_all_play(&dealt) {
                    guesser.say(&entry);
                    break;
                }
                stopwatch.guess(guesser, &entry, dealt.channel);
                dealt = next_entry(describer).await;
            }
        }
    }

    /// The same talk at the same pace, for a bot that knows no games.
    pub async fn play_with_bare_bot(self, stopwatch: Stopwatch) {
        let [describer, guesser, ..] = &self.players;
        let dm = self.discord.world().open_dm(describer.id);
        loop {
            talk(describer, guesser).await;
            stopwatch.guess(guesser, &bare_bot::cue(dm), dm);
            next_entry(describer).await;
        }
    }

    /// Starts whatever the prompt calls for, and answers up to this many entries at once.
    pub async fn rush(&self, prompt: &Message, entries: usize) {
        let Some((describer, guesser)) = self.answer(prompt).await else { return };
        let mut dealt = next_entry(describer).await;
        for _ in 0..entries {
            guesser.say(&entry_in(&dealt).unwrap());
            if is_all_play(&dealt) {
                return;
            }
            dealt = next_entry(describer).await;
        }
    }

    pub async fn next_prompt(&self) -> Message {
        let is_prompt = |it: &Message| it.channel == self.channel && way_on(it).is_some();
        self.starter().reads("a prompt", is_prompt).await
    }

    /// Presses what the prompt asks for. If that is Go, gives the describer and their partner.
    async fn answer(&self, prompt: &Message) -> Option<(&Player, &Player)> {
        let seat = self.players.iter().position(|it| prompt.pinged.contains(&it.id)).unwrap_or(0);
        let (awaited, label) = (&self.players[seat], way_on(prompt)?);
        awaited.press_on(prompt, label).await;
        (label == "Go").then_some((awaited, &self.players[seat ^ 1]))
    }
}

fn way_on(message: &Message) -> Option<&str> {
    let (label, _) = message.buttons().next()?;
    ["Go", "Spin", "Forward", "Rematch"].iter().any(|it| label.starts_with(it)).then_some(label)
}

fn is_all_play(entry: &Message) -> bool {
    entry.content.contains("no time limit")
}

async fn next_entry(describer: &Player) -> Message {
    describer.reads("an entry", |message| entry_in(message).is_some()).await
}

/// What leads up to a right guess.
async fn talk(describer: &Player, guesser: &Player) {
    sleep(GUESS_EVERY / 2).await;
    describer.say(CLUE);
    sleep(GUESS_EVERY / 4).await;
    guesser.say(WRONG_GUESS);
    sleep(GUESS_EVERY / 4).await;
}
