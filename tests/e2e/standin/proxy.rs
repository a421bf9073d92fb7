//! The proxy that forwards nothing: it accepts `CONNECT`, then speaks TLS and HTTP as Discord.

use std::convert::Infallible;
use std::future::{pending, ready};
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use http_body_util::BodyExt;
use hyper::body::{Bytes, Incoming};
use hyper::header::{AUTHORIZATION, CONTENT_TYPE};
use hyper::http::request::Parts;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;

use super::request::ApiError;
use super::rest::Reply;
use super::{Effect, File, Request, Shared, TOKEN};

const HOSTS: [&str; 2] = ["discord.com", "cdn.discordapp.com"];

pub struct Identity {
    pub authority_pem: String,
    pub acceptor: TlsAcceptor,
}

pub static IDENTITY: LazyLock<Identity> = LazyLock::new(|| identity().expect("a certificate"));

fn identity() -> Result<Identity> {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "Throwaway test authority");
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate()?)?;
    let key = KeyPair::generate()?;
    // The gateway is reached directly, by its address.
    let names: Vec<_> = HOSTS.into_iter().chain(["127.0.0.1"]).map(String::from).collect();
    let site = CertificateParams::new(names)?.signed_by(&key, &authority)?;
    let key = PrivatePkcs8KeyDer::from(key.serialize_der());
    #[allow(deprecated, reason = "ring is the provider that the bot already builds")]
    let config = ServerConfig::builder()
        .with_no_client_auth()
        .with_single_cert(vec![site.der().clone()], key.into())?;
    Ok(Identity { authority_pem: authority.pem(), acceptor: Arc::new(config).into() })
}

pub async fn serve(mut stream: TcpStream, world: Shared) -> Result<()> {
    // A client sends nothing after its CONNECT until it is answered, so buffering loses nothing.
    let mut head = BufReader::new(&mut stream).lines();
    let first = head.next_line().await?.context("no request")?;
    while !head.next_line().await?.context("half a request")?.is_empty() {}
    if !HOSTS.iter().any(|host| first.starts_with(&format!("CONNECT {host}:443 "))) {
        world.lock().violate(format!("a request for another host: {first}"));
        return Ok(stream.write_all(b"HTTP/1.1 403 Forbidden\r\n\r\n").await?);
    }
    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
    let tls = TokioIo::new(IDENTITY.acceptor.accept(stream).await?);
    let service = service_fn(|request| exchange(request, &world));
    Ok(http1::Builder::new().serve_connection(tls, service).await?)
}

/// An error closes the connection without an answer.
async fn exchange(http: hyper::Request<Incoming>, world: &Shared) -> Result<Reply> {
    let (head, body) = http.into_parts();
    let body = body.collect().await?.to_bytes();
    let request = match parse(&head, body).await {
        Ok(request) => Arc::new(request),
        Err(error) => {
            world.lock().violate(format!("{} {}: {error}", head.method, head.uri));
            return Ok(ApiError::NOT_FOUND.reply());
        }
    };
    let effect = world.lock().strike(&request);
    match effect {
        Some(Effect::Hang) => pending().await,
        Some(Effect::Delay(delay)) => tokio::time::sleep(delay).await,
        _ => {}
    }
    let reply = world.lock().serve(&request, effect);
    match effect {
        Some(Effect::LoseAnswer) => bail!("the answer is lost"),
        Some(Effect::WithholdAnswer) => pending().await,
        _ => Ok(reply),
    }
}

async fn parse(head: &Parts, body: Bytes) -> Result<Request> {
    let header = |name| head.headers.get(name).and_then(|value| value.to_str().ok());
    let request = Request::new(head.method.as_str(), &head.uri, Instant::now());
    let mut request = request.context("no such route")?;
    request.authorised =
        header(AUTHORIZATION).and_then(|it| it.strip_prefix("Bot ")) == Some(TOKEN);
    if let Some(boundary) = header(CONTENT_TYPE).and_then(|it| multer::parse_boundary(it).ok()) {
        let stream = futures::stream::once(ready(Ok::<_, Infallible>(body)));
        let mut form = multer::Multipart::new(stream, boundary);
        while let Some(field) = form.next_field().await? {
            let name = field.name().unwrap_or_default();
            if name == "payload_json" {
                request.body = serde_json::from_slice(&field.bytes().await?)?;
            } else {
                let index = name.trim_start_matches("files[").trim_end_matches(']').parse()?;
                let name = field.file_name().context("a nameless upload")?.to_owned();
                request.files.push((index, File::new(&name, field.bytes().await?)));
            }
        }
    } else if !body.is_empty() {
        request.body = serde_json::from_slice(&body)?;
    }
    Ok(request)
}
