//! What a page can ask. Whatever it does shows up in its feed, so a reply holds at most a form.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{StatusCode, request::Parts};
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::routing::{delete, get, post};
use axum::serve::ListenerExt;
use axum::{Json, Router, middleware};
use futures::StreamExt;
use serde::Deserialize;
use serde_json::Value;
use tokio::net::TcpListener;

use super::chat_log::{Revision, Spot};
use super::seats::Seat;
use super::{CHANNEL, Pane, Practice, SERVER, call, guard, page, typing};
use crate::ids::{MessageId, PlayerId, SaidId, UserId};
use crate::party::PartyAction;
use crate::picture::Scene;
use crate::protocol::{self, Command, Form, Input, Message, Reply, Upload};
use crate::said::{Said, Way};
use crate::view::text::length;
use crate::wording::say;
use crate::{clock, deck};

type PracticeState = State<Arc<Practice>>;
/// The page shows the words as they are.
type HttpError = (StatusCode, String);
type FormOrRefusal = Result<Json<Option<Form>>, HttpError>;

impl Practice {
    pub async fn serve(self: Arc<Self>, listener: TcpListener) -> io::Result<()> {
        let files = page::files(self.language());
        let router = Router::new()
            .route("/setup", get(setup))
            .route("/board", get(board))
            .route("/seats", post(add_seat))
            .route("/seats/{seat}", delete(remove_seat))
            .route("/seats/{seat}/events", get(events))
            .route("/seats/{seat}/say", post(say))
            .route("/seats/{seat}/upload", post(upload))
            .route("/seats/{seat}/press", post(press))
            .route("/seats/{seat}/read", post(read))
            .route("/seats/{seat}/decks", get(decks))
            .route("/seats/{seat}/messages/{message}/picture", get(picture))
            .route("/seats/{seat}/messages/{message}/file", get(file))
            .merge(call::routes())
            .with_state(self)
            .merge(files)
            .layer(middleware::from_fn(guard::guard));
        // Updates are small, and each should go at once.
        axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), router).await
    }

    async fn command(
        &self,
        seat: &Seat,
        pane: Pane,
        line: &str,
        file: Option<Upload>,
    ) -> FormOrRefusal {
        let language = self.language();
        let command = typing::read(line, pane, &self.room.lock().seats, file);
        let command = command.map_err(|typo| refuse(typo.explain(language)))?;
        let answer = self.ask(seat, pane, command, None, false).await;
        Ok(Json(answer.and_then(|answer| self.show_answer(seat, pane, answer))))
    }

    fn chat(&self, seat: Seat, pane: Pane, text: &str) {
        let spot = Spot::open(pane, seat.id);
        let id = self.change(|room| room.chat_log.add(spot, Some(seat.id), text.into()));
        let (id, author, name) = (SaidId(id.0), PlayerId::Person(seat.id), Some(seat.name));
        let chat = |way| Said { id, author, name, text: text.to_owned(), way, at: clock::now() };
        if pane == Pane::Channel && text.to_lowercase().contains("@parlour") {
            self.host.send(Input::Mention(SERVER, CHANNEL, seat.id));
        }
        self.host.send(match pane {
            Pane::Channel => Input::Chat(CHANNEL, chat(Way::Typed)),
            Pane::Dm => Input::Direct(None, chat(Way::Whispered)),
        });
    }

    fn message(&self, seat: &Seat, id: MessageId) -> Option<Message> {
        let room = self.room.lock();
        let posted = room.chat_log.seen_from(seat.id).find(|posted| posted.id == id)?;
        Some(posted.message.clone())
    }
}

impl FromRequestParts<Arc<Practice>> for Seat {
    type Rejection = HttpError;

    async fn from_request_parts(
        parts: &mut Parts,
        table: &Arc<Practice>,
    ) -> Result<Self, HttpError> {
        #[derive(Deserialize)]
        struct Named {
            seat: u64,
        }
        let named = Path::<Named>::from_request_parts(parts, table).await.ok();
        let seat = named.and_then(|named| table.room.lock().seats.get(UserId(named.seat)));
        seat.ok_or_else(|| (StatusCode::NOT_FOUND, say!(table.language(), "practice-no-such-seat")))
    }
}

fn refuse(why: String) -> HttpError {
    (StatusCode::UNPROCESSABLE_ENTITY, why)
}

async fn setup(State(table): PracticeState) -> Json<Value> {
    Json(table.setup())
}

async fn add_seat(
    State(table): PracticeState,
    Json(name): Json<String>,
) -> Result<Json<u64>, HttpError> {
    let added = table.change(|room| room.seats.add(&name));
    added.map(|UserId(id)| Json(id)).map_err(|why| refuse(why.explain(table.language())))
}

/// Nobody could play or forget the seat afterwards, so it also leaves the game and the records.
async fn remove_seat(State(table): PracticeState, seat: Seat) -> Result<Json<()>, HttpError> {
    let removed = table.change(|room| room.seats.remove(&seat));
    removed.map_err(|why| refuse(why.explain(table.language())))?;
    for command in [PartyAction::Leave.into(), Command::ForgetMe { confirmed: true }] {
        table.ask(&seat, Pane::Channel, command, None, false).await;
    }
    table.game_moved.notify_one();
    Ok(Json(()))
}

#[derive(Deserialize)]
struct Known {
    #[serde(default)]
    since: Revision,
}

async fn events(
    State(table): PracticeState,
    seat: Seat,
    Query(known): Query<Known>,
) -> impl IntoResponse {
    let event = |update: Value| Ok::<_, Infallible>(Event::default().data(update.to_string()));
    Sse::new(table.feed(seat.id, known.since).map(event)).keep_alive(KeepAlive::default())
}

#[derive(Deserialize)]
struct TypedLine {
    pane: Pane,
    text: String,
}

async fn say(
    State(table): PracticeState,
    seat: Seat,
    Json(TypedLine { pane, text }): Json<TypedLine>,
) -> FormOrRefusal {
    let text = text.trim();
    if !(1..=Message::MAX_CHARS).contains(&length(text)) {
        let why = say!(table.language(), "practice-message-length", most = Message::MAX_CHARS);
        return Err(refuse(why));
    }
    if let Some(line) = text.strip_prefix('/') {
        return table.command(&seat, pane, line, None).await;
    }
    table.chat(seat, pane, text);
    Ok(Json(None))
}

/// A command with its file.
async fn upload(
    State(table): PracticeState,
    seat: Seat,
    Query(line): Query<TypedLine>,
    body: Body,
) -> FormOrRefusal {
    let file = axum::body::to_bytes(body, deck::MAX_BYTES).await;
    let file = file.map_or(Upload::TooBig, |bytes| Upload::Bytes(bytes.into()));
    table.command(&seat, line.pane, line.text.trim().trim_start_matches('/'), Some(file)).await
}

/// A button, a menu or a form.
#[derive(Deserialize)]
struct Control {
    pane: Pane,
    id: String,
    value: Option<String>,
}

async fn press(
    State(table): PracticeState,
    seat: Seat,
    Json(control): Json<Control>,
) -> FormOrRefusal {
    let (command, stamp) = protocol::decode(&control.id, control.value.as_deref());
    let answer = table.ask(&seat, control.pane, command, stamp, control.value.is_none()).await;
    let answer = answer.filter(|answer| !matches!(answer, Reply::Done(_)));
    Ok(Json(answer.and_then(|answer| table.show_answer(&seat, control.pane, answer))))
}

async fn read(State(table): PracticeState, seat: Seat, Json(pane): Json<Pane>) -> Json<()> {
    table.change(|room| room.chat_log.mark_read(seat.id, pane));
    Json(())
}

#[derive(Deserialize)]
struct Search {
    typed: String,
    to_play: bool,
}

async fn decks(
    State(table): PracticeState,
    seat: Seat,
    Query(search): Query<Search>,
) -> Json<Vec<String>> {
    let command = Command::Suggest { typed: search.typed, to_play: search.to_play };
    match table.ask(&seat, Pane::Channel, command, None, false).await {
        Some(Reply::Suggestions(names)) => Json(names),
        _ => Json(vec![]),
    }
}

#[derive(Deserialize)]
struct Attached {
    message: MessageId,
}

/// Its address changes whenever it does.
async fn picture(
    State(table): PracticeState,
    seat: Seat,
    Path(Attached { message }): Path<Attached>,
) -> Result<impl IntoResponse, StatusCode> {
    let picture = draw(table.message(&seat, message).and_then(|message| message.picture)).await?;
    Ok(([(CACHE_CONTROL, "private, max-age=86400")], picture))
}

async fn board(State(table): PracticeState) -> impl IntoResponse {
    let scene = table.room.lock().status.board.as_ref().and_then(|board| board.picture.clone());
    draw(scene).await
}

/// A picture is drawn when a page asks, so no message waits for it.
async fn draw(scene: Option<Scene>) -> Result<impl IntoResponse, StatusCode> {
    let scene = scene.ok_or(StatusCode::NOT_FOUND)?;
    let media_type = if scene.is_animated() { "image/gif" } else { "image/png" };
    let picture = tokio::task::spawn_blocking(move || scene.draw().ok()).await.ok().flatten();
    let picture = picture.ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, media_type)], picture.to_vec()))
}

async fn file(
    State(table): PracticeState,
    seat: Seat,
    Path(Attached { message }): Path<Attached>,
) -> Result<impl IntoResponse, StatusCode> {
    let file = table.message(&seat, message).and_then(|message| message.file);
    Ok(([(CONTENT_DISPOSITION, "attachment")], file.ok_or(StatusCode::NOT_FOUND)?.bytes))
}
