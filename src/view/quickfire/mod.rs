//! The wording of Quickfire.

mod news;
mod question;
mod scores;

use super::lobby::LobbyView;
use super::{GameView, Narrator, Script};
use crate::games::Rules;
use crate::games::quickfire::{Event, Quickfire, Refusal, Setup};
use crate::ids::PlayerId;
use crate::language::Language;
use crate::protocol::Message;
use crate::wording::say;

impl GameView for Quickfire {
    fn title(language: Language) -> String {
        say!(language, "quickfire-title")
    }

    fn blurb(language: Language) -> String {
        say!(language, "quickfire-blurb")
    }

    fn rules(language: Language) -> String {
        say!(language, "quickfire-rules")
    }

    fn lobby(_: &Setup, _: Narrator<'_>) -> LobbyView {
        LobbyView::default()
    }

    fn open(&self, narrator: Narrator<'_>, script: &mut Script) {
        news::open(narrator, self, script);
    }

    fn narrate(&self, narrator: Narrator<'_>, event: &Event, script: &mut Script) {
        news::narrate(narrator, self, event, script);
    }

    fn prompt(&self, narrator: Narrator<'_>) -> Message {
        match self.question() {
            Some(open) => question::whole(narrator, self, open),
            None if self.is_over() => scores::result(narrator, self),
            None => say!(narrator.language, "quickfire-next-soon").into(),
        }
    }

    fn advice(&self, narrator: Narrator<'_>, _: PlayerId) -> String {
        say!(narrator.language, "quickfire-advice")
    }

    fn refusal(&self, narrator: Narrator<'_>, refusal: &Refusal) -> String {
        let language = narrator.language;
        match refusal {
            Refusal::NoSeats => say!(language, "quickfire-refuse-no-seats"),
            Refusal::HasNotGuessed => say!(language, "quickfire-refuse-not-guessed"),
            Refusal::NoSkipsLeft => say!(language, "quickfire-refuse-no-skips"),
            Refusal::NothingToSkip => say!(language, "quickfire-refuse-nothing-to-skip"),
        }
    }

    fn standings(&self, narrator: Narrator<'_>) -> Option<String> {
        scores::leading(narrator, self, scores::MOST_IN_RESULT).filter(|_| !self.is_over())
    }
}
