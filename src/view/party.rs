//! Tells what has happened at a party, and what it waits for.

use super::text::{clip, length, mentions};
use super::{Narrator, Script, controls, describe, game, lobby};
use crate::games::{self, Game, Move, Rules};
use crate::ids::UserId;
use crate::party::{Ending, Halt, PartyAction, PartyEvent, Pause, Stage};
use crate::protocol::{Message, Placement, Press, Reply, Ticket, Tone};

impl Narrator<'_> {
    pub fn narrate(self, events: &[PartyEvent]) -> Script {
        let mut script = Script::default();
        for event in events {
            self.tell(event, &mut script);
        }
        self.gather(events, &mut script);
        script
    }

    fn tell(self, event: &PartyEvent, script: &mut Script) {
        match event {
            PartyEvent::Opened => script.announce(Placement::Open, lobby::lobby(self)),
            PartyEvent::Replaced { by } => {
                let news = format!("🛑 {} replaced the game that was asleep here.", self.name(*by));
                script.announce(Placement::Plain, news.into());
            }
            PartyEvent::LobbyChanged => script.announce(Placement::Update, lobby::lobby(self)),
            PartyEvent::LobbyClosed => script.announce(Placement::Update, lobby::closed(self)),
            PartyEvent::Began => {
                (script.prompts, script.shows_board) = (true, true);
                if let Some(game) = self.party.game() {
                    game::open(self, game, script);
                }
            }
            PartyEvent::Game(event) => {
                if let Some(game) = self.party.game() {
                    game::narrate(self, game, event, script);
                }
            }
            PartyEvent::Left(player) => {
                self.tell_departure(format!("👋 {} has left the game.", self.name(*player)), script)
            }
            PartyEvent::Kicked { by, player } => {
                self.tell_departure(
                    format!("👋 {} took {} out of the game.", self.name(*by), self.name(*player)),
                    script,
                );
            }
            PartyEvent::Paused(cause) => script.say_and_prompt(self.pause_cause(*cause)),
            PartyEvent::Resumed { by } => {
                script.say_and_prompt(format!("▶️ {} resumed the game.", self.name(*by)))
            }
            PartyEvent::Halted(Halt::Restart) => script.say("🔌 I had to restart. Sorry!"),
            PartyEvent::Halted(Halt::LostContact) => {
                script.say("🔌 I lost touch with Discord for a while. Sorry!")
            }
            PartyEvent::Halted(Halt::Unsaved) => {
                script.say("🔌 I couldn't save for a while. Sorry!")
            }
            PartyEvent::Nudged
                if self.party.describe().is_some_and(|game| game.short_handed().is_some()) =>
            {
                script.say_and_prompt("🔔 Still there?")
            }
            PartyEvent::Nudged => script.say_and_prompt(
                "🔔 Still there? Shortly, any player can move things on with `/game skip`.",
            ),
            PartyEvent::Skipped { by, players } => script.say_and_prompt(format!(
                "⏭️ {} skipped {}.",
                self.name(*by),
                self.names(players)
            )),
            PartyEvent::Ended(ending) => {
                script.say(self.ending(*ending));
                let can_replay =
                    matches!(ending, Ending::By(_)) && self.party.lobby().unready().is_none();
                let rematch =
                    can_replay.then(|| self.lasting_button("Rematch", Tone::Plain, Press::Rematch));
                let news = std::mem::take(&mut script.lines).join("\n");
                script.announce(
                    Placement::Plain,
                    Message { rows: controls::rows(rematch), ..news.into() },
                );
            }
        }
    }

    /// Whoever is awaited may have changed, unless an entry is still in play.
    fn tell_departure(self, line: String, script: &mut Script) {
        script.say(line);
        script.prompts |= self
            .party
            .game()
            .is_some_and(|game| game.describe().is_none_or(|game| game.desk().is_none()));
    }

    fn ending(self, ending: Ending) -> String {
        let cause = match ending {
            Ending::By(by) => format!("🛑 {} ended the game.", self.name(by)),
            Ending::Emptied => "Everybody has left, so the game is over.".into(),
            Ending::Expired => "Nobody began the game, so I closed the lobby.".into(),
        };
        format!("{cause} `/start` opens a new one.")
    }

    fn pause_cause(self, cause: Pause) -> String {
        match cause {
            Pause::By(by) => format!("⏸️ {} paused the game.", self.name(by)),
            Pause::Deserted => "⏸️ Everybody seems to be away, so I've paused the game.".into(),
            Pause::Muted => "⏸️ I couldn't post here for a while, so I paused the game.".into(),
            Pause::Asleep => {
                "💤 It's gone quiet, so I've put the game to sleep. It will keep.".into()
            }
        }
    }

    /// Makes one message of the news and the prompt, except that a live board stands by itself.
    fn gather(self, events: &[PartyEvent], script: &mut Script) {
        script.lines.extend(script.footer.take());
        let news = std::mem::take(&mut script.lines).join("\n");
        let Some(game) = self.party.game().filter(|_| script.prompts) else {
            if !news.is_empty() {
                script.announce(Placement::Plain, news.into());
            }
            return;
        };
        let mut prompt = self.prompt(game);
        let board = || script.shows_board.then(|| game::board(self, game)).flatten();
        prompt.picture = script.picture.clone().or(prompt.picture).or_else(board);
        if game::is_live(game) && self.party.pause().is_none() {
            if !news.is_empty() {
                script.announce(Placement::Plain, news.into());
            }
            let opens = events.contains(&PartyEvent::Began);
            script.announce(if opens { Placement::Open } else { Placement::Bump }, prompt);
            return;
        }
        prompt.text = format!("{news}\n\n{}", prompt.text).trim().to_owned();
        script.announce(Placement::Plain, prompt);
        // After a mere change of seats, the call that is already in the DM still holds.
        if self.party.pause().is_none() && !events.iter().all(is_change_of_seat) {
            game::call_privately(self, game, script);
        }
    }

    fn prompt(self, game: &Game) -> Message {
        if self.party.pause().is_none() {
            return game::prompt(self, game);
        }
        let resume = self.lasting_button("Resume", Tone::Success, Press::Do(PartyAction::Resume));
        Message {
            rows: controls::rows([resume]),
            .."Any player can press **Resume**, or use `/go`, to carry on.".into()
        }
    }

    /// `lead`, and then what the party waits for with its buttons, for one reader.
    pub(super) fn with_prompt(self, lead: &str) -> Message {
        let prompt = match self.party.stage() {
            Stage::Lobby => lobby::lobby(self),
            Stage::Playing { game, .. } => self.prompt(game),
            Stage::Ended => "`/start` opens a new game.".into(),
        };
        let call = format!("\n\n{}", prompt.text);
        let lead = clip(lead, Message::MAX_CHARS.saturating_sub(length(&call)));
        let text = clip((lead + &call).trim(), Message::MAX_CHARS);
        Message { text, rows: prompt.rows, countdown: prompt.countdown, ..Message::default() }
    }

    pub fn board(self) -> Message {
        let game = self.party.game();
        let pause = self.party.pause().map(|cause| self.pause_cause(cause));
        let lead: Vec<_> =
            game.and_then(|game| game::standings(self, game)).into_iter().chain(pause).collect();
        Message {
            picture: game.and_then(|game| game::board(self, game)),
            ..self.with_prompt(&lead.join("\n"))
        }
    }

    /// For the person whose deed it was.
    pub fn acknowledge(self, action: &PartyAction) -> Reply {
        let words = match (action, self.party.describe()) {
            (PartyAction::Play(Move::Describe(games::describe::Move::Review(_))), Some(game)) => {
                return Reply::Private(describe::fix_menu(self, game));
            }
            (PartyAction::Go, Some(game)) if game.desk().is_some() => {
                "You're on! Your entry is on its way."
            }
            (PartyAction::Join(_), _) => "You're in!",
            (PartyAction::Leave, _) => "You've left. `/join` gets you back in.",
            (PartyAction::Pause, _) => "Paused. Take your time.",
            (PartyAction::Resume, _) => "Welcome back!",
            (PartyAction::End, _) => "Thanks for playing!",
            _ => "Done.",
        };
        Reply::Done(words.into())
    }

    /// The entry in hand for one of its describers, and a refusal for anybody else.
    pub fn entry_for(self, player: UserId) -> Reply {
        match self.party.describe().and_then(|game| describe::secret(self, game, player)) {
            Some((ticket, secret)) => Reply::Entry { channel: self.channel, ticket, secret },
            None => Reply::Private(self.with_prompt("You have no entry to describe right now.")),
        }
    }

    /// `None` if that entry is no longer in play.
    pub fn unreachable(self, ticket: Ticket, player: UserId) -> Option<Message> {
        let desk = self
            .party
            .describe()?
            .desk()
            .filter(|desk| ticket == Ticket { game: self.party.id(), card: desk.hand.no })?;
        let clock = if desk.describers.len() == 1 { " The clock is waiting for you." } else { "" };
        Some(Message {
            text: format!(
                "{}, I can't reach you privately. Press **Show my entry**, and your entries will appear here for you alone.{clock}",
                mentions(self.language, &[player])
            ),
            pings: vec![player],
            rows: controls::rows([self.lasting_button(
                "Show my entry",
                Tone::Primary,
                Press::ShowEntry,
            )]),
            ..Message::default()
        })
    }

    /// For a `/start` in a channel that has a game.
    pub fn occupied(self) -> Message {
        if self.party.pause() != Some(Pause::Asleep) {
            return self.with_prompt("There's already a game here. `/join` it, `/game end` it, or `/start` in another channel or a thread.");
        }
        let players = self.party.game().map(Rules::players).unwrap_or_default();
        let title = game::title(self.party.lobby().setup().game);
        let buttons = [
            self.lasting_button("Resume it", Tone::Success, Press::Do(PartyAction::Resume)),
            self.lasting_button("Replace it with a new game", Tone::Danger, Press::Replace),
        ];
        let text = format!("💤 A game of {title} is asleep here, with {}.", self.names(&players));
        Message { rows: controls::rows(buttons), ..clip(&text, Message::MAX_CHARS).into() }
    }

    pub fn stale(self) -> Message {
        self.with_prompt("That button is from earlier, and play has moved on.")
    }
}

fn is_change_of_seat(event: &PartyEvent) -> bool {
    use games::describe::Event::Joined;
    matches!(
        event,
        PartyEvent::Left(_)
            | PartyEvent::Kicked { .. }
            | PartyEvent::Game(games::Event::Describe(Joined { .. }))
    )
}
