//! Describe as a set of [`Rules`].

use std::collections::BTreeSet;
use std::time::Duration;

use super::all_play::Open;
use super::game::{Outcome, contest};
use super::timer::Timer;
use super::turn::Timed;
use super::{AllPlay, CardNo, Describe, Event, Hand, Move, Phase, Refusal, Setup, Side, Turn};
use crate::config::{DeckChoice, Mode};
use crate::games::{
    AcceptedAnswer, Action, Contest, Context, Finish, Merit, Overheard, Rules, Score, SeatView,
    SecretInPlay, SecretNo, SpokenEntry, Step,
};
use crate::ids::PlayerId;
use crate::said::Said;
use crate::time::Moment;

/// A card's countdown is set as it is dealt, and is put right if the card took this long to arrive.
const SLOW_DELIVERY: Duration = Duration::from_secs(2);

impl Rules for Describe {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, action: Action<Move>, context: &mut Context<'_>) -> Outcome {
        let events = match action {
            Action::Play { by, play } => self.play(by, play, context),
            Action::Join { player, colour } => self.join(player, colour, context.now),
            Action::Leave(player) => self.leave(player, context.now),
            Action::Skip { by } => self.skip(by, context),
            Action::Wake => Ok(self.wake(context)),
            Action::Halt { since, missed } => Ok(self.halt_and_recover(since, &missed, context)),
            Action::Resume => Ok(vec![]),
        }?;
        self.hold_after_foul(&events, context.now);
        Ok(events)
    }

    fn awaited(&self) -> Vec<PlayerId> {
        if self.short_handed().is_some() {
            return self.players();
        }
        match &self.phase {
            Phase::Ready(Turn { side, .. }) | Phase::Called(AllPlay { side, .. }) => {
                self.starters(*side)
            }
            Phase::Timed(Timed { hand, .. }) | Phase::Open(Open { hand, .. }) => {
                hand.describers.clone()
            }
            Phase::Spin(side) | Phase::Steer { side, .. } => self.deciders(*side),
            Phase::Steal(_) | Phase::Spinning { .. } | Phase::Over { .. } => vec![],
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
            (Phase::Ready(Turn { side, .. }) | Phase::Called(AllPlay { side, .. }), _)
                if is_awaited && self.must_sit_out(*side) =>
            {
                vec![Move::SitOut]
            }
            (Phase::Ready(_) | Phase::Called(_), _) if is_awaited => vec![Move::Go],
            (Phase::Spin(_), _) if is_awaited => vec![Move::Spin],
            (Phase::Steer { side, .. }, _) if is_awaited => self.steering_moves(*side),
            _ => vec![],
        };
        moves.extend(self.vacancy().map(|_| Move::TakeOver));
        moves.extend(self.card_under_review().map(Move::Review));
        moves.extend(self.cards_with_answers_on_offer().into_iter().map(Move::KeepAnswer));
        moves
    }

    fn deadline(&self) -> Option<Moment> {
        match &self.phase {
            Phase::Timed(timed) => timed.deadline(),
            Phase::Open(open) => open.deadline(),
            Phase::Steal(steal) => Some(steal.deadline()),
            Phase::Spinning { until, .. } => Some(*until),
            _ => self.hold.until(),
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
        players.into_iter().filter(|player| !player.is_computer()).map(score).collect()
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
        matches!(
            play,
            Move::Review(_)
                | Move::ReviewPage(..)
                | Move::Fix(_)
                | Move::Correct(..)
                | Move::KeepAnswer(_)
        )
    }

    fn counts_when_late(play: &Move) -> bool {
        matches!(play, Move::GotIt(..) | Move::Pass(Some(_)) | Move::Tie(_))
    }

    fn go(&self) -> Option<Move> {
        Some(Move::Go)
    }

    fn deck(&self) -> Option<&DeckChoice> {
        Some(&self.options.deck)
    }

    fn hear(&mut self, said: &Said, context: &mut Context<'_>) -> Vec<Event> {
        let events = self.hear_player(said, context);
        self.hold_after_foul(&events, context.now);
        events
    }

    fn listening_since(&self) -> Option<Moment> {
        match &self.phase {
            Phase::Steal(steal) => Some(steal.opened),
            _ => self.hand().map(|hand| hand.card.dealt),
        }
    }

    fn must_hear_until(&self) -> Option<Moment> {
        match &self.phase {
            Phase::Timed(Timed { timer: Timer::Overtime { until }, .. }) => Some(*until),
            Phase::Steal(steal) => Some(steal.until()),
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
        let was_slow = at.since(card.dealt) >= SLOW_DELIVERY;
        let mut events = Vec::from_iter(opened);
        if is_in_hand && let Phase::Timed(timed) = &mut self.phase {
            timed.start_timer(at);
            events.extend(was_slow.then_some(Event::CardUpdated));
        }
        events
    }

    fn computer_views(&self) -> Vec<(PlayerId, SeatView<Move>)> {
        self.views_for_computers()
    }

    fn overhear(&self, said: &Said) -> Option<Overheard> {
        self.as_overheard(said)
    }

    fn lose_guesser(&mut self, context: &mut Context<'_>) -> Vec<Event> {
        self.stop_computers_guessing(context.now)
    }

    fn countdown(&self) -> Option<Moment> {
        match &self.phase {
            Phase::Timed(timed) => timed.timer.until(),
            Phase::Steal(steal) => Some(steal.until()),
            _ => None,
        }
    }

    fn is_in_motion(&self) -> bool {
        matches!(
            self.phase,
            Phase::Timed(_) | Phase::Open(_) | Phase::Steal(_) | Phase::Spinning { .. }
        ) || self.delay().is_some()
    }

    fn pause(&mut self, by: PlayerId, context: &mut Context<'_>) -> Outcome {
        self.pause_play(by, context)
    }

    fn answers_to_keep(&self) -> Vec<&AcceptedAnswer> {
        self.kept_answers().collect()
    }

    fn can_skip(&self) -> bool {
        self.short_handed().is_none() && self.has_others_to_play_on()
    }

    fn may_interrupt_rivals(&self, by: PlayerId) -> bool {
        self.hand().is_some_and(|hand| hand.card.shown.is_some())
            && self.roster.side_of(by) != self.side_in_play()
    }

    fn result(&self) -> Option<(Contest, Merit)> {
        Some((
            contest(&self.options, self.computer.has_played),
            Merit(-i64::from(self.turns_to_finish()?)),
        ))
    }
}
