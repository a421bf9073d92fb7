//! The steps of Describe that most tests take on the way to their point.

use super::{Evening, Player, entry_in};
use crate::standin::Message;

impl Evening {
    /// Ann and Bob on Red, Cat and Dan on Blue, with Ann called to describe.
    pub async fn two_teams(&self, options: &str) -> [Player; 4] {
        let players = self.guests(["Ann", "Bob", "Cat", "Dan"]);
        begin_teams(&players[..2], &players[2..], options).await;
        players
    }
}

/// Opens a lobby with these `/start` options, in which Red is to play first.
pub async fn seat_teams(red: &[Player], blue: &[Player], options: &str) {
    red[0].command(&format!("/start {options}")).await.says_privately("Your lobby is open");
    for (team, label) in [(&red[1..], "Join Red"), (blue, "Join Blue")] {
        for player in team {
            player.press(label).await;
        }
    }
    blue[0].set_option("First to play: Red").await;
}

pub async fn begin_teams(red: &[Player], blue: &[Player], options: &str) {
    seat_teams(red, blue, options).await;
    red[0].command("/go").await;
}

/// Begins a game that has no teams to choose.
pub async fn begin_with(players: &[Player], options: &str) {
    players[0].command(&format!("/start {options}")).await.says_privately("Your lobby is open");
    for player in &players[1..] {
        player.command("/join").await.says_privately("You're in");
    }
    players[0].command("/go").await;
}

/// Plays one turn of a Together game for each player in turn, until it is won.
pub async fn finish_together(players: &[Player; 2]) -> Message {
    loop {
        let call = players[0].next_call().await;
        let describer = usize::from(!call.pinged.contains(&players[0].id));
        if call.button("Rematch").is_some() {
            return call;
        } else if call.button("Spin").is_some() {
            players[0].press_on(&call, "Spin").await;
        } else {
            players[describer].press_on(&call, "Go").await;
            players[describer].describe_until_time(&players[1 - describer], 10).await;
        }
    }
}

impl Player {
    /// Waits for the channel's next call to act, whoever it is for, or for the result.
    pub async fn next_call(&self) -> Message {
        let is_step = |(label, id): (&str, &str)| {
            matches!(label, "Go" | "Spin" | "Rematch") || id.starts_with("choice:")
        };
        let is_public = |it: &Message| it.channel == self.channel && it.only_for.is_none();
        self.reads("the next call", |it| is_public(it) && it.buttons().any(is_step)).await
    }

    /// Waits to be pinged by a message with this button.
    pub async fn is_called_to(&self, label: &str) -> Message {
        let calls = |it: &Message| it.pinged.contains(&self.id) && it.button(label).is_some();
        self.reads(&format!("a call to press {label}"), calls).await
    }

    /// Waits to be called, and presses Go.
    pub async fn go(&self) {
        let call = self.is_called_to("Go").await;
        self.press_on(&call, "Go").await;
    }

    /// Types a right answer, and waits for its tick.
    pub async fn guess(&self, entry: &str) {
        self.sees_reaction(self.say(entry), "✅").await;
    }

    /// Has `guesser` get the next `count` entries, and gives them.
    pub async fn describe(&self, guesser: &Player, count: usize) -> Vec<String> {
        let mut won = Vec::new();
        for _ in 0..count {
            let entry = self.entry().await;
            guesser.guess(&entry).await;
            won.push(entry);
        }
        won
    }

    /// Has `guesser` type up to `most` entries, as time allows, and waits for time to be called.
    pub async fn describe_until_time(&self, guesser: &Player, most: usize) {
        let is_next = |it: &Message| entry_in(it).is_some() || it.content.contains("Time!");
        let mut left = most;
        while let Some(entry) = entry_in(&self.reads("an entry or the time", is_next).await) {
            if left > 0 {
                guesser.say(&entry);
                left -= 1;
            }
        }
    }
}
