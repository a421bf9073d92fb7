//! Seats and choices before a game begins.

use rand::RngCore;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::{Arrangement, Refusal, Surroundings};
use crate::config::{DeckChoice, Defaults, Mode, Options, Preferences};
use crate::games::around::{Around, Occupant};
use crate::games::describe::{Describe, Roster, Side};
use crate::games::{Colour, Game, GameKind, Rules};
use crate::ids::UserId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub game: GameKind,
    pub mode: Mode,
    pub preferences: Preferences,
    pub first: Option<Colour>,
    pub quick_start: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    setup: Setup,
    /// In order of arrival. Modes without teams keep the colours, in case teams come back.
    seats: Vec<(Colour, Occupant)>,
}

/// Why a lobby cannot begin yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unready {
    TooFew { least: usize },
    TooMany { most: usize },
    OneTeam,
    SmallTeam(Colour),
}

impl Lobby {
    pub(super) fn new(setup: Setup) -> Self {
        Self { setup, seats: vec![] }
    }

    /// The same choices, and the seats as `game` left them.
    pub(super) fn after(&self, game: &Game) -> Self {
        let mut lobby = Self::new(self.setup.clone());
        match game {
            Game::Around(game) => {
                lobby.seats = game
                    .seats()
                    .iter()
                    .map(|seat| {
                        (seat.colour, seat.person().map_or(Occupant::Computer, Occupant::Person))
                    })
                    .collect()
            }
            Game::Describe(describe) => {
                lobby.setup.mode = describe.options().mode;
                for player in game.players() {
                    let team = describe.roster().side_of(player).filter(|_| lobby.has_colours());
                    let colour = team.map_or_else(|| lobby.smallest_team(), Side::colour);
                    lobby.seats.push((colour, Occupant::Person(player)));
                }
            }
        }
        lobby
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn options(&self, defaults: &Defaults) -> Options {
        defaults.settle(&self.setup.preferences, self.setup.mode, self.seats.len())
    }

    pub fn has_colours(&self) -> bool {
        self.setup.game == GameKind::Around || self.setup.mode == Mode::Teams
    }

    pub fn people(&self) -> Vec<UserId> {
        self.seats.iter().filter_map(|&(_, occupant)| person(occupant)).collect()
    }

    pub fn occupants(&self, colour: Colour) -> impl Iterator<Item = Occupant> {
        self.seats.iter().filter(move |(own, _)| *own == colour).map(|&(_, occupant)| occupant)
    }

    pub fn colours(&self) -> Vec<Colour> {
        Colour::ALL.into_iter().filter(|&colour| self.size(colour) > 0).collect()
    }

    pub fn has_computer(&self) -> bool {
        self.computer().is_some()
    }

    pub fn unready(&self) -> Option<Unready> {
        let (least, most) = self.capacity();
        if self.seats.len() < least {
            return Some(Unready::TooFew { least });
        }
        if self.seats.len() > most {
            return Some(Unready::TooMany { most });
        }
        if self.setup.game != GameKind::Describe || self.setup.mode != Mode::Teams {
            return None;
        }
        let teams = self.colours();
        let small = teams.iter().find(|&&team| self.size(team) < Roster::MIN_TEAM);
        small.copied().map(Unready::SmallTeam).or((teams.len() < 2).then_some(Unready::OneTeam))
    }

    pub(super) fn join(&mut self, player: UserId, colour: Option<Colour>) -> Result<(), Refusal> {
        let occupant = Occupant::Person(player);
        let colour = colour.filter(|_| self.has_colours());
        let own = self.seats.iter().find(|seat| seat.1 == occupant).map(|seat| seat.0);
        if own.is_some() && (colour.is_none() || colour == own) {
            return Err(Refusal::AlreadySeated);
        }
        let colour = match self.setup.game {
            GameKind::Around => self.claim_home(colour)?,
            GameKind::Describe if own.is_none() && self.seats.len() >= self.capacity().1 => {
                return Err(Refusal::Full);
            }
            GameKind::Describe => colour.unwrap_or_else(|| self.smallest_team()),
        };
        self.leave(player);
        self.seats.push((colour, occupant));
        Ok(())
    }

    /// Frees a home for a person; the computer gives way.
    fn claim_home(&mut self, asked_for: Option<Colour>) -> Result<Colour, Refusal> {
        let computers = self.computer().map(|index| self.seats[index].0);
        let colour = asked_for.or(self.free_home()).or(computers).ok_or(Refusal::Full)?;
        if self.occupants(colour).any(|occupant| occupant != Occupant::Computer) {
            return Err(Refusal::SeatTaken(colour));
        }
        self.seats.retain(|seat| seat.0 != colour);
        Ok(colour)
    }

    pub(super) fn leave(&mut self, player: UserId) {
        self.seats.retain(|seat| seat.1 != Occupant::Person(player));
    }

    pub(super) fn arrange(
        &mut self,
        arrangement: Arrangement,
        surroundings: &mut Surroundings<'_>,
    ) -> Result<(), Refusal> {
        let is_around = self.setup.game == GameKind::Around;
        match arrangement {
            Arrangement::Shuffle => self.shuffle(surroundings.context.rng),
            Arrangement::Mode(mode) => self.setup.mode = mode,
            Arrangement::Style(style) => self.setup.preferences.style = Some(style),
            Arrangement::Foul(cost) => self.setup.preferences.foul = Some(cost),
            Arrangement::Deck(deck) => self.setup.preferences.deck = Some(deck),
            Arrangement::Mixed(mixed) => {
                let name = self.options(surroundings.defaults).deck.name;
                let deck = if mixed { DeckChoice::mixed(name) } else { DeckChoice::alone(name) };
                self.setup.preferences.deck = Some(deck);
            }
            Arrangement::First(first) => self.setup.first = first,
            Arrangement::QuickStart(quick) => self.setup.quick_start = quick,
            Arrangement::AddComputer => {
                let home = self.free_home().filter(|_| is_around).ok_or(Refusal::Full)?;
                self.seats.push((home, Occupant::Computer));
            }
            Arrangement::RemoveComputer => {
                self.seats.remove(self.computer().ok_or(Refusal::NoComputer)?);
            }
        }
        Ok(())
    }

    /// Deals the players evenly into the colours in use, as far as there are enough to fill them.
    fn shuffle(&mut self, rng: &mut dyn RngCore) {
        let mut colours = self.teams();
        if self.setup.game == GameKind::Describe {
            colours.truncate((self.seats.len() / Roster::MIN_TEAM).max(2));
        }
        self.seats.shuffle(rng);
        for (seat, &colour) in self.seats.iter_mut().zip(colours.iter().cycle()) {
            seat.0 = colour;
        }
    }

    pub(super) fn begin(&self, surroundings: &mut Surroundings<'_>) -> Result<Game, Refusal> {
        if let Some(unready) = self.unready() {
            return Err(Refusal::Unready(unready));
        }
        let first = self.setup.first.filter(|&colour| self.size(colour) > 0);
        let context = &mut surroundings.context;
        if self.setup.game == GameKind::Around {
            let game = Around::new(&self.seats, first, self.setup.quick_start, context)
                .ok_or(Refusal::Full)?;
            return Ok(Game::Around(Box::new(game)));
        }

        let mut seats = self.seats.clone();
        let first = if self.setup.mode == Mode::Teams {
            first
                .or_else(|| self.colours().choose(context.rng).copied())
                .map_or(Side(0), Side::from)
        } else {
            seats.shuffle(context.rng);
            Side(0)
        };
        let mut roster = Roster::default();
        for (order, (colour, occupant)) in (0..).zip(seats) {
            let side = match self.setup.mode {
                Mode::Teams => colour.into(),
                Mode::FreeForAll => Side(order),
                Mode::Together => Side(0),
            };
            if let Some(player) = person(occupant) {
                roster.seat(player, side);
            }
        }
        let game =
            Describe::new(self.options(surroundings.defaults), roster, first, surroundings.best);
        Ok(Game::Describe(Box::new(game)))
    }

    /// The fewest and the most players.
    fn capacity(&self) -> (usize, usize) {
        match (self.setup.game, self.setup.mode) {
            (GameKind::Around, _) => (2, Colour::ALL.len()),
            (GameKind::Describe, Mode::Teams) => (2 * Roster::MIN_TEAM, Roster::MAX_PLAYERS),
            (GameKind::Describe, Mode::FreeForAll) => {
                (Roster::MIN_FREE_FOR_ALL, Roster::MAX_FREE_FOR_ALL)
            }
            (GameKind::Describe, Mode::Together) => (Roster::MIN_TEAM, Roster::MAX_PLAYERS),
        }
    }

    /// The colours in use, made up to two: fewer, bigger teams play better.
    fn teams(&self) -> Vec<Colour> {
        let mut teams = self.colours();
        let missing = 2_usize.saturating_sub(teams.len());
        teams
            .extend(Colour::ALL.into_iter().filter(|&colour| self.size(colour) == 0).take(missing));
        teams
    }

    fn smallest_team(&self) -> Colour {
        self.teams().into_iter().min_by_key(|&team| (self.size(team), team)).unwrap_or(Colour::Red)
    }

    fn free_home(&self) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.size(colour) == 0)
    }

    fn computer(&self) -> Option<usize> {
        self.seats.iter().rposition(|seat| seat.1 == Occupant::Computer)
    }

    fn size(&self, colour: Colour) -> usize {
        self.occupants(colour).count()
    }
}

fn person(occupant: Occupant) -> Option<UserId> {
    match occupant {
        Occupant::Person(player) => Some(player),
        Occupant::Computer => None,
    }
}
