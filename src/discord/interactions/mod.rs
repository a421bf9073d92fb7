//! An interaction, from its arrival to the request that the host is given.

mod permissions;
mod responder;
mod webhook;

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::ChannelType;
use serenity::http::{LightMethod, Request as HttpRequest, Route};
use tokio::time::timeout;

pub use responder::Responder;

use super::commands;
use super::incoming::{Attachment, Interaction, InteractionData};
use super::outbox::Outbox;
use super::rest::{Priority, Rest, retry};
use super::voice::Calls;
use crate::host::Host;
use crate::protocol::{
    self, CallerCall, ChannelInfo, Command, Input, Permission, Request, Stamp, TableCommand,
    Upload, slash,
};
use crate::time::Moment;
use crate::{clock, deck};

/// After this, Discord tells the user that their interaction failed.
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// A warning about the channel is not worth holding a lobby up for longer.
const INSPECTION_TIMEOUT: Duration = Duration::from_secs(1);
const MISSING_ACCESS: isize = 50001;

pub struct Interactions {
    pub rest: Arc<Rest>,
    pub responder: Arc<Responder>,
    pub outbox: Arc<Outbox>,
    pub calls: Arc<Calls>,
    pub host: Arc<Host>,
}

impl Interactions {
    /// Passes an interaction that was made `at` to the host, and sees that it is answered.
    pub fn handle(self: &Arc<Self>, interaction: Interaction, at: Moment) {
        // Somebody who was told that their interaction failed may have tried again, or walked away.
        let counts_when_late = || {
            matches!(&interaction.data, InteractionData::Component(it)
                if protocol::decode(&it.custom_id, it.value()).0.counts_when_late())
        };
        if clock::now().since(at) <= ANSWER_WITHIN || counts_when_late() {
            tokio::spawn(self.clone().serve(interaction, at));
        }
    }

    async fn serve(self: Arc<Self>, interaction: Interaction, at: Moment) {
        let mut place = ChannelInfo {
            server: interaction.server,
            channel: interaction.channel,
            missing: permissions::missing(interaction.granted, interaction.channel_kind),
            slowmode: None,
            call: interaction.server.map_or(CallerCall::None, |server| {
                self.calls.call_of(interaction.caller.id, server, interaction.channel)
            }),
        };
        let (exchange, reply) = self.responder.open(&interaction, &place, at);
        let Interaction { id, caller, data, channel_kind, locale, .. } = interaction;
        let ask = async {
            let (command, stamp) = self.read(&data).await;
            if matches!(command, Command::Table(TableCommand::Start(_))) {
                self.inspect(&mut place, channel_kind).await;
            }
            if matches!(command, Command::Table(_) | Command::Cards(_)) && place.server.is_some() {
                self.responder.keep_for_follow_ups(caller.id, place.channel, &exchange);
                self.outbox.note_permissions(place.channel, &place.missing);
            }
            let is_tap = matches!(&data, InteractionData::Component(it) if it.value().is_none());
            let request = Request { id, caller, place, command, stamp, locale, is_tap, at };
            self.host.send(Input::Request(Box::new(request)));
        };
        tokio::join!(ask, self.responder.respond(&exchange, reply));
    }

    async fn read(&self, data: &InteractionData) -> (Command, Option<Stamp>) {
        match data {
            InteractionData::Command(data) => {
                let mut invocation = commands::invocation(data);
                if let Some(attachment) = invocation.attachment {
                    invocation.args.file = Some(self.download(attachment).await);
                }
                (slash::parse(&invocation.name, invocation.args), None)
            }
            InteractionData::Autocomplete(data) => (commands::suggestion(data), None),
            InteractionData::Component(data) | InteractionData::Form(data) => {
                protocol::decode(&data.custom_id, data.value())
            }
        }
    }

    async fn download(&self, attachment: &Attachment) -> Upload {
        if attachment.size > deck::MAX_BYTES {
            return Upload::TooBig;
        }
        match retry(3, || self.rest.download(&attachment.url, deck::MAX_BYTES)).await {
            Ok(Some(bytes)) => Upload::Bytes(bytes),
            Ok(None) => Upload::TooBig,
            Err(_) => Upload::Unavailable,
        }
    }

    /// Adds what an interaction is not sure to tell of its channel.
    async fn inspect(&self, place: &mut ChannelInfo, kind: ChannelType) {
        #[derive(Deserialize)]
        struct Channel {
            rate_limit_per_user: Option<u64>,
        }
        let route = Route::Channel { channel_id: place.channel.0.into() };
        let fetching =
            self.rest.fetch(Priority::Optional, HttpRequest::new(route, LightMethod::Get));
        match timeout(INSPECTION_TIMEOUT, fetching).await {
            Ok(Ok(Channel { rate_limit_per_user })) => {
                place.slowmode = rate_limit_per_user.filter(|&it| it > 0).map(Duration::from_secs);
            }
            Ok(Err(failure))
                if kind == ChannelType::PrivateThread && failure.has_code(&[MISSING_ACCESS]) =>
            {
                place.missing.push(Permission::ViewPrivateThread);
            }
            _ => {}
        }
    }
}
