//! Describe as a set of [`Rules`]: each action goes to the phase that it belongs to.

use std::collections::BTreeSet;

use super::all_play::Open;
use super::game::{Outcome, contest};
use super::timer::Timer;
use super::turn::Timed;
use super::{AllPlay, CardNo, Describe, Event, Hand, Move, Phase, Refusal, Setup, Side, Turn};
use crate::config::{DeckChoice, Mode};
use crate::deck::Pile;
use crate::games::{
    Action, Contest, Context, Finish, Merit, Rules, Score, SecretInPlay, SecretNo, SpokenEntry,
    Step,
};
use crate::ids::PlayerId;
use crate::said::Said;
use crate::time::Moment;

impl Rules for Describe {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, action: Action<Move>, context: &mut Context<'_>) -> Outcome {
        match action {
            Action::Play { by, play } => self.play(by, play, context),
            Action::Join { player, colour } => self.join(player, colour, context.now),
            Action::Leave(player) => self.leave(player, context.now),
            Action::Skip => self.skip(context),
            Action::Wake => Ok(self.wake(context)),
            Action::Halt { since, missed } => Ok(self.halt_and_recover(since, &missed, context)),
            Action::Resume => Ok(vec![]),
        }
    }

    fn awaited(&self) -> Vec<PlayerId> {
        if self.short_handed().is_some() {
            return self.players();
        }
        match &self.phase {
            Phase::Ready(Turn { side, .. }) | Phase::Called(AllPlay { side, .. }) => {
                self.describers_of(*side)
            }
            Phase::Timed(Timed { hand, .. }) | Phase::Open(Open { hand, .. }) => {
                hand.describers.clone()
            }
            Phase::Spin(side) | Phase::Steer { side, .. } => self.roster.members(*side).collect(),
            Phase::Over { .. } => vec![],
        }
    }

    fn legal_actions(&self, player: PlayerId) -> Vec<Move> {
        if self.roster.side_of(player).is_none() {
            return vec![];
        }
        let is_awaited = self.awaited().contains(&player);
        let mut moves = match (&self.phase, self.short_handed()) {
            (_, Some(short)) => self.short_handed_moves(short),
            (Phase::Timed(timed), _) => self.turn_moves(timed, is_awaited),
            (Phase::Open(open), _) => self.all_play_moves(open, is_awaited),
            (Phase::Ready(_) | Phase::Called(_), _)
                if is_awaited && self.held_until().is_none() =>
            {
                vec![Move::Go]
            }
            (Phase::Spin(_), _) if is_awaited => vec![Move::Spin],
            (Phase::Steer { side, .. }, _) if is_awaited => self.steering_moves(*side),
            _ => vec![],
        };
        moves.extend(self.review.as_ref().map(|_| Move::Review(self.last_dealt)));
        moves
    }

    fn deadline(&self) -> Option<Moment> {
        match &self.phase {
            Phase::Timed(timed) => timed.deadline(),
            Phase::Open(open) => open.deadline(),
            _ => self.held_until(),
        }
    }

    fn step(&self) -> Step {
        self.step
    }

    fn players(&self) -> Vec<PlayerId> {
        self.roster.players().collect()
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    fn scores(&self) -> Vec<Score> {
        let is_win = |side, winners: &[Side]| match self.options.mode {
            Mode::Together => {
                self.turns_to_finish().is_some_and(|run| self.to_beat.is_none_or(|best| run < best))
            }
            Mode::Teams | Mode::FreeForAll => winners.contains(&side),
        };
        let score = |player| Score {
            player,
            finish: match (&self.phase, self.roster.side_of(player)) {
                (Phase::Over { winners }, Some(side)) if is_win(side, winners) => Some(Finish::Won),
                (Phase::Over { .. }, Some(_)) => Some(Finish::Played),
                _ => None,
            },
            feats: self.position.feats.get(&player).copied().unwrap_or_default(),
        };
        let finishers = self.roster.players().filter(|_| self.is_over());
        let players: BTreeSet<_> = self.position.feats.keys().copied().chain(finishers).collect();
        players.into_iter().map(score).collect()
    }

    fn is_valid(&self) -> bool {
        self.is_reachable()
    }

    fn replace_player(&mut self, old: PlayerId, new: PlayerId) {
        self.visit_players(&mut |player| {
            if *player == old {
                *player = new;
            }
        });
    }

    fn is_choice(play: &Move) -> bool {
        matches!(play, Move::Forward | Move::PushBack(_))
    }

    fn is_correction(play: &Move) -> bool {
        matches!(play, Move::Review(_) | Move::Fix(_))
    }

    fn go(&self) -> Option<Move> {
        Some(Move::Go)
    }

    fn deck(&self) -> Option<&DeckChoice> {
        Some(&self.options.deck)
    }

    fn hear(&mut self, said: &Said, context: &mut Context<'_>) -> Vec<Event> {
        self.hear_player(said, context)
    }

    fn listening_since(&self) -> Option<Moment> {
        self.hand().map(|hand| hand.card.dealt)
    }

    fn must_hear_until(&self) -> Option<Moment> {
        match self.phase {
            Phase::Timed(Timed { timer: Timer::Overtime { until }, .. }) => Some(until),
            _ => None,
        }
    }

    fn spoken_entry(&self) -> Option<SpokenEntry<'_>> {
        self.entry_to_listen_for()
    }

    fn secret(&self) -> Option<SecretInPlay<'_>> {
        let Hand { describers, card, .. } = self.hand()?;
        // Until a later card is known to have arrived, a clue may be for the one before it.
        let unconfirmed_since = (card.follows && card.shown.is_none()).then_some(card.dealt);
        Some(SecretInPlay { no: SecretNo(card.no.0), holders: describers, unconfirmed_since })
    }

    fn secret_shown(&mut self, SecretNo(no): SecretNo, at: Moment) -> Vec<Event> {
        let is_in_hand = CardNo(no) == self.last_dealt;
        let Some(card) =
            self.cards_mut().find(|card| card.no == CardNo(no) && card.shown.is_none())
        else {
            return vec![];
        };
        card.shown = Some(at);
        let opened = (is_in_hand && !card.follows).then_some(Event::Opened);
        if is_in_hand && let Phase::Timed(timed) = &mut self.phase {
            timed.start_timer(at);
        }
        opened.into_iter().collect()
    }

    fn countdown(&self) -> Option<Moment> {
        match &self.phase {
            Phase::Timed(timed) => timed.timer.until(),
            _ => None,
        }
    }

    fn is_in_motion(&self) -> bool {
        self.hand().is_some()
    }

    fn can_skip(&self) -> bool {
        self.short_handed().is_none()
    }

    fn may_interrupt_rivals(&self, by: PlayerId) -> bool {
        self.hand().is_some_and(|hand| hand.card.shown.is_some())
            && self.roster.side_of(by) != self.side_in_play()
    }

    fn result(&self) -> Option<(Contest, Merit)> {
        Some((contest(&self.options), Merit(-i64::from(self.turns_to_finish()?))))
    }
}

impl Describe {
    fn play(&mut self, by: PlayerId, play: Move, context: &mut Context<'_>) -> Outcome {
        let own_side = self.roster.side_of(by).ok_or(Refusal::NotSeated)?;
        match (play, self.short_handed()) {
            (Move::Review(card), _) => return self.open_review(by, card, context.now),
            (Move::Fix(fix), _) => return self.fix(by, fix),
            (Move::Transfer(player), Some(short)) => return self.transfer(by, player, short),
            (Move::Drop, Some(short)) => return self.drop_side(by, short),
            (_, Some(_)) => return Err(Refusal::ShortHanded),
            (_, None) => {}
        }
        match (self.phase.clone(), play) {
            (Phase::Ready(turn), Move::Go) => {
                let hand = self.deal_hand(by, turn.side, turn.pile, context)?;
                self.phase = Phase::Timed(Timed::new(turn, hand));
                Ok(vec![Event::Dealt])
            }
            (Phase::Called(all_play), Move::Go) => {
                let hand = self.deal_hand(by, all_play.side, Pile::Spade, context)?;
                self.phase = Phase::Open(Open::new(all_play, hand));
                Ok(vec![Event::Dealt])
            }
            (Phase::Timed(timed), _) => self.play_turn(timed, by, play, context),
            (Phase::Open(open), _) => self.play_all_play(open, by, play, context),
            (Phase::Spin(side) | Phase::Steer { side, .. }, _) => {
                self.play_spin(side, own_side, play, context)
            }
            (_, Move::Pass(Some(_)) | Move::GotIt(..) | Move::Tie(_)) => Err(Refusal::EntryGone),
            _ => Err(Refusal::NotNow),
        }
    }

    fn deal_hand(
        &mut self,
        by: PlayerId,
        side: Side,
        pile: Pile,
        context: &mut Context<'_>,
    ) -> Result<Hand, Refusal> {
        let describers = self.describers_of(side);
        if !describers.contains(&by) {
            return Err(Refusal::NotDescribing);
        }
        if self.held_until().is_some_and(|until| context.now < until) {
            return Err(Refusal::Held);
        }
        self.position.on_duty.clone_from(&describers);
        Ok(Hand { describers, in_dm: vec![], card: self.deal(pile, false, context) })
    }

    fn wake(&mut self, context: &mut Context<'_>) -> Vec<Event> {
        if self.deadline().is_none_or(|deadline| context.now < deadline) {
            return vec![];
        }
        match self.phase.clone() {
            Phase::Timed(timed) => self.wake_turn(timed, context.now),
            Phase::Open(open) => self.wake_all_play(open),
            _ => {
                self.release_hold();
                vec![]
            }
        }
    }

    pub(super) fn halt(&mut self, since: Moment, now: Moment) -> Vec<Event> {
        match self.phase.clone() {
            Phase::Timed(timed) => self.halt_turn(timed, since, now),
            Phase::Open(open) => self.halt_all_play(open),
            _ => vec![],
        }
    }

    fn skip(&mut self, context: &mut Context<'_>) -> Outcome {
        if self.short_handed().is_some() {
            return Err(Refusal::ShortHanded);
        }
        let mut events = self.halt(context.now, context.now);
        events.retain(|event| !matches!(event, Event::Halted { .. }));
        if events.iter().any(|event| matches!(event, Event::Settled(_))) {
            return Ok(events);
        }
        match self.phase.clone() {
            Phase::Ready(turn) => events.extend(self.skip_describers(turn)),
            Phase::Called(all_play) => self.pass_play_on(all_play.side),
            Phase::Spin(side) | Phase::Steer { side, .. } => {
                events.extend(self.spin_for(side, context))
            }
            Phase::Timed(_) | Phase::Open(_) | Phase::Over { .. } => return Err(Refusal::NotNow),
        }
        Ok(events)
    }
}
