//! Works out what one input does, on a copy of the table.

use super::TableInput;
use super::machine::{ChatCoverage, FrontEndFacts, Posting, Table};
use crate::games::{Context, Overheard, Rules};
use crate::ids::users;
use crate::party::{Halt, Party, PartyEvent, Pause, Stage};
use crate::protocol::{Message, Placement, Post, Receipt};
use crate::said::{Said, Way};
use crate::time::Moment;
use crate::view::{CallFacts, Narrator, Script, service};

/// In a flood, later clues are dropped rather than kept for an unconfirmed secret.
const MOST_UNJUDGED: usize = 32;

pub(super) struct Handler<'a> {
    pub table: Table,
    pub front_end: FrontEndFacts<'a>,
    pub posts: Vec<Post>,
    pub overheard: Vec<Overheard>,
}

impl Handler<'_> {
    pub fn handle(&mut self, input: &TableInput, context: &mut Context<'_>) {
        match *input {
            TableInput::Request(ref request, ref command) => {
                self.serve(request, command.clone(), &mut context.stamped_at(request.at))
            }
            TableInput::Said(ref said) => self.hear(said, context),
            TableInput::Receipt(ref receipt) => self.take_receipt(receipt, context),
            TableInput::Computer(ref report) => self.take_report(report, context),
            TableInput::Tick => self.tick(context),
            TableInput::Gap { since } if self.listening_since().is_some() => {
                self.catch_up(since, context.now)
            }
            TableInput::Gap { since } => self.halt(Halt::LostContact, since, &[], context),
            TableInput::Halt { cause, since } => self.halt(cause, since, &[], context),
            TableInput::Restart { since } => {
                self.change(context, |party, context| party.restart(since, context))
            }
            TableInput::Shutdown => self.shut_down(context),
            TableInput::DecksChanged => self.change(context, |party, _| {
                Vec::from_iter((*party.stage() == Stage::Lobby).then_some(PartyEvent::LobbyChanged))
            }),
            TableInput::ConsentChanged(person) => self.note_consent(person, context),
            TableInput::Forget(person) => {
                // Any notice may name them. The front end has them all, so only a crash loses one.
                self.table.notices.clear();
                self.table.unjudged.retain(|said| said.author.user() != Some(person));
                self.change(context, |party, context| party.forget(person, context));
            }
            TableInput::Close => {
                let call = std::mem::take(&mut self.table.call);
                self.table = Table { call, ..Table::empty(self.table.channel) };
            }
        }
    }

    fn tick(&mut self, context: &mut Context<'_>) {
        let (failing_since, pending) = self.table.saving.recover();
        for input in &pending {
            self.handle(input, context);
        }
        // Time in which nothing could count is given back.
        if let Some(since) = failing_since {
            self.halt(Halt::Unsaved, since, &[], context);
        }
        // Nobody loses anything by a silence that may be the connection's.
        let ChatCoverage::CaughtUp { until } = self.table.chat_coverage else { return };
        let heard_until = until.max(self.front_end.heard_until);
        let needed = self.table.party().and_then(Party::must_hear_until);
        if needed.is_some_and(|needed| heard_until < needed && needed <= context.now) {
            self.catch_up(heard_until, context.now);
        } else {
            self.change(context, Party::wake);
        }
    }

    pub fn hear(&mut self, said: &Said, context: &mut Context<'_>) {
        let is_spoken = matches!(said.way, Way::Spoken { .. });
        if is_spoken && !said.author.user().is_some_and(self.front_end.may_hear) {
            return;
        }
        let secret = self.table.party().and_then(Party::secret);
        let must_wait = secret.is_some_and(|secret| {
            (is_spoken || secret.holders.contains(&said.player()))
                && secret.unconfirmed_since.is_some_and(|since| said.at >= since)
        });
        if !must_wait {
            let context = &mut context.stamped_at(said.at);
            self.change(context, |party, context| party.hear(said, context));
            self.overheard.extend(self.table.party().and_then(|party| party.overhear(said)));
        } else if self.table.unjudged.len() < MOST_UNJUDGED {
            self.table.unjudged.push(said.clone());
        }
    }

    fn take_receipt(&mut self, receipt: &Receipt, context: &mut Context<'_>) {
        match *receipt {
            Receipt::Announced { no, live } => self.table.notices.ack(no, live),
            Receipt::Muted => self.mute(context),
            Receipt::Shown { ticket, at } => {
                if self.table.party().is_some_and(|party| party.id() == ticket.game) {
                    self.change(context, |party, _| party.secret_shown(ticket.secret, at));
                    for said in std::mem::take(&mut self.table.unjudged) {
                        self.hear(&said, context);
                    }
                }
            }
            Receipt::Unreachable { ticket, player } => {
                let narrator = self.narrator(context);
                if let Some(call) = narrator.and_then(|it| it.unreachable(ticket, player)) {
                    // It is not kept, since a restart would make it untrue.
                    let notice = self.table.notices.number(Placement::Plain, call, context.now);
                    self.posts.push(Post::Announce(self.table.channel, notice));
                }
            }
            Receipt::Call(news) => self.take_call_news(news, context),
            Receipt::CaughtUp => self.end_catch_up(),
            Receipt::Missed { since, ref chat } => {
                self.end_catch_up();
                self.halt(Halt::LostContact, since, chat, context);
            }
        }
    }

    /// Asks what was said after `since`, as far back as it could still count.
    fn catch_up(&mut self, since: Moment, now: Moment) {
        if let ChatCoverage::CaughtUp { .. } = self.table.chat_coverage {
            self.table.chat_coverage = ChatCoverage::CatchingUp { asked_at: now };
            let since = since.max(self.listening_since().unwrap_or(since));
            self.posts.push(Post::CatchUp { channel: self.table.channel, since });
        }
    }

    fn end_catch_up(&mut self) {
        if let ChatCoverage::CatchingUp { asked_at } = self.table.chat_coverage {
            self.table.chat_coverage = ChatCoverage::CaughtUp { until: asked_at };
        }
    }

    fn halt(&mut self, cause: Halt, since: Moment, missed: &[Said], context: &mut Context<'_>) {
        self.change(context, |party, context| party.halt(cause, since, missed.to_vec(), context));
    }

    fn mute(&mut self, context: &mut Context<'_>) {
        self.table.posting = Posting::Muted;
        let party = self.table.party();
        let Some(party) = party.filter(|it| it.pause().is_none() && !it.is_finished()) else {
            return;
        };
        let players = users(&party.players());
        // The bot may have been unable to read as well, for as long as it has been listening.
        let context = &mut context.stamped_at(self.listening_since().unwrap_or(context.now));
        self.change(context, |party, context| party.suspend(Pause::Muted, context));
        let advice: Message = service::muted(self.table.language(), self.table.channel);
        self.posts.extend(players.into_iter().map(|player| Post::Direct(player, advice.clone())));
    }

    fn shut_down(&mut self, context: &mut Context<'_>) {
        self.table.posting = Posting::ShuttingDown;
        if self.listening_since().is_some() {
            self.halt(Halt::Restart, context.now, &[], context);
            let goodbye = service::going_offline(self.table.language());
            self.posts.push(Post::Remark(self.table.channel, goodbye.into()));
        }
    }

    fn listening_since(&self) -> Option<Moment> {
        self.table.party()?.game()?.listening_since()
    }

    /// Changes the party, if there is one, and tells what came of it.
    pub fn change(
        &mut self,
        context: &mut Context<'_>,
        act: impl FnOnce(&mut Party, &mut Context<'_>) -> Vec<PartyEvent>,
    ) {
        if let Some((_, party)) = &mut self.table.party {
            let events = act(party, context);
            self.tell(&events, context);
        }
    }

    pub fn tell(&mut self, events: &[PartyEvent], context: &Context<'_>) {
        let Some(narrator) = self.narrator(context).filter(|_| !events.is_empty()) else { return };
        let Script { notices, mut posts, .. } = narrator.narrate(events);
        for (placement, message) in notices {
            let notice = self.table.notices.add(placement, message, context.now);
            posts.push(Post::Announce(self.table.channel, notice));
        }
        if self.table.posting != Posting::Open {
            // A call by DM repeats a notice, so it does not go while the notice cannot.
            posts.retain(|post| !matches!(post, Post::Announce(..) | Post::Direct(..)));
        }
        self.posts.extend(posts);
        self.play_sounds(events, context);
    }

    pub fn narrator<'a>(&'a self, context: &'a Context<'_>) -> Option<Narrator<'a>> {
        Some(Narrator {
            language: self.table.language(),
            channel: self.table.channel,
            party: self.table.party()?,
            now: context.now,
            server: context.server,
            delivery: self.front_end.delivery,
            call: CallFacts {
                is_possible: self.front_end.joins_calls,
                stage: self.table.call.stage,
                may_hear: self.front_end.may_hear,
            },
        })
    }
}
