//! Tells a person what to do now: after `/help`, a mention of the bot, or a DM that is no clue.

use std::collections::HashMap;
use std::time::Duration;

use tokio::sync::oneshot;

use super::Host;
use crate::clock;
use crate::ids::{ChannelId, PlayerId, ServerId, UserId};
use crate::language::Language;
use crate::protocol::{Audience, Message, Post};
use crate::store::Result;
use crate::table::InboxItem;
use crate::time::Moment;
use crate::view::help::{self, Advice};

/// Nobody is given the same answer twice in this time, unless they use `/help`.
const REPEAT_GAP: Duration = Duration::from_secs(2 * 60);

/// The latest answer to each person's mentions, and to their DMs.
#[derive(Default)]
pub(super) struct RecentAnswers(HashMap<(UserId, Audience), (Moment, String)>);

impl RecentAnswers {
    /// Notes an answer, unless it would be a repeat, and says whether to give it.
    fn admit(&mut self, person: UserId, audience: Audience, text: &str, now: Moment) -> bool {
        self.0.retain(|_, (given, _)| now.since(*given) < REPEAT_GAP);
        let is_new = self.0.get(&(person, audience)).is_none_or(|(_, last)| last != text);
        if is_new {
            self.0.insert((person, audience), (now, text.to_owned()));
        }
        is_new
    }
}

impl Host {
    /// In a DM, where `channel` is `None`, the advice is about a game that the person is in.
    pub(super) async fn help(
        &self,
        language: Language,
        person: UserId,
        channel: Option<ChannelId>,
    ) -> Result<Message> {
        let advice = match channel {
            Some(channel) => self.advice(channel, person).await,
            None => self.advice_on_own_game(person).await?,
        };
        Ok(help::help(language, advice))
    }

    pub(super) async fn answer_mention(
        &self,
        server: ServerId,
        channel: ChannelId,
        person: UserId,
    ) {
        let language = self.services.languages.of_server(server);
        let answer = help::answer_mention(language, person, self.advice(channel, person).await);
        if self.answers.lock().admit(person, Audience::Channel, &answer.text, clock::now()) {
            self.services.post(Post::Remark(channel, answer));
        }
    }

    pub(super) async fn answer_dm(&self, person: UserId) -> Result<()> {
        let advice = self.advice_on_own_game(person).await?;
        let answer = help::answer_dm(self.services.languages.host, advice);
        if self.answers.lock().admit(person, Audience::Dm(person), &answer.text, clock::now()) {
            self.services.post(Post::Direct(person, answer));
        }
        Ok(())
    }

    /// Of several games, the one that was played last.
    async fn advice_on_own_game(&self, person: UserId) -> Result<Option<Advice>> {
        for channel in self.services.store.channels_mentioning(person).await? {
            if let Some(advice) = self.advice(channel, person).await.filter(|it| it.is_seated) {
                return Ok(Some(advice.for_dm()));
            }
        }
        Ok(None)
    }

    async fn advice(&self, channel: ChannelId, person: UserId) -> Option<Advice> {
        let (asker, advice) = oneshot::channel();
        self.tables.deliver(channel, InboxItem::Advise(PlayerId::Person(person), asker));
        advice.await.ok().flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_repeated_only_after_a_while() {
        let mut answers = RecentAnswers::default();
        let mut admit = |text, at| answers.admit(UserId(1), Audience::Channel, text, Moment(at));
        let admitted = [
            admit("wait", 0),
            admit("wait", 1),
            admit("go", 2),
            admit("go", 100_000),
            admit("go", 120_002),
        ];
        assert_eq!(admitted, [true, false, true, false, true]);
    }
}
