//! What every game offers, and all that the rest of the bot knows about one.

use serde::{Deserialize, Serialize};

use super::{
    AcceptedAnswer, Colour, Contest, Context, Merit, Overheard, Score, SeatView, SetupRules,
};
use crate::config::DeckChoice;
use crate::deck::Entry;
use crate::ids::PlayerId;
use crate::said::Said;
use crate::time::Moment;

/// A game's rules, with no clock, I/O or wording of their own.
///
/// The provided methods suit a game that is played by buttons alone, with no deck and no secrets.
pub trait Rules: Sized {
    type Setup: SetupRules<Game = Self>;
    /// Its JSON rides in buttons, so no variant is ever renamed.
    type Move;
    type Event;
    type Refusal;

    /// A refusal leaves the game as it was.
    fn apply(
        &mut self,
        action: Action<Self::Move>,
        context: &mut Context<'_>,
    ) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// The players who are now seated or, in a game without seats, taking part.
    fn players(&self) -> Vec<PlayerId>;

    /// The players whom play is waiting for.
    fn awaited(&self) -> Vec<PlayerId>;

    /// The buttons of this step. [`Self::apply`] accepts each from `player`, who may be anyone,
    /// unless it comes too soon after the button appeared to have been meant for it.
    fn legal_actions(&self, player: PlayerId) -> Vec<Self::Move>;

    /// When the game next needs [`Action::Wake`].
    fn deadline(&self) -> Option<Moment>;

    /// Changes whenever play starts waiting for something new, and never returns to an old value.
    fn step(&self) -> Step;

    fn is_over(&self) -> bool;

    /// What the game so far adds to each player's record.
    fn scores(&self) -> Vec<Score>;

    /// Whether play could have reached this state. A saved game that fails is not loaded.
    fn is_valid(&self) -> bool;

    /// Puts `new` wherever `old` is mentioned, so that a person can be forgotten.
    fn replace_player(&mut self, old: PlayerId, new: PlayerId);

    /// Whether a move is a choice within a step, such as which piece to move.
    fn is_choice(_play: &Self::Move) -> bool {
        false
    }

    /// Whether a move puts an earlier result right, and so may be made during a pause.
    fn is_correction(_play: &Self::Move) -> bool {
        false
    }

    /// Whether a press is still meant if it arrives after its player has been told that it failed.
    /// It must be harmless for them to have pressed it again.
    fn counts_when_late(_play: &Self::Move) -> bool {
        false
    }

    /// The move that Go stands for.
    fn go(&self) -> Option<Self::Move> {
        None
    }

    /// The move that `/game skip` stands for, in a game that waits for nobody.
    fn skip_move(&self) -> Option<Self::Move> {
        None
    }

    /// Ends the game now, with its result as it stands. `None` if only a game that has been played
    /// out has a result.
    fn finish_early(&mut self, _context: &mut Context<'_>) -> Option<Vec<Self::Event>> {
        None
    }

    /// What [`Context::dealer`] must deal from.
    fn deck(&self) -> Option<&DeckChoice> {
        None
    }

    /// Nothing said is refused: whatever means nothing to the game is just talk.
    fn hear(&mut self, _said: &Said, _context: &mut Context<'_>) -> Vec<Self::Event> {
        vec![]
    }

    /// While the game is listening for an answer, the moment from which one counts.
    fn listening_since(&self) -> Option<Moment> {
        None
    }

    /// If the next deadline holds silence against somebody, the moment up to which everything
    /// must have been heard before it does.
    fn must_hear_until(&self) -> Option<Moment> {
        self.deadline().filter(|_| !self.awaited().is_empty())
    }

    /// What a call should be listened to for. Nobody is listened to while this is `None`.
    fn spoken_entry(&self) -> Option<SpokenEntry<'_>> {
        None
    }

    /// What some players may see and the others may not.
    fn secret(&self) -> Option<SecretInPlay<'_>> {
        None
    }

    /// The secret with this number reached one of its holders at `at`.
    fn secret_shown(&mut self, _secret: SecretNo, _at: Moment) -> Vec<Self::Event> {
        vec![]
    }

    /// What each computer that has something to do may see.
    fn computer_views(&self) -> Vec<(PlayerId, SeatView<Self::Move>)> {
        vec![]
    }

    /// What the other players can make of something that the game has just heard.
    fn overhear(&self, _said: &Said) -> Option<Overheard> {
        None
    }

    /// Computers can no longer guess, for the rest of the game.
    fn lose_guesser(&mut self, _context: &mut Context<'_>) -> Vec<Self::Event> {
        vec![]
    }

    /// When a timer that the players can see runs out. Nobody is nudged while there is one.
    fn countdown(&self) -> Option<Moment> {
        None
    }

    /// Whether play moves on with nobody pressing anything, so a restart must take it up unasked.
    fn is_in_motion(&self) -> bool {
        self.deadline().is_some()
    }

    /// Whether nobody is watching, though the game could go on by itself.
    fn is_deserted(&self) -> bool {
        false
    }

    /// A player asks to pause the game. It is a halt, which a game may charge them for or refuse.
    fn pause(
        &mut self,
        _by: PlayerId,
        context: &mut Context<'_>,
    ) -> Result<Vec<Self::Event>, Self::Refusal> {
        self.apply(Action::halt(context.stamped), context)
    }

    /// The answers that its players have asked their server to accept from now on.
    fn answers_to_keep(&self) -> Vec<&AcceptedAnswer> {
        vec![]
    }

    /// Whether [`Action::Skip`] would move play on.
    fn can_skip(&self) -> bool {
        true
    }

    /// Whether a skip by this player could cut off rivals who are playing aloud, unheard by the bot.
    fn may_interrupt_rivals(&self, _by: PlayerId) -> bool {
        false
    }

    /// The result that the game offers as its server's best.
    fn result(&self) -> Option<(Contest, Merit)> {
        None
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action<Move> {
    Play {
        by: PlayerId,
        play: Move,
    },
    /// Takes a seat in a game under way, or returns to one.
    Join {
        player: PlayerId,
        colour: Option<Colour>,
    },
    Leave(PlayerId),
    /// Moves play on without whoever is awaited. The player who asks is there, though.
    Skip {
        by: PlayerId,
    },
    /// The deadline may have come. This is harmless if it has not.
    Wake,
    /// Play stopped at `since`, for a pause, a restart or a lost connection, and nobody's time
    /// counts from before now. It is never refused.
    Halt {
        since: Moment,
        /// What was said after `since` and has only now been recovered, oldest first.
        missed: Vec<Said>,
    },
    /// A player has ended a pause. It is never refused.
    Resume,
}

impl<Move> Action<Move> {
    /// A halt in which nothing was missed.
    pub fn halt(since: Moment) -> Self {
        Self::Halt { since, missed: vec![] }
    }

    pub(super) fn try_map<Own>(self, own: impl FnOnce(Move) -> Option<Own>) -> Option<Action<Own>> {
        Some(match self {
            Self::Play { by, play } => Action::Play { by, play: own(play)? },
            Self::Join { player, colour } => Action::Join { player, colour },
            Self::Leave(player) => Action::Leave(player),
            Self::Skip { by } => Action::Skip { by },
            Self::Wake => Action::Wake,
            Self::Halt { since, missed } => Action::Halt { since, missed },
            Self::Resume => Action::Resume,
        })
    }
}

/// Who holds a secret. Only the game's view can write out the secret itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SecretInPlay<'a> {
    pub no: SecretNo,
    pub holders: &'a [PlayerId],
    /// If what its holders say cannot be judged until its delivery is confirmed, when it was dealt.
    pub unconfirmed_since: Option<Moment>,
}

/// An entry in play, and those whose voices bear on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpokenEntry<'a> {
    pub entry: &'a Entry,
    pub guessers: Vec<PlayerId>,
    pub describers: &'a [PlayerId],
    /// Speech that begins later cannot count. A later deadline waits briefly for any begun sooner.
    pub closes: Option<Moment>,
}

/// Counts the secrets of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SecretNo(pub u32);

/// Numbers what a game is waiting for, so that an old button can be told from a current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step(pub u32);

impl Step {
    pub fn advance(&mut self) {
        self.0 = self.0.wrapping_add(1);
    }
}

/// Those of the `awaited` whom a skip takes to be away: all but whoever asked, unless that is nobody.
pub fn skipped_by(by: PlayerId, mut awaited: Vec<PlayerId>) -> Vec<PlayerId> {
    if awaited != [by] {
        awaited.retain(|&player| player != by);
    }
    awaited
}
