use std::process::Command;
use std::sync::LazyLock;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::*;
use crate::clock;
use crate::deck::Entry;
use crate::ids::UserId;
use crate::models::ModelFolder;
use crate::speech::listener::{Listener, ListenerEvent};
use crate::speech::streams::InPlay;
use crate::speech::{Recogniser, SpeakerRole, read_wav};

static RECOGNISER: LazyLock<Recogniser> =
    LazyLock::new(|| Recogniser::load(&ModelFolder::from_env()).unwrap());

fn say(text: &str) -> Audio {
    let espeak =
        Command::new("espeak-ng").args(["--stdout", "-v", "en-us", "-s", "150", text]).output();
    read_wav(&espeak.expect("espeak-ng is installed").stdout[..]).unwrap()
}

fn entry(text: &str) -> Entry {
    Entry { text: text.to_owned(), ..Entry::default() }
}

fn assert_heard(role: SpeakerRole, cases: &[(&str, &str, bool)]) {
    for &(text, said, is_answer) in cases {
        let recognition = RECOGNISER.hear_recording(&say(said), &entry(text), role).unwrap();
        assert_eq!(
            recognition.answer.is_some(),
            is_answer,
            "{said:?}: heard {:?}",
            recognition.transcript
        );
    }
}

#[test]
#[ignore = "needs the speech model and espeak-ng"]
fn an_answer_scores_alone_in_a_question_or_in_a_run_of_guesses() {
    assert_heard(
        SpeakerRole::Guesser,
        &[
            ("Elephant", "elephant", true),
            ("Giraffe", "is it a giraffe?", true),
            ("Elephant", "tiger, monkey, camel, elephant, rabbit", true),
            ("Computer", "tiger monkey computer rabbit", true),
            ("Flour", "flower", true),
            ("Elephant", "is it a giraffe?", false),
            ("Elephant", "it is not an elephant", false),
        ],
    );
}

#[test]
#[ignore = "needs the speech model and espeak-ng"]
fn a_describer_who_says_the_entry_is_noticed() {
    let clue = "this elephant has a very long nose";
    assert_heard(SpeakerRole::Describer, &[("Elephant", clue, true), ("Pinocchio", clue, false)]);
}

#[test]
#[ignore = "needs the speech model"]
fn noise_is_no_answer() {
    let mut rng = StdRng::seed_from_u64(1);
    let samples = (0..8_000).map(|_| rng.random_range(-0.2..0.2)).collect();
    for audio in
        [Audio { rate: SampleRate::MODEL, samples }, tones(SampleRate::OPUS, &[(500, 0.3)])]
    {
        for text in ["Sea", "Bee", "Eye", "Shoe", "Yo-yo"] {
            let recognition =
                RECOGNISER.hear_recording(&audio, &entry(text), SpeakerRole::Guesser).unwrap();
            assert_eq!(recognition.answer, None, "heard {:?}", recognition.transcript);
        }
    }
}

#[tokio::test]
#[ignore = "needs the speech model and espeak-ng"]
async fn a_listener_gives_the_answer_before_it_has_heard_past_it() {
    let (guesser, audio) = (UserId(1), say("is it a giraffe?"));
    let mut listener = Listener::new(Recogniser::worker(ModelFolder::from_env()));
    while !matches!(unless_trouble(listener.next().await), ListenerEvent::Ready) {}

    let start = clock::now();
    let in_play = InPlay { entry: entry("Giraffe"), guessers: vec![guesser], describers: vec![] };
    listener.set_in_play(start, Some(in_play));
    chunks(&audio).for_each(|(offset, chunk)| listener.push(guesser, start + offset, &chunk));
    let mut heard_until = start;
    let heard = loop {
        match unless_trouble(listener.next().await) {
            ListenerEvent::Heard(heard) => break heard,
            ListenerEvent::Progress(until) => heard_until = until.guesses,
            _ => {}
        }
    };
    assert_eq!((heard.speaker, &*heard.words), (guesser, "Giraffe"));
    assert!(heard_until <= heard.began);
}

fn unless_trouble(event: ListenerEvent) -> ListenerEvent {
    assert!(!matches!(event, ListenerEvent::Trouble(_)), "{event:?}");
    event
}
