//! Typed guesses and clues, each judged against the entry of its own moment.

use super::all_play::Open;
use super::turn::Timed;
use super::{Card, CardNo, Describe, Event, Fate, Foul, Phase, Side, Turn};
use crate::config::FoulCost;
use crate::deck::Entry;
use crate::games::Context;
use crate::ids::UserId;
use crate::referee::{ClueVerdict, GuessVerdict, judge_clue, judge_guess};
use crate::said::Way;
use crate::time::Moment;

#[derive(Clone, Copy, Debug)]
pub struct Speech<'a> {
    pub by: UserId,
    pub text: &'a str,
    pub way: Way,
}

impl Describe {
    /// Nothing is refused: what is neither a guess nor a clue is just talk.
    pub fn hear(&mut self, speech: Speech<'_>, context: &mut Context<'_>) -> Vec<Event> {
        let Some(side) = self.roster.side_of(speech.by) else { return vec![] };
        let is_describer = self.desk().is_some_and(|desk| desk.describers.contains(&speech.by));
        match (is_describer, speech.way) {
            (true, Way::Whispered) => self.hear_private_clue(speech, context.stamped),
            (true, Way::Typed | Way::Edited) => self.hear_clue(speech, context),
            (false, Way::Typed) => self.hear_guess(speech, side, context),
            (false, Way::Edited | Way::Whispered) => vec![],
        }
    }

    fn hear_guess(
        &mut self,
        Speech { by, text, .. }: Speech<'_>,
        side: Side,
        context: &mut Context<'_>,
    ) -> Vec<Event> {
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
        let Some(desk) = self.desk().filter(|desk| stamped >= desk.hand.dealt) else {
            return self.hear_overtaken_guess(by, side, text, stamped);
        };
        if self.turn_ends().is_some_and(|until| stamped > until) {
            return vec![];
        }
        match judge_guess(&desk.hand.entry, text) {
            GuessVerdict::Wrong => self.mirror(by).into_iter().collect(),
            GuessVerdict::Close => [Event::Close].into_iter().chain(self.mirror(by)).collect(),
            GuessVerdict::Correct => match self.phase.clone() {
                Phase::Open(open) => self.answer(open, by, side, context),
                Phase::Timed(timed) => {
                    let fate = timed.desk.hand.guessed(by, side, stamped);
                    [self.next_entry(timed, fate, None, context), vec![Event::Right]].concat()
                }
                _ => vec![],
            },
        }
    }

    /// A guess that was sent before a pass or a pause, and arrived after it.
    fn hear_overtaken_guess(
        &mut self,
        by: UserId,
        side: Side,
        text: &str,
        stamped: Moment,
    ) -> Vec<Event> {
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
        if !was_unanswered || judge_guess(&played.card.entry, text) != GuessVerdict::Correct {
            return vec![];
        }
        played.fate = played.card.guessed(by, side, stamped);
        let recovered = self.desk().is_none().then_some(Event::Recovered { by });
        [Event::Right].into_iter().chain(recovered).collect()
    }

    fn hear_clue(
        &mut self,
        Speech { by, text, way }: Speech<'_>,
        context: &mut Context<'_>,
    ) -> Vec<Event> {
        let Some((card, just_guessed)) = self.card_behind_clue(context.stamped) else {
            return vec![];
        };
        let no = card.no;
        let breach = match judge_clue(&card.entry, text, just_guessed) {
            ClueVerdict::Foul(breach) => breach,
            verdict => {
                if let (ClueVerdict::Suspect { word }, Some(card)) =
                    (verdict, self.cards_mut().find(|card| card.no == no))
                {
                    card.suspect.get_or_insert(word);
                }
                return self.mirror(by).filter(|_| way == Way::Typed).into_iter().collect();
            }
        };
        let foul = Foul::Typed { describer: by, breach };
        match self.phase.clone() {
            Phase::Open(open) => self.decide(open, Fate::Fouled(foul)),
            Phase::Timed(mut timed)
                if self.options.foul == FoulCost::Entry && no != timed.desk.hand.no =>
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
            Phase::Open(open @ Open { desk, .. }) => (desk.hand.could_prompt_clue_at(stamped)
                && !open.is_answered())
            .then_some((&desk.hand, None)),
            Phase::Timed(Timed { turn, desk, timer, .. }) if !timer.is_up(stamped) => {
                let played = turn
                    .played
                    .iter()
                    .filter(|played| stamped < played.until)
                    .map(|played| &played.card);
                let card =
                    played.chain([&desk.hand]).find(|card| card.could_prompt_clue_at(stamped))?;
                Some((card, turn.answer_before(card)))
            }
            _ => None,
        }
    }

    /// Nobody else has seen it, so a foul costs nothing, and a clue for an old entry is dropped.
    fn hear_private_clue(
        &mut self,
        Speech { by, text, .. }: Speech<'_>,
        stamped: Moment,
    ) -> Vec<Event> {
        let is_over = matches!(&self.phase, Phase::Timed(timed) if timed.timer.is_up(stamped));
        let Some(desk) = self.desk_mut().filter(|_| !is_over) else { return vec![] };
        if !desk.in_dm.contains(&by) {
            desk.in_dm.push(by);
        }
        if desk.hand.shown.map_or(desk.hand.follows, |shown| stamped < shown) {
            return vec![];
        }
        match judge_clue(&desk.hand.entry, text, None) {
            ClueVerdict::Foul(breach) => return vec![Event::Blocked(breach)],
            ClueVerdict::Suspect { word } => drop(desk.hand.suspect.get_or_insert(word)),
            ClueVerdict::Fair => {}
        }
        [Event::Relayed].into_iter().chain(self.mirror(by)).collect()
    }

    fn mirror(&self, speaker: UserId) -> Option<Event> {
        let to: Vec<_> =
            self.desk()?.in_dm.iter().copied().filter(|&describer| describer != speaker).collect();
        (!to.is_empty()).then_some(Event::Mirrored { to })
    }

    fn cards_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        let (played, hand) = match &mut self.phase {
            Phase::Timed(Timed { turn, desk, .. }) => {
                (turn.played.as_mut_slice(), Some(&mut desk.hand))
            }
            Phase::Open(Open { desk, .. }) => (Default::default(), Some(&mut desk.hand)),
            _ => Default::default(),
        };
        played.iter_mut().map(|played| &mut played.card).chain(hand)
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

    fn answer_before(&self, card: &Card) -> Option<&Entry> {
        let before = self.played.iter().take_while(|played| played.card.no != card.no).last()?;
        before.fate.scorer().map(|_| &before.card.entry)
    }
}
