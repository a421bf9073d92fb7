//! Fix score.

use super::press;
use super::sides::{plain_side, side};
use crate::config::Mode;
use crate::deck::Entry;
use crate::games::describe::{Describe, Fix, Move, Record};
use crate::ids::UserId;
use crate::protocol::{Menu, Message, Tone};
use crate::view::controls::{add_menus, rows};
use crate::view::text::{bold, clip};
use crate::view::{Narrator, Script};

pub fn fix_menu(narrator: Narrator<'_>, game: &Describe) -> Message {
    let choices = game
        .fixes()
        .into_iter()
        .filter_map(|fix| Some((label(narrator, game, fix)?, press(Move::Fix(fix)))));
    let choices: Vec<_> = choices.take((Message::MAX_ROWS - 1) * Menu::MAX_CHOICES).collect();
    let mut controls = vec![];
    add_menus(&mut controls, "Pick a correction", narrator.stamp(), &choices);
    controls.extend(rows([narrator.button(
        "It's right as it is",
        Tone::Plain,
        press(Move::Fix(Fix::Stands)),
    )]));
    Message {
        rows: controls,
        .."Did I get it wrong? Pick a correction, and I'll tell everybody you made it.".into()
    }
}

fn label(narrator: Narrator<'_>, game: &Describe, fix: Fix) -> Option<String> {
    let card = |no| match game.record()? {
        Record::Turn(turn) => {
            turn.played.iter().map(|played| &played.card).find(|card| card.no == no)
        }
        Record::AllPlay(_) => None,
    };
    let entry = |no| card(no).map(|card| clip(&card.entry.text, 50));
    Some(match fix {
        Fix::Award(no, to) if game.options().mode == Mode::FreeForAll => {
            format!("Award {} to {}", entry(no)?, plain_side(narrator, game, to))
        }
        Fix::Award(no, _) => format!("Award {}", entry(no)?),
        Fix::Strike(no) => format!("Strike {}", entry(no)?),
        Fix::Uphold(no) => {
            format!("Uphold the foul on {}: “{}”", entry(no)?, card(no)?.suspect.as_ref()?)
        }
        Fix::Foul => "We heard a foul: uphold it".into(),
        Fix::Overrule => "Overrule the foul".into(),
        Fix::GiveTo(team) => format!("Give it to {}", plain_side(narrator, game, team)),
        Fix::Replay => "Play it again with a new entry".into(),
        Fix::Stands => return None,
    })
}

pub fn tell(
    narrator: Narrator<'_>,
    game: &Describe,
    by: UserId,
    fix: Fix,
    entry: Option<&Entry>,
    script: &mut Script,
) {
    let entry = entry.map(|entry| bold(&entry.text)).unwrap_or_default();
    let deed = match fix {
        Fix::Award(..) => format!("awarded {entry}"),
        Fix::Strike(_) => format!("struck {entry}"),
        Fix::Uphold(_) | Fix::Foul => "upheld a foul".into(),
        Fix::Overrule => "overruled the foul".into(),
        Fix::GiveTo(team) => format!("gave it to {}", side(narrator, game, team)),
        Fix::Replay => "took that result back".into(),
        Fix::Stands => "is happy with the score".into(),
    };
    script.say(format!("✏️ {} {deed}.", narrator.name(by)));
    script.prompts |= fix != Fix::Stands;
}
