//! An interaction, from its arrival to the request that the host is given.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{
    ActionRowComponent, Attachment, ComponentInteractionDataKind, Interaction, Permissions,
};
use serenity::http::{LightMethod, Request as HttpRequest, Route};

use super::exchanges::{Exchange, Origin};
use super::pacer::Priority;
use super::rest::retry;
use super::{Bot, commands};
use crate::ids::{ChannelId, RequestId, ServerId, UserId};
use crate::party::Caller;
use crate::protocol::{
    self, ChannelInfo, Command, Input, Permission, Request, Stamp, TableCommand, Upload, slash,
};
use crate::{clock, deck};

const MANAGER: Permissions = Permissions::ADMINISTRATOR.union(Permissions::MANAGE_GUILD);
const MODERATOR: Permissions = MANAGER
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::KICK_MEMBERS);

const ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// A warning about slowmode is not worth holding a lobby up for longer.
const SLOWMODE_TIMEOUT: Duration = Duration::from_secs(1);

/// serenity has a type for each kind of interaction, with the same fields in each.
macro_rules! whence {
    ($interaction:expr) => {{
        let (member, user) = ($interaction.member.as_ref(), &$interaction.user);
        let rights = member.and_then(|member| member.permissions).unwrap_or_default();
        let caller = Caller {
            id: UserId(user.id.get()),
            name: member
                .and_then(|member| member.nick.clone())
                .unwrap_or_else(|| user.display_name().to_owned()),
            is_moderator: rights.intersects(MODERATOR),
            is_manager: rights.intersects(MANAGER),
        };
        let is_thread = $interaction
            .channel
            .as_ref()
            .is_some_and(|channel| matches!(u8::from(channel.kind), 10..=12));
        let granted = $interaction.app_permissions.filter(|_| $interaction.guild_id.is_some());
        let place = ChannelInfo {
            server: $interaction.guild_id.map(|guild| ServerId(guild.get())),
            channel: ChannelId($interaction.channel_id.get()),
            missing: granted.map(|granted| missing(granted, is_thread)).unwrap_or_default(),
            slowmode: None,
        };
        (caller, place)
    }};
}

impl Bot {
    pub(super) fn take_interaction(self: &Arc<Self>, interaction: Interaction) {
        let id = RequestId(interaction.id().get());
        let at = self.hearing.stamp(id.0);
        let (origin, (caller, mut place)) = match &interaction {
            Interaction::Command(slash) => (Origin::Typed, whence!(slash)),
            Interaction::Modal(form) => (Origin::Typed, whence!(form)),
            Interaction::Component(control) => (Origin::Control, whence!(control)),
            Interaction::Autocomplete(typing) => (Origin::Typing, whence!(typing)),
            _ => return,
        };
        // Discord has told them that it failed, and they may have typed it again. A control names
        // its step, so it cannot act twice.
        let has_failed = origin != Origin::Control && clock::now().since(at) > ANSWER_WITHIN;
        if has_failed || !self.hearing.is_news(id.0, "") {
            return;
        }
        let answer = self.exchanges.expect(id);
        let exchange = Exchange::new(id, interaction.token(), origin, &place);
        let bot = self.clone();
        tokio::spawn(async move {
            let ask = async {
                let (command, stamp) = bot.read(&interaction).await;
                if matches!(command, Command::Table(TableCommand::Start(_))) {
                    place.slowmode = bot.slowmode(place.channel).await;
                }
                if matches!(command, Command::Table(_) | Command::Cards(_))
                    && place.server.is_some()
                {
                    bot.exchanges.keep_line(caller.id, place.channel, &exchange);
                    bot.outbox.note_permissions(place.channel, &place.missing);
                }
                bot.host.send(Input::Request(Box::new(Request {
                    id,
                    caller,
                    place,
                    command,
                    stamp,
                    at,
                })));
            };
            tokio::join!(ask, bot.respond(&exchange, answer));
        });
    }

    async fn read(&self, interaction: &Interaction) -> (Command, Option<Stamp>) {
        match interaction {
            Interaction::Command(slash) => {
                let mut invocation = commands::invocation(&slash.data);
                if let Some(attachment) = invocation.attachment {
                    invocation.args.file = Some(self.download(attachment).await);
                }
                (slash::parse(&invocation.name, invocation.args), None)
            }
            Interaction::Autocomplete(typing) => (commands::suggestion(&typing.data), None),
            Interaction::Component(control) => {
                let picked = match &control.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => values.first(),
                    _ => None,
                };
                protocol::decode(&control.data.custom_id, picked.map(String::as_str))
            }
            Interaction::Modal(form) => {
                let typed =
                    form.data.components.iter().flat_map(|row| &row.components).find_map(|part| {
                        match part {
                            ActionRowComponent::InputText(input) => input.value.as_deref(),
                            _ => None,
                        }
                    });
                protocol::decode(&form.data.custom_id, typed)
            }
            _ => protocol::decode("", None),
        }
    }

    async fn download(&self, attachment: &Attachment) -> Upload {
        if attachment.size as usize > deck::MAX_BYTES {
            return Upload::TooBig;
        }
        match retry(3, || self.rest.download(&attachment.url, deck::MAX_BYTES)).await {
            Ok(Some(bytes)) => Upload::Bytes(bytes),
            Ok(None) => Upload::TooBig,
            Err(_) => Upload::Unavailable,
        }
    }

    /// serenity drops this from the channel that comes with an interaction, so it has to be fetched.
    async fn slowmode(&self, channel: ChannelId) -> Option<Duration> {
        #[derive(Deserialize)]
        struct Channel {
            rate_limit_per_user: Option<u64>,
        }
        let request =
            HttpRequest::new(Route::Channel { channel_id: channel.0.into() }, LightMethod::Get);
        let fetching = self.rest.fetch::<Channel>(Priority::Decoration, request);
        let seconds = tokio::time::timeout(SLOWMODE_TIMEOUT, fetching)
            .await
            .ok()?
            .ok()?
            .rate_limit_per_user?;
        (seconds > 0).then(|| Duration::from_secs(seconds))
    }
}

fn missing(granted: Permissions, is_thread: bool) -> Vec<Permission> {
    let send = if is_thread {
        (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendInThreads)
    } else {
        (Permissions::SEND_MESSAGES, Permission::SendMessages)
    };
    let needs = [
        (Permissions::VIEW_CHANNEL, Permission::ViewChannel),
        send,
        (Permissions::ADD_REACTIONS, Permission::AddReactions),
        (Permissions::READ_MESSAGE_HISTORY, Permission::ReadHistory),
        (Permissions::ATTACH_FILES, Permission::AttachFiles),
    ];
    needs
        .into_iter()
        .filter(|&(bit, _)| !granted.intersects(bit | Permissions::ADMINISTRATOR))
        .map(|(_, need)| need)
        .collect()
}
