//! Options, in words.

use super::languages;
use super::text::escape;
use crate::config::{Defaults, FoulCost, Mode, Options, Preferences, RuleSet, Style};
use crate::language::Language;
use crate::protocol::Message;
use crate::wording::say;

pub fn managers_only(language: Language) -> String {
    say!(language, "settings-managers-only")
}

fn mode_name(language: Language, mode: Mode) -> String {
    match mode {
        Mode::Teams => say!(language, "mode-teams"),
        Mode::FreeForAll => say!(language, "mode-free-for-all"),
        Mode::Together => say!(language, "mode-together"),
    }
}

fn style_name(language: Language, style: Style) -> String {
    match style {
        Style::Text => say!(language, "style-text"),
        Style::Voice => say!(language, "style-voice"),
    }
}

fn rules_name(language: Language, rules: Option<RuleSet>) -> String {
    match rules {
        Some(RuleSet::Classic) => say!(language, "rules-classic"),
        Some(RuleSet::Party) => say!(language, "rules-party"),
        None => say!(language, "rules-house"),
    }
}

fn forfeit(language: Language, cost: FoulCost) -> String {
    match cost {
        FoulCost::Turn => say!(language, "forfeit-turn"),
        FoulCost::Entry => say!(language, "forfeit-entry"),
    }
}

pub(super) fn summary(language: Language, options: &Options) -> String {
    let (mode, style) = (mode_name(language, options.mode), style_name(language, options.style));
    let one_describer = options.mode == Mode::Teams && options.describers.get() == 1;
    let deck = escape(&options.deck.to_string());
    let parts = [
        Some(say!(language, "summary-mode", mode = mode, style = style)),
        Some(say!(language, "summary-timer", seconds = options.seconds.get())),
        Some(say!(language, "summary-length", length = options.length.get())),
        one_describer.then(|| say!(language, "summary-one-describer")),
        Some(say!(language, "summary-passes", passes = options.passes.get())),
        Some(say!(language, "summary-foul", forfeit = forfeit(language, options.foul))),
        (options.mode == Mode::Teams && options.steals).then(|| say!(language, "summary-steals")),
        (!options.deck.name.is_standard()).then(|| say!(language, "summary-deck", deck = deck)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn show(
    language: Language,
    is_own_language: bool,
    server: &Preferences,
    defaults: &Defaults,
    was_changed: bool,
) -> Message {
    let options = defaults.settle(server, Mode::Teams, 0);
    let (style, forfeit) = (style_name(language, options.style), forfeit(language, options.foul));
    let (seconds, length) = (options.seconds.get(), options.length.get());
    let (describers, passes) = (options.describers.get(), options.passes.get());
    let deck = escape(&options.deck.to_string());
    let rules = rules_name(language, options.rule_set());
    let steals = if options.steals { "on" } else { "off" };
    let settings = [
        (say!(language, "settings-language", name = languages::name(language)), is_own_language),
        (say!(language, "settings-rules", rules = rules), server.rule_set().is_some()),
        (say!(language, "settings-style", style = style), server.style.is_some()),
        (say!(language, "settings-timer", seconds = seconds), server.seconds.is_some()),
        (say!(language, "settings-length", length = length), server.length.is_some()),
        (
            say!(language, "settings-describers", describers = describers),
            server.describers.is_some(),
        ),
        (say!(language, "settings-passes", passes = passes), server.passes.is_some()),
        (say!(language, "settings-foul", forfeit = forfeit), server.foul.is_some()),
        (say!(language, "settings-steals", steals = steals), server.steals.is_some()),
        (say!(language, "settings-deck", deck = deck), server.deck.is_some()),
    ];
    let lines = settings.map(|(setting, is_own)| {
        if is_own { say!(language, "settings-set-here", setting = setting) } else { setting }
    });
    let heading = if was_changed {
        say!(language, "settings-heading-saved")
    } else {
        say!(language, "settings-heading")
    };
    format!("{heading}\n{}\n-# {}", lines.join("\n"), say!(language, "settings-footer")).into()
}
