//! Many games at once, and how long a right guess waits for the next entry.

use std::time::Duration;

use futures::future::join_all;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::bare_bot;
use crate::group::{GUESS_EVERY, Group};
use crate::report::Row;
use crate::standin::{Discord, File};
use crate::stopwatch::{Stopwatch, Timing};
use crate::venue::{Limits, Memory, Venue};
use crate::waits::ms;

const TICK_WITHIN: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
struct Load {
    games: u32,
    /// Groups arrive at random over this time, so that their turns are out of step.
    arrival: Duration,
    /// From when the last has arrived.
    timed: Duration,
}

pub async fn beside_the_floor() -> Vec<Row> {
    let load = Load::new(50, 20, 60);
    let bare = async {
        let discord = Discord::start(Limits::Discords.options()).await;
        let process = bare_bot::start(&discord).await;
        let timing = load.apply(&discord, 2, Group::play_with_bare_bot).await;
        (timing, Memory::of(process.id().unwrap()))
    };
    // Both at once, so that whatever else the machine is doing falls on both.
    let ((timing, memory), (floor, floor_memory)) = tokio::join!(load.play(Limits::Discords), bare);
    let (median, floor) = (timing.entries.median(), floor.entries.median());
    let ratio = median.div_duration_f64(floor);
    vec![
        Row::new("Bare bot: message to DM, median", ms(floor)),
        Row::new("Bare bot: peak memory", format!("{:.0} MB", floor_memory.peak)),
        Row::new("50 games: guess to entry, median", format!("{}, {ratio:.2} × bare", ms(median)))
            .target("under 1.7 ×", ratio < 1.7),
        Row::new("50 games: peak memory", format!("{:.0} MB", memory.peak))
            .target("at most 35 MB", memory.peak <= 35.0 && timing.boards > 0),
    ]
}

/// Every load has a bot and a stand-in of its own. They run together, since they mostly wait.
pub async fn within_limits() -> Vec<Row> {
    let loads = [100, 110, 120, 130, 150].map(|games| Load::new(games, 60, 120));
    let timings =
        join_all(loads.map(async |load| (load, load.play(Limits::Discords).await.0))).await;
    let is_prompt = |load: Load, timing: &Timing| {
        timing.entries.percentile(99) <= Duration::from_millis(500)
            && timing.global_refusals == 0
            && load.kept_pace(timing)
    };
    let fitting = timings.iter().take_while(|(load, timing)| {
        is_prompt(*load, timing) && timing.ticks.longest() <= TICK_WITHIN
    });
    let fit = fitting.last().map_or(0, |(load, _)| load.games);
    let headline = Row::new("Games that fit Discord's limits, every ✅ within 2 s", fit);
    let mut rows = vec![headline.target("at least 100", fit >= 100)];
    for (load, timing) in &timings {
        let traffic = format!(
            "{}% within 2 s; slowest {}; {:.0} requests a second",
            timing.ticks.percent_within(TICK_WITHIN),
            ms(timing.ticks.longest()),
            timing.requests as f64 / load.timed.as_secs_f64(),
        );
        rows.push(Row::new(format!("{} games: ✅", load.games), traffic));
        let entries = Row::new(format!("{} games: 99% of entries", load.games), slowest(timing));
        rows.push(entries.target("within 500 ms; no global 429", is_prompt(*load, timing)));
    }
    rows
}

/// The games are in 50 channels of the server that imported the deck.
pub async fn with_a_large_deck() -> Vec<Row> {
    let mut venue = Venue::open(Limits::GlobalLifted).await;
    let server = venue.discord.world().add_server();
    let groups: Vec<_> = (0..50).map(|_| Group::gather_on(&venue.discord, server)).collect();
    let entries: String =
        (0..20_000).map(|number| format!("Spare part number {number}\n")).collect();
    let import = "/deck import name:parts file:parts.txt";
    groups[0]
        .starter()
        .command_with(import, &[File::new("parts.txt", entries)])
        .await
        .says("20,000");
    join_all(groups.iter().map(async |group| {
        group.begin("deck:parts").await;
        group.rush(&group.next_prompt().await, 2).await;
    }))
    .await;
    let peak = venue.memory().peak;
    venue.close().await;
    let row = Row::new("50 games on a 20,000-entry deck: peak memory", format!("{peak:.0} MB"));
    vec![row.target("at most 50 MB", peak <= 50.0)]
}

pub async fn at_scale() -> Vec<Row> {
    let (mut rows, mut peaks) = (vec![], vec![]);
    for (name, load) in [("100", Load::new(100, 15, 30)), ("1,000", Load::new(1000, 60, 40))] {
        let (timing, memory) = load.play(Limits::GlobalLifted).await;
        let is_prompt = timing.entries.percentile(99) <= Duration::from_millis(50);
        let row = Row::new(format!("{name} games, limit lifted: 99% of entries"), slowest(&timing));
        rows.push(row.target("within 50 ms", is_prompt && load.kept_pace(&timing)));
        peaks.push(memory.peak);
    }
    let (few, many) = (peaks[0], peaks[1]);
    let growth = Row::new("100 and 1,000 games: peak memory", format!("{few:.0} and {many:.0} MB"));
    rows.push(growth.target("at most tenfold", many <= 10.0 * few));
    rows
}

fn slowest(Timing { entries, .. }: &Timing) -> String {
    format!("{} ({} timed)", ms(entries.percentile(99)), entries.count())
}

impl Load {
    fn new(games: u32, arrival: u64, timed: u64) -> Self {
        Self { games, arrival: Duration::from_secs(arrival), timed: Duration::from_secs(timed) }
    }

    async fn play(self, limits: Limits) -> (Timing, Memory) {
        let mut venue = Venue::open(limits).await;
        let timing = self.apply(&venue.discord, 1, Group::play).await;
        let memory = venue.memory();
        venue.close().await;
        (timing, memory)
    }

    async fn apply<Play>(
        self,
        discord: &Discord,
        seed: u64,
        play: fn(Group, Stopwatch) -> Play,
    ) -> Timing
    where
        Play: Future<Output = ()> + Send + 'static,
    {
        let (stopwatch, timing) = Stopwatch::start(discord, self.arrival, self.timed);
        let (mut rng, mut groups) = (StdRng::seed_from_u64(seed), JoinSet::new());
        for _ in 0..self.games {
            let playing = play(Group::gather(discord), stopwatch.clone());
            let arrival = self.arrival.mul_f64(rng.random());
            groups.spawn(async move {
                sleep(arrival).await;
                playing.await;
            });
        }
        tokio::select! {
            timing = timing => timing.unwrap(),
            stuck = groups.join_next() => panic!("a group could not play on: {stuck:?}"),
        }
    }

    /// A bot could be quick with entries by leaving games stuck between turns. Those that flow
    /// spend about a fifth of their time there.
    fn kept_pace(self, timing: &Timing) -> bool {
        let unbroken = f64::from(self.games) * self.timed.div_duration_f64(GUESS_EVERY);
        timing.entries.count() as f64 >= 0.7 * unbroken
    }
}
