//! Whether memory levels off under an endless run of commands.

use futures::{StreamExt, stream};

use crate::group::Group;
use crate::report::Row;
use crate::venue::{Limits, Venue};

/// As many servers as one shard holds, and more people than the bot's caches do.
const GROUPS: usize = 2500;
const AT_ONCE: usize = 8;
/// Each of a group's four players types these in each half: 50,000 commands.
const COMMANDS: [&str; 5] = ["/start", "/join", "/board", "/stats", "/rules"];

pub async fn run() -> Vec<Row> {
    let mut venue = Venue::open(Limits::None).await;
    let groups: Vec<_> = (0..GROUPS).map(|_| Group::gather(&venue.discord)).collect();
    let mut memory = [0.0; 2];
    for after_half in &mut memory {
        for command in COMMANDS {
            let players = (0..4).flat_map(|seat| groups.iter().map(move |it| &it.players[seat]));
            let typing = stream::iter(players).map(|player| player.command(command));
            typing.buffer_unordered(AT_ONCE).count().await;
        }
        *after_half = venue.memory().now;
    }
    venue.close().await;
    let [half, full] = memory;
    let row =
        Row::new("50,000 and 100,000 interactions: memory", format!("{half:.1} and {full:.1} MB"));
    vec![row.target("level, within 1 MB", full - half <= 1.0)]
}
