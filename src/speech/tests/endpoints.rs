use super::*;
use crate::speech::SpeakerRole::{self, Describer, Guesser};
use crate::speech::endpointer::Endpointer;
use crate::time::Moment;

fn spans(role: SpeakerRole, parts: &[(u64, f32)]) -> Vec<(i64, i64)> {
    let utterances = Endpointer::split(role, &tones(SampleRate::MODEL, parts));
    utterances.iter().map(|utterance| (utterance.began.0, utterance.ended.0)).collect()
}

#[test]
fn a_guess_ends_300_ms_after_its_last_sound_at_any_rate_and_chunk_size() {
    for (hertz, size) in [(48_000, 960), (44_100, 128), (8_000, 1)] {
        let rate = SampleRate::new(hertz).unwrap();
        let audio = tones(rate, &[(500, 0.0), (400, 0.3), (1000, 0.0)]);
        let mut endpointer = Endpointer::new(Guesser, rate);
        let ending = audio.samples.chunks(size).enumerate().find_map(|(n, chunk)| {
            let at = Moment(0) + rate.duration_of(n * size);
            Some((at, endpointer.push(at, chunk).pop()?))
        });
        let (at, utterance) = ending.unwrap();
        assert!((1180..=1210).contains(&at.0), "{at:?} at {hertz} Hz");
        assert!((498..=502).contains(&utterance.began.0), "{:?} at {hertz} Hz", utterance.began);
    }
}

#[test]
fn a_describer_may_pause_for_longer_than_a_guesser() {
    let parts = [(300, 0.3), (150, 0.0), (300, 0.3), (400, 0.0), (300, 0.3)];
    assert_eq!(spans(Guesser, &parts), [(0, 750), (1150, 1450)]);
    assert_eq!(spans(Describer, &parts), [(0, 1450)]);
}

#[test]
fn silence_clicks_and_nonsense_are_no_utterances() {
    assert_eq!(spans(Guesser, &[(500, 0.0), (30, 0.9), (500, 0.001), (500, f32::NAN)]), []);
}

#[test]
fn speech_is_found_above_a_steady_hum() {
    let found = spans(Guesser, &[(3000, 0.02), (400, 0.3), (3000, 0.02)]);
    assert_eq!(found[1..], [(3000, 3400)]);
}

#[test]
fn long_talk_is_split_where_it_is_quietest_and_none_is_lost() {
    let phrase = [(900, 0.3), (100, 0.0)];
    let found = spans(Guesser, &phrase.repeat(7));
    assert_eq!(found, [(0, 3900), (4000, 6900)]);
}

#[test]
fn time_without_packets_counts_as_silence() {
    let word = tones(SampleRate::OPUS, &[(200, 0.3)]).samples;
    let mut endpointer = Endpointer::new(Guesser, SampleRate::OPUS);
    assert!(endpointer.push(Moment(0), &word).is_empty());
    assert!(endpointer.push(Moment(300), &word).is_empty());
    let ended = endpointer.push(Moment(3_600_000), &word);
    assert_eq!((ended.len(), ended[0].began, ended[0].ended), (1, Moment(0), Moment(500)));
    assert_eq!(endpointer.open_since(), Some(Moment(3_600_000)));
}
