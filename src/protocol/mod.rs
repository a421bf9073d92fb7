//! What front ends and tables say to each other.

mod call;
mod command;
mod control;
mod input;
mod message;
mod post;
pub mod slash;

pub use call::{CallEnding, CallNews, CallOrder, CallStage, CallTrouble, CallerCall, Cue};
pub use command::{Command, DeckCommand, Delivery, Mistake, TableCommand, Upload};
pub use control::{Press, Stamp, decode, form_id, menu_id, restore_deck_id};
pub use input::{ChannelInfo, HeardUntil, Input, Permission, Receipt, Request};
pub use message::{Button, File, Menu, MenuOption, Message, Row, Secret, Tone};
pub use post::{Audience, Form, Mark, Notice, NoticeNo, Placement, Post, Reply, Status, Ticket};
