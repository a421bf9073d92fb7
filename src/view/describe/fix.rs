//! Fix score.

use super::press;
use super::sides::{plain_side, side};
use crate::config::Mode;
use crate::deck::Entry;
use crate::games::describe::{Describe, Fix, Move, Record};
use crate::ids::PlayerId;
use crate::protocol::{Menu, Message, Tone};
use crate::view::controls::{add_menus, rows};
use crate::view::text::{bold, clip};
use crate::view::{Narrator, Script};
use crate::wording::say;

pub fn fix_menu(narrator: Narrator<'_>, game: &Describe) -> Message {
    let language = narrator.language;
    let choices = game
        .fixes()
        .into_iter()
        .filter_map(|fix| Some((label(narrator, game, fix)?, press(Move::Fix(fix)))));
    let choices: Vec<_> = choices.take((Message::MAX_ROWS - 1) * Menu::MAX_CHOICES).collect();
    let mut controls = vec![];
    add_menus(&mut controls, &say!(language, "describe-fix-menu"), narrator.stamp(), &choices);
    controls.extend(rows([narrator.button(
        &say!(language, "describe-button-score-stands"),
        Tone::Plain,
        press(Move::Fix(Fix::Stands)),
    )]));
    Message { rows: controls, ..say!(language, "describe-fix-offer").into() }
}

fn label(narrator: Narrator<'_>, game: &Describe, fix: Fix) -> Option<String> {
    let language = narrator.language;
    let card = |no| match game.record()? {
        Record::Turn(turn) => {
            turn.played.iter().map(|played| &played.card).find(|card| card.no == no)
        }
        Record::AllPlay(_) => None,
    };
    let entry = |no| card(no).map(|card| clip(&card.entry.text, 50));
    Some(match fix {
        Fix::Award(no, to) if game.options().mode == Mode::FreeForAll => {
            let side = plain_side(narrator, game, to);
            say!(language, "describe-fix-award-to", entry = entry(no)?, side = side)
        }
        Fix::Award(no, _) => say!(language, "describe-fix-award", entry = entry(no)?),
        Fix::Strike(no) => say!(language, "describe-fix-strike", entry = entry(no)?),
        Fix::Uphold(no) => {
            let word = card(no)?.suspect.as_deref()?;
            say!(language, "describe-fix-uphold", entry = entry(no)?, word = word)
        }
        Fix::Foul => say!(language, "describe-fix-foul"),
        Fix::Overrule => say!(language, "describe-fix-overrule"),
        Fix::GiveTo(team) => {
            say!(language, "describe-fix-give", side = plain_side(narrator, game, team))
        }
        Fix::Replay => say!(language, "describe-fix-replay"),
        Fix::Stands => return None,
    })
}

pub fn tell(
    narrator: Narrator<'_>,
    game: &Describe,
    by: PlayerId,
    fix: Fix,
    entry: Option<&Entry>,
    script: &mut Script,
) {
    let entry = entry.map(|entry| bold(&entry.text)).unwrap_or_default();
    let (language, player) = (narrator.language, narrator.name(by));
    script.say(match fix {
        Fix::Award(..) => say!(language, "describe-fixed-award", player = player, entry = entry),
        Fix::Strike(_) => say!(language, "describe-fixed-strike", player = player, entry = entry),
        Fix::Uphold(_) | Fix::Foul => say!(language, "describe-fixed-uphold", player = player),
        Fix::Overrule => say!(language, "describe-fixed-overrule", player = player),
        Fix::GiveTo(team) => say!(
            language,
            "describe-fixed-give",
            player = player,
            side = side(narrator, game, team)
        ),
        Fix::Replay => say!(language, "describe-fixed-replay", player = player),
        Fix::Stands => say!(language, "describe-fixed-stands", player = player),
    });
    script.prompts |= fix != Fix::Stands;
}
