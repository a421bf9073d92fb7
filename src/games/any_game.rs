//! Enums over every game in the registry, which hand each call to the game that they hold.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{
    AcceptedAnswer, Action, Colour, Contest, Context, Merit, MissingClues, Occupant, Overheard,
    Rules, Score, SeatView, Seating, SecretInPlay, SecretNo, ServerFacts, SetupRules, SpokenEntry,
    SpokenPlay, Step, with_games,
};
use crate::config::{DeckChoice, Preferences};
use crate::ids::PlayerId;
use crate::said::Said;
use crate::time::Moment;

macro_rules! define_any_game {
    ($($folder:ident::$game:ident),*) => {
        $(use super::$folder::$game;)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum GameKind {
            $($game),*
        }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$game),*];
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Game {
            $(#[serde(deserialize_with = "validated")] $game(Box<$game>)),*
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(tag = "game", rename_all = "snake_case")]
        pub enum GameSetup {
            $($game(<$game as Rules>::Setup)),*
        }

        /// Buttons do not name the game, so no two games may give a change the same name.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(untagged)]
        pub enum SetupChange {
            $($game(<<$game as Rules>::Setup as SetupRules>::Change)),*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Move {
            $($game(<$game as Rules>::Move)),*
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Event {
            $($game(<$game as Rules>::Event)),*
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Refusal {
            $($game(<$game as Rules>::Refusal),)*
            /// The move or the option belongs to another game.
            WrongGame,
        }

        impl Game {
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$game(_) => GameKind::$game),* }
            }
        }

        impl GameSetup {
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$game(_) => GameKind::$game),* }
            }
        }

        #[deny(clippy::missing_trait_methods)]
        impl SetupRules for GameSetup {
            type Game = Game;
            type Change = SetupChange;

            fn seating(&self) -> Seating {
                match self { $(Self::$game(setup) => setup.seating()),* }
            }

            fn is_open_to_all(&self) -> bool {
                match self { $(Self::$game(setup) => setup.is_open_to_all()),* }
            }

            fn change(&mut self, change: SetupChange, server: &ServerFacts) -> bool {
                match (self, change) {
                    $((Self::$game(setup), SetupChange::$game(change)) => setup.change(change, server),)*
                    _ => false,
                }
            }

            fn named_deck(&self) -> Option<&DeckChoice> {
                match self { $(Self::$game(setup) => setup.named_deck()),* }
            }

            fn spoken_play(&self, server: &ServerFacts) -> SpokenPlay {
                match self { $(Self::$game(setup) => setup.spoken_play(server)),* }
}

            fn deck(&self, server: &ServerFacts) -> Option<DeckChoice> {
                match self { $(Self::$game(setup) => setup.deck(server)),* }
            }

            fn check_deck(
                &self,
                seats: &[(Colour, Occupant)],
                server: &ServerFacts,
            ) -> Result<(), MissingClues> {
                match self { $(Self::$game(setup) => setup.check_deck(seats, server)),* }
            }

            fn inherit(&mut self, settings: &Preferences) {
                match self { $(Self::$game(setup) => setup.inherit(settings)),* }
            }

            fn remember(&mut self, last: &Self) {
                match (self, last) {
                    $((Self::$game(setup), Self::$game(last)) => setup.remember(last),)*
                    _ => {}
                }
            }

            fn begin(
                &self,
                seats: &[(Colour, Occupant)],
                first: Option<Colour>,
                context: &mut Context<'_>,
            ) -> Option<Game> {
                Some(match self {
                    $(Self::$game(setup) => Game::$game(setup.begin(seats, first, context)?.into())),*
                })
            }

            fn carry_over(&mut self, game: &Game) -> Vec<(Option<Colour>, Occupant)> {
                match (self, game) {
                    $((Self::$game(setup), Game::$game(game)) => setup.carry_over(game),)*
                    _ => vec![],
                }
            }
        }

        #[deny(clippy::missing_trait_methods)]
        impl Rules for Game {
            type Setup = GameSetup;
            type Move = Move;
            type Event = Event;
            type Refusal = Refusal;

            fn apply(
                &mut self,
                action: Action<Move>,
                context: &mut Context<'_>,
            ) -> Result<Vec<Event>, Refusal> {
                match self {$(
                    Self::$game(game) => {
                        let own = |play| if let Move::$game(play) = play { Some(play) } else { None };
                        let action = action.try_map(own).ok_or(Refusal::WrongGame)?;
                        let events = game.apply(action, context).map_err(Refusal::$game)?;
                        Ok(wrap(events, Event::$game))
                    }
                )*}
            }

            fn players(&self) -> Vec<PlayerId> {
                match self { $(Self::$game(game) => game.players()),* }
            }

            fn awaited(&self) -> Vec<PlayerId> {
                match self { $(Self::$game(game) => game.awaited()),* }
            }

            fn legal_actions(&self, player: PlayerId) -> Vec<Move> {
                match self { $(Self::$game(game) => wrap(game.legal_actions(player), Move::$game)),* }
            }

            fn deadline(&self) -> Option<Moment> {
                match self { $(Self::$game(game) => game.deadline()),* }
            }

            fn step(&self) -> Step {
                match self { $(Self::$game(game) => game.step()),* }
            }

            fn is_over(&self) -> bool {
                match self { $(Self::$game(game) => game.is_over()),* }
            }

            fn scores(&self) -> Vec<Score> {
                match self { $(Self::$game(game) => game.scores()),* }
            }

            fn is_valid(&self) -> bool {
                match self { $(Self::$game(game) => game.is_valid()),* }
            }

            fn replace_player(&mut self, old: PlayerId, new: PlayerId) {
                match self { $(Self::$game(game) => game.replace_player(old, new)),* }
            }

            fn is_choice(play: &Move) -> bool {
                match play { $(Move::$game(play) => $game::is_choice(play)),* }
            }

            fn is_correction(play: &Move) -> bool {
                match play { $(Move::$game(play) => $game::is_correction(play)),* }
            }

            fn counts_when_late(play: &Move) -> bool {
                match play { $(Move::$game(play) => $game::counts_when_late(play)),* }
            }

            fn go(&self) -> Option<Move> {
                match self { $(Self::$game(game) => game.go().map(Move::$game)),* }
            }

            fn skip_move(&self) -> Option<Move> {
                match self { $(Self::$game(game) => game.skip_move().map(Move::$game)),* }
            }

            fn finish_early(&mut self, context: &mut Context<'_>) -> Option<Vec<Event>> {
                match self {
                    $(Self::$game(game) => Some(wrap(game.finish_early(context)?, Event::$game))),*
                }
            }

            fn deck(&self) -> Option<&DeckChoice> {
                match self { $(Self::$game(game) => game.deck()),* }
            }

            fn hear(&mut self, said: &Said, context: &mut Context<'_>) -> Vec<Event> {
                match self { $(Self::$game(game) => wrap(game.hear(said, context), Event::$game)),* }
            }

            fn listening_since(&self) -> Option<Moment> {
                match self { $(Self::$game(game) => game.listening_since()),* }
            }

            fn must_hear_until(&self) -> Option<Moment> {
                match self { $(Self::$game(game) => game.must_hear_until()),* }
            }

            fn spoken_entry(&self) -> Option<SpokenEntry<'_>> {
                match self { $(Self::$game(game) => game.spoken_entry()),* }
            }

            fn secret(&self) -> Option<SecretInPlay<'_>> {
                match self { $(Self::$game(game) => game.secret()),* }
            }

            fn secret_shown(&mut self, secret: SecretNo, at: Moment) -> Vec<Event> {
                match self { $(Self::$game(game) => wrap(game.secret_shown(secret, at), Event::$game)),* }
            }

            fn computer_views(&self) -> Vec<(PlayerId, SeatView<Move>)> {
                match self {$(
                    Self::$game(game) => {
                        let views = game.computer_views().into_iter();
                        views.map(|(computer, view)| (computer, view.map(Move::$game))).collect()
                    }
                )*}
            }

            fn overhear(&self, said: &Said) -> Option<Overheard> {
                match self { $(Self::$game(game) => game.overhear(said)),* }
            }

            fn lose_guesser(&mut self, context: &mut Context<'_>) -> Vec<Event> {
                match self { $(Self::$game(game) => wrap(game.lose_guesser(context), Event::$game)),* }
            }

            fn countdown(&self) -> Option<Moment> {
                match self { $(Self::$game(game) => game.countdown()),* }
            }

            fn is_in_motion(&self) -> bool {
                match self { $(Self::$game(game) => game.is_in_motion()),* }
            }

            fn is_deserted(&self) -> bool {
                match self { $(Self::$game(game) => game.is_deserted()),* }
            }

            fn pause(
                &mut self,
                by: PlayerId,
                context: &mut Context<'_>,
            ) -> Result<Vec<Event>, Refusal> {
                match self {$(
                    Self::$game(game) => {
                        let events = game.pause(by, context).map_err(Refusal::$game)?;
                        Ok(wrap(events, Event::$game))
                    }
                )*}
            }

            fn answers_to_keep(&self) -> Vec<&AcceptedAnswer> {
                match self { $(Self::$game(game) => game.answers_to_keep()),* }
            }

            fn can_skip(&self) -> bool {
                match self { $(Self::$game(game) => game.can_skip()),* }
            }

            fn may_interrupt_rivals(&self, by: PlayerId) -> bool {
                match self { $(Self::$game(game) => game.may_interrupt_rivals(by)),* }
            }

            fn result(&self) -> Option<(Contest, Merit)> {
                match self { $(Self::$game(game) => game.result()),* }
            }
        }
    };
}
with_games!(define_any_game);

impl Default for GameKind {
    fn default() -> Self {
        Self::ALL[0]
    }
}

fn wrap<Own, Any>(own: Vec<Own>, variant: fn(Own) -> Any) -> Vec<Any> {
    own.into_iter().map(variant).collect()
}

/// Reads back only a game that can be played on.
fn validated<'de, D, G>(deserializer: D) -> Result<Box<G>, D::Error>
where
    D: Deserializer<'de>,
    G: Rules + Deserialize<'de>,
{
    let game = Some(Box::<G>::deserialize(deserializer)?).filter(|game| game.is_valid());
    game.ok_or_else(|| de::Error::custom("not a state that the game can reach"))
}
