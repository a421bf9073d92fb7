//! Everything that can happen to a table.

use crate::computer::ComputerReport;
use crate::ids::UserId;
use crate::party::Halt;
use crate::protocol::{Receipt, Request, TableCommand};
use crate::said::Said;
use crate::time::Moment;

#[derive(Clone, Debug)]
pub enum TableInput {
    /// A command or a button, which is owed exactly one reply.
    Request(Box<Request>, TableCommand),
    Said(Said),
    Receipt(Receipt),
    Computer(ComputerReport),
    /// The table's deadline may have come.
    Tick,
    /// The front end may have missed what happened after `since`.
    Gap {
        since: Moment,
    },
    /// Nobody could play from `since`, and nothing can be recovered.
    Halt {
        cause: Halt,
        since: Moment,
    },
    /// The game was cut off while awake, and was last saved at `since`.
    Restart {
        since: Moment,
    },
    /// The bot is about to stop.
    Shutdown,
    /// The server has gained, changed or lost a deck.
    DecksChanged,
    /// Somebody has agreed to be heard in calls, or no longer does.
    ConsentChanged(UserId),
    Forget(UserId),
    /// The channel is gone, and its game with it.
    Close,
}
