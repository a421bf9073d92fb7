//! Commands and buttons.

use super::change::{Cause, Failure};
use super::task::Table;
use crate::clock;
use crate::config::Mode;
use crate::deck::SeenChanges;
use crate::games::Rules;
use crate::ids::GameId;
use crate::language::Language;
use crate::party::{Party, PartyAction, PartyEvent, Pause, Setup, Stage};
use crate::protocol::{Message, Post, Reply, Request, TableCommand};
use crate::view::{self, Narrator, service};

type Served = Result<Reply, Failure>;

impl Table {
    /// Answers exactly once.
    pub async fn serve(&mut self, request: &Request, command: TableCommand) {
        if std::mem::take(&mut self.is_muted) {
            self.post_notices();
        }
        let answer = match self.dispatch(request, command).await {
            Ok(answer) => answer,
            Err(Failure::Refused(refusal)) => self.privately(|narrator| narrator.refuse(&refusal)),
            Err(Failure::Unsaved) => {
                Reply::Private(service::cannot_save(Language::default()).into())
            }
        };
        self.services.post(Post::Reply(request.id, answer));
    }

    async fn dispatch(&mut self, request: &Request, command: TableCommand) -> Served {
        if let Some(stamp) = request.stamp {
            let Some(party) = self.party().filter(|party| party.id() == stamp.game) else {
                return Ok(Reply::Private(service::old_game(Language::default()).into()));
            };
            if stamp.step.is_some() && stamp.step != party.game().map(Rules::step) {
                return Ok(self.privately(|narrator| narrator.stale()));
            }
        }
        match command {
            TableCommand::Start(setup) => self.start(request, setup).await,
            TableCommand::Replace => self.replace(request).await,
            TableCommand::Rematch => self.rematch(request).await,
            TableCommand::Do(action) => self.act(request, action).await,
            TableCommand::Board => Ok(self.privately(|narrator| narrator.board())),
            TableCommand::ShowEntry => {
                Ok(self.answer(|narrator| narrator.entry_for(request.caller.id)))
            }
            TableCommand::Rules(game) => {
                let game = game.or(self.party().map(|party| party.lobby().setup().game));
                Ok(Reply::Private(service::rules(Language::default(), game.unwrap_or_default())))
            }
        }
    }

    async fn act(&mut self, request: &Request, action: PartyAction) -> Served {
        let mut cause = Cause::at(request.at);
        if self.party().is_some_and(|party| *party.stage() == Stage::Lobby) {
            cause.best = self.best_run().await?;
        }
        self.change(cause, |party, surroundings| {
            Ok(party.act(&request.caller, action.clone(), surroundings)?)
        })
        .await?;
        Ok(self.answer(|narrator| narrator.acknowledge(&action)))
    }

    async fn start(&mut self, request: &Request, mut setup: Setup) -> Served {
        let Some(server) = request.place.server else {
            return Ok(Reply::Private(service::not_in_dm(Language::default()).into()));
        };
        let services = &self.services;
        if let Some(deck) = &setup.preferences.deck
            && !services.library.offers(&services.store, server, &deck.name).await?
        {
            return Ok(Reply::Private(view::decks::unknown(Language::default(), &deck.name)));
        }
        setup.preferences = setup.preferences.over(services.store.settings(server).await?);

        let Some(party) = self.party().filter(|party| !party.is_finished()) else {
            let party = Party::open(self.next_id(), &request.caller, setup, clock::now())?;
            self.adopt(server, party, &[PartyEvent::Opened], &SeenChanges::default(), None).await?;
            return Ok(Reply::Private(service::opened(Language::default(), &request.place).into()));
        };
        if party.pause() == Some(Pause::Asleep) {
            self.change(Cause::now(), |party, _| {
                party.proposal = Some(setup);
                Ok(vec![])
            })
            .await?;
        }
        Ok(self.privately(|narrator| narrator.occupied()))
    }

    async fn replace(&mut self, request: &Request) -> Served {
        let id = self.next_id();
        self.change(Cause::now(), |party, surroundings| {
            Ok(party.replace(id, &request.caller, surroundings.context.now)?)
        })
        .await?;
        Ok(Reply::Private(service::opened(Language::default(), &request.place).into()))
    }

    async fn rematch(&mut self, request: &Request) -> Served {
        let (id, mut cause) = (self.next_id(), Cause::now());
        cause.best = self.best_run().await?;
        self.change(cause, |party, surroundings| {
            Ok(party.rematch(id, &request.caller, surroundings)?)
        })
        .await?;
        Ok(Reply::Done(String::new()))
    }

    /// The best to beat, were a game of Together to begin now.
    async fn best_run(&self) -> Result<Option<u32>, Failure> {
        let Some(game) = &self.game else { return Ok(None) };
        let options = game.saved.party.next_options(&self.services.defaults);
        if options.mode != Mode::Together {
            return Ok(None);
        }
        Ok(self.services.store.best_run(game.server, &options).await?)
    }

    /// Never one that an earlier game in this channel has had.
    fn next_id(&self) -> GameId {
        let after_last = self.party().map_or(0, |party| party.id().0 + 1);
        GameId(after_last.max(clock::now().0.unsigned_abs()))
    }

    fn answer(&self, tell: impl FnOnce(Narrator<'_>) -> Reply) -> Reply {
        match &self.game {
            Some(game) => self.narrate(game, None, tell),
            None => Reply::Private(service::no_game(Language::default()).into()),
        }
    }

    fn privately(&self, tell: impl FnOnce(Narrator<'_>) -> Message) -> Reply {
        self.answer(|narrator| Reply::Private(tell(narrator)))
    }
}
