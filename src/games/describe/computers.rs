//! Seats that a computer fills: what it can do, what it may see, and how play works around it.

use serde::{Deserialize, Serialize};

use super::all_play::Open;
use super::game::Outcome;
use super::timer::Timer;
use super::turn::Timed;
use super::{Describe, Event, Hand, Move, Phase, Refusal, Roster, Side};
use crate::config::Mode;
use crate::games::{MOST_COMPUTERS, Overheard, Rules, SeatView, SecretNo, ServerFacts};
use crate::ids::PlayerId;
use crate::referee::{ClueVerdict, judge_clue};
use crate::said::{Said, Way};
use crate::time::Moment;

/// What a computer can do with a game's deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Abilities {
    pub describes: bool,
    pub guesses: bool,
}

/// Every game keeps this, since a computer may take over from a leaver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ComputerPlay {
    pub abilities: Abilities,
    pub has_played: bool,
    /// In Together, the server's fewest turns with a computer.
    pub to_beat: Option<u32>,
}

impl Abilities {
    pub fn on(server: &ServerFacts) -> Self {
        let guesses = server.deck.is_english && !server.lacks_model;
        Self { describes: server.deck.has_clues(None), guesses }
    }

    pub fn any(self) -> bool {
        self.describes || self.guesses
    }
}

impl Describe {
    /// The computer that is describing, or that will when Go is pressed. It always does so alone.
    pub fn computer_describer(&self) -> Option<PlayerId> {
        let describers = match &self.phase {
            Phase::Ready(_) | Phase::Called(_) => self.describers_of(self.side_in_play()?),
            _ => self.hand()?.describers.clone(),
        };
        describers.into_iter().find(|describer| describer.is_computer())
    }

    /// Whether these describers can give clues, and somebody is left who can guess from them.
    pub(super) fn can_describe(&self, side: Side, describers: &[PlayerId]) -> bool {
        let has_clues = |it: &PlayerId| !it.is_computer() || self.computer.abilities.describes;
        describers.iter().all(has_clues)
            && self.audience(side).any(|it| self.can_guess(it) && !describers.contains(&it))
    }

    pub(super) fn can_guess(&self, player: PlayerId) -> bool {
        !player.is_computer() || self.computer.abilities.guesses
    }

    /// Whether the side's turn cannot be played, for want of what its computers cannot do.
    pub(super) fn must_sit_out(&self, side: Side) -> bool {
        self.computers().next().is_some() && !self.can_describe(side, &self.describers_of(side))
    }

    /// Who sets the side's turn going. A computer describes once the people it plays with are ready.
    pub(super) fn starters(&self, side: Side) -> Vec<PlayerId> {
        let describers = self.describers_of(side);
        if self.must_sit_out(side) {
            self.computers().take(1).collect()
        } else if describers.iter().any(|describer| describer.is_computer()) {
            people_or_else(self.audience(side), describers)
        } else {
            describers
        }
    }

    /// Who spins and steers for the side.
    pub(super) fn deciders(&self, side: Side) -> Vec<PlayerId> {
        people_or_else(self.roster.members(side), self.roster.members(side).take(1).collect())
    }

    pub(super) fn sit_out(&mut self, by: PlayerId) -> Outcome {
        let is_called = matches!(self.phase, Phase::Ready(_) | Phase::Called(_));
        let side = self.side_in_play().filter(|&side| is_called && self.must_sit_out(side));
        let side = side.filter(|_| by.is_computer()).ok_or(Refusal::NotNow)?;
        Ok([vec![Event::SatOut(side)], self.give_up(side)].concat())
    }

    /// A guesser may pass for a computer, since there is no asking it to.
    pub(super) fn passer(&self, by: PlayerId) -> PlayerId {
        self.computer_describer().filter(|_| self.guessers().contains(&by)).unwrap_or(by)
    }

    /// The side on which a computer could now take the place of somebody who has gone.
    pub(super) fn vacancy(&self) -> Option<Side> {
        let has_room = self.computers().count() < MOST_COMPUTERS
            && self.roster.players().count() < Roster::MAX_PLAYERS;
        if !has_room || !self.computer.abilities.any() || self.hand().is_some() || self.is_over() {
            return None;
        }
        let largest = self.roster.sides().map(|side| self.roster.size(side)).max()?;
        let is_short = |&side: &Side| self.roster.size(side) < largest;
        let left = self.roster.all_sides().filter(is_short).find(|&it| self.roster.has_leaver(it));
        self.short_handed().or(left)
    }

    pub(super) fn take_over(&mut self, now: Moment) -> Outcome {
        let side = self.vacancy().ok_or(Refusal::NotNow)?;
        let player = self.roster.seat_computer(side);
        self.computer.has_played = true;
        self.to_beat = self.computer.to_beat.filter(|_| self.options.mode == Mode::Together);
        Ok([vec![Event::Joined { player, side }], self.after_moving(now)].concat())
    }

    /// From now on the computers only describe, or if they cannot do that, they leave.
    pub(super) fn stop_computers_guessing(&mut self, now: Moment) -> Vec<Event> {
        if self.is_over() || !std::mem::take(&mut self.computer.abilities.guesses) {
            return vec![];
        }
        let (computers, have_left) =
            (Vec::from_iter(self.computers()), !self.computer.abilities.any());
        if computers.is_empty() {
            return vec![];
        }
        if have_left {
            computers.into_iter().for_each(|computer| self.roster.unseat(computer));
        }
        [vec![Event::ComputersCannotGuess { have_left }], self.after_moving(now)].concat()
    }

    pub(super) fn views_for_computers(&self) -> Vec<(PlayerId, SeatView<Move>)> {
        let computers = self.computers().filter(|_| self.short_handed().is_none());
        computers.filter_map(|computer| Some((computer, self.view_for(computer)?))).collect()
    }

    fn view_for(&self, computer: PlayerId) -> Option<SeatView<Move>> {
        let mut moves = self.legal_actions(computer).into_iter();
        if let Phase::Steal(steal) = &self.phase {
            return self.can_guess(computer).then(|| SeatView::Listening {
                secret: SecretNo(self.last_dealt.0),
                category: steal.turn.pile.category(),
                may_guess: steal.guessers.contains(&computer),
                is_from_computer: steal.turn.describers.iter().any(|it| it.is_computer()),
            });
        }
        let Some(Hand { describers, card, .. }) = self.hand() else {
            let moves_on =
                |play: &Move| matches!(play, Move::Go | Move::SitOut | Move::Spin | Move::Forward);
            return Some(SeatView::ToMove { step: self.step, play: moves.find(moves_on)? });
        };
        let secret = SecretNo(card.no.0);
        if describers.contains(&computer) {
            let pass = moves.find(|play| matches!(play, Move::Pass(_)));
            return Some(SeatView::Describing { secret, clues: card.entry.clues.clone(), pass });
        }
        let category = match &self.phase {
            Phase::Timed(Timed { turn, .. }) => turn.pile.category(),
            _ => None,
        };
        self.can_guess(computer).then(|| SeatView::Listening {
            secret,
            category,
            may_guess: self.guessers().contains(&computer),
            is_from_computer: self.computer_describer().is_some(),
        })
    }

    /// What a person in the channel or the call would have made of `said`.
    pub(super) fn as_overheard(&self, said: &Said) -> Option<Overheard> {
        if let Phase::Steal(steal) = &self.phase {
            let side = self.roster.side_of(said.author)?;
            let is_guess = said.way == Way::Typed && side != steal.turn.side;
            return is_guess.then(|| Overheard::Guess(said.text.clone()));
        }
        let Hand { describers, card, .. } = self.hand().filter(|it| said.at >= it.card.dealt)?;
        let is_public = match said.way {
            Way::Typed | Way::Spoken { .. } => true,
            Way::Edited => false,
            Way::Whispered => {
                describers.contains(&said.author)
                    && card.could_prompt_clue_at(said.at)
                    && !matches!(judge_clue(&card.entry, &said.text, None), ClueVerdict::Foul(_))
            }
        };
        let text = is_public.then(|| said.text.clone())?;
        if describers.contains(&said.author) {
            let has_seen_card = card.shown.map_or(!card.follows, |shown| said.at >= shown);
            has_seen_card.then_some(Overheard::Clue(text))
        } else {
            self.guessers().contains(&said.author).then_some(Overheard::Guess(text))
        }
    }

    /// The players whose answer would count now.
    fn guessers(&self) -> Vec<PlayerId> {
        let (hand, listeners): (_, Vec<_>) = match &self.phase {
            Phase::Timed(Timed { timer: Timer::Overtime { .. }, .. }) => return vec![],
            Phase::Timed(Timed { turn, hand, .. }) => (hand, self.audience(turn.side).collect()),
            Phase::Open(open @ Open { hand, .. }) if !open.is_answered() => (hand, self.players()),
            _ => return vec![],
        };
        listeners.into_iter().filter(|player| !hand.describers.contains(player)).collect()
    }

    /// The members of the sides that guess in a turn of `side`.
    fn audience(&self, side: Side) -> impl Iterator<Item = PlayerId> {
        self.guessing_sides(side).into_iter().flat_map(|side| self.roster.members(side))
    }

    fn computers(&self) -> impl Iterator<Item = PlayerId> {
        self.roster.players().filter(|player| player.is_computer())
    }
}

fn people_or_else(players: impl Iterator<Item = PlayerId>, others: Vec<PlayerId>) -> Vec<PlayerId> {
    let people: Vec<_> = players.filter(|player| !player.is_computer()).collect();
    if people.is_empty() { others } else { people }
}
