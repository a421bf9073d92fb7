//! Times guesses on the wire: from just before a guess's gateway frame is written until the last
//! byte of the request that gets the next entry through, and of the one that ticks the guess.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use crate::harness::Player;
use crate::standin::{Discord, Id, Request, Route, Wire};
use crate::waits::{FOR_EVER, Waits};

/// How long after the last timed guess its entry and its tick are still waited for.
const LAST_CALL: Duration = Duration::from_secs(7);

#[derive(Clone)]
pub struct Stopwatch(mpsc::UnboundedSender<Guess>);

struct Guess {
    message: Id,
    /// Where the next entry is due.
    dm: Id,
}

pub struct Timing {
    pub entries: Waits,
    pub ticks: Waits,
    /// Those that count towards the global limit, in the timed stretch.
    pub requests: usize,
    pub boards: usize,
    /// In the whole run.
    pub global_refusals: usize,
}

impl Stopwatch {
    /// Times the guesses made after `warm_up` and for `length`, and then gives the result.
    pub fn start(
        discord: &Discord,
        warm_up: Duration,
        length: Duration,
    ) -> (Self, JoinHandle<Timing>) {
        let (sender, guesses) = mpsc::unbounded_channel();
        let (mut tap, from) = (discord.world().tap(), Instant::now() + warm_up);
        // The wire is read afterwards, so that reading it delays nothing.
        let timing = tokio::spawn(async move {
            tokio::time::sleep(warm_up + length + LAST_CALL).await;
            read(drain(&mut tap), guesses, from..from + length)
        });
        (Self(sender), timing)
    }

    /// Says something that the bot should answer with an entry in this DM.
    pub fn guess(&self, guesser: &Player, text: &str, dm: Id) {
        self.0.send(Guess { message: guesser.say(text), dm }).ok();
    }
}

pub fn drain<T>(queue: &mut mpsc::UnboundedReceiver<T>) -> impl Iterator<Item = T> {
    std::iter::from_fn(|| queue.try_recv().ok())
}

fn read(
    wire: impl Iterator<Item = Wire>,
    mut guesses: mpsc::UnboundedReceiver<Guess>,
    timed: std::ops::Range<Instant>,
) -> Timing {
    let mut guesses: HashMap<_, _> = drain(&mut guesses).map(|it| (it.message, it.dm)).collect();
    let (mut awaited, mut waits) = (HashMap::new(), vec![]);
    let (mut unticked, mut ticks) = (HashMap::new(), vec![]);
    let (mut served, mut global_refusals) = (vec![], 0);
    for passing in wire {
        match passing {
            Wire::Event { subject, at, .. } => {
                if let Some(dm) = guesses.remove(&subject).filter(|_| timed.contains(&at)) {
                    unticked.insert(subject, at);
                    waits.extend(awaited.insert(dm, at).map(|_unanswered| FOR_EVER));
                }
            }
            Wire::Request { request, status: 200..300, .. } => {
                let dm = request.channel().filter(|_| {
                    request.route == Route::Send && request.content().starts_with("# ")
                });
                waits.extend(dm.and_then(|dm| awaited.remove(&dm)).map(|at| request.at - at));
                let ticked = request.id("message_id").filter(|_| request.route == Route::React);
                ticks.extend(ticked.and_then(|it| unticked.remove(&it)).map(|at| request.at - at));
                served.extend(timed.contains(&request.at).then_some(request));
            }
            Wire::Request { global, .. } => global_refusals += usize::from(global),
        }
    }
    waits.extend(awaited.values().map(|_| FOR_EVER));
    ticks.extend(unticked.values().map(|_| FOR_EVER));
    let count = |counts: fn(&Request) -> bool| served.iter().filter(|it| counts(it)).count();
    Timing {
        entries: Waits::new(waits),
        ticks: Waits::new(ticks),
        requests: count(|request| !request.route.is_interaction()),
        boards: count(|request| request.body["attachments"][0]["filename"] == "board.png"),
        global_refusals,
    }
}
