//! The game's state, and what can be asked of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::all_play::{Open, SetAside};
use super::computers::ComputerPlay;
use super::correction::Review;
use super::hold::Hold;
use super::near_miss::NearMiss;
use super::position::Position;
use super::skipping::Skip;
use super::turn::Timed;
use super::{
    AllPlay, Card, CardNo, Event, Hand, Owner, PieceMove, Refusal, Roster, Segment, Side, Spin,
    Steal, Turn,
};
use crate::config::{Mode, Options};
use crate::deck::Pile;
use crate::games::{Bests, Colour, Contest, Context, Merit, Rules, Step};
use crate::ids::PlayerId;
use crate::time::Moment;

pub(super) type Outcome = Result<Vec<Event>, Refusal>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Describe {
    pub(super) options: Options,
    pub(super) roster: Roster,
    pub(super) position: Position,
    pub(super) phase: Phase,
    pub(super) review: Option<Review>,
    pub(super) step: Step,
    pub(super) last_dealt: CardNo,
    /// In Together, the server's fewest turns at this length and timer.
    pub(super) to_beat: Option<u32>,
    /// The sides merged part-way, so the game sets no record.
    pub(super) united: bool,
    #[serde(default)]
    pub(super) computer: ComputerPlay,
    #[serde(default)]
    pub(super) hold: Hold,
    /// Players who were skipped, and have done nothing since.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) absent: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) skips: Vec<Skip>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) near_misses: Vec<NearMiss>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) set_aside: Option<Box<SetAside>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// A turn waits for Go, perhaps part played.
    Ready(Turn),
    Timed(Timed),
    Steal(Steal),
    /// An all-play or a final waits for Go.
    Called(AllPlay),
    Open(Open),
    Spin(Side),
    /// The players are watching the spinner, so its result is not yet told.
    Spinning {
        side: Side,
        spin: Spin,
        until: Moment,
    },
    /// A green spin waits to be spent.
    Steer {
        side: Side,
        places: u16,
    },
    Over {
        winners: Vec<Side>,
    },
}

impl Describe {
    pub fn new(options: Options, roster: Roster, first: Side, to_beat: Option<u32>) -> Self {
        Self {
            phase: Phase::Ready(Turn::new(first, Segment::START.pile(), &options)),
            options,
            roster,
            position: Position::default(),
            review: None,
            step: Step::default(),
            last_dealt: CardNo::default(),
            to_beat,
            united: false,
            hold: Hold::default(),
            absent: vec![],
            skips: vec![],
            near_misses: vec![],
            set_aside: None,
            computer: ComputerPlay::default(),
        }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// `None` for a side that is not in the game.
    pub fn owner(&self, side: Side) -> Option<Owner> {
        match self.options.mode {
            Mode::Teams => Colour::ALL.get(usize::from(side.0)).copied().map(Owner::Team),
            Mode::FreeForAll => self.roster.first_member(side).map(Owner::Player),
            Mode::Together => Some(Owner::Everybody),
        }
    }

    pub fn finish(&self) -> Segment {
        Segment(self.options.length.get())
    }

    pub fn segment_of(&self, side: Side) -> Segment {
        self.position.of(side).at
    }

    pub fn turns_taken(&self, side: Side) -> u32 {
        self.position.of(side).turns
    }

    pub fn last_moves(&self) -> &[PieceMove] {
        &self.position.moves
    }

    pub fn to_beat(&self) -> Option<u32> {
        self.to_beat
    }

    /// The server's fewest turns in Together with this length and timer.
    pub(super) fn fewest_turns(
        options: &Options,
        with_computer: bool,
        bests: &Bests,
    ) -> Option<u32> {
        let Merit(negated) = bests.get(&contest(options, with_computer))?;
        negated.unsigned_abs().try_into().ok().filter(|_| options.mode == Mode::Together)
    }

    /// The turns that a finished game of Together took.
    pub fn turns_to_finish(&self) -> Option<u32> {
        let counts = self.options.mode == Mode::Together && self.is_over() && !self.united;
        self.roster.sides().next().filter(|_| counts).map(|side| self.turns_taken(side))
    }

    pub fn short_handed(&self) -> Option<Side> {
        // Two are enough to play out the last round of a free-for-all.
        let can_finish = self.position.last_round && self.roster.sides().count() >= 2;
        self.roster.short_handed(self.options.mode).filter(|_| !self.is_over() && !can_finish)
    }

    pub fn side_in_play(&self) -> Option<Side> {
        match &self.phase {
            Phase::Ready(turn)
            | Phase::Timed(Timed { turn, .. })
            | Phase::Steal(Steal { turn, .. }) => Some(turn.side),
            Phase::Called(all_play) | Phase::Open(Open { all_play, .. }) => Some(all_play.side),
            Phase::Spin(side) | Phase::Spinning { side, .. } | Phase::Steer { side, .. } => {
                Some(*side)
            }
            Phase::Over { .. } => None,
        }
    }

    /// The describers and their card, while one is in play.
    pub fn hand(&self) -> Option<&Hand> {
        match &self.phase {
            Phase::Timed(Timed { hand, .. }) | Phase::Open(Open { hand, .. }) => Some(hand),
            _ => None,
        }
    }

    pub(super) fn hand_mut(&mut self) -> Option<&mut Hand> {
        match &mut self.phase {
            Phase::Timed(Timed { hand, .. }) | Phase::Open(Open { hand, .. }) => Some(hand),
            _ => None,
        }
    }

    fn most_describers(&self) -> usize {
        if self.options.mode == Mode::Teams { self.options.describers.get().into() } else { 1 }
    }

    /// Those on duty, while they are all on the side and leave it a guesser; or the next in line.
    pub(super) fn describers_of(&self, side: Side) -> Vec<PlayerId> {
        let on_duty = &self.position.on_duty;
        let are_here = on_duty.iter().all(|&player| self.roster.side_of(player) == Some(side));
        if are_here
            && (1..self.roster.size(side)).contains(&on_duty.len())
            && self.can_describe(side, on_duty)
        {
            return on_duty.clone();
        }
        let in_line = self.roster.in_line(side, self.position.of(side).rotation);
        let (absent, present): (Vec<_>, Vec<_>) =
            in_line.iter().partition(|player| self.absent.contains(player));
        // If too few are left to play, the absent are called, so that no turn begins without them.
        if present.len() >= Roster::MIN_TEAM || absent.is_empty() {
            self.first_able_describers(side, &present, &present)
        } else {
            self.first_able_describers(side, &absent, &in_line)
        }
    }

    /// A computer describes alone, and two people describe only if a third of `players` can guess.
    fn first_able_describers(
        &self,
        side: Side,
        in_line: &[PlayerId],
        players: &[PlayerId],
    ) -> Vec<PlayerId> {
        let next = in_line.iter().position(|&player| self.can_describe(side, &[player]));
        let mut from_next = in_line.iter().copied().skip(next.unwrap_or(0));
        let Some(first) = from_next.next() else { return vec![] };
        let partners = from_next.take_while(|next| !first.is_computer() && !next.is_computer());
        let people = players.iter().filter(|player| !player.is_computer()).count();
        let most = self.most_describers().min(people.saturating_sub(1)).max(1);
        [first].into_iter().chain(partners).take(most).collect()
    }

    /// Play now waits for something new.
    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        (self.hold.go_from, self.hold.redraw_at, self.set_aside) = (None, None, None);
        self.step.advance();
    }

    pub(super) fn deal(&mut self, pile: Pile, follows: bool, context: &mut Context<'_>) -> Card {
        self.last_dealt.0 += 1;
        (self.review, self.hold, self.skips, self.set_aside) = Default::default();
        let Context { dealer, rng, .. } = context;
        let needs_clues = self.position.on_duty.iter().any(|describer| describer.is_computer());
        let mut categories = [pile.category(), None].into_iter().filter(|_| needs_clues);
        let with_clues = categories.find_map(|category| dealer.deal_with_clues(category, *rng));
        let mut entry = with_clues.unwrap_or_else(|| dealer.deal(pile, *rng));
        if !needs_clues {
            // They would double the size of a card, which is saved again with every later one.
            entry.clues.clear();
        }
        for accepted in context.server.accepted_answers.iter().chain(self.kept_answers()) {
            accepted.add_to(&mut entry);
        }
        Card {
            no: self.last_dealt,
            entry,
            dealt: context.stamped,
            shown: None,
            follows,
            suspect: None,
            said_aloud: None,
        }
    }

    /// What the timer shows, in a turn under way.
    pub fn time_left(&self, now: Moment) -> Option<Duration> {
        match &self.phase {
            Phase::Timed(timed) => Some(timed.timer.left(now)),
            _ => None,
        }
    }
}

/// Games of Together are compared when they have the same length and timer, and a computer played in
/// both or in neither.
pub(super) fn contest(options: &Options, with_computer: bool) -> Contest {
    let company = if with_computer { ":computer" } else { "" };
    Contest(format!("together:{}:{}{company}", options.length, options.seconds))
}
