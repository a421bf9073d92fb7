//! A race with people at it: whose buttons count, and what happens when nobody presses one.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{Choice, Event, Move, Race, Refusal, Seat, Setup, computer};
use crate::games::{Action, Colour, Context, Feats, Finish, Occupant, Rules, Score, Step};
use crate::ids::PlayerId;
use crate::time::Moment;

/// Between turns that play themselves: time to read a line, and well inside Discord's edit limit.
const PACE: Duration = Duration::from_secs(2);
const TIME_OUT: Duration = Duration::from_secs(75);
const TIME_OUT_WHILE_ABSENT: Duration = Duration::from_secs(6);

/// Who will take the next step.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Driver {
    Person(PlayerId),
    /// The computer, unless this person is quick.
    Absentee(PlayerId),
    /// The computer, auto-roll, or a turn with nothing in it.
    Clock,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Around {
    /// Clockwise.
    seats: Vec<Seat>,
    pub(super) race: Race,
    step: Step,
    /// When the wait for this step began.
    since: Moment,
}

impl Around {
    /// `None` unless there are two to four seats, with no colour or person twice. Unless `first`
    /// names a seat, a random one starts.
    pub fn new(
        seats: &[(Colour, Occupant)],
        first: Option<Colour>,
        quick_start: bool,
        context: &mut Context<'_>,
    ) -> Option<Self> {
        let mut seats: Vec<_> = seats.iter().map(|&(colour, who)| Seat::new(colour, who)).collect();
        seats.sort_by_key(|seat| seat.colour);
        let colours: Vec<_> = seats.iter().map(|seat| seat.colour).collect();
        let first = first.filter(|first| colours.contains(first));
        let first = first.or_else(|| colours.choose(context.rng).copied())?;
        let race = Race::new(&colours, first, quick_start);
        let game = Self { seats, race, step: Step::default(), since: context.now };
        game.is_valid().then_some(game)
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn seat(&self, colour: Colour) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.colour == colour)
    }

    /// Whether the next step will be taken with no word from a person.
    pub fn plays_itself(&self) -> bool {
        self.driver() == Some(Driver::Clock)
    }

    /// Each choice now open, with the number on its button and on its marker.
    pub fn numbered_choices(&self) -> impl Iterator<Item = (u8, Choice)> + use<> {
        (1..=u8::MAX).zip(self.race.choices())
    }

    fn seat_of(&self, player: PlayerId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.person() == Some(player))
    }

    fn seat_of_mut(&mut self, player: PlayerId) -> Result<&mut Seat, Refusal> {
        self.seats.iter_mut().find(|seat| seat.person() == Some(player)).ok_or(Refusal::NotSeated)
    }

    fn driver(&self) -> Option<Driver> {
        let seat = self.seat(self.race.actor()?)?;
        let rolls_itself = self.race.is_idle() || seat.auto_roll && self.race.wants_roll();
        Some(match seat.person().filter(|_| !rolls_itself) {
            Some(person) if seat.absent => Driver::Absentee(person),
            Some(person) => Driver::Person(person),
            None => Driver::Clock,
        })
    }

    fn play(
        &mut self,
        player: PlayerId,
        play: Move,
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Refusal> {
        let actor = self.race.actor().ok_or(Refusal::Over)?;
        let seat = self.seat_of(player).ok_or(Refusal::NotSeated)?;
        let (absent, on) = (seat.absent, !seat.auto_roll);
        let mut events = Vec::from_iter(absent.then_some(Event::Back(player)));
        match play {
            Move::Back if absent => {}
            Move::Back => return Err(Refusal::NotAbsent),
            Move::AutoRoll => {
                self.seat_of_mut(player)?.auto_roll = on;
                events.push(Event::AutoRoll { player, on });
            }
            _ if seat.colour != actor => return Err(Refusal::NotYourStep(actor)),
            Move::Roll if !self.race.wants_roll() => return Err(Refusal::ChooseFirst),
            Move::Roll => {
                self.race.roll(&mut context.rng);
                events.push(Event::Played);
            }
            Move::Choose(wanted) => {
                let chosen = self.numbered_choices().find(|&(number, _)| number == wanted);
                self.race.choose(chosen.ok_or(Refusal::NoSuchChoice)?.1, &mut context.rng);
                events.push(Event::Played);
            }
        }
        self.seat_of_mut(player)?.absent = false;
        Ok(events)
    }

    /// Plays the step in hand, and as much more of the turn as needs nobody else.
    fn play_unattended(&mut self, context: &mut Context<'_>) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        if let Some(Driver::Person(player)) = self.driver() {
            self.seat_of_mut(player)?.absent = true;
            events.push(Event::Absent(player));
        }
        let (turn, driver) = (self.race.turns(), self.driver());
        while self.race.turns() == turn && [driver, Some(Driver::Clock)].contains(&self.driver()) {
            match computer::choose(&self.race) {
                Some(choice) => self.race.choose(choice, &mut context.rng),
                None => self.race.roll(&mut context.rng),
            }
        }
        events.push(Event::Played);
        Ok(events)
    }

    fn join(&mut self, player: PlayerId, wanted: Option<Colour>) -> Result<Vec<Event>, Refusal> {
        if let Ok(seat) = self.seat_of_mut(player) {
            let back = seat.welcome_back().ok_or(Refusal::AlreadySeated(seat.colour))?;
            return Ok(vec![Event::Back(back)]);
        }
        // Their own seat, else the one they asked for, else one that nobody may come back to.
        let rank = |seat: &Seat| {
            (seat.kept_for != Some(player), Some(seat.colour) != wanted, seat.kept_for.is_some())
        };
        let free = self.seats.iter_mut().filter(|seat| seat.person().is_none());
        let seat = free.min_by_key(|seat| rank(seat)).ok_or(Refusal::NoFreeSeat)?;
        if let (Some(wanted), (true, true, _)) = (wanted, rank(seat)) {
            return Err(Refusal::ColourUnavailable(wanted));
        }
        *seat = Seat::new(seat.colour, Occupant::Person(player));
        self.race.log.hand_over(seat.colour, Occupant::Computer);
        Ok(vec![Event::Seated { player, colour: seat.colour }])
    }

    fn leave(&mut self, player: PlayerId) -> Result<Vec<Event>, Refusal> {
        let seat = self.seat_of_mut(player)?;
        seat.vacate();
        let colour = seat.colour;
        self.race.log.hand_over(colour, Occupant::Person(player));
        Ok(vec![Event::Left { player, colour }])
    }
}

impl Rules for Around {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(
        &mut self,
        action: Action<Move>,
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Refusal> {
        let driver = self.driver();
        let mut events = match action {
            Action::Halt { .. } => {
                self.since = context.now;
                Vec::new()
            }
            Action::Resume => {
                self.since = context.now;
                self.seats.iter_mut().filter_map(Seat::welcome_back).map(Event::Back).collect()
            }
            Action::Wake if self.deadline().is_none_or(|due| context.now < due) => Vec::new(),
            _ if self.is_over() => return Err(Refusal::Over),
            Action::Wake | Action::Skip { .. } => self.play_unattended(context)?,
            Action::Play { by, play } => self.play(by, play, context)?,
            Action::Join { player, colour } => self.join(player, colour)?,
            Action::Leave(player) => self.leave(player)?,
        };
        let played = events.contains(&Event::Played);
        if played || self.driver() != driver {
            self.step.advance();
            self.since = context.now;
        }
        events.extend(self.race.position().winner().filter(|_| played).map(Event::Won));
        Ok(events)
    }

    /// An absent person is not waited for, nor called again, until they are back.
    fn awaited(&self) -> Vec<PlayerId> {
        match self.driver() {
            Some(Driver::Person(person)) => vec![person],
            _ => Vec::new(),
        }
    }

    fn legal_actions(&self, player: PlayerId) -> Vec<Move> {
        let (Some(seat), Some(actor)) = (self.seat_of(player), self.race.actor()) else {
            return Vec::new();
        };
        let mut moves = Vec::new();
        if seat.colour == actor {
            moves.extend(self.race.wants_roll().then_some(Move::Roll));
            moves.extend(self.numbered_choices().map(|(number, _)| Move::Choose(number)));
        }
        moves.push(Move::AutoRoll);
        moves.extend(seat.absent.then_some(Move::Back));
        moves
    }

    fn deadline(&self) -> Option<Moment> {
        let wait = match self.driver()? {
            Driver::Person(_) => TIME_OUT,
            Driver::Absentee(_) => TIME_OUT_WHILE_ABSENT,
            Driver::Clock => PACE,
        };
        Some(self.since + wait)
    }

    fn step(&self) -> Step {
        self.step
    }

    fn players(&self) -> Vec<PlayerId> {
        self.seats.iter().filter_map(Seat::person).collect()
    }

    fn is_over(&self) -> bool {
        self.race.actor().is_none()
    }

    fn scores(&self) -> Vec<Score> {
        let winner = self.race.position().winner();
        let score = |seat: &Seat| {
            let finish = seat
                .person()
                .and(winner)
                .map(|winner| if winner == seat.colour { Finish::Won } else { Finish::Played });
            Some(Score {
                player: seat.person().or(seat.kept_for)?,
                finish,
                feats: Feats::default(),
            })
        };
        self.seats.iter().filter_map(score).collect()
    }

    fn is_valid(&self) -> bool {
        let (seated, people) = (self.seats.iter().map(|seat| seat.colour), self.players());
        self.race.is_sound()
            && seated.eq(self.race.position().colours())
            && BTreeSet::from_iter(&people).len() == people.len()
    }

    fn replace_player(&mut self, old: PlayerId, new: PlayerId) {
        let seats = self.seats.iter_mut();
        let seated =
            seats.flat_map(|seat| seat.occupant.player_mut().into_iter().chain(&mut seat.kept_for));
        let mentions = seated.chain(self.race.log.players_mut());
        mentions.filter(|player| **player == old).for_each(|player| *player = new);
    }

    fn is_choice(play: &Move) -> bool {
        matches!(play, Move::Choose(_))
    }

    fn is_deserted(&self) -> bool {
        self.seats.iter().all(|seat| seat.absent || seat.person().is_none())
    }
}
