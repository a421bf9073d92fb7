//! Whether memory levels off under an endless run of commands.

use futures::{StreamExt, stream};

use crate::group::Group;
use crate::report::Row;
use crate::venue::{Limits, Venue};

/// As many servers as one shard holds, and more people than the bot's caches do.
const GROUPS: usize = 2500;
const AT_ONCE: usize = 8;
/// Each of a group's four players types these in each round: 50,000 commands.
const COMMANDS: [&str; 5] = ["/start", "/join", "/board", "/stats", "/rules"];

pub async fn run() -> Vec<Row> {
    let mut venue = Venue::open(Limits::None).await;
    let groups: Vec<_> = (0..GROUPS).map(|_| Group::gather(&venue.discord)).collect();
    let mut memory = [0.0; 4];
    for after_round in &mut memory {
        for command in COMMANDS {
            let players = (0..4).flat_map(|seat| groups.iter().map(move |it| &it.players[seat]));
            let typing = stream::iter(players).map(|player| player.command(command));
            typing.buffer_unordered(AT_ONCE).count().await;
        }
        *after_round = venue.memory().now;
    }
    venue.close().await;
    // The first 100,000 fill the caches and each table's inbox, so the second are the test.
    let is_level = memory[3] - memory[1] <= 1.0;
    let figures = memory.map(|megabytes| format!("{megabytes:.1}")).join(", ");
    let row = Row::new("200,000 interactions: memory after each 50,000", figures + " MB");
    vec![row.target("levels off", is_level)]
}
