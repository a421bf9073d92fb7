//! Two players in the middle of a turn, who check the bot's sums as they go.

use super::{LOST_TOUCH, begin, number_before, over_tls};
use crate::harness::{Evening, Player, begin_with, entry_in, soon};
use crate::standin::{Id, Message, permission};

/// Long enough that no test meets the deadline.
pub const UNHURRIED: u32 = 300;
/// Without pictures, which would take most of these tests' time.
pub const PLAIN: u64 = permission::ORDINARY & !permission::ATTACH_FILES;

/// A game of Together. Every entry that it is dealt must show the points and the time it is owed.
pub struct Pair {
    pub describer: Player,
    pub guesser: Player,
    pub channel: Id,
    /// The message that holds the entry in play.
    pub hand: Message,
    points: i64,
    /// The least time that the turn may have left.
    left_ms: i64,
    dealt: usize,
}

/// A bot with a game to do harm to, whose turn lasts `seconds`, and another beside it.
pub async fn two_games(seconds: u32) -> (Evening, Pair, Pair) {
    let evening = begin(over_tls()).await;
    let bystanders = Pair::next_door(&evening).await;
    let pair = Pair::begin(&evening, seconds).await;
    (evening, pair, bystanders)
}

impl Pair {
    pub async fn next_door(evening: &Evening) -> Self {
        let den = evening.world().add_channel(evening.server, "den");
        Self::begin_in(evening, den, ["Eve", "Fay"], UNHURRIED).await
    }

    pub async fn begin(evening: &Evening, seconds: u32) -> Self {
        Self::begin_in(evening, evening.channel, ["Ann", "Bob"], seconds).await
    }

    pub async fn begin_in(evening: &Evening, channel: Id, names: [&str; 2], seconds: u32) -> Self {
        evening.world().set_bot_permissions(channel, PLAIN);
        let mut players = names.map(|name| Player::new(&evening.discord, channel, name));
        begin_with(&players, &format!("mode:together length:98 seconds:{seconds}")).await;
        let call = players[0].next_call().await;
        players.sort_by_key(|player| !call.pinged.contains(&player.id));
        let [describer, guesser] = players;
        describer.catch_up();
        describer.press_on(&call, "Go").await;
        let left_ms = i64::from(seconds) * 1000;
        let mut pair =
            Self { describer, guesser, channel, hand: call, points: 0, left_ms, dealt: 0 };
        pair.is_dealt().await;
        pair.guesser.sees("type your guesses").await;
        pair
    }

    pub fn entry(&self) -> String {
        entry_in(&self.hand).unwrap()
    }

    /// Types the right answer, which is owed a point.
    pub fn answer(&mut self) -> Id {
        self.earn(self.guesser.say(&self.entry()))
    }

    /// Types the right answer when it cannot count. The time after it is still owed.
    pub fn answer_in_vain(&mut self) {
        self.answer();
        self.points -= 1;
    }

    /// Types the right answer, which Discord stamps just after the entry and delivers only now.
    pub fn answer_late(&mut self, evening: &Evening, hand: &Message) -> Id {
        self.points += 1;
        let (entry, stamp) = (entry_in(hand).unwrap(), hand.id.unix_ms() + 1);
        evening.world().say_stamped(self.guesser.id, self.channel, &entry, stamp)
    }

    /// Claims a point for a spoken answer, and waits for no reply.
    pub async fn press_got_it(&mut self, evening: &Evening) -> Id {
        self.describer.reads_card().await;
        self.describer.get_ready_to_press().await;
        self.earn(evening.world().press(self.describer.id, &self.hand, "Got it").unwrap())
    }

    /// The clock runs from the entry to the answer, and at no other time.
    fn earn(&mut self, answer: Id) -> Id {
        self.points += 1;
        self.left_ms -= answer.unix_ms() - self.hand.id.unix_ms();
        answer
    }

    pub async fn is_dealt(&mut self) {
        self.hand = self.describer.reads("an entry", |it| entry_in(it).is_some()).await;
        self.dealt += 1;
        self.left_ms = self.check(&self.hand);
    }

    pub async fn score(&mut self) {
        self.answer();
        self.is_dealt().await;
    }

    /// Waits until the bot has saved that the entry arrived, by asking.
    pub async fn is_on_the_clock(&self) {
        let is_running = async || self.guesser.command("/board").await.text().contains("⏳");
        soon("the clock to run", async { while !is_running().await {} }).await;
    }

    /// Waits for the call to take a paused turn up again, which must give `reason`.
    pub async fn is_paused(&self, reason: &str) -> Message {
        let is_call = |it: &Message| it.channel == self.channel && it.button("Go").is_some();
        let call = self.describer.reads("the call to carry on", is_call).await;
        call.assert_says(reason);
        call
    }

    pub async fn carry_on(&mut self, call: &Message) {
        self.describer.press_on(call, "Go").await;
        self.is_dealt().await;
    }

    pub async fn carry_on_after_gap(&mut self) {
        let call = self.is_paused(LOST_TOUCH).await;
        self.carry_on(&call).await;
    }

    /// Scores once more, to show that play goes on, and checks that no entry came twice.
    pub async fn finish(mut self) {
        self.score().await;
        assert_eq!(self.describer.entries().len(), self.dealt, "an entry came twice");
        assert!(self.guesser.entries().is_empty());
        self.describer.command("/game end").await;
    }

    /// The bot's public messages with these words.
    pub fn count(&self, words: &str) -> usize {
        let is_it = |it: &&Message| it.only_for.is_none() && it.text().contains(words);
        self.guesser.screen().iter().filter(|it| it.channel == self.channel).filter(is_it).count()
    }

    /// Gives the time shown. That is rounded up, and Discord's clock is known only roughly.
    fn check(&self, message: &Message) -> i64 {
        const SLACK_MS: i64 = 1800;
        let text = message.text();
        assert_eq!(number_before(" so far", &text), self.points, "the points in {text:?}");
        let shown_ms = number_before(" s left", &text) * 1000;
        assert!(shown_ms + SLACK_MS >= self.left_ms, "{} ms were owed: {text:?}", self.left_ms);
        shown_ms
    }
}

/// Both games go on, and the bot has broken none of Discord's rules.
pub async fn all_is_well(evening: Evening, pair: Pair, bystanders: Pair) {
    pair.finish().await;
    bystanders.finish().await;
    evening.finish().await;
}
