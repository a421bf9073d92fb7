//! The datagrams of a call: IP discovery, and RTP under `aead_aes256_gcm_rtpsize`.

use std::net::SocketAddr;

use aes_gcm::aead::{Aead, Payload};
use aes_gcm::{Aes256Gcm, KeyInit};

pub const MODE: &str = "aead_aes256_gcm_rtpsize";

const HEADER: usize = 12;
const OPUS: u8 = 0x78;
/// 20 ms at 48 kHz, whatever the rate at which it was encoded.
const TICKS_A_PACKET: u32 = 960;
const DISCOVERY: usize = 74;

pub type Key = [u8; 32];

/// Tells a client the address from which it is seen, if that is what it asks.
pub fn discovery_answer(request: &[u8], from: SocketAddr) -> Option<Vec<u8>> {
    (request.len() == DISCOVERY && request[..2] == [0, 1]).then(|| {
        let mut answer = [&[0, 2], &request[2..8], from.ip().to_string().as_bytes()].concat();
        answer.resize(DISCOVERY - 2, 0);
        answer.extend(from.port().to_be_bytes());
        answer
    })
}

/// A source's `count`th packet. Like Discord's, it has a header extension whose body is encrypted.
pub fn seal(key: &Key, source: u32, count: u32, frame: &[u8]) -> Vec<u8> {
    let header = [
        &[0x90, OPUS][..],
        &(count as u16).to_be_bytes(),
        &count.wrapping_mul(TICKS_A_PACKET).to_be_bytes(),
        &source.to_be_bytes(),
        &[0xBE, 0xDE, 0, 1],
    ]
    .concat();
    let (body, counter) = ([&[0x10, 0x9E, 0, 0], frame].concat(), count.to_be_bytes());
    let payload = Payload { msg: &body, aad: &header };
    let sealed = Aes256Gcm::new(key.into()).encrypt(&nonce(counter).into(), payload).unwrap();
    [&header[..], &sealed, &counter].concat()
}

/// The frame in one of the bot's packets. A keep-alive has none.
pub fn open(key: &Key, packet: &[u8]) -> Option<Vec<u8>> {
    let (header, rest) = packet.split_at_checked(HEADER)?;
    let (sealed, counter) = rest.split_last_chunk()?;
    let payload = Payload { msg: sealed, aad: header };
    Aes256Gcm::new(key.into()).decrypt(&nonce(*counter).into(), payload).ok()
}

fn nonce(counter: [u8; 4]) -> [u8; 12] {
    let mut nonce = [0; 12];
    nonce[..4].copy_from_slice(&counter);
    nonce
}
