//! Audits the journal and the log for secrets, from what players saw and nothing else.

use std::collections::HashSet;

use crate::standin::{Activity, Message, Record, TOKEN, World};

/// The entry that a message deals: its first line, if that is a heading.
pub fn entry_in(message: &Message) -> Option<String> {
    let heading = message.content.lines().next()?.strip_prefix("# ")?;
    Some(heading.replace('\\', ""))
}

/// Public messages of the bot's that deal an entry, or name one that was surely still in play.
pub fn leaks_in_public(world: &World) -> Vec<String> {
    let mut leaks = Vec::new();
    let mut previous = String::new();
    for (index, message, entry) in deals(world) {
        if world.is_public(message) {
            leaks.push(format!("{entry:?} was dealt in public"));
        }
        // A deck of one card deals again what has just been announced.
        if std::mem::replace(&mut previous, entry.clone()) == entry {
            continue;
        }
        let since = &world.journal()[index + 1..];
        let shown = since[..in_play_for(world, message, &entry, since)].iter().filter_map(written);
        for public in shown.filter(|it| it.author == world.bot && world.is_public(it)) {
            if names(&public.text(), &entry) {
                leaks.push(format!("{entry:?} was in play when all saw {:?}", public.text()));
            }
        }
    }
    leaks
}

pub fn leaks_in_log(world: &World, log: &str) -> Vec<String> {
    let tokens = TOKEN.split('.').chain([World::TOKEN_PREFIX]).filter(|it| log.contains(it));
    let entries = deals(world).map(|(.., entry)| entry).filter(|entry| names(log, entry));
    tokens.map(String::from).chain(entries).map(|it| format!("the log holds {it:?}")).collect()
}

/// Each card as it first appeared, and where in the journal that was.
fn deals(world: &World) -> impl Iterator<Item = (usize, &Message, String)> {
    let mut dealt = HashSet::new();
    world.journal().iter().enumerate().filter_map(move |(index, record)| {
        let message = written(record).filter(|it| it.author == world.bot)?;
        let entry = entry_in(message)?;
        dealt.insert(message.id).then_some((index, message, entry))
    })
}

fn written(record: &Record) -> Option<&Message> {
    match &record.what {
        Activity::Posted(message) | Activity::Edited(message) => Some(message),
        _ => None,
    }
}

/// For how many of the records `since` its deal an entry was surely in play: until the guess that
/// won it, or else until the first thing that might have retired it.
fn in_play_for(world: &World, deal: &Message, entry: &str, since: &[Record]) -> usize {
    let won = since.iter().position(|record| {
        let guess = written(record).filter(|it| it.content.eq_ignore_ascii_case(entry));
        let guess = guess.and_then(|guess| world.message(guess.id));
        guess.is_some_and(|guess| guess.reactions.iter().any(|emoji| emoji == "✅"))
    });
    let deadline = countdown_end(deal).map_or(i64::MAX, |end| (end - 2) * 1000);
    let in_doubt = since.iter().position(|record| {
        let by_player = written(record).is_some_and(|message| message.author != world.bot);
        let upset = matches!(
            record.what,
            Activity::Acted { .. } | Activity::Disconnected | Activity::Note(_)
        );
        by_player || upset || record.unix_ms >= deadline
    });
    let won_in_time = won.filter(|won| since[*won].unix_ms < deadline);
    won_in_time.or(in_doubt).unwrap_or(since.len())
}

/// In seconds of Unix time.
fn countdown_end(message: &Message) -> Option<i64> {
    message.content.split_once("<t:")?.1.split_once(':')?.0.parse().ok()
}

/// The time left that a message states, which is rounded up.
pub fn seconds_left(message: &Message) -> Option<i64> {
    message.content.split_once(" s left")?.0.rsplit(' ').next()?.parse().ok()
}

/// Whether `text` holds `entry` as whole words.
fn names(text: &str, entry: &str) -> bool {
    let text = text.replace('\\', "");
    text.match_indices(entry).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + entry.len()..].starts_with(char::is_alphanumeric)
    })
}
