//! How long a free-for-all lasts, played by the real rules with a simple model of people.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::{Describe, Move, Phase, Roster, Side};
use crate::config::{Config, Mode, Options, Preferences, Style};
use crate::deck::Numbered;
use crate::games::{Action, Context, Rules, SecretNo, ServerFacts};
use crate::ids::person;
use crate::time::Moment;

const GAMES: u64 = 500;
/// Reading the recap and pressing Go.
const BETWEEN_TURNS: Duration = Duration::from_secs(15);
/// Pressing Spin and watching it, or choosing what to do with it.
const A_PRESS: Duration = Duration::from_secs(5);

/// The mean time to an answer, in seconds. Assumed: about four entries in a turn of either style.
fn usual_answer(style: Style) -> f64 {
    match style {
        Style::Text => 14.0,
        Style::Voice => 7.0,
    }
}

fn minutes_of_play(options: &Options, players: u8, seed: u64) -> f64 {
    let mut roster = Roster::default();
    (0..players).for_each(|player| roster.seat(person(player.into()), Side(player)));
    let mut game = Describe::new(options.clone(), roster, Side(0), None);
    let (mut rng, mut dealer, mut now) =
        (StdRng::seed_from_u64(seed), Numbered::default(), Moment(0));
    // Groups differ in pace, and so do the people in one.
    let pace = usual_answer(options.style) * rng.random_range(0.8..1.2);
    let slowness: Vec<f64> = (0..players).map(|_| rng.random_range(0.7..1.3)).collect();

    while let Some(&by) = game.awaited().first() {
        let moves = game.legal_actions(by);
        let action = if let Some(card) = game.hand().map(|hand| hand.card.no) {
            game.secret_shown(SecretNo(card.0), now);
            let took = Duration::from_secs_f64(
                pace * slowness[by.user().unwrap().0 as usize] * rng.random_range(0.3..1.7),
            );
            let answers: Vec<_> =
                moves.into_iter().filter(|play| matches!(play, Move::GotIt(..))).collect();
            let is_in_time = game.time_left(now).is_some_and(|left| took < left);
            now = if is_in_time { now + took } else { game.deadline().unwrap().max(now) };
            if is_in_time {
                Action::Play { by, play: *answers.choose(&mut rng).unwrap() }
            } else {
                Action::Wake
            }
        } else {
            now = now + if moves[0] == Move::Go { BETWEEN_TURNS } else { A_PRESS };
            Action::Play { by, play: moves[0] }
        };
        game.apply(
            action,
            &mut Context {
                now,
                stamped: now,
                rng: &mut rng,
                dealer: &mut dealer,
                server: ServerFacts::built_in(),
            },
        )
        .unwrap();
        if let Phase::Spinning { side, spin, .. } = game.phase {
            game.stop_spinner(side, spin);
        }
    }
    now.since(Moment(0)).as_secs_f64() / 60.0
}

#[test]
#[ignore = "a measurement, to be run with --nocapture"]
fn a_free_for_all_of_the_default_length_lasts_twenty_to_forty_minutes() {
    let mut misses = vec![];
    for style in [Style::Text, Style::Voice] {
        for players in 3..=10 {
            let chosen = Preferences { style: Some(style), ..Preferences::default() };
            let options =
                Config::built_in().describe.settle(&chosen, Mode::FreeForAll, players.into());
            let mut minutes: Vec<_> =
                (0..GAMES).map(|seed| minutes_of_play(&options, players, seed)).collect();
            minutes.sort_by(f64::total_cmp);
            let [low, median, high] =
                [10, 50, 90].map(|percent| minutes[minutes.len() * percent / 100]);
            println!(
                "{style:?}, {players} players, length {}: {low:.0} / {median:.0} / {high:.0} minutes",
                options.length
            );
            misses.extend((low < 20.0 || high > 40.0).then_some((style, players)));
        }
    }
    assert_eq!(misses, [], "the 10th to 90th percentiles should lie between 20 and 40 minutes");
}
