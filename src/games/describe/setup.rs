//! The lobby of Describe.

use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::computers::ComputerPlay;
use super::{Abilities, Describe, Owner, Roster, Side};
use crate::config::{
    DeckChoice, Describers, FoulCost, Length, Mode, Options, Passes, Preferences, RuleSet, Seconds,
    Style,
};
use crate::games::{
    Colour, Colours, Context, MissingClues, Occupant, Rules, Seating, ServerFacts, SetupRules,
    SpokenPlay,
};
use crate::ids::PlayerId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub preferences: Preferences,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SetupChange {
    Mode(Mode),
    Style(Style),
    Rules(RuleSet),
    Describers(Describers),
    Foul(FoulCost),
    Steals(bool),
    Passes(Passes),
    Seconds(Seconds),
    Length(Length),
    Deck(DeckChoice),
    /// Whether the standard deck is mixed in with the chosen one.
    Mixed(bool),
}

impl Setup {
    /// The options of a game for this many players.
    pub fn options(&self, players: usize, server: &ServerFacts) -> Options {
        server.defaults.settle(&self.preferences, self.mode, players)
    }
}

impl SetupRules for Setup {
    type Game = Describe;
    type Change = SetupChange;

    fn seating(&self) -> Seating {
        let teams = Colours::Teams { smallest: Roster::MIN_TEAM };
        let (colours, fewest, most) = match self.mode {
            Mode::Teams => (teams, 2 * Roster::MIN_TEAM, Roster::MAX_PLAYERS),
            Mode::FreeForAll => {
                (Colours::Unused, Roster::MIN_FREE_FOR_ALL, Roster::MAX_FREE_FOR_ALL)
            }
            Mode::Together => (Colours::Unused, Roster::MIN_TEAM, Roster::MAX_PLAYERS),
        };
        Seating { colours, fewest, most, allows_computers: true }
    }

    fn change(&mut self, change: SetupChange, server: &ServerFacts) -> bool {
        match change {
            SetupChange::Mode(mode) => self.mode = mode,
            SetupChange::Style(style) => self.preferences.style = Some(style),
            SetupChange::Rules(rules) => {
                self.preferences = rules.preferences().over(self.preferences.clone());
            }
            SetupChange::Describers(most) => self.preferences.describers = Some(most),
            SetupChange::Foul(cost) => self.preferences.foul = Some(cost),
            SetupChange::Steals(steals) => self.preferences.steals = Some(steals),
            SetupChange::Passes(passes) => self.preferences.passes = Some(passes),
            SetupChange::Seconds(seconds) => self.preferences.seconds = Some(seconds),
            SetupChange::Length(length) => self.preferences.length = Some(length),
            SetupChange::Deck(deck) => self.preferences.deck = Some(deck),
            SetupChange::Mixed(mixed) => {
                let name = self.options(0, server).deck.name;
                let deck = if mixed { DeckChoice::mixed(name) } else { DeckChoice::alone(name) };
                self.preferences.deck = Some(deck);
            }
        }
        true
    }

    fn named_deck(&self) -> Option<&DeckChoice> {
        self.preferences.deck.as_ref()
    }

    fn check_deck(
        &self,
        seats: &[(Colour, Occupant)],
        server: &ServerFacts,
    ) -> Result<(), MissingClues> {
        if has_computer(seats) && !Abilities::on(server).any() {
            return Err(MissingClues { deck: self.options(0, server).deck, category: None });
        }
        Ok(())
    }

    fn spoken_play(&self, server: &ServerFacts) -> SpokenPlay {
        match self.options(0, server).style {
            Style::Text => SpokenPlay::Possible,
            Style::Voice => SpokenPlay::Expected,
        }
    }

    fn inherit(&mut self, settings: &Preferences) {
        self.preferences = std::mem::take(&mut self.preferences).over(settings.clone());
    }

    fn deck(&self, server: &ServerFacts) -> Option<DeckChoice> {
        Some(self.options(0, server).deck)
    }

    fn remember(&mut self, last: &Self) {
        if let Some(rules) = last.preferences.rule_set() {
            self.inherit(&rules.preferences());
        }
    }

    fn begin(
        &self,
        seats: &[(Colour, Occupant)],
        first: Option<Colour>,
        context: &mut Context<'_>,
    ) -> Option<Describe> {
        let mut seats = seats.to_vec();
        if self.mode != Mode::Teams {
            seats.shuffle(context.rng);
        }
        let mut roster = Roster::default();
        for (order, &(colour, occupant)) in (0..).zip(&seats) {
            let side = match self.mode {
                Mode::Teams => Side::of_team(colour),
                Mode::FreeForAll => Side(order),
                Mode::Together => Side(0),
            };
            match occupant {
                Occupant::Person(player) => roster.seat(player, side),
                Occupant::Computer => {
                    roster.seat_computer(side);
                }
            }
        }
        let first = match (self.mode, first) {
            (Mode::Teams, Some(colour)) => Side::of_team(colour),
            (Mode::Teams, None) => *roster.sides().collect::<Vec<_>>().choose(context.rng)?,
            (Mode::FreeForAll | Mode::Together, _) => Side(0),
        };
        let options = self.options(seats.len(), context.server);
        let best =
            |with_computer| Describe::fewest_turns(&options, with_computer, &context.server.bests);
        let (abilities, has_played) = (Abilities::on(context.server), has_computer(&seats));
        let (computer, to_beat) =
            (ComputerPlay { abilities, has_played, to_beat: best(true) }, best(has_played));
        Some(Describe { computer, ..Describe::new(options, roster, first, to_beat) })
    }

    fn carry_over(&mut self, game: &Describe) -> Vec<(Option<Colour>, Occupant)> {
        self.mode = game.options().mode;
        let team = |player| match game.owner(game.roster().side_of(player)?)? {
            Owner::Team(colour) => Some(colour),
            Owner::Player(_) | Owner::Everybody => None,
        };
        let occupant = |player: PlayerId| {
            if player.is_computer() { Occupant::Computer } else { Occupant::Person(player) }
        };
        game.players().into_iter().map(|player| (team(player), occupant(player))).collect()
    }
}

fn has_computer(seats: &[(Colour, Occupant)]) -> bool {
    seats.iter().any(|&(_, occupant)| occupant == Occupant::Computer)
}
