//! A run's state, and how one question leads to the next.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::players::Players;
use super::{Event, Player, Question, Refusal};
use crate::config::DeckChoice;
use crate::deck::{Category, Entry};
use crate::games::{Contest, Context, Merit, Step};
use crate::ids::PlayerId;
use crate::referee::{GuessVerdict, judge_guess};
use crate::said::{Said, Way};
use crate::time::Moment;

/// How long a right answer waits for one that was sent before it and is still on its way.
const OVERTAKING: Duration = Duration::from_millis(400);
/// The time to read a result. It also keeps a channel under five messages in five seconds.
const AFTER_FINDING: Duration = Duration::from_millis(2100);
/// An answer that nobody knew takes a little longer to take in.
const AFTER_MISSING: Duration = Duration::from_millis(2800);
/// Lets word of a restart or an outage go before the question is put again.
const AFTER_HALT: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quickfire {
    pub(super) deck: DeckChoice,
    category: Option<Category>,
    pub(super) phase: Phase,
    pub(super) step: Step,
    pub(super) players: Players,
    lives: u8,
    skips: u8,
    found: u32,
    /// The most entries that any earlier run found here, with this deck and category.
    to_beat: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Asking(Question),
    /// The clock has stopped. A paused run stays here past `until`, and no answer counts then.
    Stopped {
        question: Question,
        until: Moment,
    },
    /// The earliest right answer so far, which stands at `until`.
    Answered {
        question: Question,
        by: PlayerId,
        stamped: Moment,
        until: Moment,
    },
    Between {
        until: Moment,
    },
    /// Nobody typed during the last question.
    Deserted,
    Over,
}

impl Quickfire {
    pub const LIVES: u8 = 3;
    const SKIPS: u8 = 3;

    /// A run with its first question open. `None` if the dealer has no entry with clues.
    pub(super) fn begin(
        deck: DeckChoice,
        category: Option<Category>,
        players: Players,
        context: &mut Context<'_>,
    ) -> Option<Self> {
        let entry = deal(category, context)?;
        let best = context.server.bests.get(&contest(&deck, category));
        Some(Self {
            deck,
            category,
            phase: Phase::Asking(Question::new(entry, context.now)),
            step: Step::default(),
            players,
            lives: Self::LIVES,
            skips: Self::SKIPS,
            found: 0,
            to_beat: best.and_then(|&Merit(found)| found.try_into().ok()),
        })
    }

    pub fn category(&self) -> Option<Category> {
        self.category
    }

    pub fn lives(&self) -> u8 {
        self.lives
    }

    pub fn skips(&self) -> u8 {
        self.skips
    }

    pub fn found(&self) -> u32 {
        self.found
    }

    pub fn to_beat(&self) -> Option<u32> {
        self.to_beat
    }

    /// Those who have guessed, with the most points first.
    pub fn ranking(&self) -> Vec<Player> {
        self.players.ranked()
    }

    /// Those with the highest score, if two or more played and anybody scored.
    pub fn leaders(&self) -> Vec<PlayerId> {
        self.players.leaders()
    }

    /// The question that has yet to be answered.
    pub fn question(&self) -> Option<&Question> {
        match &self.phase {
            Phase::Asking(question) | Phase::Stopped { question, .. } => Some(question),
            _ => None,
        }
    }

    pub(super) fn contest(&self) -> Contest {
        contest(&self.deck, self.category)
    }

    pub(super) fn is_reachable(&self) -> bool {
        let has_sound_phase = match &self.phase {
            Phase::Asking(question)
            | Phase::Stopped { question, .. }
            | Phase::Answered { question, .. } => question.is_valid() && self.lives > 0,
            Phase::Between { .. } | Phase::Deserted => self.lives > 0,
            Phase::Over => true,
        };
        has_sound_phase
            && self.lives <= Self::LIVES
            && self.skips <= Self::SKIPS
            && self.players.are_distinct()
    }

    /// Stamps decide who was first, not the order of arrival.
    pub(super) fn hear_guess(&mut self, said: &Said, context: &Context<'_>) -> Vec<Event> {
        let (by, stamped) = (said.author, context.stamped);
        let (question, first) = match &mut self.phase {
            Phase::Asking(question) => (question, None),
            Phase::Stopped { question, until } if stamped < *until => (question, None),
            Phase::Answered { question, stamped, until, .. } => {
                (question, Some((*stamped, *until)))
            }
            _ => return vec![],
        };
        // An edit keeps its message's place in the channel, so it could jump the queue.
        if matches!(said.way, Way::Edited | Way::Whispered) || stamped < question.asked_at {
            return vec![];
        }
        question.was_tried = true;
        let verdict = judge_guess(&question.entry, &said.text);
        self.players.note_guess(by, verdict == GuessVerdict::Correct);
        match verdict {
            GuessVerdict::Correct if first.is_none_or(|(first, _)| stamped < first) => {
                let until = first.map_or(context.now + OVERTAKING, |(_, until)| until);
                self.phase = Phase::Answered { question: question.clone(), by, stamped, until };
                vec![Event::Right(said.id)]
            }
            GuessVerdict::Close if first.is_none() => vec![Event::Close(said.id)],
            GuessVerdict::Wrong if asks_to_skip(said) => {
                self.skip(by, context.now).unwrap_or_default()
            }
            _ => vec![],
        }
    }

    pub(super) fn may_skip(&self, by: PlayerId) -> Result<&Question, Refusal> {
        let question = self.question().ok_or(Refusal::NothingToSkip)?;
        if self.skips == 0 {
            Err(Refusal::NoSkipsLeft)
        } else if self.players.has_guessed(by) {
            Ok(question)
        } else {
            Err(Refusal::HasNotGuessed)
        }
    }

    pub(super) fn skip(&mut self, by: PlayerId, now: Moment) -> Result<Vec<Event>, Refusal> {
        let entry = self.may_skip(by)?.entry.clone();
        self.skips -= 1;
        self.enter(Phase::Between { until: now + AFTER_MISSING });
        Ok(vec![Event::Skipped { entry, by }])
    }

    /// Does whatever the phase is waiting to do.
    pub(super) fn move_on(&mut self, context: &mut Context<'_>) -> Vec<Event> {
        let now = context.now;
        match self.phase.clone() {
            Phase::Asking(mut question) if question.hints_left() > 0 => {
                question.give_hint(now);
                self.phase = Phase::Asking(question);
                vec![Event::Hinted]
            }
            Phase::Asking(question) => self.time_out(question, now),
            Phase::Stopped { mut question, .. } => {
                question.restart_wait(now);
                self.enter(Phase::Asking(question));
                vec![Event::Asked]
            }
            Phase::Answered { .. } => self.settle_answer(now),
            Phase::Between { .. } | Phase::Deserted => self.ask(context),
            Phase::Over => vec![],
        }
    }

    /// Stops the clock. An answer already given stands, and so does one that was `missed`.
    pub(super) fn halt(&mut self, missed: &[Said], context: &mut Context<'_>) -> Vec<Event> {
        let mut events = vec![];
        for said in missed {
            events.extend(self.hear_guess(said, &context.stamped_at(said.at)));
        }
        events.extend(self.settle_answer(context.now));
        if let Phase::Asking(question) = self.phase.clone() {
            self.phase = Phase::Stopped { question, until: context.now + AFTER_HALT };
            events.push(Event::Stopped);
        }
        events
    }

    pub(super) fn finish(&mut self, now: Moment) -> Vec<Event> {
        let mut events = self.settle_answer(now);
        events.push(Event::Finished(self.question().map(|question| question.entry.clone())));
        self.enter(Phase::Over);
        events
    }

    /// The run ends if its deck has lost its clues since it began.
    fn ask(&mut self, context: &mut Context<'_>) -> Vec<Event> {
        let Some(entry) = deal(self.category, context) else {
            return self.finish(context.now);
        };
        self.enter(Phase::Asking(Question::new(entry, context.now)));
        vec![Event::Asked]
    }

    fn settle_answer(&mut self, now: Moment) -> Vec<Event> {
        let Phase::Answered { question, by, stamped, .. } = self.phase.clone() else {
            return vec![];
        };
        let (points, took) = (question.points_at(stamped), stamped.since(question.asked_at));
        self.players.award(by, points, took);
        self.found = self.found.saturating_add(1);
        self.enter(Phase::Between { until: now + AFTER_FINDING });
        vec![Event::Found { entry: question.entry, by, points, took }]
    }

    fn time_out(&mut self, question: Question, now: Moment) -> Vec<Event> {
        if !question.was_tried {
            self.enter(Phase::Deserted);
            return vec![Event::Ignored(question.entry)];
        }
        self.lives = self.lives.saturating_sub(1);
        self.enter(Phase::Between { until: now + AFTER_MISSING });
        let ending = if self.lives == 0 { self.finish(now) } else { vec![] };
        [vec![Event::Missed(question.entry)], ending].concat()
    }

    /// Play now waits for something new, so Skip buttons that are already out stop working.
    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.step.advance();
    }
}

fn deal(category: Option<Category>, context: &mut Context<'_>) -> Option<Entry> {
    let mut entry = context.dealer.deal_with_clues(category, context.rng)?;
    context.server.accepted_answers.iter().for_each(|accepted| accepted.add_to(&mut entry));
    Some(entry)
}

fn asks_to_skip(said: &Said) -> bool {
    said.is_pass() || said.text.trim().eq_ignore_ascii_case("skip")
}

/// Runs are compared when they have the same deck and category.
fn contest(deck: &DeckChoice, category: Option<Category>) -> Contest {
    Contest(format!("quickfire:{}:{deck}", category.map_or("any", Category::name)))
}
