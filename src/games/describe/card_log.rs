//! What has lately been typed about the card in hand, which its describers see on it.

use std::collections::VecDeque;
use std::time::Duration;

use super::Side;
use crate::ids::{PlayerId, SaidId};
use crate::said::Said;
use crate::time::Moment;

/// As many as fit under a card on a phone.
const GUESSES_SHOWN: usize = 4;
const CLUES_SHOWN: usize = 2;
/// More than a table types while a guess can still be accepted.
const MOST_LINES: usize = 40;
/// This many clues in a DM push the card off the top of a phone's screen.
const CLUES_ON_SCREEN: usize = 3;
/// Time enough for a guess to reach the card, be read and be accepted.
const JUST_TYPED: Duration = Duration::from_secs(8);

#[derive(Clone, Default)]
pub struct CardLog {
    /// Oldest first.
    lines: VecDeque<CardLine>,
    /// Each describer who has given clues by DM, and how many.
    clues_by_dm: Vec<(PlayerId, usize)>,
    /// Whose move brought the card, unless a guess did.
    pub(super) dealt_by: Option<PlayerId>,
}

#[derive(Clone)]
pub struct CardLine {
    pub by: PlayerId,
    pub text: String,
    pub kind: LineKind,
    pub(super) id: SaidId,
    pub(super) at: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Wrong(Side),
    Close(Side),
    /// A guesser's remark, which is no guess.
    Chatter,
    Clue,
}

impl CardLog {
    /// The latest guesses, and the other describer's latest clues, oldest first.
    pub fn shown_to(&self, describer: PlayerId) -> Vec<&CardLine> {
        let (mut guesses, mut clues) = (0..GUESSES_SHOWN, 0..CLUES_SHOWN);
        let has_room = |line: &&CardLine| match line.kind {
            LineKind::Clue => line.by != describer && clues.next().is_some(),
            _ => guesses.next().is_some(),
        };
        let mut shown: Vec<_> = self.lines.iter().rev().filter(has_room).collect();
        shown.reverse();
        shown
    }

    pub(super) fn add(&mut self, said: &Said, kind: LineKind) {
        if self.lines.len() >= MOST_LINES {
            self.lines.pop_front();
        }
        let (by, text) = (said.player(), said.text.clone());
        self.lines.push_back(CardLine { by, text, kind, id: said.id, at: said.at });
    }

    pub(super) fn count_clue_by_dm(&mut self, describer: PlayerId) {
        match self.clues_by_dm.iter_mut().find(|(counted, _)| *counted == describer) {
            Some((_, clues)) => *clues += 1,
            None => self.clues_by_dm.push((describer, 1)),
        }
    }

    /// The describers whose own clues have scrolled the card out of sight.
    pub(super) fn out_of_sight(&self) -> impl Iterator<Item = PlayerId> {
        self.clues_by_dm.iter().filter(|(_, clues)| *clues >= CLUES_ON_SCREEN).map(|&(by, _)| by)
    }

    /// The guess that Got it means at this moment: the side's latest close one, or else its latest.
    /// A computer guesses all the time, so its wrong guess is not meant if the answer `may_be_aloud`.
    pub(super) fn near_miss(
        &self,
        side: Side,
        at: Moment,
        may_be_aloud: bool,
    ) -> Option<&CardLine> {
        let recent = |line: &&CardLine| line.at <= at && at.since(line.at) <= JUST_TYPED;
        let latest =
            |kind| self.lines.iter().rev().filter(recent).filter(move |it| it.kind == kind);
        let mut wrong = latest(LineKind::Wrong(side));
        (latest(LineKind::Close(side)).next())
            .or_else(|| wrong.find(|line| !(may_be_aloud && line.by.is_computer())))
    }
}
