//! The stand-in and the audits catch what they claim to, shown with serenity as a careless bot.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use serenity::all::{ChannelId, Http, HttpBuilder, HttpError, MessagePagination};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message as Ws;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::harness::{leaks_in_log, leaks_in_public, soon};
use crate::standin::{
    Delivery, Discord, Effect, Fault, File, Id, Options, Route, TOKEN, Wire, World,
};

struct Rig {
    discord: Discord,
    http: Http,
    channel: Id,
    ann: Id,
}

impl Rig {
    async fn new(options: Options) -> Self {
        let discord = Discord::start(options).await;
        let server = discord.world().add_server();
        let channel = discord.world().add_channel(server, "games");
        let ann = discord.world().add_member(server, "Ann");
        let authority = reqwest::Certificate::from_pem(discord.authority_pem().as_bytes()).unwrap();
        let client = reqwest::Client::builder()
            .proxy(reqwest::Proxy::all(discord.proxy_url()).unwrap())
            .tls_built_in_root_certs(false)
            .add_root_certificate(authority);
        let http = HttpBuilder::new(TOKEN)
            .client(client.build().unwrap())
            .ratelimiter_disabled(true)
            .build();
        http.set_application_id(http.get_current_application_info().await.unwrap().id);
        let seconds = json!({ "type": 4, "name": "seconds", "description": "-", "min_value": 5 });
        let file = json!({ "type": 11, "name": "file", "description": "-" });
        let start = json!([{ "name": "start", "description": "-", "options": [seconds, file] }]);
        http.create_global_commands(&start).await.unwrap();
        Self { discord, http, channel, ann }
    }

    async fn send(&self, channel: Id, body: Value) -> serenity::Result<Id> {
        Ok(Id(self.http.send_message(channel.0.into(), vec![], &body).await?.id.get()))
    }

    async fn post(&self, body: Value) -> serenity::Result<Id> {
        self.send(self.channel, body).await
    }

    async fn answer(&self, interaction: Id, body: Value) -> serenity::Result<()> {
        let token = token(interaction);
        self.http.create_interaction_response(interaction.0.into(), &token, &body, vec![]).await
    }

    /// Opens the gateway and sends its first frame.
    async fn gateway(&self, op: u8, data: Value) -> Socket {
        let url = self.http.get_bot_gateway().await.unwrap().url;
        let mut socket = tokio_tungstenite::connect_async(url).await.unwrap().0;
        assert_eq!(next(&mut socket).await["op"], 10);
        socket.send(Ws::Text(json!({ "op": op, "d": data }).to_string())).await.unwrap();
        socket
    }

    async fn identify(&self) -> Socket {
        self.gateway(2, json!({ "token": TOKEN, "intents": 37377 })).await
    }

    fn start(&self, line: &str) -> Result<Id, String> {
        let files = [File::new("deck.csv", "Otter")];
        self.discord.world().command(self.ann, self.channel, line, &files)
    }

    #[track_caller]
    fn assert_violations(&self, expected: &[&str]) {
        let found = self.discord.violations();
        let all_there =
            found.iter().zip(expected).all(|(found, expected)| found.contains(expected));
        assert!(found.len() == expected.len() && all_there, "{found:#?}");
    }
}

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// The next frame's JSON, or its close code.
async fn next(socket: &mut Socket) -> Value {
    match soon("a frame", socket.next()).await.unwrap().unwrap() {
        Ws::Close(frame) => u16::from(frame.unwrap().code).into(),
        frame => serde_json::from_slice(&frame.into_data()).unwrap(),
    }
}

fn token(interaction: Id) -> String {
    format!("{}{interaction}", World::TOKEN_PREFIX)
}

/// The status and Discord's error code.
#[track_caller]
fn refusal<T: std::fmt::Debug>(outcome: serenity::Result<T>) -> (u16, isize) {
    match outcome {
        Err(serenity::Error::Http(HttpError::UnsuccessfulRequest(it))) => {
            (it.status_code.as_u16(), it.error.code)
        }
        other => panic!("expected a refusal, not {other:?}"),
    }
}

#[tokio::test]
async fn a_message_past_a_limit_is_refused_and_remembered() {
    let rig = Rig::new(Options::default()).await;
    let button = json!({ "type": 2, "style": 1, "label": "Go", "custom_id": "go" });
    let twins = json!({ "components": [{ "type": 1, "components": [button, button] }] });
    rig.post(json!({ "content": "é".repeat(2000) })).await.unwrap();
    for body in [json!({ "content": "é".repeat(2001) }), twins, json!({ "content": "@everyone" })]
    {
        assert_eq!(refusal(rig.post(body).await), (400, 50035));
    }
    rig.assert_violations(&["content length: 2001", "used twice", "pings everyone"]);
}

#[tokio::test]
async fn the_openapi_file_is_held_against_requests_when_it_is_named() {
    let rig = Rig::new(Options::default()).await;
    rig.post(json!({ "content": "Hello", "tts": "loudly" })).await.unwrap();
    let named = std::env::var("DISCORD_OPENAPI").is_ok_and(|path| !path.is_empty());
    rig.assert_violations(if named { &["breaks the OpenAPI file"] } else { &[] });
}

#[tokio::test]
async fn only_an_allowed_mention_pings() {
    let rig = Rig::new(Options::default()).await;
    for (allowed, pinged) in
        [(json!({ "parse": [] }), vec![]), (json!({ "users": [rig.ann] }), vec![rig.ann])]
    {
        let body = json!({ "content": format!("\\<@{}>", rig.ann), "allowed_mentions": allowed });
        let id = rig.post(body).await.unwrap();
        assert_eq!(rig.discord.world().message(id).unwrap().pinged, pinged);
    }
}

#[tokio::test]
async fn a_private_follow_up_to_a_public_deferral_goes_public() {
    let rig = Rig::new(Options::default()).await;
    let _socket = rig.identify().await;
    rig.discord.until(|world| world.is_connected().then_some(())).await;
    let interaction = rig.start("/start").unwrap();
    rig.answer(interaction, json!({ "type": 5 })).await.unwrap();
    let secret = json!({ "content": "# Otter", "flags": 64 });
    rig.http.create_followup_message(&token(interaction), &secret, vec![]).await.unwrap();
    assert_eq!(refusal(rig.answer(interaction, json!({ "type": 4 })).await), (400, 40060));
    rig.discord.world().expire_tokens();
    let late = rig.http.get_original_interaction_response(&token(interaction)).await;

    assert_eq!(refusal(late), (401, 50027));
    rig.assert_violations(&["filled a public deferred reply", "40060"]);
    assert_eq!(leaks_in_public(&rig.discord.world()), ["\"Otter\" was dealt in public"]);
}

#[tokio::test]
async fn an_answer_after_three_seconds_is_too_late() {
    let rig = Rig::new(Options::default()).await;
    let _socket = rig.identify().await;
    rig.discord.until(|world| world.is_connected().then_some(())).await;
    let interaction = rig.start("/start").unwrap();
    tokio::time::sleep(Duration::from_millis(3050)).await;
    assert_eq!(refusal(rig.answer(interaction, json!({ "type": 5 })).await), (404, 10062));
    rig.assert_violations(&["10062", "no answer: /start"]);
}

#[tokio::test]
async fn the_client_sends_only_what_was_registered() {
    let rig = Rig::new(Options::default()).await;
    assert!(rig.start("/start seconds:5 file:deck.csv").is_ok());
    for line in ["/stop", "/start seconds:4", "/start minutes:5"] {
        assert!(rig.start(line).is_err(), "{line}");
    }
    rig.assert_violations(&[]);
}

#[tokio::test]
async fn a_nonce_makes_a_retry_harmless_when_an_answer_is_lost() {
    let rig = Rig::new(Options::default()).await;
    rig.discord.world().inject(Fault::new(Effect::LoseAnswer, |it| it.route == Route::Send));
    let body = json!({ "content": "Once", "nonce": "n1", "enforce_nonce": true });
    assert!(rig.post(body.clone()).await.is_err());
    let first = rig.post(body).await.unwrap();
    for text in ["one", "two", "three"] {
        rig.discord.world().say(rig.ann, rig.channel, text);
    }
    let after = Some(MessagePagination::After(first.0.into()));
    let page = rig.http.get_messages(ChannelId::new(rig.channel.0), after, Some(2)).await.unwrap();

    assert_eq!(page.iter().map(|it| &*it.content).collect::<Vec<_>>(), ["two", "one"]);
    assert_eq!(rig.discord.world().messages_in(rig.channel).count(), 4);
}

#[tokio::test]
async fn the_sixth_message_in_five_seconds_is_rate_limited() {
    let rig = Rig::new(Options { route_limits: true, ..Options::default() }).await;
    let sends =
        futures::future::join_all((0..6).map(|_| rig.post(json!({ "content": "Hello" })))).await;
    let refused: Vec<_> =
        sends.into_iter().filter(Result::is_err).map(|it| refusal(it).0).collect();
    assert_eq!((refused, rig.discord.world().rate_limited()), (vec![429], 1));
}

#[tokio::test]
async fn a_resume_replays_what_was_missed() {
    let rig = Rig::new(Options::default()).await;
    let mut socket = rig.identify().await;
    let session = next(&mut socket).await["d"]["session_id"].clone();
    let seen = next(&mut socket).await["s"].clone();
    rig.discord.world().cut_gateway();
    rig.discord.world().say(rig.ann, rig.channel, "missed");

    let mut socket =
        rig.gateway(6, json!({ "token": TOKEN, "session_id": session, "seq": seen })).await;
    assert_eq!(next(&mut socket).await["d"]["content"], "missed");
    assert_eq!(next(&mut socket).await["t"], "RESUMED");
    assert_eq!(rig.discord.world().resumes(), 1);
    rig.discord.world().options.message_content = false;
    assert_eq!(next(&mut rig.identify().await).await, 4014);
    assert_eq!(next(&mut rig.gateway(2, json!({ "token": "wrong" })).await).await, 4004);
}

#[tokio::test]
async fn events_are_repeated_lost_and_reordered_on_demand() {
    use Delivery::{Held, Lost, Prompt, Reversed, Twice};
    let rig = Rig::new(Options::default()).await;
    let mut socket = rig.identify().await;
    while next(&mut socket).await["t"] != "GUILD_CREATE" {}
    for (delivery, said) in
        [(Twice, "a"), (Lost, "b"), (Reversed, "cd"), (Held, "ef"), (Prompt, "g")]
    {
        let mut world = rig.discord.world();
        world.deliver_events(delivery);
        for letter in said.chars() {
            world.say(rig.ann, rig.channel, &letter.to_string());
        }
    }
    for letter in "aadcefg".chars() {
        assert_eq!(next(&mut socket).await["d"]["content"], letter.to_string());
    }

    rig.discord.world().request_reconnect();
    assert_eq!(next(&mut socket).await["op"], 7);
    rig.discord.world().close_gateway(4009);
    assert_eq!(next(&mut socket).await, 4009);
}

#[tokio::test]
async fn the_tap_times_events_and_requests_and_sees_injected_refusals() {
    let rig = Rig::new(Options { audit: false, ..Options::default() }).await;
    let mut socket = rig.identify().await;
    while next(&mut socket).await["t"] != "GUILD_CREATE" {}
    let mut tap = rig.discord.world().tap();
    let said = rig.discord.world().say(rig.ann, rig.channel, "Hello");
    next(&mut socket).await;
    rig.discord.world().inject(Fault::new(Effect::GlobalLimit(Duration::from_secs(1)), |_| true));
    assert_eq!(refusal(rig.post(json!({ "content": "Hello" })).await).0, 429);

    match (tap.try_recv().unwrap(), tap.try_recv().unwrap()) {
        (Wire::Event { name, subject, at }, Wire::Request { request, status, global }) => {
            assert_eq!((name, subject, status, global), ("MESSAGE_CREATE", said, 429, true));
            assert!(at < request.at);
        }
        other => panic!("{other:?}"),
    }
}

#[tokio::test]
async fn serenity_can_read_every_kind_of_event() {
    let rig = Rig::new(Options::default()).await;
    let mut world = rig.discord.world();
    let server = world.server_of(rig.channel).unwrap();
    let (thread, dm) = (world.add_thread(rig.channel, "side"), world.open_dm(rig.ann));
    for channel in [rig.channel, thread, dm] {
        let message = world.say(rig.ann, channel, "Hello");
        world.reword(message, "Goodbye");
        world.delete_message(message);
        world.command(rig.ann, channel, "/start", &[]).unwrap();
    }
    world.set_slowmode(rig.channel, 5);
    world.archive_thread(thread, false);
    world.delete_channel(thread);
    world.begin_outage(server);
    world.restore_server(server);
    world.delete_channel(rig.channel);
    world.remove_bot(server);
    drop(world);
    rig.assert_violations(&[]);
}

#[tokio::test]
async fn the_audit_tells_a_leak_from_a_reveal() {
    let rig = Rig::new(Options::default()).await;
    let dm = rig.http.create_private_channel(&json!({ "recipient_id": rig.ann })).await.unwrap();
    rig.send(Id(dm.id.get()), json!({ "content": "# Otter\nNature" })).await.unwrap();
    rig.discord.world().say(rig.ann, rig.channel, "beaver");
    rig.post(json!({ "content": "No, **Otter**" })).await.unwrap();
    let guess = rig.discord.world().say(rig.ann, rig.channel, "otter");
    rig.http.create_reaction(rig.channel.0.into(), guess.0.into(), &'✅'.into()).await.unwrap();
    rig.post(json!({ "content": "Ann got Otter" })).await.unwrap();

    let world = rig.discord.world();
    assert_eq!(leaks_in_public(&world), ["\"Otter\" was in play when all saw \"No, **Otter**\""]);
    assert_eq!(leaks_in_log(&world, "dealt Otter"), ["the log holds \"Otter\""]);
    assert!(!leaks_in_log(&world, TOKEN).is_empty());
}
