//! The permissions that a game needs in each kind of channel.

use serenity::all::{ChannelType, Permissions};

use crate::protocol::Permission;

/// Nothing is missing where `granted` is unknown, as in a DM.
pub fn missing(granted: Option<Permissions>, kind: ChannelType) -> Vec<Permission> {
    use ChannelType::{NewsThread, PrivateThread, PublicThread, Stage, Voice};

    let Some(granted) = granted.filter(|granted| !granted.administrator()) else { return vec![] };
    let is_thread = matches!(kind, NewsThread | PublicThread | PrivateThread);
    let needs = [
        (kind != PrivateThread, Permissions::VIEW_CHANNEL, Permission::ViewChannel),
        (kind == PrivateThread, Permissions::VIEW_CHANNEL, Permission::ViewPrivateThread),
        (!is_thread, Permissions::SEND_MESSAGES, Permission::SendMessages),
        (is_thread, Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendInThreads),
        (true, Permissions::ADD_REACTIONS, Permission::AddReactions),
        (true, Permissions::READ_MESSAGE_HISTORY, Permission::ReadHistory),
        (true, Permissions::ATTACH_FILES, Permission::AttachFiles),
        (matches!(kind, Voice | Stage), Permissions::CONNECT, Permission::Connect),
    ];
    let lacking = needs.into_iter().filter(|&(applies, bit, _)| applies && !granted.contains(bit));
    lacking.map(|(_, _, permission)| permission).collect()
}
