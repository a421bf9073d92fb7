//! Games played aloud: how long a spoken answer waits for the next entry, and what listening costs.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures::future::join_all;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tokio::time::{Instant, sleep, timeout};

use crate::harness::calling::EASY_WORDS;
use crate::harness::{Bot, Player, entry_in, soon};
use crate::report::Row;
use crate::standin::Discord;
use crate::standin::voice::{Speech, VoiceChannel};
use crate::venue::{Limits, Venue};
use crate::waits::{FOR_EVER, Waits, ms};

const TIMED: Duration = Duration::from_secs(90);
/// An answer that has not scored by then counts as never scoring, and the describer taps.
const GIVE_UP: Duration = Duration::from_secs(5);
const BREATH: Duration = Duration::from_millis(700);
const CLUES: [&str; 3] = [
    "okay so you would see one of these if you went out for the day",
    "it is quite a big thing and everybody knows what it looks like",
    "no not that, think of something that you had when you were young",
];
const WRONG_GUESSES: [&str; 4] = ["tiger", "is it a potato?", "a garden", "maybe a window"];

/// Everything that is said, encoded beforehand so that doing so takes no time from the bot.
type Recordings = HashMap<&'static str, Speech>;

pub async fn run() -> Vec<Row> {
    let phrases = EASY_WORDS.into_iter().chain(CLUES).chain(WRONG_GUESSES);
    let recordings: Arc<Recordings> = Arc::new(phrases.map(|it| (it, Speech::of(it))).collect());
    let mut rows = vec![];
    for calls in [1, 4, 6] {
        let (waits, peak) = measure(calls, &recordings).await;
        let (median, slow) = (waits.median(), waits.percentile(95));
        let result = format!("median {}; 95% {} ({} timed)", ms(median), ms(slow), waits.count());
        let row = Row::new(format!("Calls at once, {calls}: end of word to entry"), result);
        let within = |wait, millis| wait <= Duration::from_millis(millis);
        rows.push(match calls {
            1 => row.target("600 ms; 1 s", within(median, 600) && within(slow, 1000)),
            4 => row.target("95% within 1.5 s", within(slow, 1500)),
            _ => row,
        });
        let memory =
            Row::new(format!("Calls at once, {calls}: peak memory"), format!("{peak:.0} MB"));
        rows.push(if calls <= 4 { memory.target("at most 300 MB", peak <= 300.0) } else { memory });
    }
    rows
}

async fn measure(calls: u64, recordings: &Arc<Recordings>) -> (Waits, f64) {
    let discord = Discord::start(Limits::Discords.options()).await;
    let mut bot = Bot::new(&discord);
    bot.env.remove("RUST_LOG");
    bot.prepare_to_listen();
    bot.start().await;
    let mut venue = Venue { discord, bot };

    let mut trios = vec![];
    for _ in 0..calls {
        trios.push(Trio::gather(&venue.discord, recordings.clone()).await);
    }
    let waits = join_all(trios.iter().zip(1..).map(|(trio, seed)| trio.play(seed))).await;
    let peak = venue.memory().peak;
    venue.close().await;
    (Waits::new(waits.concat()), peak)
}

/// A describer who hardly stops talking and two guessers, on a server of their own.
struct Trio {
    discord: Discord,
    call: VoiceChannel,
    /// The describer is first.
    players: [Player; 3],
    recordings: Arc<Recordings>,
}

impl Trio {
    async fn gather(discord: &Discord, recordings: Arc<Recordings>) -> Self {
        let server = discord.world().add_server();
        let channel = discord.world().add_channel(server, "games");
        let call = VoiceChannel::open(discord, server, "lounge").await;
        let mut players = ["Ada", "Ben", "Cleo"].map(|name| Player::new(discord, channel, name));
        let lobby = "/start mode:together style:voice deck:easy seconds:300 describers:1";
        players[0].command(lobby).await;
        for player in &players {
            call.join(player.id);
            player.command("/join").await;
            player.command("/listen listening:on").await;
        }
        players[0].press("Listen in our call").await;
        players[0].sees("I'm listening in").await;
        soon("the bot to have the keys", call.until_bot_has_keys()).await;
        players[0].command("/go").await;
        let prompt = players[0].next_call().await;
        players.sort_by_key(|player| !prompt.pinged.contains(&player.id));
        Self { discord: discord.clone(), call, players, recordings }
    }

    async fn play(&self, seed: u64) -> Vec<Duration> {
        let describer = &self.players[0];
        describer.command("/go").await;
        let mut rng = StdRng::seed_from_u64(seed);
        let first_clue = rng.random_range(0..CLUES.len());
        let talk = async {
            for clue in CLUES.iter().cycle().skip(first_clue) {
                self.call.say(describer.id, &self.recordings[clue]).await;
                sleep(BREATH).await;
            }
        };
        tokio::select! {
            waits = self.guess(rng) => waits,
            () = talk => unreachable!("the clues go round for ever"),
        }
    }

    /// For each entry, one guesser is wrong and then the other is right.
    async fn guess(&self, mut rng: StdRng) -> Vec<Duration> {
        let [describer, guessers @ ..] = &self.players;
        let (began, mut waits) = (Instant::now(), vec![]);
        let mut card = describer.dealt().await;
        while began.elapsed() < TIMED {
            let right = rng.random_range(0..guessers.len());
            sleep(Duration::from_millis(rng.random_range(500..2000))).await;
            let wrong_guess = &self.recordings[WRONG_GUESSES.choose(&mut rng).unwrap()];
            self.call.say(guessers[1 - right].id, wrong_guess).await;
            sleep(Duration::from_millis(rng.random_range(0..1000))).await;

            let answer = &self.recordings[entry_in(&card).unwrap().as_str()];
            let ended = self.call.say(guessers[right].id, answer).await;
            if let Ok(next) = timeout(GIVE_UP, describer.dealt()).await {
                // A message's ID is stamped when the stand-in has read its request.
                let age = (self.discord.world().now_ms() - next.id.unix_ms()).unsigned_abs();
                waits.push(ended.elapsed().saturating_sub(Duration::from_millis(age)));
                card = next;
            } else {
                waits.push(FOR_EVER);
                describer.press_on(&card, "Got it").await;
                card = describer.dealt().await;
            }
        }
        waits
    }
}
