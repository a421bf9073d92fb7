//! Seats and choices before a game begins.

use std::collections::BTreeSet;

use rand::RngCore;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{LobbyChange, Refusal};
use crate::games::{
    self, Colour, Colours, Context, Game, GameSetup, MOST_COMPUTERS, Occupant, Seating,
    ServerFacts, SetupRules,
};
use crate::ids::PlayerId;
use crate::language::Language;

/// With too few players, no deal differs from the last.
const MOST_SHUFFLES: usize = 20;

/// What a lobby has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(flatten)]
    pub game: GameSetup,
    /// The colour that plays first. `None` leaves it to chance.
    pub first: Option<Colour>,
    /// `None` leaves it to the server, until the lobby opens.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// The language of the starter's app, which the lobby offers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starters_locale: Option<Language>,
}

impl From<GameSetup> for Setup {
    fn from(game: GameSetup) -> Self {
        Self { game, first: None, language: None, starters_locale: None }
    }
}

impl Setup {
    /// Returns false if the change belongs to another game. A change of seats alters nothing here.
    pub fn change(&mut self, change: LobbyChange, server: &ServerFacts) -> bool {
        match change {
            LobbyChange::First(first) => self.first = first,
            LobbyChange::Language(language) => self.language = Some(language),
            LobbyChange::Game(change) => return self.game.change(change, server),
            LobbyChange::Shuffle | LobbyChange::AddComputer | LobbyChange::RemoveComputer => {}
        }
        true
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    setup: Setup,
    /// In order of arrival. A seat keeps its colour while colours are unused, in case they return.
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
        for (colour, occupant) in lobby.setup.game.carry_over(game) {
            lobby.seats.push((colour.unwrap_or_else(|| lobby.smallest_team()), occupant));
        }
        lobby
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn seating(&self) -> Seating {
        self.setup.game.seating()
    }

    pub fn has_colours(&self) -> bool {
        self.seating().colours != Colours::Unused
    }

    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }

    pub fn people(&self) -> Vec<PlayerId> {
        self.seats.iter().filter_map(|(_, occupant)| occupant.player()).collect()
    }

    pub fn occupants(&self, colour: Colour) -> impl Iterator<Item = Occupant> {
        self.seats.iter().filter(move |(own, _)| *own == colour).map(|&(_, occupant)| occupant)
    }

    pub fn colours(&self) -> Vec<Colour> {
        Colour::ALL.into_iter().filter(|&colour| self.size(colour) > 0).collect()
    }

    pub fn computer_count(&self) -> usize {
        self.seats.iter().filter(|seat| seat.1 == Occupant::Computer).count()
    }

    pub fn has_computer(&self) -> bool {
        self.last_computer().is_some()
    }

    pub fn has_room_for_computer(&self) -> bool {
        self.seating().allows_computers
            && self.free_colour().is_some()
            && self.computer_count() < MOST_COMPUTERS
    }

    pub fn unready(&self) -> Option<Unready> {
        let Seating { colours, fewest, most, .. } = self.seating();
        if self.seats.len() < fewest {
            return Some(Unready::TooFew { least: fewest });
        }
        if self.seats.len() > most {
            return Some(Unready::TooMany { most });
        }
        let Colours::Teams { smallest } = colours else { return None };
        let teams = self.colours();
        let small = teams.iter().find(|&&team| self.size(team) < smallest);
        small.copied().map(Unready::SmallTeam).or((teams.len() < 2).then_some(Unready::OneTeam))
    }

    pub(super) fn join(&mut self, player: PlayerId, colour: Option<Colour>) -> Result<(), Refusal> {
        let occupant = Occupant::Person(player);
        let colour = colour.filter(|_| self.has_colours());
        let own = self.seats.iter().find(|seat| seat.1 == occupant).map(|seat| seat.0);
        if own.is_some() && (colour.is_none() || colour == own) {
            return Err(Refusal::AlreadySeated);
        }
        let colour = match self.seating().colours {
            Colours::OneSeatEach => self.claim_colour(colour)?,
            _ if own.is_some() => colour.ok_or(Refusal::AlreadySeated)?,
            _ => self.free_colour().map(|free| colour.unwrap_or(free)).ok_or(Refusal::Full)?,
        };
        self.leave(player);
        self.seats.push((colour, occupant));
        Ok(())
    }

    /// Frees a colour that has one seat, for a person. The computer gives way.
    fn claim_colour(&mut self, asked_for: Option<Colour>) -> Result<Colour, Refusal> {
        let computers = self.last_computer().map(|index| self.seats[index].0);
        let colour = asked_for.or(self.free_colour()).or(computers).ok_or(Refusal::Full)?;
        if self.occupants(colour).any(|occupant| occupant != Occupant::Computer) {
            return Err(Refusal::SeatTaken(colour));
        }
        self.seats.retain(|seat| seat.0 != colour);
        Ok(colour)
    }

    pub(super) fn leave(&mut self, player: PlayerId) {
        self.seats.retain(|seat| seat.1 != Occupant::Person(player));
    }

    pub(super) fn replace_player(&mut self, old: PlayerId, new: PlayerId) {
        let players = self.seats.iter_mut().filter_map(|(_, occupant)| occupant.player_mut());
        players.filter(|player| **player == old).for_each(|player| *player = new);
    }

    pub(super) fn change(
        &mut self,
        change: LobbyChange,
        context: &mut Context<'_>,
    ) -> Result<(), Refusal> {
        match change {
            LobbyChange::Shuffle => self.shuffle(context.rng),
            LobbyChange::AddComputer => {
                let colour = self.free_colour().filter(|_| self.has_room_for_computer());
                self.seats.push((colour.ok_or(Refusal::Full)?, Occupant::Computer));
            }
            LobbyChange::RemoveComputer => {
                self.seats.remove(self.last_computer().ok_or(Refusal::NoComputer)?);
            }
            LobbyChange::First(_) | LobbyChange::Language(_) | LobbyChange::Game(_) => {
                if !self.setup.change(change, context.server) {
                    return Err(Refusal::Game(games::Refusal::WrongGame));
                }
            }
        }
        Ok(())
    }

    /// Deals the players evenly into the colours in use, as far as there are enough to fill them.
    /// It deals again if that leaves everybody with the same team-mates.
    fn shuffle(&mut self, rng: &mut dyn RngCore) {
        let mut colours = self.teams();
        if let Colours::Teams { smallest } = self.seating().colours {
            colours.truncate((self.seats.len() / smallest).max(2));
        }
        let before = self.line_ups();
        for _ in 0..MOST_SHUFFLES {
            self.seats.shuffle(rng);
            for (seat, &colour) in self.seats.iter_mut().zip(colours.iter().cycle()) {
                seat.0 = colour;
            }
            if self.line_ups() != before {
                break;
            }
        }
    }

    /// Who plays with whom, whatever their colours. `None` stands for any computers.
    fn line_ups(&self) -> BTreeSet<BTreeSet<Option<PlayerId>>> {
        let line_up = |colour| self.occupants(colour).map(Occupant::player).collect();
        self.colours().into_iter().map(line_up).collect()
    }

    pub(super) fn begin(&self, context: &mut Context<'_>) -> Result<Game, Refusal> {
        if let Some(unready) = self.unready() {
            return Err(Refusal::Unready(unready));
        }
        self.setup.game.check_deck(&self.seats, context.server).map_err(Refusal::MissingClues)?;
        context.dealer.begin_game();
        let first = self.setup.first.filter(|&colour| self.size(colour) > 0);
        self.setup.game.begin(&self.seats, first, context).ok_or(Refusal::Full)
    }

    /// The colours in use, made up to two, since fewer and bigger teams play better.
    fn teams(&self) -> Vec<Colour> {
        let mut teams = self.colours();
        let missing = 2_usize.saturating_sub(teams.len());
        teams.extend(self.unused_colours().take(missing));
        teams
    }

    fn smallest_team(&self) -> Colour {
        self.teams().into_iter().min_by_key(|&team| (self.size(team), team)).unwrap_or(Colour::Red)
    }

    /// The colour for somebody who has no preference, unless every seat is taken.
    fn free_colour(&self) -> Option<Colour> {
        let Seating { colours, most, .. } = self.seating();
        match colours {
            _ if self.seats.len() >= most => None,
            Colours::OneSeatEach => self.unused_colours().next(),
            Colours::Teams { .. } | Colours::Unused => Some(self.smallest_team()),
        }
    }

    fn unused_colours(&self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(|&colour| self.size(colour) == 0)
    }

    fn last_computer(&self) -> Option<usize> {
        self.seats.iter().rposition(|seat| seat.1 == Occupant::Computer)
    }

    fn size(&self, colour: Colour) -> usize {
        self.occupants(colour).count()
    }
}
