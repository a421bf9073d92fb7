//! Tables on a simulated clock, with a database that can be made to fail.
//!
//! In a game of Describe, Red is players 1 and 3, Blue is 2 and 4, and 1 describes first.

mod call;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::TableInput;
use super::machine::{FrontEndFacts, Table, Write};
use crate::config::Mode;
use crate::deck::Numbered;
use crate::games::{Context, Game, GameKind, Rules, ServerFacts};
use crate::ids::{ChannelId, MessageId, RequestId, SaidId, ServerId};
use crate::language::Language;
use crate::party::tests::{Group, RandomStep, caller, secs};
use crate::party::{LobbyChange, PartyAction, Pause};
use crate::protocol::{
    CallerCall, ChannelInfo, Delivery, Mark, Message, NoticeNo, Post, Receipt, Reply, Request,
    TableCommand, Ticket,
};
use crate::said::{Said, Way};
use crate::store::Saved;
use crate::time::Moment;

const CHANNEL: ChannelId = ChannelId(1);
const SERVER: ServerId = ServerId(1);

struct Scenario {
    table: Table,
    now: Moment,
    /// When the front end stopped hearing, if it has.
    deaf_since: Option<Moment>,
    can_save: bool,
    /// The players who may be heard.
    agreed: Vec<u64>,
    callers_call: CallerCall,
    last_write: Write,
    rng: StdRng,
    dealer: Numbered,
}

impl Scenario {
    fn with(group: Group) -> Self {
        let saved = Saved { party: group.party, notices: vec![], live: None };
        Self {
            table: Table::load(CHANNEL, SERVER, saved).0,
            now: group.now,
            deaf_since: None,
            can_save: true,
            agreed: vec![],
            callers_call: CallerCall::None,
            last_write: Write::Nothing,
            rng: StdRng::seed_from_u64(1),
            dealer: Numbered::default(),
        }
    }

    /// Ten seconds into Red's turn.
    fn mid_turn() -> Self {
        let mut scenario = Self::with(Group::of_four());
        scenario.act(1, PartyAction::Go);
        scenario.deliver();
        scenario.wait(secs(10));
        scenario
    }

    fn send(&mut self, input: TableInput) -> Vec<Post> {
        let (now, server) = (self.now, ServerFacts::built_in());
        let (rng, dealer) = (&mut self.rng, &mut self.dealer);
        let heard_until = self.deaf_since.unwrap_or(now);
        let front_end = FrontEndFacts {
            heard_until,
            delivery: &|_| Delivery::Dm,
            joins_calls: true,
            may_hear: &|player| self.agreed.contains(&player.0),
        };
        let mut context = Context { now, stamped: now, rng, dealer, server };
        let transition = self.table.handle(&input, &mut context, front_end);
        if transition.write != Write::Nothing && !self.can_save {
            return self.table.handle_unsaved(input, now);
        }
        self.table = transition.table;
        self.last_write = transition.write;
        transition.posts
    }

    fn ask(&mut self, player: u64, command: TableCommand) -> Vec<Post> {
        let request = Request {
            id: RequestId(1),
            caller: caller(player),
            place: ChannelInfo {
                server: Some(SERVER),
                channel: CHANNEL,
                missing: vec![],
                slowmode: None,
                call: self.callers_call,
            },
            command: crate::protocol::Command::Table(command.clone()),
            stamp: None,
            locale: None,
            is_tap: false,
            at: self.now,
        };
        self.send(TableInput::Request(Box::new(request), command))
    }

    fn act(&mut self, player: u64, action: PartyAction) -> Vec<Post> {
        self.ask(player, TableCommand::Do(action))
    }

    fn said(&self, player: u64, text: &str) -> Said {
        Said { id: SaidId(7), ..Said::by(player, text, Way::Typed, self.now) }
    }

    fn say(&mut self, player: u64, text: &str) -> Vec<Post> {
        self.send(TableInput::Said(self.said(player, text)))
    }

    fn ticket(&self) -> Ticket {
        let party = self.table.party().unwrap();
        Ticket { game: party.id(), secret: party.secret().unwrap().no }
    }

    fn deliver(&mut self) -> Vec<Post> {
        self.send(TableInput::Receipt(Receipt::Shown { ticket: self.ticket(), at: self.now }))
    }

    fn wait(&mut self, span: Duration) -> Vec<Post> {
        let (until, mut posts) = (self.now + span, vec![]);
        while let Some(deadline) = self.table.deadline().filter(|&deadline| deadline <= until) {
            self.now = self.now.max(deadline);
            posts.extend(self.send(TableInput::Tick));
        }
        self.now = until;
        posts
    }

    fn entry(&self) -> String {
        match self.table.party().unwrap().game() {
            Some(Game::Describe(game)) => game.hand().unwrap().card.entry.text.clone(),
            _ => panic!("no entry is in play"),
        }
    }

    fn is_listening(&self) -> bool {
        self.table.party().unwrap().game().unwrap().listening_since().is_some()
    }
}

/// The text of everything that the channel or a caller is shown.
fn text(posts: &[Post]) -> String {
    let lines = posts.iter().filter_map(|post| match post {
        Post::Announce(_, notice) => Some(notice.message.text.as_str()),
        Post::Remark(_, message) | Post::Reply(_, Reply::Private(message)) => Some(&message.text),
        _ => None,
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_says(posts: &[Post], phrases: &[&str]) {
    let text = text(posts);
    assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{phrases:?} in:\n{text}");
}

fn has_notice(posts: &[Post]) -> bool {
    posts.iter().any(|post| matches!(post, Post::Announce(..)))
}

#[test]
fn a_wrong_guess_needs_no_database_and_a_right_one_does_not_count_without_it() {
    let mut scenario = Scenario::mid_turn();
    let entry = scenario.entry();
    scenario.can_save = false;
    assert_eq!(text(&scenario.say(3, "walrus")), "");
    assert_says(&scenario.say(3, &entry), &["didn't count"]);
    assert_eq!(scenario.entry(), entry);
}

#[test]
fn time_in_which_nothing_could_be_saved_is_given_back() {
    let mut scenario = Scenario::mid_turn();
    scenario.can_save = false;
    scenario.say(3, &scenario.entry());
    assert_eq!(text(&scenario.wait(secs(90))).matches("on hold").count(), 1);
    scenario.can_save = true;
    assert_says(&scenario.wait(secs(2)), &["couldn't save", "50 s left"]);
}

#[test]
fn a_turn_is_settled_only_once_the_front_end_has_heard_past_its_end() {
    let mut scenario = Scenario::mid_turn();
    let since = scenario.now;
    scenario.deaf_since = Some(since);
    assert_eq!(scenario.wait(secs(120)).last(), Some(&Post::CatchUp { channel: CHANNEL, since }));
    assert!(scenario.is_listening() && scenario.table.awaits_receipt());
    scenario.send(TableInput::Receipt(Receipt::CaughtUp));
    assert!(has_notice(&scenario.wait(secs(1))) && !scenario.is_listening());
}

#[test]
fn a_guess_typed_while_the_host_slept_scores_before_the_game_falls_asleep() {
    let mut scenario = Scenario::mid_turn();
    let (since, guess) = (scenario.now, scenario.said(3, &scenario.entry()));
    (scenario.deaf_since, scenario.now) = (Some(since), since + secs(3600));
    assert_eq!(scenario.send(TableInput::Tick), [Post::CatchUp { channel: CHANNEL, since }]);
    let posts = scenario.send(TableInput::Receipt(Receipt::Missed { since, chat: vec![guess] }));
    assert!(posts.contains(&Post::React(CHANNEL, SaidId(7), Mark::Right)));
    assert_says(&posts, &["50 s left, 1 so far"]);
}

#[test]
fn a_foul_made_before_its_entry_is_known_to_have_arrived_is_called_once_it_is() {
    let mut scenario = Scenario::mid_turn();
    scenario.say(3, &scenario.entry());
    let (ticket, at) = (scenario.ticket(), scenario.now);
    scenario.wait(secs(2));
    assert_eq!(scenario.say(1, &scenario.entry()), []);
    scenario.wait(secs(1));
    scenario.say(3, &scenario.entry());
    assert_says(&scenario.send(TableInput::Receipt(Receipt::Shown { ticket, at })), &["Foul!"]);
}

#[test]
fn a_muted_table_keeps_its_notices_for_the_next_request() {
    let mut scenario = Scenario::mid_turn();
    let posts = scenario.send(TableInput::Receipt(Receipt::Muted));
    assert_eq!(posts.iter().filter(|post| matches!(post, Post::Direct(..))).count(), 4);
    assert!(!has_notice(&posts) && !scenario.table.awaits_receipt());
    assert_eq!(scenario.table.party().unwrap().pause(), Some(Pause::Muted));
    assert!(has_notice(&scenario.ask(2, TableCommand::Board)));
}

#[test]
fn a_shutdown_pauses_the_turn_and_saves_its_call_for_the_restart() {
    let mut scenario = Scenario::mid_turn();
    let posts = scenario.send(TableInput::Shutdown);
    assert!(!has_notice(&posts));
    assert_says(&posts, &["offline"]);
    let (server, saved) = scenario.table.saved().unwrap();
    assert_says(&Table::load(CHANNEL, server, saved).1, &["restart", "50 s left"]);
}

#[test]
fn a_notice_is_kept_until_it_is_confirmed_even_if_that_cannot_be_saved() {
    let mut scenario = Scenario::with(Group::of_four());
    let posts = scenario.act(2, PartyAction::Pause);
    let Some(Post::Announce(_, notice)) = posts.first() else { panic!("{posts:?}") };
    assert!(scenario.table.awaits_receipt());
    scenario.can_save = false;
    let receipt = Receipt::Announced { no: notice.no, live: None };
    assert_eq!(scenario.send(TableInput::Receipt(receipt)), []);
    assert!(!scenario.table.awaits_receipt());
}

/// Player 1 has been called to roll, against the computer.
fn solo_race() -> Scenario {
    let mut group = Group::gather(GameKind::Around, Mode::Teams, 1);
    group.act(1, PartyAction::Arrange(LobbyChange::AddComputer)).unwrap();
    group.act(1, PartyAction::Begin).unwrap();
    Scenario::with(group)
}

/// What the live message has become.
fn last_live(posts: &[Post]) -> &Message {
    let live = posts.iter().rev().find_map(|post| match post {
        Post::Announce(_, notice) if notice.placement.replaces() => Some(&notice.message),
        _ => None,
    });
    live.unwrap()
}

#[test]
fn a_lone_racer_who_times_out_is_left_a_current_board_that_calls_nobody() {
    let mut scenario = solo_race();
    scenario.wait(secs(70));
    let posts = scenario.wait(secs(10));
    let board = last_live(&posts);
    assert!(board.text.contains("**Player1** rolled") && board.picture.is_some(), "{board:?}");
    assert!(board.rows.is_empty() && !board.text.contains("<@"), "{board:?}");
    assert_says(&posts, &["paused", "**Resume**"]);
    assert!(!text(&posts).contains("I'm back"));
    assert!(!last_live(&scenario.act(1, PartyAction::Resume)).rows.is_empty());
}

#[test]
fn a_lone_racer_who_leaves_is_promised_no_way_back_and_left_no_board() {
    let posts = solo_race().act(1, PartyAction::Leave);
    assert!(last_live(&posts).text.contains("the game is over"));
    let Some(Post::Reply(_, Reply::Done(reply))) = posts.last() else { panic!("{posts:?}") };
    assert!(reply.contains("the game is over") && !reply.contains("/join"), "{reply}");
}

#[test]
fn a_race_that_was_won_with_a_player_away_is_not_announced_again() {
    let mut group = Group::begun(GameKind::Around, Mode::Teams, 2);
    while !group.party.is_finished() {
        if group.party.awaited() == [caller(1).player()] {
            group.perform(&RandomStep::PlayOn(0)).unwrap();
        } else {
            group.tick(secs(75));
            let _ = group.act(1, PartyAction::Resume);
        }
    }
    let mut scenario = Scenario::with(group);
    assert_eq!(scenario.table.deadline(), None);
    for input in
        [TableInput::Restart { since: scenario.now }, TableInput::Gap { since: scenario.now }]
    {
        assert_eq!(scenario.send(input), []);
    }
    let board = scenario.ask(1, TableCommand::Board);
    assert!(!has_notice(&board));
    assert_says(&board, &["wins", "away"]);
}

#[test]
fn a_new_live_message_is_saved_though_its_notice_has_been_superseded() {
    let mut scenario = Scenario::with(Group::of_four());
    let receipt = || Receipt::Announced { no: NoticeNo::default(), live: Some(MessageId(71)) };
    scenario.send(TableInput::Receipt(receipt()));
    assert_eq!(scenario.last_write, Write::SaveGame);
    assert_eq!(scenario.table.saved().unwrap().1.live, Some(MessageId(71)));

    scenario.send(TableInput::Receipt(receipt()));
    assert_eq!(scenario.last_write, Write::Nothing);
}

#[test]
fn a_double_tap_is_refused_in_the_games_language() {
    let mut scenario = Scenario::with(Group::gather(GameKind::Describe, Mode::Teams, 4));
    scenario.act(1, PartyAction::Arrange(LobbyChange::Language(Language::Spanish)));
    assert_says(&scenario.ask(1, TableCommand::DoubleTap), &["doble"]);
}
