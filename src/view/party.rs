//! Tells the channel what has happened at a party, and what it now waits for.

use super::controls::rows;
use super::text::clip;
use super::{Narrator, Script, game, lobby};
use crate::games::{Game, Rules};
use crate::party::{Ending, Halt, PartyAction, PartyEvent, Pause, Series};
use crate::protocol::{Button, Message, Placement, Press, Row, Tone};
use crate::wording::say;

/// Leaves room for the rest of a result.
const LONGEST_SERIES: usize = 400;

impl Narrator<'_> {
    pub fn narrate(self, events: &[PartyEvent]) -> Script {
        let mut script = Script::default();
        for event in events {
            self.tell(event, &mut script);
        }
        self.announce_news(events, &mut script);
        script
    }

    fn tell(self, event: &PartyEvent, script: &mut Script) {
        let (language, game) = (self.language, self.party.game());
        match event {
            PartyEvent::Opened => script.announce(Placement::Open, lobby::lobby(self)),
            PartyEvent::Replaced { by } => {
                let news = say!(language, "party-replaced", player = self.name(*by));
                script.announce(Placement::Plain, news.into());
            }
            PartyEvent::LobbyChanged => script.announce(Placement::Update, lobby::lobby(self)),
            PartyEvent::LobbyClosed => script.announce(Placement::Update, lobby::closed(self)),
            PartyEvent::Began => {
                (script.prompts, script.shows_board) = (true, true);
                if let Some(game) = game {
                    game::open(self, game, script);
                }
                script.lines.extend(self.series());
            }
            PartyEvent::Game(event) => {
                if let Some(game) = game {
                    game::narrate(self, game, event, script);
                }
            }
            PartyEvent::Left(player) => {
                let news = say!(language, "party-left", player = self.name(*player));
                self.tell_departure(news, script);
            }
            PartyEvent::Kicked { by, player } => {
                let (by, player) = (self.name(*by), self.name(*player));
                self.tell_departure(
                    say!(language, "party-kicked", by = by, player = player),
                    script,
                );
            }
            PartyEvent::Paused(cause) => script.say_and_prompt(self.pause_cause(*cause)),
            PartyEvent::Resumed { by } => {
                script.say_and_prompt(say!(language, "party-resumed", player = self.name(*by)))
            }
            PartyEvent::Halted(Halt::Restart) => script.say(say!(language, "party-restarted")),
            PartyEvent::Halted(Halt::LostContact) => script.say(say!(language, "party-lost-touch")),
            PartyEvent::Halted(Halt::Unsaved) => script.say(say!(language, "party-unsaved")),
            PartyEvent::Nudged if game.is_some_and(Game::can_skip) => {
                script.say_and_prompt(say!(language, "party-nudge-with-skip"))
            }
            PartyEvent::Nudged => script.say_and_prompt(say!(language, "party-nudge")),
            // A live board plays for whoever is away soon enough, and is not to be pushed up.
            PartyEvent::SkipOffered if game::has_live_board(self.party.kind()) => {}
            PartyEvent::SkipOffered => script.announce(Placement::Plain, self.skip_offer()),
            PartyEvent::Skipped { by, players } => {
                let (by, players) = (self.name(*by), self.names(players));
                script.say_and_prompt(say!(language, "party-skipped", by = by, players = players));
            }
            PartyEvent::FinishedEarly { by } => {
                script.say(say!(language, "party-finished-early", player = self.name(*by)))
            }
            PartyEvent::Ended(ending) => self.tell_ending(*ending, script),
        }
    }

    /// Whoever is awaited may have changed, but an answer that is being sought is not interrupted.
    fn tell_departure(self, news: String, script: &mut Script) {
        script.say(news);
        script.prompts |= self.party.game().is_some_and(|game| game.listening_since().is_none());
    }

    fn tell_ending(self, ending: Ending, script: &mut Script) {
        let language = self.language;
        script.say(match ending {
            Ending::By(by) => say!(language, "party-ended", player = self.name(by)),
            Ending::Emptied => say!(language, "party-emptied"),
            Ending::Expired => say!(language, "party-expired"),
        });
        let can_replay = matches!(ending, Ending::By(_)) && self.party.lobby().unready().is_none();
        let rematch = [self.rematch_button(Tone::Plain), self.reopen_button()];
        let rematch = rematch.into_iter().filter(|_| can_replay);
        let news = std::mem::take(&mut script.lines).join("\n");
        // A live board would go on calling somebody to play, so the news takes its place.
        let had_board = game::has_live_board(self.party.kind()) && !script.replaces_live();
        let placement = if had_board { Placement::Bump } else { Placement::Plain };
        script.announce(placement, Message { rows: rows(rematch), ..news.into() });
    }

    fn skip_offer(self) -> Message {
        let (language, players) = (self.language, self.names(&self.party.awaited()));
        let skip = say!(language, "party-button-skip");
        let text = say!(language, "party-skip-offer", players = players);
        Message {
            rows: rows([self.button(&skip, Tone::Plain, Press::Do(PartyAction::Skip))]),
            ..text.into()
        }
    }

    /// The evening's score in a line, once a game has been won.
    pub(super) fn series(self) -> Option<String> {
        let Series { games, wins } = self.party.series()?;
        let wins = wins.iter().map(|(players, wins)| format!("{} {wins}", self.names(players)));
        let wins = clip(&wins.collect::<Vec<_>>().join(" · "), LONGEST_SERIES);
        Some(say!(self.language, "party-series", games = games, wins = wins))
    }

    fn reopen_button(self) -> Button {
        self.lasting_button(&say!(self.language, "party-button-reopen"), Tone::Plain, Press::Reopen)
    }

    /// The game's own result, with the evening's score and the way back to the lobby.
    fn result(self, game: &Game) -> Message {
        let mut result = game::prompt(self, game);
        let follows_another = self.party.series().is_some_and(|series| series.games > 1);
        if let Some(series) = self.series().filter(|_| follows_another) {
            result.text += &format!("\n{series}");
        }
        match result.rows.first_mut() {
            Some(Row::Buttons(buttons)) if buttons.len() < Row::MAX_BUTTONS => {
                buttons.push(self.reopen_button());
            }
            _ => result.rows.extend(rows([self.reopen_button()])),
        }
        result
    }

    pub(super) fn pause_cause(self, cause: Pause) -> String {
        match cause {
            Pause::By(by) => say!(self.language, "party-paused", player = self.name(by)),
            Pause::Deserted => say!(self.language, "party-deserted"),
            Pause::Muted => say!(self.language, "party-muted"),
            Pause::Asleep => say!(self.language, "party-asleep"),
        }
    }

    /// Makes one message of the news and the prompt, except that a live board stands by itself.
    fn announce_news(self, events: &[PartyEvent], script: &mut Script) {
        script.lines.extend(script.footer.take());
        let news = std::mem::take(&mut script.lines).join("\n");
        let announce_alone = |script: &mut Script| {
            if !news.is_empty() {
                script.announce(Placement::Plain, news.as_str().into());
            }
        };
        let Some(game) = self.party.game().filter(|_| script.prompts) else {
            return announce_alone(script);
        };
        let mut prompt = self.prompt(game);
        let board = || script.shows_board.then(|| game::board(self, game)).flatten();
        prompt.picture = prompt.picture.or_else(board);
        let is_paused = self.party.pause().is_some();
        let has_live_board = game::has_live_board(game.kind());
        if has_live_board && !is_paused {
            announce_alone(script);
            let opens = events.contains(&PartyEvent::Began);
            return script.announce(if opens { Placement::Open } else { Placement::Bump }, prompt);
        }
        if has_live_board {
            script.announce(Placement::Update, game::prompt(self, game));
        }
        prompt.text = format!("{news}\n\n{}", prompt.text).trim().to_owned();
        script.announce(Placement::Plain, prompt);
        if !is_paused && !events.iter().all(is_change_of_seat) {
            game::call_privately(self, game, script);
        }
    }

    pub(super) fn prompt(self, game: &Game) -> Message {
        if game.is_over() && !self.party.is_open_to_all() {
            return self.result(game);
        }
        if self.party.pause().is_none() {
            return game::prompt(self, game);
        }
        let label = say!(self.language, "party-button-resume");
        let resume = self.lasting_button(&label, Tone::Success, Press::Do(PartyAction::Resume));
        Message { rows: rows([resume]), ..say!(self.language, "party-how-to-resume").into() }
    }
}

fn is_change_of_seat(event: &PartyEvent) -> bool {
    match event {
        PartyEvent::Left(_) | PartyEvent::Kicked { .. } => true,
        PartyEvent::Game(event) => game::is_change_of_seat(event),
        _ => false,
    }
}
