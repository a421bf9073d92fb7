//! Seeded gateway faults, one after another, each with a right guess typed into it.

use std::cell::Cell;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tokio::time::{Instant, sleep};

use super::over_tls;
use super::pair::{Pair, UNHURRIED};
use crate::harness::Evening;
use crate::hosting::Monitor;
use crate::standin::{Admission, World};

#[derive(Clone, Copy, Debug)]
enum Blow {
    Cut,
    Reset,
    CloseWithoutCode,
    Close(u16),
    AskToReconnect,
    Silence,
    /// A reset, and then this many attempts to connect meet the same fate.
    Outage(Admission, usize),
    LoseSession,
}

/// Each with its weight. Those that take seconds are the rarest.
const BLOWS: [(Blow, u32); 12] = [
    (Blow::Cut, 14),
    (Blow::Reset, 14),
    (Blow::CloseWithoutCode, 14),
    (Blow::Close(4000), 9),
    (Blow::Close(4003), 10),
    (Blow::Close(4008), 9),
    (Blow::AskToReconnect, 12),
    (Blow::Outage(Admission::Refused, 1), 10),
    (Blow::Outage(Admission::Refused, 7), 2),
    (Blow::Outage(Admission::Ignored, 1), 2),
    (Blow::Silence, 2),
    (Blow::LoseSession, 2),
];

#[tokio::test]
async fn a_few_gateway_faults_lose_no_point() {
    storm(15).await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn five_hundred_gateway_faults_lose_no_point() {
    storm(500).await;
}

/// Every entry that the pair is dealt must show all the points and time that they are owed.
async fn storm(faults: usize) {
    let seed = std::env::var("STORM_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut rng = StdRng::seed_from_u64(seed);
    let mut evening = Evening::prepare(over_tls()).await;
    let monitor = Monitor::start(&mut evening).await;
    evening.until("a connection", World::is_connected).await;
    let mut pair = Pair::begin(&evening, UNHURRIED).await;

    let (mut recoveries, mut sessions_lost) = (vec![], 0);
    let slowest_health = Cell::new(Duration::ZERO);
    let play = async {
        for _ in 0..faults {
            let &(blow, _) = BLOWS.choose_weighted(&mut rng, |(_, weight)| *weight).unwrap();
            recoveries.push(strike(&evening, &mut pair, blow).await);
            sessions_lost += usize::from(matches!(blow, Blow::LoseSession));
            sleep(Duration::from_millis(rng.random_range(0..50))).await;
        }
    };
    let watch = async {
        loop {
            let asked = Instant::now();
            monitor.get("/health").await;
            slowest_health.set(slowest_health.get().max(asked.elapsed()));
            sleep(Duration::from_millis(100)).await;
        }
    };
    tokio::select! {
        () = play => {}
        () = watch => {}
    }

    assert_eq!(evening.world().identifies(), 1 + sessions_lost, "a resume was passed over");
    recoveries.sort();
    println!(
        "seed {seed}: {faults} faults, {sessions_lost} of them lost sessions; back in {:.2?} \
         (median), {:.2?} (slowest); slowest /health {:.2?}",
        recoveries[faults / 2],
        recoveries[faults - 1],
        slowest_health.get(),
    );
    pair.finish().await;
    evening.finish().await;
}

/// Gives the time from when Discord could be reached until the bot was back.
async fn strike(evening: &Evening, pair: &mut Pair, blow: Blow) -> Duration {
    let sessions = |world: &World| world.identifies() + world.resumes();
    let (before, turned_away) = {
        let mut world = evening.world();
        match blow {
            Blow::Cut => world.cut_gateway(),
            Blow::Reset => world.reset_gateway(),
            Blow::CloseWithoutCode => world.close_gateway_without_code(),
            Blow::Close(code) => world.close_gateway(code),
            Blow::AskToReconnect => world.request_reconnect(),
            Blow::Silence => world.silence_gateway(),
            Blow::Outage(admission, _) => {
                world.admit_connections(admission);
                world.reset_gateway();
            }
            Blow::LoseSession => {
                world.reset_gateway();
                world.forget_session();
            }
        }
        (sessions(&world), world.connections_turned_away())
    };
    pair.answer();
    if let Blow::Outage(_, attempts) = blow {
        let enough = turned_away + attempts;
        evening.until("attempts to fail", |world| world.connections_turned_away() >= enough).await;
        evening.world().admit_connections(Admission::Accepted);
    }
    let reachable = Instant::now();
    evening.until("the bot to be back", |world| sessions(world) > before).await;
    let recovery = reachable.elapsed();
    if matches!(blow, Blow::LoseSession) {
        pair.carry_on_after_gap().await;
    } else {
        pair.is_dealt().await;
    }
    recovery
}
