//! Options, in words.

use super::text::{count, escape};
use crate::config::{Defaults, FoulCost, Mode, Options, Preferences, Style};
use crate::protocol::Message;

pub const MANAGERS_ONLY: &str = "Changing the defaults takes the Manage Server permission. For one game, give the same options to `/start`.";

pub(super) fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Teams => "Teams",
        Mode::FreeForAll => "Free-for-all",
        Mode::Together => "Together",
    }
}

fn style_name(style: Style) -> &'static str {
    match style {
        Style::Text => "text",
        Style::Voice => "voice",
    }
}

fn forfeit(cost: FoulCost) -> &'static str {
    match cost {
        FoulCost::Turn => "the turn",
        FoulCost::Entry => "only the entry",
    }
}

pub(super) fn summary(options: &Options) -> String {
    let one_describer = options.mode == Mode::Teams && options.describers.get() == 1;
    let parts = [
        Some(format!("{}, by {}", mode_name(options.mode), style_name(options.style))),
        Some(format!("{} s turns", options.seconds)),
        Some(format!("FINISH at {}", options.length)),
        one_describer.then(|| "one describer".into()),
        Some(count(options.passes.get(), "pass", "passes")),
        Some(format!("a foul costs {}", forfeit(options.foul))),
        (!options.deck.name.is_standard())
            .then(|| format!("deck: {}", escape(&options.deck.to_string()))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn show(server: &Preferences, defaults: &Defaults, was_changed: bool) -> Message {
    let options = defaults.settle(server, Mode::Teams, 0);
    let settings = [
        ("Style", style_name(options.style).to_owned(), server.style.is_some()),
        ("Timer", format!("{} s", options.seconds), server.seconds.is_some()),
        ("Length", format!("{} segments", options.length), server.length.is_some()),
        ("Describers at once", options.describers.to_string(), server.describers.is_some()),
        ("Passes", options.passes.to_string(), server.passes.is_some()),
        ("A foul costs", forfeit(options.foul).to_owned(), server.foul.is_some()),
        ("Deck", escape(&options.deck.to_string()), server.deck.is_some()),
    ];
    let lines = settings.map(|(name, value, is_own)| {
        format!("{name}: **{value}**{}", if is_own { " (set here)" } else { "" })
    });
    let lead = if was_changed {
        "Saved. New games of Describe here start with:"
    } else {
        "Games of Describe here start with:"
    };
    format!(
        "{lead}\n{}\n-# A server manager can change these with the options of `/settings`.",
        lines.join("\n")
    )
    .into()
}
