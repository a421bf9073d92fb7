//! What one person is told about a party: where it stands, and why they were refused.

use super::controls::rows;
use super::text::{clip, colour, length, seconds};
use super::{Narrator, decks, game, lobby, service};
use crate::games::Rules;
use crate::ids::{PlayerId, UserId};
use crate::party::{PartyAction, Pause, Refusal, Stage};
use crate::protocol::{ChannelInfo, Message, Press, Reply, Status, Ticket, Tone};
use crate::wording::say;

impl Narrator<'_> {
    /// `lead`, and then what the party waits for with its buttons. It notifies nobody.
    fn with_prompt(self, lead: &str) -> Message {
        let prompt = match self.party.stage() {
            Stage::Lobby => lobby::lobby(self),
            Stage::Playing { game, .. } => self.prompt(game),
            Stage::Ended => say!(self.language, "party-start-again").into(),
        };
        let call = format!("\n\n{}", prompt.text);
        let lead = clip(lead, Message::MAX_CHARS.saturating_sub(length(&call)));
        let text = clip((lead + &call).trim(), Message::MAX_CHARS);
        Message { text, pings: vec![], ..prompt }
    }

    /// The same without a picture, which a refusal does not need.
    fn refusal_with_prompt(self, lead: String) -> Message {
        Message { picture: None, ..self.with_prompt(&lead) }
    }

    pub fn board(self) -> Message {
        let game = self.party.game();
        let standings = game.and_then(|game| game::standings(self, game));
        let pause = self.party.pause().map(|cause| self.pause_cause(cause));
        let lead: Vec<_> = standings.into_iter().chain(pause).collect();
        let picture =
            game.and_then(|game| game::board(self, game).or(game::prompt(self, game).picture));
        Message { picture, ..self.with_prompt(&lead.join("\n")) }
    }

    pub fn status(self) -> Status {
        let game = self.party.game().filter(|game| !game.is_over());
        let prompt = game.map(|game| self.prompt(game)).unwrap_or_default();
        let board = self.board();
        let with_seats = game.filter(|_| !self.party.is_open_to_all());
        let for_latecomers = with_seats.map(|_| lobby::closed(self).rows).unwrap_or_default();
        Status {
            awaited: prompt.pings,
            countdown: game.and_then(Rules::countdown),
            language: (*self.party.stage() != Stage::Ended).then_some(self.language),
            controls: [board.rows.clone(), for_latecomers].concat(),
            stamp: Some(self.stamp()),
            secret: self.ticket(),
            board: Some(board),
            has_live_board: game::has_live_board(self.party.kind()),
        }
    }

    /// The answer to the `/start` that made this party.
    pub fn started(self, channel: &ChannelInfo) -> Message {
        let language = self.language;
        let answer = match self.party.stage() {
            Stage::Lobby => say!(language, "service-lobby-opened"),
            _ => say!(language, "service-game-begun"),
        };
        [vec![answer], service::warnings(language, channel)].concat().join("\n").into()
    }

    /// For the person whose action it was.
    pub fn acknowledge(self, action: &PartyAction) -> Reply {
        let language = self.language;
        let play = match action {
            PartyAction::Play(play) => Some(*play),
            PartyAction::Go => self.party.game().and_then(Rules::go),
            _ => None,
        };
        if let (Some(play), Some(game)) = (play, self.party.game())
            && let Some(reply) = game::reply_to(self, game, &play)
        {
            return Reply::Private(reply);
        }
        Reply::Done(match action {
            PartyAction::Go if self.party.secret().is_some() => say!(language, "done-go"),
            PartyAction::Join(_) => say!(language, "done-join"),
            PartyAction::Leave if *self.party.stage() == Stage::Ended => {
                say!(language, "done-leave-last")
            }
            PartyAction::Leave => say!(language, "done-leave"),
            PartyAction::Pause => say!(language, "done-pause"),
            PartyAction::Resume => say!(language, "done-resume"),
            PartyAction::End => say!(language, "done-end"),
            _ => say!(language, "done"),
        })
    }

    /// The secret in play for one of its holders, and a refusal for anybody else.
    pub fn secret_for(self, player: PlayerId) -> Reply {
        let secret = self.party.game().and_then(|game| game::secret_for(self, game, player));
        match self.ticket().zip(secret) {
            Some((ticket, secret)) => Reply::Entry { channel: self.channel, ticket, secret },
            None => {
                Reply::Private(self.refusal_with_prompt(say!(self.language, "refuse-no-secret")))
            }
        }
    }

    /// Calls a holder who cannot be reached privately, if that secret is still in play.
    pub fn unreachable(self, ticket: Ticket, holder: UserId) -> Option<Message> {
        let secret = self.party.secret().filter(|_| self.ticket() == Some(ticket))?;
        let (language, player) = (self.language, self.mentions(&[PlayerId::Person(holder)]));
        let is_running = self.party.game().is_some_and(|game| game.countdown().is_some());
        let play = if secret.holders.len() == 1 && !is_running { "waiting" } else { "going" };
        let label = say!(language, "party-button-show-secret");
        Some(Message {
            text: say!(language, "party-unreachable", player = player, play = play),
            pings: vec![holder],
            rows: rows([self.lasting_button(&label, Tone::Primary, Press::ShowEntry)]),
            ..Message::default()
        })
    }

    /// For a `/start` in a channel that has a game.
    pub fn occupied(self) -> Message {
        let language = self.language;
        if self.party.pause() != Some(Pause::Asleep) {
            return self.refusal_with_prompt(match self.party.is_open_to_all() {
                true => say!(language, "refuse-occupied-open"),
                false => say!(language, "refuse-occupied"),
            });
        }
        let (resume, replace) =
            (say!(language, "party-button-resume-it"), say!(language, "party-button-replace"));
        let buttons = [
            self.lasting_button(&resume, Tone::Success, Press::Do(PartyAction::Resume)),
            self.lasting_button(&replace, Tone::Danger, Press::Replace),
        ];
        let (title, players) =
            (game::title(language, self.party.kind()), self.names(&self.party.players()));
        let text = say!(language, "party-found-asleep", game = title, players = players);
        Message { rows: rows(buttons), ..clip(&text, Message::MAX_CHARS).into() }
    }

    pub fn options(self) -> Message {
        match self.party.stage() {
            Stage::Lobby => lobby::options(self),
            Stage::Playing { .. } => self.refuse(&Refusal::AlreadyBegun),
            Stage::Ended => self.refuse(&Refusal::Over),
        }
    }

    /// Asks whether `action` is meant.
    pub fn confirmation(self, action: &PartyAction) -> Message {
        let language = self.language;
        let question = match (action, self.party.game()) {
            (PartyAction::Play(play), Some(game)) => game::confirmation(self, game, play),
            (PartyAction::End, _) => {
                let yes = say!(language, "party-button-yes-end");
                Some(self.ask(say!(language, "party-ask-end"), &yes, Press::Do(PartyAction::End)))
            }
            _ => None,
        };
        question.unwrap_or_else(|| self.stale())
    }

    /// For a button from an earlier step.
    pub fn stale(self) -> Message {
        self.refusal_with_prompt(say!(self.language, "refuse-stale"))
    }

    pub fn refuse(self, refusal: &Refusal) -> Message {
        let language = self.language;
        let words = match refusal {
            Refusal::Game(refusal) => game::refusal(self, refusal),
            Refusal::Over => say!(language, "refuse-over"),
            Refusal::Paused => say!(language, "refuse-paused"),
            Refusal::NotPaused => say!(language, "refuse-not-paused"),
            Refusal::AlreadyBegun => say!(language, "refuse-already-begun"),
            Refusal::NotSeated if self.party.is_finished() => say!(language, "refuse-did-not-play"),
            Refusal::NotSeated if self.party.is_open_to_all() => {
                say!(language, "refuse-not-taking-part")
            }
            Refusal::NotSeated => say!(language, "refuse-not-seated"),
            Refusal::NotPlaying(_) => say!(language, "refuse-not-playing"),
            Refusal::AlreadySeated if self.party.lobby().has_colours() => {
                say!(language, "refuse-already-has-colour")
            }
            Refusal::AlreadySeated => say!(language, "refuse-already-seated"),
            Refusal::Full => say!(language, "refuse-full"),
            Refusal::SeatTaken(taken) => {
                say!(language, "refuse-seat-taken", colour = colour(language, *taken))
            }
            Refusal::NoComputer => say!(language, "refuse-no-computer"),
            Refusal::Unready(unready) => lobby::unready(self, *unready),
            Refusal::MissingClues(missing) => decks::missing_clues(language, missing),
            Refusal::NotBegun => say!(language, "refuse-not-begun"),
            Refusal::NobodyAwaited => say!(language, "refuse-nobody-awaited"),
            Refusal::TooSoonToSkip { wait } => {
                say!(language, "refuse-too-soon-to-skip", time = seconds(language, *wait))
            }
            Refusal::MayBePlayingAloud { wait } => {
                say!(language, "refuse-may-be-playing-aloud", time = seconds(language, *wait))
            }
            Refusal::JustKicked { wait } => {
                say!(language, "refuse-just-kicked", minutes = wait.as_millis().div_ceil(60_000))
            }
            Refusal::NotInCharge => {
                say!(language, "refuse-not-in-charge", starter = self.name(self.party.starter()))
            }
        };
        match refusal {
            Refusal::Over | Refusal::Paused | Refusal::NotPaused | Refusal::AlreadyBegun => {
                self.refusal_with_prompt(words)
            }
            _ => clip(&words, Message::MAX_CHARS).into(),
        }
    }
}
