use super::*;
use crate::deck::Entry;
use crate::ids::UserId;
use crate::models::{Limits, Unavailable, Worker};
use crate::speech::listener::{Listener, ListenerEvent};
use crate::speech::streams::{InPlay, Spoken, Streams};
use crate::speech::utterance_queue::{Progress, UtteranceQueue};
use crate::time::Moment;

const ANN: UserId = UserId(1);
const BEN: UserId = UserId(2);
const DESCRIBER: UserId = UserId(3);
const STRANGER: UserId = UserId(4);

fn in_play(text: &str) -> Option<InPlay> {
    let entry = Entry { text: text.to_owned(), ..Entry::default() };
    Some(InPlay { entry, guessers: vec![ANN, BEN], describers: vec![DESCRIBER] })
}

fn giraffe_from_the_start() -> Streams {
    let mut streams = Streams::default();
    streams.set_in_play(Moment(0), in_play("Giraffe"));
    streams
}

/// Talks without a pause, and then sends nothing more.
fn talk(streams: &mut Streams, speaker: UserId, from: i64, millis: u64) -> Vec<Spoken> {
    let audio = tones(SampleRate::MODEL, &[(90, 0.3), (10, 0.05)].repeat(millis as usize / 100));
    let at = |offset| Moment(from) + offset;
    chunks(&audio).flat_map(|(n, chunk)| streams.push(speaker, at(n), &chunk, at(n))).collect()
}

fn summary(spoken: &[Spoken]) -> Vec<(&str, i64, i64)> {
    spoken
        .iter()
        .map(|s| (&*s.in_play.entry.text, s.utterance.began.0, s.utterance.ended.0))
        .collect()
}

#[test]
fn an_utterance_ends_by_the_clock_when_packets_stop() {
    let mut streams = giraffe_from_the_start();
    talk(&mut streams, ANN, 1000, 400);
    assert!(streams.tick(Moment(1699)).is_empty());
    assert_eq!(summary(&streams.tick(Moment(1700))), [("Giraffe", 1000, 1400)]);
}

#[test]
fn a_guess_keeps_the_entry_that_it_began_under_and_a_clue_is_cut_at_the_change() {
    let mut streams = giraffe_from_the_start();
    streams.set_in_play(Moment(1200), in_play("Zebra"));
    let mut spoken = talk(&mut streams, ANN, 1000, 500);
    spoken.extend(streams.tick(Moment(2000)));
    assert_eq!(summary(&spoken), [("Giraffe", 1000, 1500)]);

    let mut spoken = talk(&mut streams, DESCRIBER, 1000, 500);
    spoken.extend(streams.tick(Moment(2000)));
    assert_eq!(summary(&spoken), [("Giraffe", 1000, 1200), ("Zebra", 1200, 1500)]);
}

#[test]
fn a_guess_begun_before_the_buzzer_may_run_on_but_not_for_long() {
    let mut streams = giraffe_from_the_start();
    streams.set_in_play(Moment(1100), None);
    assert_eq!(summary(&talk(&mut streams, ANN, 1000, 3000)), [("Giraffe", 1000, 2300)]);
    assert!(!streams.wants(ANN, Moment(4000)));
    assert!(streams.tick(Moment(9000)).is_empty());
}

#[test]
fn nothing_is_taken_from_a_stranger_or_between_entries_or_kept_of_somebody_forgotten() {
    let mut streams = giraffe_from_the_start();
    streams.set_in_play(Moment(5000), None);
    for (speaker, at) in [(STRANGER, 1000), (ANN, -1000), (ANN, 5000), (DESCRIBER, 5000)] {
        assert!(!streams.wants(speaker, Moment(at)));
        assert!(talk(&mut streams, speaker, at, 400).is_empty());
    }
    talk(&mut streams, BEN, 1000, 400);
    streams.forget(BEN);
    assert!(streams.tick(Moment(9000)).is_empty());
}

#[test]
fn guesses_leave_in_the_order_spoken_and_heard_until_waits_for_each() {
    let (mut streams, mut queue) = (giraffe_from_the_start(), UtteranceQueue::default());
    let until = |guesses, all| Progress { guesses: Moment(guesses), everything: Moment(all) };
    for (speaker, at) in [(DESCRIBER, 900), (ANN, 1000), (BEN, 1100)] {
        talk(&mut streams, speaker, at, 400);
    }
    assert_eq!(queue.heard_until(streams.open(), Moment(1500)), until(1000, 900));

    let ids: Vec<_> = streams.tick(Moment(2000)).iter().map(|spoken| queue.add(spoken)).collect();
    let [ann, ben, describer] = ids.try_into().unwrap();
    queue.resolve(ben, "Giraffe".to_owned());
    assert_eq!(queue.pop(), None);
    queue.resolve(ann, "Giraffe".to_owned());
    assert_eq!(queue.heard_until(streams.open(), Moment(2000)), until(1000, 900));

    let speakers: Vec<_> = std::iter::from_fn(|| queue.pop()).map(|heard| heard.speaker).collect();
    assert_eq!(speakers, [ANN, BEN]);
    assert_eq!(queue.heard_until(streams.open(), Moment(2000)), until(1850, 900));
    queue.resolve(describer, String::new());
    assert_eq!(queue.pop(), None);
    assert_eq!(queue.heard_until(streams.open(), Moment(2000)), until(1850, 1850));
}

#[tokio::test]
async fn a_listener_without_its_model_says_so_and_wants_no_audio() {
    let limits = Limits { threads: 1, queue: 1, idle: Duration::ZERO };
    let mut listener = Listener::new(Worker::new(limits, || anyhow::bail!("no model")));
    listener.set_in_play(Moment(0), in_play("Giraffe"));
    let trouble = loop {
        if let ListenerEvent::Trouble(trouble) = listener.next().await {
            break trouble;
        }
    };
    assert_eq!(trouble, Unavailable::Failed("no model".to_owned()));
    assert!(!listener.wants(ANN, Moment(1)));
    assert!(matches!(listener.next().await, ListenerEvent::Progress(_)));
}

#[test]
fn a_closing_that_is_set_far_ahead_does_not_lose_a_guess_that_is_in_the_air() {
    let mut streams = giraffe_from_the_start();
    talk(&mut streams, ANN, 1000, 400);
    streams.set_in_play(Moment(1200), in_play("Zebra"));
    streams.set_in_play(Moment(60_000), None);
    assert_eq!(summary(&streams.tick(Moment(2000))), [("Giraffe", 1000, 1400)]);
}
