//! What is said differently when a computer has a seat.

use super::sides::{pile, side};
use super::{press, prompt};
use crate::games::Rules;
use crate::games::describe::{Abilities, Describe, Move, Phase, Stakes};
use crate::ids::PlayerId;
use crate::protocol::{Message, Tone};
use crate::said::Said;
use crate::view::Narrator;
use crate::view::controls::rows;
use crate::view::text::seconds;
use crate::wording::say;

/// What a seated computer can and cannot do with the lobby's deck.
pub fn lobby_note(narrator: Narrator<'_>) -> Option<String> {
    let Narrator { language, server, party, .. } = narrator;
    if !party.has_computer() {
        return None;
    }
    let Abilities { describes, guesses } = Abilities::on(server);
    let is_english = server.deck.is_english;
    let sentences = [
        (!describes && is_english).then(|| say!(language, "computer-no-clues")),
        (!describes && !is_english).then(|| say!(language, "computer-no-clues-in-language")),
        (!is_english).then(|| say!(language, "computer-guesses-only-english")),
        (is_english && server.lacks_model).then(|| say!(language, "computer-no-model")),
        Some(match (describes, guesses) {
            (true, true) => say!(language, "computer-does-both"),
            (true, false) => say!(language, "computer-only-describes"),
            (false, true) => say!(language, "computer-only-guesses"),
            (false, false) => say!(language, "computer-does-neither"),
        }),
        (is_english && !language.is_english()).then(|| say!(language, "computer-plays-in-english")),
    ];
    Some(format!("🤖 {}", sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")))
}

/// The call between plays, if a computer is about to describe or only computers are awaited.
pub fn call(narrator: Narrator<'_>, game: &Describe) -> Option<String> {
    let (language, awaited) = (narrator.language, game.awaited());
    let team = game.side_in_play().filter(|_| game.short_handed().is_none())?;
    let only_computers = !awaited.is_empty() && awaited.iter().all(|player| player.is_computer());
    if game.hand().is_none() && only_computers {
        return Some(say!(language, "computer-to-play", side = side(narrator, game, team)));
    }
    let (players, computer) =
        (narrator.mentions(&awaited), narrator.name(game.computer_describer()?));
    Some(match game.phase() {
        Phase::Ready(turn) => say!(
            language,
            "computer-call-turn",
            players = players,
            computer = computer,
            audience = prompt::audience(narrator, game, team),
            category = pile(language, turn.pile),
            time = seconds(language, turn.left),
        ),
        Phase::Called(all_play) if all_play.stakes == Stakes::Final => {
            let side = side(narrator, game, team);
            say!(
                language,
                "computer-call-final",
                players = players,
                computer = computer,
                side = side
            )
        }
        Phase::Called(_) => {
            say!(language, "computer-call-all-play", players = players, computer = computer)
        }
        _ => return None,
    })
}

/// Changes the message that opens a play, if a computer describes or no person is among the `guessers`.
pub fn adapt_opening(
    narrator: Narrator<'_>,
    game: &Describe,
    occasion: String,
    guessers: &[PlayerId],
    mut message: Message,
) -> Message {
    let (language, describers) = (narrator.language, narrator.names(&game.awaited()));
    let is_describing = game.computer_describer().is_some();
    if is_describing {
        let label = say!(language, "describe-button-pass");
        let pass = narrator.button(&label, Tone::Plain, press(Move::Pass(None)));
        message.rows = rows((passes_left(game) > 0).then_some(pass));
    }
    if guessers.is_empty() {
        message.text = if is_describing {
            say!(language, "computer-under-way-alone", occasion = occasion, computer = describers)
        } else {
            say!(language, "computer-under-way", occasion = occasion, describers = describers)
        };
    }
    message
}

/// Tells a team that it must not wait for more, when the computer can neither go on nor pass.
pub fn last_clue_note(narrator: Narrator<'_>, game: &Describe, clue: &Said) -> Option<String> {
    let is_last = game.hand()?.card.entry.clues.last() == Some(&clue.text);
    (clue.author.is_computer() && is_last && passes_left(game) == 0)
        .then(|| say!(narrator.language, "computer-last-clue"))
}

fn passes_left(game: &Describe) -> u16 {
    match game.phase() {
        Phase::Timed(timed) => timed.turn.passes_left(game.options()),
        _ => 0,
    }
}
