//! Buttons and menus, within Discord's limits.

use super::text::clip;
use crate::protocol::{Button, Menu, MenuOption, Press, Row, Stamp, Tone, menu_id};

pub fn button(label: &str, tone: Tone, press: &Press, stamp: Option<Stamp>) -> Button {
    Button { id: press.button_id(stamp), label: clip(label, 80), tone }
}

pub fn rows(buttons: impl IntoIterator<Item = Button>) -> Vec<Row> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    buttons.chunks(Row::MAX_BUTTONS).map(|row| Row::Buttons(row.to_vec())).collect()
}

/// Adds as many menus as the choices need.
pub fn add_menus(
    rows: &mut Vec<Row>,
    placeholder: &str,
    stamp: impl Into<Option<Stamp>> + Copy,
    choices: &[(String, Press)],
) {
    for choices in choices.chunks(Menu::MAX_CHOICES) {
        let choice = |(label, press): &(String, Press)| MenuOption {
            value: press.value(),
            label: clip(label, 100),
        };
        rows.push(Row::Menu(Menu {
            id: menu_id(stamp.into(), rows.len()),
            placeholder: clip(placeholder, 150),
            choices: choices.iter().map(choice).collect(),
        }));
    }
}
