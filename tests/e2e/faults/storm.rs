//! `kill -9` at seeded random moments, while every game is played as fast as it will go.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tokio::time::{Instant, sleep};

use super::ledger::{self, Unannounced};
use super::{begin_around, database};
use crate::harness::{BETWEEN_PRESSES, Evening, Player, answer_to, entry_in};
use crate::standin::{Effect, Fault, Id, Message, Route, World};

#[tokio::test]
async fn a_few_kills_lose_nothing() {
    storm(6).await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn two_hundred_kills_lose_nothing() {
    storm(200).await;
}

/// The seed fixes the length of each life and what the network does in it. Dice and deals are the
/// bot's own.
async fn storm(kills: usize) {
    let seed = std::env::var("STORM_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut rng = StdRng::seed_from_u64(seed);
    let mut evening = Evening::begin_without_models().await;
    let den = evening.world().add_channel(evening.server, "den");
    let [eve, fay] = evening.guests(["Eve", "Fay"]).map(|it| it.at(den));
    begin_around(&eve, &fay).await;
    let teams = evening.two_teams("seconds:5 length:30").await;
    let [gus, hal] = begin_solo_games(&evening).await;
    let channels = [evening.channel, den, gus.channel, hal.channel];
    let mut crowd = Crowd::new(teams, eve, [gus, hal], &mut rng);

    let (mut unannounced, mut interrupted) = (0, 0);
    for _ in 0..kills {
        // A slow or deaf Discord widens the gap between a commit and its confirmed delivery.
        let slow = Effect::Delay(Duration::from_millis(rng.random_range(0..150)));
        let effect = *[slow, slow, Effect::Hang, Effect::WithholdAnswer].choose(&mut rng).unwrap();
        // Some lives are long enough for the bot to give a clue and have it answered.
        let longest = if rng.random_ratio(1, 3) { 5000 } else { 1200 };
        let death = Instant::now() + Duration::from_millis(rng.random_range(0..longest));
        let is_public = move |channel| channels.contains(&channel);
        let fault = Fault::new(effect, move |it| {
            it.route == Route::Send && it.channel().is_some_and(is_public)
        });
        evening.world().inject(fault.times(usize::MAX));
        while Instant::now() < death {
            crowd.act(&mut evening.world());
            sleep(crowd.hesitation().min(death - Instant::now())).await;
        }
        evening.bot.kill().await;
        evening.until("the connection to close", |world| !world.is_connected()).await;
        evening.world().clear_faults();

        let owed = Unannounced::read(&mut database(&evening).await, &evening).await;
        evening.bot.start().await;
        owed.is_shown_once(&evening).await;
        unannounced += owed.notices();
        interrupted += owed.interruptions();
        crowd.pressed.clear();
    }

    crowd.finish_the_turn(&evening).await;
    let points = ledger::audit_points(&evening, &crowd.teams).await;
    crowd.finish_solo_games().await;
    let quickfire = ledger::audit_points(&evening, &crowd.solo[..1]).await;
    let with_computer = ledger::audit_points(&evening, &crowd.solo[1..]).await;
    let steps = ledger::audit_boards(&evening.world(), den);
    println!(
        "seed {seed}: {kills} kills, {interrupted} with an entry in play; {unannounced} notices \
         unconfirmed; checked {points} points in teams, {with_computer} with the computer, \
         {quickfire} in Quickfire and {steps} boards"
    );
    evening.finish().await;
}

/// Gus plays Quickfire and Hal plays Together with a computer, each in a channel of his own.
async fn begin_solo_games(evening: &Evening) -> [Player; 2] {
    let [gus, hal] = evening.guests(["Gus", "Hal"]).map(|player| {
        let channel = evening.world().add_channel(evening.server, &player.name);
        player.at(channel)
    });
    gus.import_quiz().await;
    gus.command("/start game:quickfire deck:quiz").await;
    hal.command("/start mode:together seconds:5 deck:quiz").await;
    hal.press("Add computer").await;
    hal.sees("It will only describe").await;
    hal.command("/go").await;
    [gus, hal]
}

/// Everybody in every channel. They never wait for an answer, since none may come.
struct Crowd {
    /// Red's two, then Blue's.
    teams: [Player; 4],
    racer: Player,
    /// At Quickfire, and then with the computer.
    solo: [Player; 2],
    /// The revisions of the prompts that have been answered in this life of the bot's.
    pressed: HashSet<u64>,
    last_press: HashMap<Id, Instant>,
    guessed: HashSet<Id>,
    rng: StdRng,
}

impl Crowd {
    fn new(teams: [Player; 4], racer: Player, solo: [Player; 2], rng: &mut StdRng) -> Self {
        let rng = StdRng::from_rng(rng);
        let (pressed, last_press, guessed) = Default::default();
        Self { teams, racer, solo, pressed, last_press, guessed, rng }
    }

    fn hesitation(&mut self) -> Duration {
        Duration::from_millis(self.rng.random_range(20..400))
    }

    fn act(&mut self, world: &mut World) {
        for player in
            [self.teams[0].clone(), self.racer.clone()].into_iter().chain(self.solo.clone())
        {
            self.answer_prompt(world, &player);
        }
        for player in &self.solo {
            let newest = world.messages_in(player.channel).rfind(|it| it.author == world.bot);
            if let Some((id, answer)) = newest.and_then(|it| Some((it.id, answer_to(it)?)))
                && self.guessed.insert(id)
            {
                world.say(player.id, player.channel, &answer);
            }
        }
        for (index, describer) in self.teams.iter().enumerate() {
            let newest = world.dm_of(describer.id).and_then(|dm| world.messages_in(dm).next_back());
            if let Some((id, entry)) = newest.and_then(|it| Some((it.id, entry_in(it)?)))
                && self.guessed.insert(id)
            {
                world.say(self.teams[index ^ 1].id, describer.channel, &entry);
            }
        }
    }

    /// Has whoever the channel's newest prompt calls, or else `anybody`, press one of its buttons.
    fn answer_prompt(&mut self, world: &mut World, anybody: &Player) {
        let Some(prompt) = prompt(world, anybody.channel) else { return };
        let mention = prompt.content.rsplit_once("<@").and_then(|(_, rest)| rest.split_once('>'));
        let called = mention.and_then(|(id, _)| Id::parse(id)).unwrap_or(anybody.id);
        if self.last_press.get(&called).is_none_or(|last| last.elapsed() >= BETWEEN_PRESSES)
            && let Some(label) = steps(&prompt).choose(&mut self.rng)
            && self.pressed.insert(prompt.revision)
        {
            self.last_press.insert(called, Instant::now());
            world.press(called, &prompt, label).unwrap();
        }
    }

    /// Lets a turn that was interrupted run out, so that every point has been in a recap.
    async fn finish_the_turn(&self, evening: &Evening) {
        let reader = &self.teams[0];
        let board = reader.command("/board").await.says_privately("");
        if board.text().contains("carry on describing") {
            reader.catch_up();
            let is_called = |it: &&Player| board.text().contains(&it.mention());
            self.teams.iter().find(is_called).unwrap().command("/go").await;
            reader.next_call().await;
        }
        evening.until("every press to be answered", World::is_settled).await;
    }

    /// Brings both to a point at which every answer has been told and recorded.
    async fn finish_solo_games(&self) {
        let [quick, team_mate] = &self.solo;
        quick.command("/game end").await;
        quick.sees("The run is over").await;
        let board = team_mate.command("/board").await.says_privately("");
        if board.button("Go").is_some() {
            team_mate.catch_up();
            team_mate.command("/go").await;
            team_mate.next_call().await;
        }
    }
}

fn prompt(world: &World, channel: Id) -> Option<Message> {
    let mut public = world.messages_in(channel).filter(|it| world.is_public(it));
    public.rfind(|it| !steps(it).is_empty()).cloned()
}

/// The buttons that move a game on.
fn steps(message: &Message) -> Vec<&str> {
    let is_step = |(label, id): &(&str, &str)| {
        matches!(*label, "Go" | "Spin" | "Roll" | "Rematch" | "Resume") || id.starts_with("choice:")
    };
    message.buttons().filter(is_step).map(|(label, _)| label).collect()
}
