//! Turns an utterance into words, using the entry in play to settle doubt.

use std::num::NonZero;
use std::time::Duration;

use anyhow::Result;

use super::endpointer::Endpointer;
use super::mention::mentions;
use super::moonshine::Moonshine;
use super::transcript::{Alternative, Transcript};
use super::{Audio, SpeakerRole};
use crate::deck::Entry;
use crate::models::{Limits, ModelFolder, SPEECH, Worker};

/// Enough for a dozen calls. Further cores are left to the rest of the machine.
const MOST_THREADS: usize = 4;
/// More than the threads could get through before the words were too late to use.
const QUEUE: usize = 64;
/// The model outlasts a lobby or the pause between turns.
const IDLE: Duration = Duration::from_secs(10 * 60);

/// How unlikely a [`Alternative`] may be and still count. Both figures are natural logarithms.
struct Tolerance {
    /// Beside the model's own words.
    shortfall: f32,
    /// Beside a certainty. Without this, any name would do for a mumble.
    surprise: f32,
}

impl SpeakerRole {
    /// A guess that is misheard gives away a point, where a clue only raises a question.
    fn tolerance(self) -> Tolerance {
        match self {
            Self::Guesser => Tolerance { shortfall: 5.0, surprise: 7.0 },
            Self::Describer => Tolerance { shortfall: 7.0, surprise: 9.0 },
        }
    }
}

pub struct Recogniser(Moonshine);

/// What was made of some speech.
pub struct Recognition {
    /// What the model wrote when it was left to itself.
    pub transcript: String,
    /// The entry's text, if one of its names was said.
    pub answer: Option<String>,
}

impl Recognition {
    /// The words for the referee.
    pub fn into_words(self) -> String {
        self.answer.unwrap_or(self.transcript)
    }
}

impl Recogniser {
    /// The model's threads, for every listener in the process to share. Nothing is loaded yet.
    pub fn worker(folder: ModelFolder) -> Worker<Self> {
        let threads =
            std::thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
        Worker::new(Limits { threads, queue: QUEUE, idle: IDLE }, move || Self::load(&folder))
    }

    /// Blocks, and may download.
    pub fn load(folder: &ModelFolder) -> Result<Self> {
        Moonshine::load(&folder.fetch(&SPEECH)?).map(Self)
    }

    /// Cuts a recording into utterances, as a call's audio is cut, and hears each in turn.
    pub fn hear_recording(
        &self,
        recording: &Audio,
        entry: &Entry,
        role: SpeakerRole,
    ) -> Result<Recognition> {
        let (mut transcripts, mut answer) = (Vec::new(), None);
        for utterance in Endpointer::split(role, recording) {
            let recognition = self.hear(&utterance.audio, entry, role)?;
            transcripts.push(recognition.transcript);
            answer = answer.or(recognition.answer);
        }
        Ok(Recognition { transcript: transcripts.join(" "), answer })
    }

    pub(super) fn hear(
        &self,
        utterance: &Audio,
        entry: &Entry,
        role: SpeakerRole,
    ) -> Result<Recognition> {
        let transcript = Transcript::new(&self.0, utterance)?;
        let text = transcript.text()?;
        let is_said = mentions(&text, entry, role) || is_misheard(&transcript, &text, entry, role)?;
        Ok(Recognition { transcript: text, answer: is_said.then(|| entry.text.clone()) })
    }
}

/// Whether the audio bears out a name that the transcript's `text` lacks.
fn is_misheard(
    transcript: &Transcript<'_>,
    text: &str,
    entry: &Entry,
    role: SpeakerRole,
) -> Result<bool> {
    let Tolerance { shortfall, surprise } = role.tolerance();
    let is_enough = |alternative: &Alternative| {
        alternative.shortfall <= shortfall && mentions(&alternative.text, entry, role)
    };
    let mut spellings = spellings(entry, role);
    if role == SpeakerRole::Guesser && text.contains(' ') {
        // In a question the article can run into the name: "is it underraft" for "is it a giraffe".
        spellings.push(with_article(&entry.text.to_lowercase()));
    }
    for spelling in spellings {
        if transcript.alternatives(&spelling, surprise)?.iter().any(is_enough) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The ways in which the model might write the names that matter to `role`.
fn spellings(entry: &Entry, role: SpeakerRole) -> Vec<String> {
    let accepted = entry.accept.iter().filter(|_| role == SpeakerRole::Guesser);
    let mut spellings = Vec::new();
    for name in std::iter::once(&entry.text).chain(&entry.also).chain(accepted) {
        for spelling in [name.clone(), name.to_lowercase(), capitalised(name)] {
            if !spellings.contains(&spelling) {
                spellings.push(spelling);
            }
        }
    }
    spellings
}

fn with_article(name: &str) -> String {
    format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
