//! What a page is sent. `page/api.js` declares the same shapes.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use futures::{Stream, stream};
use serde_json::{Value, json};

use super::chat_log::{Posted, Revision, Spot};
use super::{Pane, Practice, Room, controls, page};
use crate::ids::UserId;
use crate::language::Language;
use crate::protocol::slash::{COMMANDS, Param, ParamKind, Slash};
use crate::protocol::{Mark, Message, Status};
use crate::wording::{messages, say};
use crate::{clock, deck};

impl Practice {
    /// The room as one seat sees it, now and after each change. A slow page is sent several
    /// changes as one, so nothing queues up for it. The page already has the messages up to `since`.
    pub(super) fn feed(
        self: Arc<Self>,
        seat: UserId,
        since: Revision,
    ) -> impl Stream<Item = Value> {
        let mut changes = self.room_changed.subscribe();
        changes.mark_changed();
        stream::unfold((self, changes, since), move |(practice, mut changes, sent)| async move {
            changes.changed().await.ok()?;
            let (update, sent) = {
                let language = practice.language();
                let room = practice.room.lock();
                (update(&room, seat, sent, language), room.chat_log.revision())
            };
            Some((update, (practice, changes, sent)))
        })
    }

    /// What a page needs before it takes a seat.
    pub(super) fn setup(&self) -> Value {
        let language = self.language();
        json!({
            "language": language.code(),
            "seats": seats(&self.room.lock()),
            "commands": COMMANDS.iter().map(|slash| command(slash, language)).collect::<Value>(),
            "mostFileBytes": deck::MAX_BYTES,
            "words": page::words(language),
        })
    }
}

fn update(room: &Room, seat: UserId, sent: Revision, language: Language) -> Value {
    let visible = || room.chat_log.seen_from(seat);
    let changed = visible().filter(|posted| posted.revision > sent);
    let status = &room.status;
    let card = visible().rfind(|posted| posted.ticket.is_some() && posted.ticket == status.secret);
    json!({
        "language": language.code(),
        "revision": room.chat_log.revision(),
        "seats": seats(room),
        "call": room.call,
        "millisLeft": status.countdown.map(|end| end.since(clock::now()).as_millis()),
        "board": board(status),
        "card": card.map(|card| card.id),
        "liveControls": controls::live(visible().rev(), status),
        "order": visible().map(|posted| posted.id).collect::<Vec<_>>(),
        "changed": changed.map(|posted| message(posted, seat, language)).collect::<Value>(),
    })
}

/// The picture's address changes when the game does, so that it is drawn no more often.
fn board(status: &Status) -> Option<Value> {
    let (Message { text, picture, .. }, stamp) = (status.board.as_ref()?, status.stamp?);
    let alt = picture.as_ref()?.alt_text();
    let state = (stamp.game, stamp.step.map(|step| step.0), text, &alt);
    let version = BuildHasherDefault::<DefaultHasher>::default().hash_one(state);
    Some(json!({ "url": format!("/board?{version}"), "alt": alt, "isLive": status.has_live_board }))
}

fn seats(room: &Room) -> Value {
    let seats = room.seats.iter().map(|seat| {
        let unread = |pane| room.chat_log.unread(seat.id, pane);
        json!({
            "id": seat.id.0,
            "name": seat.name,
            "isAwaited": room.status.awaited.contains(&seat.id),
            "isRemovable": seat.is_added(),
            "unread": { "channel": unread(Pane::Channel), "dm": unread(Pane::Dm) },
        })
    });
    seats.collect()
}

fn message(posted: &Posted, seat: UserId, language: Language) -> Value {
    let Message { text, pings, rows, picture, countdown, file } = &posted.message;
    let url = |part| format!("/seats/{seat}/messages/{}/{part}?{}", posted.id, posted.revision.0);
    json!({
        "id": posted.id,
        "pane": posted.spot.pane(),
        "isAside": matches!(posted.spot, Spot::Aside(_)),
        "isCard": posted.ticket.is_some(),
        "author": posted.author.map(|author| author.0),
        "text": text,
        "pingsMe": pings.contains(&seat),
        "rows": rows,
        "picture": picture.as_ref().map(|scene| {
            json!({ "url": url("picture"), "alt": scene.alt_text(), "isAnimated": scene.is_animated() })
        }),
        "file": file.as_ref().map(|file| json!({ "url": url("file"), "name": file.name })),
        "hasCountdown": countdown.is_some(),
        "mark": posted.mark.map(|it| mark(it, language)),
    })
}

fn mark(mark: Mark, language: Language) -> Value {
    let meaning = match mark {
        Mark::Right => say!(language, "practice-mark-right"),
        Mark::Close => say!(language, "practice-mark-close"),
    };
    json!({ "emoji": mark.emoji(), "meaning": meaning })
}

fn command(slash: &Slash, language: Language) -> Value {
    json!({
        "name": slash.name,
        "about": (slash.about)(messages(language)),
        "worksInDm": slash.works_in_dm,
        "options": slash.options.iter().map(|param| option(param, language)).collect::<Value>(),
    })
}

fn option(param: &Param, language: Language) -> Value {
    let (kind, words, range) = match param.kind {
        ParamKind::OneOf(words) => ("word", words, None),
        ParamKind::Flag => ("word", &["true", "false"][..], None),
        ParamKind::Number(range) => ("number", &[][..], Some(range)),
        ParamKind::Person => ("person", &[][..], None),
        ParamKind::File => ("file", &[][..], None),
        ParamKind::Deck { to_play: true } => ("deck_to_play", &[][..], None),
        ParamKind::Deck { to_play: false } => ("deck", &[][..], None),
    };
    json!({
        "name": param.name,
        "about": (param.about)(messages(language)),
        "isRequired": param.is_required,
        "kind": kind,
        "words": words,
        "range": range,
    })
}
