//! Coming back from a crash with 10,000 saved games.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use futures::future::join_all;
use sqlx::Connection;
use tokio::time::sleep;

use crate::group::Group;
use crate::report::Row;
use crate::standin::{Route, Wire};
use crate::stopwatch::drain;
use crate::venue::{Limits, Venue};
use crate::waits::ms;

const GAMES: usize = 10_000;
const GAMES_A_SERVER: usize = 5;
/// How long the bot's messages are watched for.
const WATCH: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Won,
    BetweenTurns,
    Paused(&'static str),
    Lobby,
    MidTurn,
}

/// Games in every hundred. Finished ones are kept for a fortnight, and abandoned ones for months.
const USUAL_MIX: &[(Phase, usize)] = &[
    (Phase::Won, 55),
    (Phase::BetweenTurns, 25),
    (Phase::Paused("describe"), 5),
    (Phase::Lobby, 4),
    (Phase::Paused("around"), 10),
    (Phase::MidTurn, 1),
];

struct Restart {
    /// From starting the process until it has answered `/board` from a saved game.
    ready: Duration,
    messages: usize,
    /// Messages to games that were not interrupted.
    needless: usize,
    refusals: usize,
}

pub async fn run() -> Vec<Row> {
    let mut rows = vec![];
    for (name, mix) in [("1% mid-turn", USUAL_MIX), ("all mid-turn", &[(Phase::MidTurn, 100)])] {
        let Restart { ready, messages, needless, refusals } = restart(mix).await;
        let rate = messages as f64 / WATCH.as_secs_f64();
        let traffic = format!("{rate:.0} a second; {needless} needless; {refusals} refused");
        rows.extend([
            Row::new(format!("10,000 saved games, {name}: ready"), ms(ready))
                .target("within 2 s", ready <= Duration::from_secs(2)),
            Row::new(format!("10,000 saved games, {name}: messages"), traffic)
                .target("no burst", needless == 0 && refusals == 0),
        ]);
    }
    rows
}

async fn restart(mix: &[(Phase, usize)]) -> Restart {
    let mut venue = Venue::open(Limits::Discords).await;
    // The originals are played faster than people could.
    venue.discord.world().options.route_limits = false;
    let originals = join_all(mix.iter().map(|&(phase, _)| play_until(phase, &venue))).await;
    // Lets the last notices be delivered and struck off.
    sleep(Duration::from_secs(1)).await;
    let shares = mix.iter().zip(&originals);
    let hundred = shares.flat_map(|(&(phase, share), it)| std::iter::repeat_n((phase, it), share));
    let plan: Vec<_> = hundred.cycle().take(GAMES - originals.len()).collect();
    let copies = copy_games(&mut venue, plan.iter().map(|&(_, original)| original)).await;

    venue.discord.world().options.route_limits = true;
    let (mut tap, started) = (venue.discord.world().tap(), Instant::now());
    venue.bot.start().await;
    let board = copies[0].starter().command("/board").await;
    let ready = started.elapsed();
    board.says("Ada");
    sleep(WATCH).await;

    let phases = mix.iter().map(|it| it.0).chain(plan.iter().map(|it| it.0));
    let groups = originals.iter().chain(&copies).zip(phases);
    let mut interrupted = HashSet::new();
    for (group, _) in groups.filter(|&(_, phase)| phase == Phase::MidTurn) {
        let dms = group.players.iter().filter_map(|it| venue.discord.world().dm_of(it.id));
        interrupted.extend(dms.chain([group.channel]));
    }
    let mut restart = Restart { ready, messages: 0, needless: 0, refusals: 0 };
    for passing in drain(&mut tap) {
        let Wire::Request { request, status, .. } = passing else { continue };
        restart.refusals += usize::from(status == 429);
        if let Some(channel) = request.channel().filter(|_| request.route == Route::Send) {
            restart.messages += 1;
            restart.needless += usize::from(!interrupted.contains(&channel));
        }
    }
    assert!(restart.messages > 0, "no interrupted game was taken up");
    venue.close().await;
    restart
}

async fn play_until(phase: Phase, venue: &Venue) -> Group {
    let group = Group::gather(&venue.discord);
    match phase {
        Phase::Lobby => group.fill_lobby("").await,
        Phase::Paused(game) => {
            group.begin(&format!("game:{game}")).await;
            group.starter().command("/game pause").await;
        }
        Phase::MidTurn => {
            group.begin("seconds:300").await;
            group.rush(&group.next_prompt().await, 3).await;
        }
        Phase::BetweenTurns => {
            group.begin("seconds:5").await;
            group.rush(&group.next_prompt().await, 3).await;
            group.next_prompt().await;
        }
        Phase::Won => {
            group.begin("seconds:5 length:10").await;
            let mut prompt = group.next_prompt().await;
            while prompt.button("Rematch").is_none() {
                group.rush(&prompt, 10).await;
                prompt = group.next_prompt().await;
            }
        }
    }
    group
}

/// Kills the bot, and saves each game again for a new group in a new channel.
async fn copy_games(venue: &mut Venue, originals: impl Iterator<Item = &Group>) -> Vec<Group> {
    let mut database = venue.database().await;
    let mut transaction = database.begin().await.unwrap();
    let servers = std::iter::repeat_with(|| venue.discord.world().add_server());
    let servers = servers.flat_map(|server| [server; GAMES_A_SERVER]);
    let mut copies = vec![];
    for (original, server) in originals.zip(servers) {
        let copy = Group::gather_on(&venue.discord, server);
        let mut insert = sqlx::query(
            "INSERT INTO games SELECT ?, ?, saved_at, expires_at, restless, version,
                 replace(replace(replace(replace(snapshot, ?, ?), ?, ?), ?, ?), ?, ?)
             FROM games WHERE channel = ?",
        );
        insert = insert.bind(copy.channel.0 as i64).bind(server.0 as i64);
        for (old, new) in original.players.iter().zip(&copy.players) {
            insert = insert.bind(old.id.to_string()).bind(new.id.to_string());
        }
        let done = insert.bind(original.channel.0 as i64).execute(&mut *transaction).await.unwrap();
        assert_eq!(done.rows_affected(), 1);
        copies.push(copy);
    }
    transaction.commit().await.unwrap();
    database.close().await.unwrap();
    copies
}
