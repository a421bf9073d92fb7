//! What the model heard, and how readily it would have heard a given name instead.
//!
//! A transcript says "Grease" for Greece and "Brush her" for Russia. So the decoder is taken back to
//! the start of each word and led through the name's tokens. If it finds those nearly as likely as
//! its own words, and would carry on from them in the same way, then the name may have been said.

use std::ops::Range;

use anyhow::Result;

use super::Audio;
use super::moonshine::{Cache, Decoder, END, Moonshine, Prediction, TokenId};

/// Faster than anybody talks. The limit stops a decoder that has begun to repeat itself.
const MOST_TOKENS_A_SECOND: f32 = 8.0;
/// A name may have been written as this many more words than it has.
const EXTRA_WORDS: usize = 2;

pub struct Transcript<'a> {
    model: &'a Moonshine,
    decoder: Decoder<'a>,
    cache: Cache,
    /// The last is always `END`.
    tokens: Vec<TokenId>,
    /// The prediction from which each token was chosen.
    predictions: Vec<Prediction>,
    /// The tokens that close a phrase.
    stops: Vec<TokenId>,
}

/// A way to read the audio with a name in it.
pub struct Alternative {
    /// The transcript, with the name in place of some words.
    pub text: String,
    /// The natural logarithm of how many times less likely the name is than
    /// the words that it replaces.
    pub shortfall: f32,
}

impl<'a> Transcript<'a> {
    pub fn new(model: &'a Moonshine, audio: &Audio) -> Result<Self> {
        let (decoder, mut cache, first) = model.begin(audio)?;
        // Left to itself, the model now and then says nothing for real speech.
        let mut prediction = first.without(END);
        let most = (audio.duration().as_secs_f32() * MOST_TOKENS_A_SECOND) as usize + 2;
        let (mut tokens, mut predictions) = (Vec::new(), Vec::new());
        loop {
            let position = tokens.len();
            let token = if position < most { prediction.likeliest() } else { END };
            tokens.push(token);
            predictions.push(prediction);
            if token == END {
                break;
            }
            (prediction, cache) = decoder.step(&cache, position, token)?;
        }
        let marks = [".", ",", "?", "!", "..."].into_iter().filter_map(|mark| model.token(mark));
        let stops = marks.chain([END]).collect();
        Ok(Self { model, decoder, cache, tokens, predictions, stops })
    }

    pub fn text(&self) -> Result<String> {
        self.model.text(&self.tokens)
    }

    /// The alternatives that have `name`, spelt exactly so, at no more than the given surprise.
    pub fn alternatives(&self, name: &str, most_surprise: f32) -> Result<Vec<Alternative>> {
        let wanted = self.model.tokens(name)?;
        let most_words = name.split_whitespace().count() + EXTRA_WORDS;
        let mut alternatives = Vec::new();
        for start in (0..self.tokens.len()).filter(|&at| at == 0 || self.starts_word(at)) {
            let Some((surprise, after)) = self.lead(start, &wanted, most_surprise)? else {
                continue;
            };
            for end in self.word_ends(start).take(most_words) {
                let surprise = surprise - self.carries_on(&after, end);
                if surprise <= most_surprise {
                    let tokens = [&self.tokens[..start], &wanted, &self.tokens[end..]].concat();
                    let shortfall = surprise - self.own_surprise(start..end);
                    alternatives.push(Alternative { text: self.model.text(&tokens)?, shortfall });
                }
            }
        }
        Ok(alternatives)
    }

    /// Leads the decoder through `wanted` from `start`, and gives its surprise and its prediction
    /// after them. It gives up on passing `most_surprise`, which most names do before any step.
    fn lead(
        &self,
        start: usize,
        wanted: &[TokenId],
        most_surprise: f32,
    ) -> Result<Option<(f32, Prediction)>> {
        let mut surprise = 0.0;
        let mut branch: Option<(Prediction, Cache)> = None;
        for (position, &token) in (start..).zip(wanted) {
            let (prediction, cache) = match &branch {
                Some((prediction, cache)) => (prediction, cache),
                None => (&self.predictions[position], &self.cache),
            };
            surprise -= prediction.of(token);
            if surprise > most_surprise || token == END {
                return Ok(None);
            }
            if branch.is_some() || token != self.tokens[position] {
                branch = Some(self.decoder.step(cache, position, token)?);
            }
        }
        let on_own_path = || self.predictions[start + wanted.len()].clone();
        Ok(Some((surprise, branch.map_or_else(on_own_path, |(prediction, _)| prediction))))
    }

    fn starts_word(&self, at: usize) -> bool {
        self.model.starts_word(self.tokens[at])
    }

    fn is_stop(&self, at: usize) -> bool {
        self.stops.contains(&self.tokens[at])
    }

    /// Where each word ends, from `start` to the close of its phrase.
    fn word_ends(&self, start: usize) -> impl Iterator<Item = usize> {
        let close = (start + 1..self.tokens.len()).find(|&at| self.is_stop(at));
        (start + 1..close.unwrap_or(start)).filter(|&at| self.starts_word(at)).chain(close)
    }

    /// How likely `prediction` finds the transcript's token at `at`. Any stop will do for another.
    fn carries_on(&self, prediction: &Prediction, at: usize) -> f32 {
        if self.is_stop(at) {
            prediction.of_any(&self.stops)
        } else {
            prediction.of(self.tokens[at])
        }
    }

    fn own_surprise(&self, span: Range<usize>) -> f32 {
        let after = self.carries_on(&self.predictions[span.end], span.end);
        -span.map(|at| self.predictions[at].of(self.tokens[at])).sum::<f32>() - after
    }
}
