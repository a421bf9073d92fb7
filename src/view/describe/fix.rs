//! Fix score.

use super::press;
use super::sides::{plain_side, side};
use crate::deck::Entry;
use crate::games::describe::{CardNo, Describe, Fix, Move, Record, Side};
use crate::ids::PlayerId;
use crate::protocol::{Menu, Message, Tone};
use crate::view::controls::{add_menus, rows};
use crate::view::text::{bold, clip};
use crate::view::{Narrator, Script};
use crate::wording::say;

/// One row is kept for the buttons.
const PAGE: usize = (Message::MAX_ROWS - 1) * Menu::MAX_CHOICES;

/// Its controls name the play that they correct, so they serve for one correction after another.
pub fn fix_menu(narrator: Narrator<'_>, game: &Describe, card: CardNo, page: u8) -> Message {
    let language = narrator.language;
    let choice = |fix| Some((label(narrator, game, fix)?, press(Move::Correct(card, fix))));
    let choices: Vec<_> = game.fixes().into_iter().filter_map(choice).collect();
    let mut pages = choices.chunks(PAGE).skip(page.into());
    let mut controls = vec![];
    let (menu, stamp) = (say!(language, "describe-fix-menu"), narrator.lasting_stamp());
    add_menus(&mut controls, &menu, stamp, pages.next().unwrap_or_default());

    let done = (say!(language, "describe-button-score-stands"), Move::Correct(card, Fix::Stands));
    let more = pages.next().and(page.checked_add(1));
    let more = more
        .map(|next| (say!(language, "describe-button-more-fixes"), Move::ReviewPage(card, next)));
    let buttons = more.into_iter().chain([done]);
    controls.extend(rows(
        buttons.map(|(label, play)| narrator.lasting_button(&label, Tone::Plain, press(play))),
    ));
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
        Fix::Award(no, to) if is_contested(game, no, to) => {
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
        Fix::Unskip => say!(language, "describe-fix-unskip"),
        Fix::Stands => return None,
    })
}

/// Whether the card could go to more than one side, so that an award must say which.
fn is_contested(game: &Describe, card: CardNo, to: Side) -> bool {
    let Some(Record::Turn(turn)) = game.record() else { return true };
    let is_last = turn.played.last().is_some_and(|last| last.card.no == card);
    turn.side != to || turn.had_steal && is_last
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
        Fix::Award(no, to) if is_contested(game, no, to) => {
            let side = side(narrator, game, to);
            say!(language, "describe-fixed-award-to", player = player, entry = entry, side = side)
        }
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
        Fix::Unskip => say!(language, "describe-fixed-unskip", player = player),
        Fix::Stands => say!(language, "describe-fixed-stands", player = player),
    });
    script.prompts |= fix != Fix::Stands;
}
