//! Guesses and clues, each judged against the entry of its own moment.

use super::all_play::Open;
use super::turn::Timed;
use super::{AllPlayResult, Card, Describe, Event, Fate, Foul, LineKind, Move, Phase, Side};
use crate::deck::Entry;
use crate::games::{Context, Rules};
use crate::referee::{ClueVerdict, GuessVerdict, is_chatter, judge_clue, judge_guess};
use crate::said::{Said, Way};
use crate::time::Moment;

impl Describe {
    pub(super) fn hear_player(&mut self, said: &Said, context: &mut Context<'_>) -> Vec<Event> {
        let Some(side) = self.roster.side_of(said.player()) else { return vec![] };
        self.note_present(said.player());
        if matches!(self.phase, Phase::Steal(_)) {
            return self.hear_steal(said, side, context);
        }
        let is_describer = self.hand().is_some_and(|hand| hand.describers.contains(&said.player()));
        match (is_describer, said.way) {
            (true, Way::Typed | Way::Whispered) if said.is_pass() => self.hear_pass(said, context),
            (true, Way::Whispered) => self.hear_private_clue(said, context.stamped),
            (true, Way::Typed | Way::Edited) => self.hear_clue(said, context),
            (false, Way::Typed) => self.hear_guess(said, side, context),
            (true, Way::Spoken { ended }) => self.hear_spoken_clue(said, ended),
            (false, Way::Spoken { .. }) => self.hear_spoken_guess(said, side, context),
            // An edit keeps its message's place in the channel, so it can foul but never score.
            (false, Way::Edited | Way::Whispered) => vec![],
        }
    }

    /// Stops play, and lets the guesses that were `missed` count for the card that was in hand.
    pub(super) fn halt_and_recover(
        &mut self,
        since: Moment,
        missed: &[Said],
        context: &mut Context<'_>,
    ) -> Vec<Event> {
        // A turn is halted first, so that a missed right answer deals no new card.
        let listens_first = matches!(self.phase, Phase::Open(_) | Phase::Steal(_));
        let mut events = if listens_first { vec![] } else { self.halt(since, context.now) };
        for said in missed {
            events.extend(self.hear_player(said, &mut context.stamped_at(said.at)));
        }
        events.extend(self.halt(since, context.now));
        events
    }

    pub(super) fn hear_guess(
        &mut self,
        said: &Said,
        side: Side,
        context: &mut Context<'_>,
    ) -> Vec<Event> {
        let by = said.player();
        let stamped = context.stamped;
        let may_guess = match &self.phase {
            Phase::Ready(turn) | Phase::Timed(Timed { turn, .. }) => {
                self.guessing_sides(turn.side).contains(&side) && !turn.describers.contains(&by)
            }
            Phase::Called(_) => return self.hear_late_answer(said, side, stamped),
            phase => matches!(phase, Phase::Open(_)),
        };
        if !may_guess {
            return vec![];
        }
        let Some(hand) = self.hand().filter(|hand| stamped >= hand.card.dealt) else {
            return self.hear_overtaken_guess(said, side, stamped);
        };
        if self.countdown().is_some_and(|until| stamped > until) {
            return vec![];
        }
        match judge_guess(&hand.card.entry, &said.text) {
            GuessVerdict::Wrong if self.answers_card_before(said) => vec![],
            GuessVerdict::Wrong if is_chatter(&said.text, hand.card.entry.language) => {
                self.show_on_card(said, LineKind::Chatter)
            }
            GuessVerdict::Wrong => self.show_on_card(said, LineKind::Wrong(side)),
            GuessVerdict::Close => {
                [vec![Event::Close(said.id)], self.show_on_card(said, LineKind::Close(side))]
                    .concat()
            }
            GuessVerdict::Correct => match self.phase.clone() {
                Phase::Open(open) => self.answer(open, said.id, by, side, context),
                Phase::Timed(timed) => {
                    let fate = timed.hand.card.guessed(by, side, stamped);
                    [self.next_entry(timed, fate, None, context), vec![Event::Right(said.id)]]
                        .concat()
                }
                _ => vec![],
            },
        }
    }

    /// Whether a guess is only a slower team-mate's answer to the card that has just been won.
    fn answers_card_before(&self, said: &Said) -> bool {
        let Phase::Timed(Timed { turn, hand, .. }) = &self.phase else { return false };
        let before = turn.answer_before(&hand.card);
        before.is_some_and(|entry| judge_guess(entry, &said.text) == GuessVerdict::Correct)
    }

    /// A guess that arrived after whatever took its card out of play, but was sent before it.
    fn hear_overtaken_guess(&mut self, said: &Said, side: Side, stamped: Moment) -> Vec<Event> {
        let by = said.player();
        let (Phase::Ready(turn) | Phase::Timed(Timed { turn, .. })) = &mut self.phase else {
            return vec![];
        };
        let Some(played) = turn
            .played
            .iter_mut()
            .find(|played| (played.card.dealt..played.until).contains(&stamped))
        else {
            return vec![];
        };
        let was_unanswered = matches!(played.fate, Fate::Passed | Fate::SetAside);
        let was_anothers = match played.fate {
            Fate::Guessed { by: later, .. } => later != by,
            ref fate => matches!(fate, Fate::Spoken(_)),
        };
        let is_right = judge_guess(&played.card.entry, &said.text) == GuessVerdict::Correct;
        if !is_right || !(was_unanswered || was_anothers) {
            return vec![];
        }
        (played.fate, played.until) = (played.card.guessed(by, side, stamped), stamped);
        let card = played.card.no;
        self.drop_near_miss(card);
        let recovered =
            (was_unanswered && self.hand().is_none()).then_some(Event::Recovered { by });
        [Event::Right(said.id)].into_iter().chain(recovered).collect()
    }

    /// A "pass" that cannot be granted is a clue like any other, if the channel has seen it.
    fn hear_pass(&mut self, said: &Said, context: &mut Context<'_>) -> Vec<Event> {
        if !self.hand().is_some_and(|hand| hand.card.could_prompt_clue_at(context.stamped)) {
            return vec![];
        }
        let describer = said.player();
        self.play(describer, Move::Pass(None), context).unwrap_or_else(|refusal| {
            let judged =
                if said.way == Way::Typed { self.hear_clue(said, context) } else { vec![] };
            [vec![Event::PassRefused { describer, refusal }], judged].concat()
        })
    }

    fn hear_clue(&mut self, said: &Said, context: &mut Context<'_>) -> Vec<Event> {
        let Some((card, just_guessed)) = self.card_behind_clue(context.stamped) else {
            return vec![];
        };
        let no = card.no;
        let breach = match judge_clue(&card.entry, &said.text, just_guessed) {
            ClueVerdict::Foul(breach) => breach,
            verdict => {
                if let (ClueVerdict::Suspect { word }, Some(card)) =
                    (verdict, self.cards_mut().find(|card| card.no == no))
                {
                    card.suspect.get_or_insert(word);
                }
                return self.show_on_card(said, LineKind::Clue);
            }
        };
        let foul = Foul::Typed { describer: said.player(), breach };
        match self.phase.clone() {
            Phase::Open(open) => self.decide(open, AllPlayResult::Fouled(foul)),
            Phase::Timed(timed) => self.foul_on(timed, no, foul, context),
            _ => vec![],
        }
    }

    /// The card that a clue's writer was looking at, and the answer given just before it.
    fn card_behind_clue(&self, stamped: Moment) -> Option<(&Card, Option<&Entry>)> {
        match &self.phase {
            Phase::Open(open @ Open { hand, .. }) => (hand.card.could_prompt_clue_at(stamped)
                && !open.is_answered())
            .then_some((&hand.card, None)),
            Phase::Timed(Timed { turn, hand, timer, .. }) if !timer.is_up(stamped) => {
                let played = turn
                    .played
                    .iter()
                    .filter(|played| stamped < played.until)
                    .map(|played| &played.card);
                let card =
                    played.chain([&hand.card]).find(|card| card.could_prompt_clue_at(stamped))?;
                Some((card, turn.answer_before(card)))
            }
            _ => None,
        }
    }

    /// Nobody else has seen it, so a foul costs nothing, and a clue for an old entry is dropped.
    fn hear_private_clue(&mut self, said: &Said, stamped: Moment) -> Vec<Event> {
        let describer = said.player();
        let is_over = matches!(&self.phase, Phase::Timed(timed) if timed.timer.is_up(stamped));
        let Some(hand) = self.hand_mut().filter(|_| !is_over) else { return vec![] };
        hand.log.count_clue_by_dm(describer);
        if !hand.card.could_prompt_clue_at(stamped) {
            return vec![];
        }
        match judge_clue(&hand.card.entry, &said.text, None) {
            ClueVerdict::Foul(breach) => return vec![Event::Blocked { describer, breach }],
            ClueVerdict::Suspect { word } => drop(hand.card.suspect.get_or_insert(word)),
            ClueVerdict::Fair => {}
        }
        [vec![Event::Relayed(said.clone())], self.show_on_card(said, LineKind::Clue)].concat()
    }

    /// Brings a guess to the describers, or a clue to the other describer.
    fn show_on_card(&mut self, said: &Said, kind: LineKind) -> Vec<Event> {
        let by = said.player();
        let Some(hand) = self.hand_mut().filter(|hand| hand.describers != [by]) else {
            return vec![];
        };
        if !matches!(said.way, Way::Typed | Way::Whispered) {
            return vec![];
        }
        hand.log.add(said, kind);
        let to: Vec<_> = hand.log.out_of_sight().filter(|&describer| describer != by).collect();
        let mirrored = (!to.is_empty()).then(|| Event::Mirrored { to, said: said.clone(), kind });
        [Event::CardUpdated].into_iter().chain(mirrored).collect()
    }

    pub(super) fn cards_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        let (played, in_hand) = match &mut self.phase {
            Phase::Timed(Timed { turn, hand, .. }) => {
                (turn.played.as_mut_slice(), Some(&mut hand.card))
            }
            Phase::Open(Open { hand, .. }) => (Default::default(), Some(&mut hand.card)),
            _ => Default::default(),
        };
        played.iter_mut().map(|played| &mut played.card).chain(in_hand)
    }
}
