//! Guesses and clues, each judged against the entry of its own moment.

use super::all_play::Open;
use super::turn::Timed;
use super::{AllPlayResult, Card, CardNo, Describe, Event, Fate, Foul, Phase, Side, Turn};
use crate::config::FoulCost;
use crate::deck::Entry;
use crate::games::{Context, Rules};
use crate::referee::{ClueVerdict, GuessVerdict, judge_clue, judge_guess};
use crate::said::{Said, Way};
use crate::time::Moment;

impl Describe {
    pub(super) fn hear_player(&mut self, said: &Said, context: &mut Context<'_>) -> Vec<Event> {
        let Some(side) = self.roster.side_of(said.player()) else { return vec![] };
        let is_describer = self.hand().is_some_and(|hand| hand.describers.contains(&said.player()));
        match (is_describer, said.way) {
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
        // A turn remembers the card that it sets aside. An all-play does not, so it listens first.
        let is_all_play = matches!(self.phase, Phase::Open(_));
        let mut events = if is_all_play { vec![] } else { self.halt(since, context.now) };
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
            GuessVerdict::Wrong => self.mirror(said).into_iter().collect(),
            GuessVerdict::Close => {
                [Event::Close(said.id)].into_iter().chain(self.mirror(said)).collect()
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

    /// A guess that was sent before a pass or a pause, and arrived after it.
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
        if !was_unanswered || judge_guess(&played.card.entry, &said.text) != GuessVerdict::Correct {
            return vec![];
        }
        played.fate = played.card.guessed(by, side, stamped);
        let recovered = self.hand().is_none().then_some(Event::Recovered { by });
        [Event::Right(said.id)].into_iter().chain(recovered).collect()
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
                return self.mirror(said).filter(|_| said.way == Way::Typed).into_iter().collect();
            }
        };
        let foul = Foul::Typed { describer: said.player(), breach };
        match self.phase.clone() {
            Phase::Open(open) => self.decide(open, AllPlayResult::Fouled(foul)),
            Phase::Timed(mut timed)
                if self.options.foul == FoulCost::Entry && no != timed.hand.card.no =>
            {
                let forfeited = timed.turn.forfeit(no, foul);
                self.phase = Phase::Timed(timed);
                forfeited.into_iter().collect()
            }
            Phase::Timed(timed) => self.foul_turn(timed, foul, context),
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
        if !hand.in_dm.contains(&describer) {
            hand.in_dm.push(describer);
        }
        if hand.card.shown.map_or(hand.card.follows, |shown| stamped < shown) {
            return vec![];
        }
        match judge_clue(&hand.card.entry, &said.text, None) {
            ClueVerdict::Foul(breach) => return vec![Event::Blocked { describer, breach }],
            ClueVerdict::Suspect { word } => drop(hand.card.suspect.get_or_insert(word)),
            ClueVerdict::Fair => {}
        }
        [Event::Relayed(said.clone())].into_iter().chain(self.mirror(said)).collect()
    }

    fn mirror(&self, said: &Said) -> Option<Event> {
        let to: Vec<_> = self
            .hand()?
            .in_dm
            .iter()
            .copied()
            .filter(|&describer| describer != said.player())
            .collect();
        (!to.is_empty()).then(|| Event::Mirrored { to, said: said.clone() })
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

impl Turn {
    /// Holds a foul against an entry that is out of play, unless one already has been.
    fn forfeit(&mut self, card: CardNo, foul: Foul) -> Option<Event> {
        let played = self
            .played
            .iter_mut()
            .find(|played| played.card.no == card && !matches!(played.fate, Fate::Fouled(_)))?;
        played.fate = Fate::Fouled(foul.clone());
        Some(Event::Forfeited(played.card.entry.clone(), foul))
    }

    pub(super) fn answer_before(&self, card: &Card) -> Option<&Entry> {
        let before = self.played.iter().take_while(|played| played.card.no != card.no).last()?;
        before.fate.scorer().map(|_| &before.card.entry)
    }
}
