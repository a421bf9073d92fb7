//! A voice channel's server: its WebSocket, real UDP, transport encryption and DAVE.
//!
//! The people in it are played from here, each with an end-to-end session of their own, so the bot
//! hears only what it can decrypt and is heard only if they can decrypt it.

mod dave;
mod room;
mod rtp;
mod socket;
mod speech;

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::net::UdpSocket;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::interval_at;

pub use room::Line;
pub use speech::Speech;

use super::{Discord, Id, accept, listen};
use room::Room;

const PACKET: Duration = Duration::from_millis(20);
/// A client sends five of these when its user stops talking, and then nothing.
const SILENCE: [u8; 3] = [0xF8, 0xFF, 0xFE];

#[derive(Clone)]
pub struct VoiceChannel {
    pub id: Id,
    server: Id,
    discord: Discord,
    room: watch::Sender<Room>,
    udp: Arc<UdpSocket>,
    _listeners: Arc<JoinSet<()>>,
}

impl VoiceChannel {
    pub async fn open(discord: &Discord, server: Id, name: &str) -> Self {
        let (listener, address) = listen().await;
        let udp = Arc::new(UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap());
        let id = discord.world().add_voice_channel(server, name);
        discord.world().serve_call(id, address.to_string());
        let bot = discord.world().bot;
        let room = watch::Sender::new(Room::new(id, bot, udp.local_addr().unwrap()));

        let mut listeners = JoinSet::new();
        listeners.spawn(receive(udp.clone(), room.clone()));
        let served = room.clone();
        let serve = move |stream, world| socket::serve(stream, world, id, served.clone());
        listeners.spawn(accept(listener, discord.world.clone(), serve));
        Self { id, server, discord: discord.clone(), room, udp, _listeners: Arc::new(listeners) }
    }

    /// Changes the call's keys, as every coming and going does.
    pub fn join(&self, user: Id) {
        self.discord.world().set_call(self.server, user, Some(self.id));
        self.room.send_modify(|room| room.add_person(user));
    }

    pub fn leave(&self, user: Id) {
        self.discord.world().set_call(self.server, user, None);
        self.room.send_modify(|room| room.remove_person(user));
    }

    pub fn set_line(&self, line: Line) {
        self.room.send_modify(|room| room.line = line);
    }

    /// Closes the bot's WebSocket with one of the voice gateway's codes.
    pub fn hang_up(&self, code: u16) {
        self.discord.world().note(format!("the voice gateway closes with {code}"));
        self.room.send_modify(|room| room.hang_up(code));
    }

    /// Waits, without limit, until the bot is connected and has the latest keys.
    pub async fn until_bot_has_keys(&self) {
        self.room.subscribe().wait_for(Room::bot_has_keys).await.unwrap();
    }

    /// Waits, without limit, for the bot to play this note. What it has played is then forgotten.
    pub async fn until_bot_plays(&self, hertz: f32) {
        let mut room = self.room.subscribe();
        room.wait_for(|room| speech::has_note(&room.bot_sound, hertz)).await.unwrap();
        self.room.send_modify(|room| room.bot_sound.clear());
    }

    /// Takes as long as the speech does, and gives the moment at which it ended.
    pub async fn say(&self, user: Id, speech: &Speech) -> Instant {
        let mut ticks = interval_at(tokio::time::Instant::now() + PACKET, PACKET);
        let mut ended = Instant::now();
        for opus in speech.packets.iter().map(Vec::as_slice).chain([&SILENCE[..]; 5]) {
            let due = ticks.tick().await;
            if opus != SILENCE {
                ended = due.into_std();
            }
            let mut datagrams = vec![];
            self.room.send_if_modified(|room| {
                datagrams = room.transmit(user, opus);
                false
            });
            for (datagram, to) in datagrams {
                self.udp.send_to(&datagram, to).await.ok();
            }
        }
        ended
    }
}

async fn receive(udp: Arc<UdpSocket>, room: watch::Sender<Room>) {
    let mut buffer = [0; 1500];
    loop {
        let Ok((size, from)) = udp.recv_from(&mut buffer).await else { continue };
        match rtp::discovery_answer(&buffer[..size], from) {
            Some(answer) => drop(udp.send_to(&answer, from).await),
            None => room.send_modify(|room| room.hear_bot(&buffer[..size])),
        }
    }
}
