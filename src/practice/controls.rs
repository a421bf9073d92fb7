//! Which of the buttons and menus in a chat log are still worth pressing.

use std::collections::{BTreeMap, HashSet};

use super::chat_log::Posted;
use crate::ids::MessageId;
use crate::protocol::{Row, Stamp, Status};

/// The IDs of each message's live controls. Of a control that a pane repeats, only the newest is live.
pub fn live<'a>(
    newest_first: impl Iterator<Item = &'a Posted>,
    status: &Status,
) -> BTreeMap<MessageId, Vec<&'a str>> {
    let offered: HashSet<_> = status.controls.iter().flat_map(Row::ids).collect();
    let game = status.stamp.map(|stamp| stamp.game);
    let (mut spots, mut copies, mut live) = (HashSet::new(), HashSet::new(), BTreeMap::new());
    for posted in newest_first.filter(|posted| !posted.message.rows.is_empty()) {
        let pane = posted.spot.pane();
        // A private menu stays in use while the channel moves on.
        let is_newest = spots.insert(posted.spot);
        let works = |id: &str| match (posted.ticket, Stamp::of_control(id)) {
            (Some(ticket), _) => status.secret == Some(ticket),
            (None, None) => true,
            (None, Some(stamp)) if stamp.step.is_some() && status.stamp != Some(stamp) => false,
            (None, Some(stamp)) => offered.contains(id) || is_newest && game == Some(stamp.game),
        };
        let ids = posted.message.rows.iter().flat_map(Row::ids);
        let ids: Vec<_> = ids.filter(|&id| works(id) && copies.insert((pane, id))).collect();
        if !ids.is_empty() {
            live.insert(posted.id, ids);
        }
    }
    live
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{SecretNo, Step};
    use crate::ids::{ChannelId, GameId, UserId};
    use crate::practice::chat_log::{ChatLog, Spot};
    use crate::protocol::{Button, Message, Ticket, Tone};
    use crate::time::Moment;

    fn with_buttons(ids: &[&str]) -> Message {
        let button = |&id: &&str| Button { id: id.into(), label: id.into(), tone: Tone::Plain };
        Message { rows: vec![Row::Buttons(ids.iter().map(button).collect())], ..Message::default() }
    }

    #[test]
    fn only_what_still_works_is_live_and_only_once() {
        let (ana, game) = (UserId(1), GameId(9));
        let ticket = |number| Ticket { game, secret: SecretNo(number) };
        let mut chat_log = ChatLog::new(Moment(0));
        for ids in [
            &["1.8.:rematch", ":rules"][..],
            &["1.9.:join"],
            &["1.9.1:go", "1.9.:fix"],
            &["1.9.2:go"],
            &["1.9.2:foul", "1.9.:show"],
            &["1.9.2:foul", "1.9.:skip"],
        ] {
            chat_log.add(Spot::Channel, None, with_buttons(ids));
        }
        chat_log.add_card(Spot::Dm(ana), ticket(1), with_buttons(&["1.9.:pass-1"]));
        chat_log.add_card(Spot::Dm(ana), ticket(2), with_buttons(&["1.9.:pass-2"]));
        let status = Status {
            controls: with_buttons(&["1.9.:join", "1.9.:show"]).rows,
            stamp: Some(Stamp { channel: ChannelId(1), game, step: Some(Step(2)) }),
            secret: Some(ticket(2)),
            ..Status::default()
        };
        let live = live(chat_log.seen_from(ana).rev(), &status);
        assert_eq!(
            live.into_values().flatten().collect::<Vec<_>>(),
            [":rules", "1.9.:join", "1.9.:show", "1.9.2:foul", "1.9.:skip", "1.9.:pass-2"]
        );
    }
}
