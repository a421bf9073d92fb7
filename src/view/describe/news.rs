//! Each event, told to whoever should hear it.

use super::entry::{self, whisper};
use super::sides::{line_ups, segment, side, standings, teams};
use super::{computers, fix, foul, pictures, prompt, recap, refusal};
use crate::config::Mode;
use crate::games::Rules;
use crate::games::describe::{
    AllPlayResult, Change, Describe, Event, LineKind, PauseCost, PieceMove, Record,
};
use crate::ids::{PlayerId, users};
use crate::picture::Look;
use crate::protocol::{Audience, Mark, Message, Placement, Post};
use crate::said::Said;
use crate::speech::Sound;
use crate::view::controls::rows;
use crate::view::settings::summary;
use crate::view::text::{bold, clip, escape, seconds};
use crate::view::{Narrator, Script};
use crate::wording::say;

/// Long enough for any clue, and short enough that several fit in one message.
const LONGEST_LINE: usize = 400;

pub fn open(narrator: Narrator<'_>, game: &Describe, script: &mut Script) {
    script.say(say!(narrator.language, "describe-game-on"));
    script.say(line_ups(narrator, game));
    script.say(format!("-# {}", summary(narrator.language, game.options())));
}

pub fn narrate(narrator: Narrator<'_>, game: &Describe, event: &Event, script: &mut Script) {
    let Narrator { language, channel, .. } = narrator;
    let link = || format!("<#{channel}>");
    match event {
        Event::Dealt => entry::deal(narrator, game, script),
        Event::CardUpdated => entry::update(narrator, game, script),
        Event::StealOpened => {
            script.posts.push(Post::Remark(channel, prompt::prompt(narrator, game)))
        }
        Event::Opened => {
            script.posts.push(Post::Remark(channel, prompt::under_way(narrator, game)))
        }
        Event::Changed(change) => {
            script.posts.push(Post::Remark(channel, changed(narrator, change).into()))
        }
        Event::Forfeited(entry, foul) => {
            let (cause, entry) = (foul::cause(narrator, foul), bold(&entry.text));
            let news = say!(language, "describe-entry-forfeited", cause = cause, entry = entry);
            script.posts.push(Post::Remark(channel, news.into()));
        }
        Event::Right(guess) => script.posts.push(Post::React(channel, *guess, Mark::Right)),
        Event::Close(guess) => script.posts.push(Post::React(channel, *guess, Mark::Close)),
        Event::Relayed(clue) => {
            let note = computers::last_clue_note(narrator, game, clue);
            let note = note.map(|note| format!("\n-# {note}")).unwrap_or_default();
            let line = format!("{}{note}", quote(narrator, clue, LineKind::Clue));
            script.posts.push(Post::Line(channel, Audience::Channel, line));
        }
        Event::Mirrored { to, said, kind } => {
            send_line(narrator, to, &quote(narrator, said, *kind), script)
        }
        Event::PassRefused { describer, refusal } => {
            let why = refusal::refusal(narrator, game, *refusal);
            whisper(narrator, &[*describer], &why.into(), script);
        }
        Event::Blocked { describer, breach } => {
            send_line(narrator, &[*describer], &foul::held_back(language, breach), script)
        }
        Event::Overheard { describer } => {
            whisper(narrator, &[*describer], &say!(language, "describe-overheard").into(), script)
        }
        Event::Warning => {
            let warning = Message::from(say!(language, "describe-ten-seconds"));
            whisper(narrator, &game.awaited(), &warning, script);
            script.posts.push(Post::Remark(channel, warning));
        }
        Event::TimeUp => {
            script.posts.push(Post::Hush(channel));
            let words = if game.is_steal_due() {
                say!(language, "describe-whisper-time-steal", channel = link())
            } else {
                say!(language, "describe-whisper-time", channel = link())
            };
            whisper(narrator, &game.awaited(), &words.into(), script);
        }
        Event::MayRedraw => {
            for describer in game.awaited() {
                let rows = rows(entry::buttons(narrator, game, describer));
                whisper(
                    narrator,
                    &[describer],
                    &Message { rows, ..say!(language, "describe-whisper-redraw").into() },
                    script,
                );
            }
        }
        Event::Interrupted { describers } => {
            script.posts.push(Post::Hush(channel));
            let words = match game.record() {
                Some(Record::AllPlay(decision)) if decision.result.winner().is_some() => {
                    say!(language, "describe-whisper-answered", channel = link())
                }
                _ => say!(language, "describe-whisper-stop", channel = link()),
            };
            whisper(narrator, describers, &words.into(), script);
        }
        Event::Halted { left: Some(_) } => {
            script.say_and_prompt(say!(language, "describe-clock-stopped"))
        }
        Event::Halted { left: None } => {
            script.say_and_prompt(say!(language, "describe-entry-set-aside"))
        }
        Event::PauseCharged(PauseCost::Pass) => {
            script.say(say!(language, "describe-pause-costs-pass"))
        }
        Event::PauseCharged(PauseCost::Time(time)) => {
            script.say(say!(language, "describe-pause-costs-time", time = seconds(language, *time)))
        }
        Event::GoDropped => script.prompts = true,
        Event::PassedOver { players } => {
            script.say(say!(language, "describe-passed-over", players = narrator.names(players)))
        }
        Event::TooFewPresent(team) => script.say(say!(
            language,
            "describe-too-few-present",
            side = side(narrator, game, *team)
        )),
        Event::AnswerKept { by, accepted } => script.say(say!(
            language,
            "describe-answer-kept",
            player = narrator.name(*by),
            guess = escape(&accepted.answer),
            entry = bold(&accepted.entry),
        )),
        Event::Recovered { by } => {
            script.say(say!(language, "describe-guess-recovered", player = narrator.name(*by)))
        }
        Event::Settled(record) => {
            script.lines.extend(recap::recap(narrator, game, record));
            show_board(narrator, game, script);
        }
        Event::Moved(piece_move) => {
            script.say(moved(narrator, game, *piece_move));
            show_board(narrator, game, script);
        }
        Event::Spinning { spin, .. } => {
            let picture = Some(pictures::spinner(language, *spin));
            let text = prompt::prompt(narrator, game).text;
            script.announce(Placement::Plain, Message { picture, ..text.into() });
        }
        Event::Spun { side: spinner, spin } => {
            let side = side(narrator, game, *spinner);
            script.say_and_prompt(say!(
                language,
                "describe-spun",
                side = side,
                places = spin.places()
            ));
        }
        Event::LastRound => script.say(say!(language, "describe-last-round")),
        Event::Held { by } => {
            script.say(say!(language, "describe-checking-score", player = narrator.name(*by)))
        }
        Event::Fixed { by, fix, entry } => {
            fix::tell(narrator, game, *by, *fix, entry.as_ref(), script)
        }
        Event::Joined { player, side: team } => {
            let player = narrator.name(*player);
            script.say(if game.options().mode == Mode::Teams {
                say!(
                    language,
                    "describe-joined-team",
                    player = player,
                    side = side(narrator, game, *team)
                )
            } else {
                say!(
                    language,
                    "describe-joined-game",
                    player = player,
                    piece = Look(team.0).emoji()
                )
            });
            script.prompts |= game.hand().is_none();
        }
        Event::SatOut(team) => script.say_and_prompt(say!(
            language,
            "computer-sat-out",
            side = side(narrator, game, *team)
        )),
        Event::ComputersCannotGuess { have_left } => {
            script.say(if *have_left {
                say!(language, "computer-lost-model-and-left")
            } else {
                say!(language, "computer-lost-model")
            });
            script.prompts |= game.hand().is_none();
        }
        Event::Transferred { by, player, side: team } => script.say_and_prompt(say!(
            language,
            "describe-transferred",
            by = narrator.name(*by),
            player = narrator.name(*player),
            side = side(narrator, game, *team),
        )),
        Event::Dropped { by, united } => {
            script.say(if *united {
                say!(language, "describe-united", player = narrator.name(*by))
            } else {
                say!(language, "describe-dropped", player = narrator.name(*by))
            });
            script.lines.extend(teams(narrator, game));
            show_board(narrator, game, script);
        }
    }
}

pub fn sound(game: &Describe, event: &Event) -> Option<Sound> {
    match event {
        Event::Opened | Event::StealOpened => Some(Sound::Start),
        Event::Right(_) | Event::Changed(Change::Spoken(_)) => Some(Sound::RightAnswer),
        Event::Warning => Some(Sound::TenSeconds),
        Event::TimeUp => Some(Sound::Time),
        Event::Interrupted { .. } => match game.record() {
            Some(Record::AllPlay(decision)) => match decision.result {
                // It had its chime when it was heard.
                AllPlayResult::Guessed { .. } => None,
                AllPlayResult::Fouled(_) => Some(Sound::Time),
                _ => Some(Sound::RightAnswer),
            },
            _ => Some(Sound::Time),
        },
        _ => None,
    }
}

fn show_board(narrator: Narrator<'_>, game: &Describe, script: &mut Script) {
    (script.prompts, script.shows_board) = (true, true);
    script.footer = Some(standings(narrator, game));
}

fn quote(narrator: Narrator<'_>, said: &Said, kind: LineKind) -> String {
    entry::quote(narrator, said.player(), &clip(&said.text, LONGEST_LINE), kind)
}

fn send_line(narrator: Narrator<'_>, to: &[PlayerId], line: &str, script: &mut Script) {
    let post = |to| Post::Line(narrator.channel, Audience::Dm(to), line.to_owned());
    script.posts.extend(users(to).into_iter().map(post));
}

fn changed(narrator: Narrator<'_>, change: &Change) -> String {
    let language = narrator.language;
    match change {
        Change::Passed => say!(language, "describe-next-after-pass"),
        Change::Spoken(entry) => {
            say!(language, "describe-next-after-spoken", entry = bold(&entry.text))
        }
        Change::Accepted(by, accepted) => say!(
            language,
            "describe-next-after-accepted",
            player = narrator.name(*by),
            guess = escape(&accepted.answer),
            entry = bold(&accepted.entry),
        ),
        Change::Fouled(entry, foul) => {
            let cause = foul::cause(narrator, foul);
            say!(language, "describe-next-after-foul", cause = cause, entry = bold(&entry.text))
        }
        Change::Redrawn(entry) => {
            say!(language, "describe-next-after-redraw", entry = bold(&entry.text))
        }
        Change::Tied(entry) => say!(language, "describe-next-after-tie", entry = bold(&entry.text)),
    }
}

fn moved(
    narrator: Narrator<'_>,
    game: &Describe,
    PieceMove { side: mover, from, to }: PieceMove,
) -> String {
    let (language, side) = (narrator.language, side(narrator, game, mover));
    let (places, segment) = (to.0.abs_diff(from.0), segment(language, game, to));
    if to > from {
        say!(language, "describe-moved-forward", side = side, places = places, segment = segment)
    } else {
        say!(language, "describe-pushed-back", side = side, places = places, segment = segment)
    }
}
