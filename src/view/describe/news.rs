//! Each event, told to whoever should hear it.

use super::entry::{self, whisper};
use super::sides::{line_ups, segment, side, standings};
use super::{fix, prompt, recap};
use crate::config::Mode;
use crate::games::Rules;
use crate::games::describe::{Change, Describe, Event, Phase, Record, Spin, Stride};
use crate::picture::{Look, Scene};
use crate::protocol::{Audience, Mark, Message, Post};
use crate::said::Said;
use crate::view::controls::rows;
use crate::view::settings::summary;
use crate::view::text::{bold, clip, count, escape};
use crate::view::{Narrator, Script};

/// Long enough for any clue, and short enough that several fit in one message.
const LONGEST_LINE: usize = 400;

pub fn open(narrator: Narrator<'_>, game: &Describe, script: &mut Script) {
    script.say(format!(
        "🎉 **Game on!**\n{}\n-# {}",
        line_ups(narrator, game),
        summary(game.options())
    ));
}

pub fn narrate(narrator: Narrator<'_>, game: &Describe, event: &Event, script: &mut Script) {
    let channel = narrator.channel;
    match event {
        Event::Dealt => entry::deal(narrator, game, script),
        Event::Opened => {
            script.posts.push(Post::Remark(channel, prompt::under_way(narrator, game)))
        }
        Event::Changed(change) => {
            script.posts.push(Post::Remark(channel, changed(narrator, change).into()))
        }
        Event::Forfeited(entry, foul) => {
            let (cause, entry) = (recap::foul(narrator, foul), bold(&entry.text));
            let news = format!("🚫 **Foul!** {cause} {entry} doesn't count.");
            script.posts.push(Post::Remark(channel, news.into()));
        }
        Event::Right
        | Event::Close
        | Event::Relayed
        | Event::Blocked(_)
        | Event::Mirrored { .. } => {
            if let Some(chat) = narrator.chat {
                respond(narrator, chat, event, script);
            }
        }
        Event::Warning => {
            let warning = Message::from("⏳ **Ten seconds!**");
            whisper(narrator, &game.awaited(), &warning, script);
            script.posts.push(Post::Remark(channel, warning));
        }
        Event::TimeUp => {
            script.posts.push(Post::Hush(channel));
            whisper(
                narrator,
                &game.awaited(),
                &format!("⏱️ **Time!** The recap is in <#{channel}>.").into(),
                script,
            );
        }
        Event::MayRedraw => {
            for describer in game.awaited() {
                let rows = rows(entry::buttons(narrator, game, describer));
                whisper(
                    narrator,
                    &[describer],
                    &Message { rows, .."Nobody getting it? You can draw a new entry.".into() },
                    script,
                );
            }
        }
        Event::Interrupted { describers } => {
            script.posts.push(Post::Hush(channel));
            let words = match game.record() {
                Some(Record::AllPlay(decision)) if decision.fate.scorer().is_some() => {
                    format!("✅ **Answered!** The result is in <#{channel}>.")
                }
                _ => format!("✋ Stop there! See <#{channel}> for what happened."),
            };
            whisper(narrator, describers, &words.into(), script);
        }
        Event::Halted { left: Some(_) } => {
            script.say_and_prompt("I've stopped the clock, and the turn keeps its points.")
        }
        Event::Halted { left: None } => script.say_and_prompt("I've set that entry aside."),
        Event::Recovered { by } => script
            .say(format!("✅ {} got the last entry in time, and it counts.", narrator.name(*by))),
        Event::Settled(record) => {
            script.lines.extend(recap::recap(narrator, game, record));
            show_board(narrator, game, script);
        }
        Event::Moved(stride) => {
            script.say(moved(narrator, game, *stride));
            show_board(narrator, game, script);
        }
        Event::Spun { side: spinner, spin } => {
            script.say_and_prompt(format!(
                "{} spins {}",
                side(narrator, game, *spinner),
                spun(*spin)
            ));
            // A recap settled again, and the end of the game, keep their board.
            if !script.shows_board && !matches!(game.phase(), Phase::Over { .. }) {
                script.picture = Some(Scene::Spinner(*spin));
            }
        }
        Event::LastRound => {
            script.say("🏁 FINISH is reached! We play out this round, and the furthest wins.")
        }
        Event::Held { by } => script.say(format!(
            "🔍 {} is checking the score, so **Go** waits a moment.",
            narrator.name(*by)
        )),
        Event::Fixed { by, fix, entry } => {
            fix::tell(narrator, game, *by, *fix, entry.as_ref(), script)
        }
        Event::Joined { player, side: team } => {
            let piece = Look(team.0).emoji();
            let is_team = game.options().mode == Mode::Teams;
            let seat =
                if is_team { side(narrator, game, *team) } else { format!("the game {piece}") };
            script.say(format!("👋 {} joins {seat}.", narrator.name(*player)));
            script.prompts |= game.desk().is_none();
        }
        Event::Transferred { by, player, side: team } => script.say_and_prompt(format!(
            "🔀 {} moved {} over to {}.",
            narrator.name(*by),
            narrator.name(*player),
            side(narrator, game, *team)
        )),
        Event::Dropped { by, united } => {
            let what = if *united {
                "chose to carry on Together, as one team"
            } else {
                "dropped the short-handed team"
            };
            script.say_and_prompt(format!(
                "🔀 {} {what}.\n{}",
                narrator.name(*by),
                line_ups(narrator, game)
            ));
            show_board(narrator, game, script);
        }
    }
}

fn show_board(narrator: Narrator<'_>, game: &Describe, script: &mut Script) {
    (script.prompts, script.shows_board) = (true, true);
    script.footer = Some(standings(narrator, game));
}

/// What a chat message gets in return.
fn respond(narrator: Narrator<'_>, chat: &Said, event: &Event, script: &mut Script) {
    let channel = narrator.channel;
    let line =
        || format!("{}: {}", narrator.name(chat.author), escape(&clip(&chat.text, LONGEST_LINE)));
    match event {
        Event::Right => script.posts.push(Post::React(channel, chat.id, Mark::Right)),
        Event::Close => script.posts.push(Post::React(channel, chat.id, Mark::Close)),
        Event::Relayed => {
            script.posts.push(Post::Line(channel, Audience::Channel, format!("💬 {}", line())))
        }
        Event::Mirrored { to } => {
            script.posts.extend(to.iter().map(|&to| Post::Line(channel, Audience::Dm(to), line())))
        }
        Event::Blocked(breach) => {
            let words = format!(
                "🚫 I held that back: you {}. Nobody saw it, so try another clue.",
                recap::breach(breach)
            );
            script.posts.push(Post::Line(channel, Audience::Dm(chat.author), words));
        }
        _ => {}
    }
}

fn changed(narrator: Narrator<'_>, change: &Change) -> String {
    match change {
        Change::Passed => "⏭️ Passed. New entry!".into(),
        Change::Spoken(entry) => format!("✅ {}, answered aloud. New entry!", bold(&entry.text)),
        Change::Fouled(entry, foul) => format!(
            "🚫 **Foul!** {} It was {}. New entry!",
            recap::foul(narrator, foul),
            bold(&entry.text)
        ),
        Change::Redrawn(entry) => format!("⏭️ Nobody got {}. New entry!", bold(&entry.text)),
        Change::Tied(entry) => format!("🤝 A tie on {}. New entry!", bold(&entry.text)),
    }
}

fn moved(
    narrator: Narrator<'_>,
    game: &Describe,
    Stride { side: mover, from, to }: Stride,
) -> String {
    let way = if to > from { "moves forward" } else { "is pushed back" };
    format!(
        "{} {way} {}, to {}.",
        side(narrator, game, mover),
        count(to.0.abs_diff(from.0), "place", "places"),
        segment(game, to)
    )
}

fn spun(spin: Spin) -> &'static str {
    match spin {
        Spin::WideGreen => "wide green: **2 places**!",
        Spin::NarrowGreen => "narrow green: **3 places**!",
        Spin::Orange => "orange: nothing this time.",
        Spin::Red => "red: nothing this time.",
    }
}
