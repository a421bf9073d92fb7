use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::live::prompt;
use crate::games::Occupant::{Computer, Person};
use crate::games::around::tests::sketch::{NoDeck, Sitting, Sketch};
use crate::games::around::{Around, Effect, Move};
use crate::games::{Action, Colour, Context, GameSetup, Rules, ServerFacts};
use crate::ids::{ChannelId, GameId, PlayerId, UserId, person, users};
use crate::language::Language;
use crate::party::{Caller, Party, PartyAction};
use crate::protocol::{Button, Delivery, Message, Row, Tone};
use crate::time::Moment;
use crate::view::text::length;
use crate::view::{GameView, Narrator};

const ANA: PlayerId = person(1);
const BEN: PlayerId = person(2);

/// The live board of `game`, where users 1, 2 and so on have these names.
fn shown_to(names: &[&str], game: &Around) -> Message {
    let (now, server, mut rng) = (Moment(0), ServerFacts::built_in(), StdRng::seed_from_u64(1));
    let mut callers = (1..).map(UserId).zip(names).map(|(id, &name)| Caller {
        id,
        name: name.into(),
        is_moderator: false,
        is_manager: false,
    });
    let setup = GameSetup::Around(Default::default()).into();
    let mut party = Party::open(GameId(1), &callers.next().unwrap(), setup, now).unwrap();
    for caller in callers {
        let mut context = Context { now, stamped: now, rng: &mut rng, dealer: &mut NoDeck, server };
        party.act(&caller, PartyAction::Join(None), &mut context).unwrap();
    }
    let narrator = Narrator {
        language: Language::default(),
        channel: ChannelId(1),
        party: &party,
        now,
        server,
        delivery: &|_| Delivery::Dm,
        call: crate::view::CallFacts::OFF,
    };
    prompt(narrator, game)
}

fn shown(sketch: Sketch) -> Message {
    let seats = [Person(ANA), Person(BEN), Computer, Computer];
    shown_to(&["Ana", "*Ben*"], &sketch.seating(&seats).game)
}

fn buttons(message: &Message) -> impl Iterator<Item = &Button> {
    message.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => buttons.as_slice(),
        Row::Menu(_) => &[],
    })
}

fn choices(message: &Message) -> Vec<&str> {
    let choices = buttons(message).filter(|button| button.id.starts_with("choice:"));
    choices.map(|button| button.label.as_str()).collect()
}

#[test]
fn the_live_board_tells_the_turn_and_the_standings_and_calls_the_next_player() {
    let sketch =
        Sketch::two("R  o  *  ^  +  v  o  G  *  +    safe: g").card(Effect::Along(-6)).roll("o");
    let message = shown(sketch);
    assert_eq!(
        message.text.lines().collect::<Vec<_>>(),
        [
            r"🔴 **Ana** rolled ◯: medium round the outer level. *Wild Card* (back 6 squares) on **\*Ben\***: medium round the outer level, pinning Red's medium.",
            "",
            "-# 🔴 Ana: medium on the outer level under Green's medium, small at home",
            r"-# 🟢 \*Ben\*: medium on the outer level, small safe",
            "",
            "🟢 <@2>, your turn. Press **Roll**!",
        ]
    );
    assert_eq!(message.pings, users(&[BEN]));
    let alt_text = message.picture.unwrap().alt_text();
    assert!(
        alt_text.ends_with("*Ben* (Green to roll): medium on the outer level, small safe."),
        "{alt_text}"
    );
}

#[test]
fn a_choice_says_what_it_will_do_and_warns_if_a_piece_would_go_home() {
    let message = shown(
        Sketch::two(
            "R  o  *  ^  +  v  o  ^  *  +
         *  r  v  g  o  ^  v  +  *  o
         ^  +  o  *  ^  G  v  o  v  *",
        )
        .roll("^"),
    );
    assert_eq!(
        choices(&message),
        [
            "1 · ⚠️ Medium back home, off Green's small",
            "2 · Small up to the inner level ✚, pinning Green's medium"
        ]
    );
    assert_eq!(buttons(&message).next().map(|button| button.tone), Some(Tone::Danger));
}

#[test]
fn aiming_a_star_card_shows_what_it_would_do_to_each_player() {
    let aiming = |effect| {
        shown(
            Sketch::four(
                "R  o  *  ^  +  v  o  ^  *  +
         *  B  v  +  o  ^  v  +  *  o
         ^  +  G  *  ^  +  v  o  v  *    safe: rg",
            )
            .card(effect)
            .roll("*"),
        )
    };
    assert_eq!(
        choices(&aiming(Effect::Down)),
        [
            "1 · ⚠️ On yourself: a piece goes home",
            "2 · On *Ben*: drop one level",
            "3 · On Green computer: drop one level",
            "4 · On Yellow computer: no effect",
        ]
    );
    assert_eq!(choices(&aiming(Effect::Up))[2], "3 · ⚠️ On Green computer: wins the game");
}

#[test]
fn aiming_a_swap_shows_what_it_would_do_to_your_own_piece() {
    let on_green = |outer: &str| {
        let board = format!("{outer}\n*  R  v  +  o  ^  v  +  *  o");
        let message = shown(Sketch::four(&board).card(Effect::Swap).roll("*").moving('R'));
        choices(&message)[2].to_owned()
    };
    assert_eq!(
        on_green("+  g"),
        "3 · On Green computer: swaps with your medium, which drops a level"
    );
    assert_eq!(
        on_green("+  bg"),
        "3 · ⚠️ On Green computer: swaps with your medium, which goes home"
    );
    assert_eq!(
        on_green("+  bg G"),
        "3 · ⚠️ On Green computer: a swap that may send your medium home"
    );
}

#[test]
fn two_squares_with_one_symbol_are_told_apart_by_where_they_lie() {
    let message = shown(Sketch::two("+  o  *  R\n*  G").card(Effect::Down).roll("o"));
    let stars = choices(&message).into_iter().filter(|label| label.contains('⭐'));
    assert_eq!(
        stars.map(|label| label.split_once(" · ").unwrap().1).collect::<Vec<_>>(),
        ["⬅️ Medium down to the outer level ⭐", "↗️ Medium down to the outer level ⭐"]
    );
}

#[test]
fn the_log_credits_each_turn_to_whoever_held_the_seat_then() {
    let sketch = Sketch::two("R  o  *  ^  +  v  o  ^  *  G").roll("^");
    let mut sitting = sketch.seating(&[Person(ANA), Person(BEN)]);
    let rollers = |game: &Around| -> Vec<String> {
        let text = shown_to(&["Ana", "Ben", "Cal"], game).text;
        let roller =
            |line: &str| Some(line.split_once("🔴 **")?.1.split_once("** rolled")?.0.into());
        text.lines().filter_map(roller).collect()
    };
    sitting.apply(Action::Leave(ANA)).unwrap();
    assert_eq!(rollers(&sitting.game), ["Ana"]);
    while rollers(&sitting.game).len() < 2 {
        sitting.wake();
    }
    for _ in 0..20 {
        sitting.apply(Action::Join { player: person(3), colour: None }).unwrap();
        assert_eq!(rollers(&sitting.game), ["Ana", "Red computer"]);
        sitting.apply(Action::Leave(person(3))).unwrap();
    }
    assert!(sitting.game.race().log().lines().count() < 10);

    sitting.game.replace_player(ANA, PlayerId::Forgotten(1));
    assert_eq!(rollers(&sitting.game), ["Someone", "Red computer"]);
}

#[test]
fn an_absent_player_is_not_called_and_is_offered_a_way_back() {
    let mut sitting =
        Sketch::two("R  o  *  ^  +  v  o  ^  *  G").seating(&[Person(ANA), Person(BEN)]);
    let offers_back = |message: &Message| buttons(message).any(|button| button.label == "I'm back");
    assert!(!offers_back(&shown_to(&["Ana", "Ben"], &sitting.game)));
    sitting.apply(Action::Skip { by: person(1) }).unwrap();
    let message = shown_to(&["Ana", "Ben"], &sitting.game);
    assert!(
        offers_back(&message)
            && message.text.contains("away")
            && !message.pings.contains(&UserId(1))
    );
}

#[test]
fn every_board_of_a_game_has_the_buttons_for_its_step_and_fits_in_one_message() {
    let name = "_".repeat(32);
    let people = (1..).map(|id| Person(person(id)));
    let seats: Vec<_> = Colour::ALL.into_iter().zip(people).collect();
    for seed in 0..5 {
        let mut sitting = Sitting::new(&seats, false, seed).unwrap();
        while !sitting.game.is_over() {
            let message = shown_to(&[name.as_str(); 4], &sitting.game);
            assert!(length(&message.text) <= Message::MAX_CHARS);
            assert!(message.rows.len() <= Message::MAX_ROWS);
            assert!(message.picture.as_ref().unwrap().alt_text().chars().count() <= 1024);
            let Some(by) = message.pings.first().copied().map(PlayerId::Person) else {
                sitting.wake();
                continue;
            };
            let labels = choices(&message);
            let words: HashSet<_> = labels.iter().map(|it| it.split_once('·').unwrap().1).collect();
            assert_eq!(words.len(), labels.len(), "{labels:?}");
            let moves = sitting.game.legal_actions(by);
            assert_eq!(
                choices(&message).len(),
                moves.iter().filter(|play| Around::is_choice(play)).count()
            );
            assert_eq!(
                buttons(&message).any(|b| b.label.ends_with("Roll")),
                moves.contains(&Move::Roll)
            );
            sitting.apply(Action::Play { by, play: moves[0] }).unwrap();
        }
        let last = shown_to(&[name.as_str(); 4], &sitting.game);
        assert_eq!(buttons(&last).map(|button| &button.label).collect::<Vec<_>>(), ["Rematch"]);
        assert!(!last.text.contains("Well played"), "the losers are mentioned too");
    }
}

#[test]
fn the_rules_fit_in_one_message() {
    assert!(length(&Around::rules(Language::default())) <= Message::MAX_CHARS);
}
