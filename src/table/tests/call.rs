//! A table that is listened to in a call.

use super::*;
use crate::ids::UserId;
use crate::protocol::{CallEnding, CallNews, CallOrder, CallTrouble};
use crate::speech::Sound;

const CALL: ChannelId = ChannelId(9);

impl Scenario {
    /// Players 1 and 3 have agreed to be heard, and Red's turn has just begun.
    fn in_call() -> Self {
        let mut scenario = Self::with(Group::of_four());
        (scenario.agreed, scenario.callers_call) = (vec![1, 3], CallerCall::In(CALL));
        scenario.ask(1, TableCommand::ListenInCall);
        scenario.news(CallNews::Listening);
        scenario.act(1, PartyAction::Go);
        scenario.deliver();
        scenario
    }

    fn news(&mut self, news: CallNews) -> Vec<Post> {
        self.send(TableInput::Receipt(Receipt::Call(news)))
    }

    fn shout(&mut self, player: u64, began: Moment) -> Vec<Post> {
        let (said, way) = (self.said(player, &self.entry()), Way::Spoken { ended: self.now });
        self.send(TableInput::Said(Said { id: SaidId::NO_MESSAGE, way, at: began, ..said }))
    }
}

fn orders(posts: &[Post]) -> Vec<&CallOrder> {
    let orders =
        posts.iter().map(|post| if let Post::Call(_, it) = post { Some(it) } else { None });
    orders.flatten().collect()
}

#[test]
fn a_right_answer_gets_a_chime_and_a_new_cue_but_no_reaction() {
    let mut scenario = Scenario::in_call();
    let posts = scenario.shout(3, scenario.now);
    let [CallOrder::Play(Sound::RightAnswer), CallOrder::Listen(Some(cue))] = orders(&posts)[..]
    else {
        panic!("{posts:?}")
    };
    assert_eq!(cue.in_play.entry.text, scenario.entry());
    assert_eq!(
        (&cue.in_play.describers, &cue.in_play.guessers),
        (&vec![UserId(1)], &vec![UserId(3)])
    );
    assert!(!posts.iter().any(|post| matches!(post, Post::React(..))));
}

#[test]
fn somebody_who_withdraws_is_not_heard_from_then_on() {
    let mut scenario = Scenario::in_call();
    scenario.agreed = vec![1];
    let posts = scenario.send(TableInput::ConsentChanged(UserId(3)));
    let [CallOrder::Forget(UserId(3)), CallOrder::Listen(Some(cue))] = orders(&posts)[..] else {
        panic!("{posts:?}")
    };
    assert_eq!(cue.in_play.guessers, []);
    assert_eq!(scenario.shout(3, scenario.now), []);
}

#[test]
fn an_answer_begun_before_the_buzzer_is_waited_for() {
    let mut scenario = Scenario::in_call();
    let buzzer = scenario.now + secs(60);
    let posts = scenario.wait(Duration::from_millis(61_900));
    assert_eq!(orders(&posts), [Sound::TenSeconds, Sound::Time].map(CallOrder::Play).each_ref());
    let entry = scenario.entry();
    assert_says(&scenario.shout(3, buzzer - Duration::from_millis(100)), &[&format!("✅ {entry}")]);
}

#[test]
fn a_turn_is_settled_once_the_call_is_heard_out_or_two_seconds_after_the_buzzer() {
    for (is_heard_out, wait) in [(true, secs(1)), (false, secs(2))] {
        let mut scenario = Scenario::in_call();
        scenario.wait(secs(60));
        if is_heard_out {
            scenario.news(CallNews::HeardUntil(scenario.now));
        }
        assert_eq!(scenario.table.deadline(), Some(scenario.now + wait));
        assert!(orders(&scenario.wait(wait)).contains(&&CallOrder::Listen(None)));
    }
}

#[test]
fn a_bad_line_is_mentioned_once_and_holds_nothing_up() {
    let mut scenario = Scenario::in_call();
    let dropped = CallNews::Trouble(CallTrouble::Dropped);
    let news = [dropped, CallNews::Listening, dropped, CallNews::Listening, dropped];
    assert_eq!(
        news.map(|news| has_notice(&scenario.news(news))),
        [true, true, false, false, false]
    );
    scenario.wait(secs(61));
    assert!(!scenario.is_listening());
}

#[test]
fn the_call_is_left_for_a_shutdown_or_a_sleep_and_joined_again_afterwards() {
    let join = CallOrder::Join { server: SERVER, call: CALL };
    let mut scenario = Scenario::in_call();
    assert!(orders(&scenario.send(TableInput::Shutdown)).contains(&&CallOrder::Leave));
    let (server, saved) = scenario.table.saved().unwrap();
    assert!(saved.party.needs_waking());
    scenario.table = Table::load(CHANNEL, server, saved).0;
    assert_eq!(orders(&scenario.send(TableInput::Restart { since: scenario.now })), [&join]);

    assert_eq!(orders(&scenario.wait(secs(3600))), [&CallOrder::Leave]);
    assert_eq!(orders(&scenario.act(1, PartyAction::Resume)), [&join]);
    assert_eq!(orders(&scenario.send(TableInput::Close)), [&CallOrder::Leave]);
}

#[test]
fn a_call_that_has_ended_is_not_joined_again_unasked() {
    let mut scenario = Scenario::in_call();
    assert_says(&scenario.news(CallNews::Ended(CallEnding::NoModel)), &["speech model"]);
    assert!(orders(&scenario.wait(secs(90))).is_empty());
}

#[test]
fn asking_from_outside_a_call_or_beside_another_game_is_refused() {
    let mut scenario = Scenario::with(Group::of_four());
    assert_says(&scenario.ask(1, TableCommand::ListenInCall), &["Join a voice channel"]);
    scenario.callers_call = CallerCall::Busy(ChannelId(5));
    assert_says(&scenario.ask(1, TableCommand::ListenInCall), &["<#5>"]);
    assert_eq!(scenario.table.party().unwrap().call(), None);
}

#[test]
fn a_lobby_that_turns_to_another_language_leaves_the_call_and_says_why() {
    let mut scenario = Scenario::with(Group::gather(GameKind::Describe, Mode::Teams, 4));
    scenario.callers_call = CallerCall::In(CALL);
    scenario.ask(1, TableCommand::ListenInCall);
    scenario.news(CallNews::Listening);
    let posts = scenario.act(1, PartyAction::Arrange(LobbyChange::Language(Language::Spanish)));
    assert_eq!(orders(&posts), [&CallOrder::Leave]);
    assert_says(&posts, &["en inglés"]);
    assert_says(&scenario.ask(1, TableCommand::ListenInCall), &["en inglés"]);
}
