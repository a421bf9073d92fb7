//! Each event of a run, told to the channel.

use super::{question, scores};
use crate::games::Rules;
use crate::games::quickfire::{Event, Quickfire};
use crate::protocol::{Mark, Placement, Post};
use crate::view::text::{bold, category, escape, tenths};
use crate::view::{Narrator, Script};
use crate::wording::say;

/// How many players' points follow each answer.
const MOST_IN_PASSING: usize = 3;

pub fn open(narrator: Narrator<'_>, game: &Quickfire, script: &mut Script) {
    let language = narrator.language;
    script.say(say!(language, "quickfire-opening"));
    let deck = game.deck().filter(|deck| !deck.name.is_standard());
    let terms = [
        deck.map(|deck| say!(language, "summary-deck", deck = escape(&deck.to_string()))),
        game.category().map(|only| category(language, only)),
        game.to_beat().map(|best| say!(language, "quickfire-to-beat", entries = best)),
    ];
    let terms: Vec<_> = terms.into_iter().flatten().collect();
    if !terms.is_empty() {
        script.say(format!("-# {}", terms.join(" · ")));
    }
}

pub fn narrate(narrator: Narrator<'_>, game: &Quickfire, event: &Event, script: &mut Script) {
    let Narrator { language, channel, .. } = narrator;
    match event {
        Event::Asked => script.prompts = true,
        Event::Hinted => {
            if let Some(open) = game.question() {
                script.announce(Placement::Plain, question::latest(narrator, game, open));
            }
        }
        Event::Stopped => script.say(say!(language, "quickfire-stopped")),
        Event::Right(guess) => script.posts.push(Post::React(channel, *guess, Mark::Right)),
        Event::Close(guess) => script.posts.push(Post::React(channel, *guess, Mark::Close)),
        Event::Found { entry, by, points, took } => {
            script.say(say!(
                language,
                "quickfire-found",
                entry = bold(&entry.text),
                player = narrator.name(*by),
                time = tenths(language, *took),
                points = *points,
            ));
            if game.to_beat().is_some_and(|best| game.found().checked_sub(best) == Some(1)) {
                script.say(say!(language, "quickfire-best-passed"));
            }
            let so_far = say!(language, "quickfire-so-far", entries = game.found());
            let points = scores::leading(narrator, game, MOST_IN_PASSING).unwrap_or_default();
            script.say(format!("-# {so_far} · {points}"));
        }
        Event::Missed(entry) => script.say(say!(
            language,
            "quickfire-missed",
            entry = bold(&entry.text),
            lives = game.lives(),
        )),
        Event::Ignored(entry) => {
            script.say(say!(language, "quickfire-ignored", entry = bold(&entry.text)))
        }
        Event::Skipped { entry, by } => {
            let (player, entry) = (narrator.name(*by), bold(&entry.text));
            script.say(say!(language, "quickfire-skipped", player = player, entry = entry));
        }
        Event::Finished(open) => {
            if let Some(entry) = open {
                script.say(say!(language, "quickfire-unfinished", entry = bold(&entry.text)));
            }
            script.prompts = true;
        }
    }
}
