//! Commands and buttons.

use super::handler::Handler;
use super::machine::Posting;
use crate::games::{Context, Rules, SetupRules};
use crate::ids::GameId;
use crate::party::{Party, PartyAction, PartyEvent, Refusal, Setup};
use crate::protocol::{Message, Post, Reply, Request, TableCommand};
use crate::time::Moment;
use crate::view::{self, Narrator, service};

impl Handler<'_> {
    /// Replies exactly once.
    pub fn serve(&mut self, request: &Request, command: TableCommand, context: &mut Context<'_>) {
        if self.table.posting == Posting::Muted {
            self.table.posting = Posting::Open;
            self.posts.extend(self.table.notices.unconfirmed(self.table.channel));
        }
        let reply = self
            .carry_out(request, command, context)
            .unwrap_or_else(|refusal| self.privately(context, |it| it.refuse(&refusal)));
        self.posts.push(Post::Reply(request.id, reply));
    }

    fn carry_out(
        &mut self,
        request: &Request,
        command: TableCommand,
        context: &mut Context<'_>,
    ) -> Result<Reply, Refusal> {
        let (caller, language) = (&request.caller, self.table.language());
        if let Some(stamp) = request.stamp {
            let Some(party) = self.table.party().filter(|party| party.id() == stamp.game) else {
                return Ok(Reply::Private(service::old_game(language).into()));
            };
            if stamp.step.is_some() && stamp.step != party.game().map(Rules::step) {
                return Ok(self.privately(context, |it| it.stale()));
            }
        }
        let next_id = self.next_id(context.now);
        Ok(match command {
            TableCommand::Start(setup) => self.start(request, setup, context)?,
            TableCommand::Replace => {
                self.try_change(context, |party, context| party.replace(next_id, caller, context))?;
                self.privately(context, |it| it.started(&request.place))
            }
            TableCommand::Rematch => {
                self.try_change(context, |party, context| party.rematch(next_id, caller, context))?;
                Reply::Done(String::new())
            }
            TableCommand::Reopen => {
                self.try_change(context, |party, context| {
                    party.reopen(next_id, caller, context.now)
                })?;
                Reply::Done(String::new())
            }
            TableCommand::DoubleTap => Reply::Private(service::double_tap(language).into()),
            TableCommand::Options => self.privately(context, |it| it.options()),
            TableCommand::Ask(action) => {
                // Nobody is asked to confirm what would then be refused.
                if let Some(mut rehearsal) = self.table.party().cloned() {
                    rehearsal.act(caller, action.clone(), context)?;
                }
                self.privately(context, |it| it.confirmation(&action))
            }
            TableCommand::Do(action) => {
                self.try_change(context, |party, context| {
                    party.act(caller, action.clone(), context)
                })?;
                if matches!(action, PartyAction::Arrange(_)) {
                    self.leave_call_if_unfit(context);
                }
                self.reply(context, |it| it.acknowledge(&action))
            }
            TableCommand::ListenInCall => self.start_listening(request, context)?,
            TableCommand::StopListening => self.stop_listening(request, context)?,
            TableCommand::Board => self.privately(context, |it| it.board()),
            TableCommand::ShowEntry => self.reply(context, |it| it.secret_for(caller.player())),
            TableCommand::Rules(kind) => {
                let kind = kind.or(self.table.party().map(Party::kind)).unwrap_or_default();
                Reply::Private(service::rules(language, kind))
            }
        })
    }

    fn start(
        &mut self,
        request: &Request,
        setup: Setup,
        context: &mut Context<'_>,
    ) -> Result<Reply, Refusal> {
        let language = setup.language.unwrap_or(self.table.usual_language);
        let Some(server) = request.place.server else {
            return Ok(Reply::Private(service::not_in_dm(language).into()));
        };
        if let Some(deck) = setup.game.named_deck()
            && !context.server.decks.contains(&deck.name)
        {
            return Ok(Reply::Private(view::decks::unknown(language, &deck.name)));
        }
        let setup = self.table.complete(setup, request, context.server);

        if let Some((_, party)) = &mut self.table.party
            && !party.is_finished()
        {
            party.propose(setup);
            return Ok(self.privately(context, |it| it.occupied()));
        }
        // There may be no party here yet to tell of a refusal, or one in another language.
        if let Err(missing) = setup.game.check_deck(&[], context.server) {
            return Ok(Reply::Private(view::decks::missing_clues(language, &missing).into()));
        }
        let id = self.next_id(context.now);
        let (mut party, event) = Party::start(id, &request.caller, setup, context)?;
        if let Some(earlier) = self.table.party() {
            party.follow(earlier, context.now);
        }
        self.table.party = Some((server, party));
        self.tell(&[event], context);
        Ok(self.privately(context, |it| it.started(&request.place)))
    }

    /// A refusal leaves the party as it was. In a channel without one, nothing happens.
    fn try_change(
        &mut self,
        context: &mut Context<'_>,
        act: impl FnOnce(&mut Party, &mut Context<'_>) -> Result<Vec<PartyEvent>, Refusal>,
    ) -> Result<(), Refusal> {
        if let Some((_, party)) = &mut self.table.party {
            let events = act(party, context)?;
            self.tell(&events, context);
        }
        Ok(())
    }

    /// An ID that no earlier game in this channel has had.
    fn next_id(&self, now: Moment) -> GameId {
        let after_last = self.table.party().map_or(0, |party| party.id().0.saturating_add(1));
        GameId(after_last.max(now.0.unsigned_abs()))
    }

    fn reply(&self, context: &Context<'_>, tell: impl FnOnce(Narrator<'_>) -> Reply) -> Reply {
        let no_game = || Reply::Private(service::no_game(self.table.language()).into());
        self.narrator(context).map_or_else(no_game, tell)
    }

    fn privately(
        &self,
        context: &Context<'_>,
        tell: impl FnOnce(Narrator<'_>) -> Message,
    ) -> Reply {
        self.reply(context, |narrator| Reply::Private(tell(narrator)))
    }
}
