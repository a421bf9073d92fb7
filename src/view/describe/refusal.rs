//! Why a move in Describe was refused, and what to do instead.

use super::sides::side;
use crate::games::Rules;
use crate::games::describe::{Describe, Phase, Refusal};
use crate::view::Narrator;
use crate::wording::say;

pub fn refusal(narrator: Narrator<'_>, game: &Describe, refusal: Refusal) -> String {
    let language = narrator.language;
    let state = || awaiting(narrator, game);
    match refusal {
        Refusal::NotSeated => say!(language, "describe-refuse-not-seated"),
        Refusal::AlreadyOn(own) => {
            say!(language, "describe-refuse-already-on", side = side(narrator, game, own))
        }
        Refusal::NoSuchTeam => say!(language, "describe-refuse-no-such-team"),
        Refusal::Full => say!(language, "describe-refuse-full"),
        Refusal::NotDescribing => say!(language, "describe-refuse-not-describing", state = state()),
        Refusal::NotYours(team) => {
            say!(language, "describe-refuse-not-yours", side = side(narrator, game, team))
        }
        Refusal::NotNow => say!(language, "describe-refuse-not-now", state = state()),
        Refusal::EntryGone if game.hand().is_some() => say!(language, "describe-refuse-old-entry"),
        Refusal::EntryGone => say!(language, "describe-refuse-entry-gone", state = state()),
        Refusal::NoPassesLeft => say!(language, "describe-refuse-no-passes"),
        Refusal::TooSoonToRedraw => say!(language, "describe-refuse-too-soon"),
        Refusal::TimeIsUp => say!(language, "describe-refuse-time-up"),
        Refusal::JustArrived => say!(language, "describe-refuse-just-arrived"),
        Refusal::SameFoul => say!(language, "describe-refuse-same-foul"),
        Refusal::Stealing => say!(language, "describe-refuse-stealing"),
        Refusal::NothingToKeep => say!(language, "describe-refuse-nothing-to-keep"),
        Refusal::NobodyToTakeOver => say!(language, "describe-refuse-nobody-to-take-over"),
        Refusal::AtFinish(team) => {
            say!(language, "describe-refuse-at-finish", side = side(narrator, game, team))
        }
        Refusal::NothingToFix => say!(language, "describe-refuse-nothing-to-fix"),
        Refusal::ShortHanded => say!(language, "describe-refuse-short-handed"),
    }
}

fn awaiting(narrator: Narrator<'_>, game: &Describe) -> String {
    let (language, players) = (narrator.language, narrator.names(&game.awaited()));
    match game.phase() {
        Phase::Ready(_) | Phase::Called(_) => {
            say!(language, "describe-awaiting-go", players = players)
        }
        Phase::Timed(_) | Phase::Open(_) => {
            say!(language, "describe-awaiting-guesses", players = players)
        }
        Phase::Steal(_) => say!(language, "describe-awaiting-steal"),
        Phase::Spinning { .. } => say!(language, "describe-awaiting-spinner"),
        Phase::Spin(_) => say!(language, "describe-awaiting-spin", players = players),
        Phase::Steer { .. } => say!(language, "describe-awaiting-move", players = players),
        Phase::Over { .. } => say!(language, "describe-awaiting-rematch"),
    }
}
