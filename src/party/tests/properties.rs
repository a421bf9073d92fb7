use super::*;
use crate::games::{self, Action, Move, Rules};

#[test]
fn every_move_on_offer_is_accepted_and_no_deadline_is_left_overdue() {
    evening(|mut group, steps| {
        for step in &steps {
            let _ = group.perform(step);
            if matches!(step, RandomStep::Tick(_)) {
                group.tick(Duration::ZERO);
                assert!(group.party.deadline().is_none_or(|deadline| deadline > group.now));
            }
            let Some(game) = group.party.game().cloned() else { continue };
            assert!(game.is_valid(), "a save of {game:?} would be refused");
            for by in game.awaited().into_iter().take(1).chain(game.players().pop()) {
                for play in game.legal_actions(by) {
                    let outcome = group
                        .with(|_, context| game.clone().apply(Action::Play { by, play }, context));
                    let too_soon = [describe::Refusal::JustArrived, describe::Refusal::SameFoul]
                        .map(|why| Err(games::Refusal::Describe(why)));
                    assert!(
                        outcome.is_ok() || too_soon.contains(&outcome),
                        "{play:?} was offered but got {outcome:?}"
                    );
                }
            }
        }
    });
}

#[test]
fn with_any_one_player_silent_for_good_the_others_can_finish_or_end_the_game() {
    evening(|mut group, steps| {
        steps.iter().for_each(|step| drop(group.perform(step)));
        let (reached, now) = (group.party.clone(), group.now);
        for silent in reached.players() {
            (group.party, group.now) = (reached.clone(), now);
            let others: Vec<_> =
                reached.players().into_iter().filter(|&player| player != silent).collect();
            if let Some(&speaker) = others.first() {
                let has_finished = (0..3_000).any(|_| {
                    carry_on(&mut group, speaker, &others);
                    group.party.is_finished()
                });
                assert!(has_finished, "stuck without {silent:?}: {:?}", group.party);
            }
        }
    });
}

/// One step of honest play. They end the game only if they are too few to play it.
fn carry_on(group: &mut Group, speaker: PlayerId, others: &[PlayerId]) {
    let Some(game) = group.party.game().cloned().filter(|_| group.party.pause().is_none()) else {
        if group.act(speaker.number(), PartyAction::Go).is_err()
            && group.act(speaker.number(), PartyAction::End).is_err()
        {
            group.tick(secs(60));
        }
        return;
    };
    let is_hopeless = group.describe().is_some_and(|game| !can_be_played(game, others));
    if is_hopeless && group.act(speaker.number(), PartyAction::End).is_ok() {
        return;
    }
    if group.party.is_open_to_all() {
        group.say(speaker.number(), "a walrus", Way::Typed);
        group.tick(secs(60));
        return;
    }
    if group.describe().is_some_and(|game| game.delay().is_some()) {
        group.tick(secs(20));
        return;
    }
    if group.move_computer().is_some() {
        return;
    }
    let present = game.awaited().into_iter().find(|player| others.contains(player));
    if group.entry().is_some() && (present.is_some() || group.party.awaited().is_empty()) {
        group.deliver();
        group.tick(secs(15));
        group.guess(others.iter().copied().filter(|player| !game.awaited().contains(player)));
        return;
    }
    let moves_on = |play: &Move| !matches!(play, Move::Describe(describe::Move::Review(_)));
    let action = present.and_then(|player| {
        Some((player, PartyAction::Play(game.legal_actions(player).into_iter().find(moves_on)?)))
    });
    let (player, action) = action.unwrap_or((speaker, PartyAction::Skip));
    if group.act(player.number(), action).is_err() {
        group.tick(secs(60));
    }
}

/// Some side has a describer and a guesser among `players`, or will once the sides are mended.
fn can_be_played(game: &Describe, players: &[PlayerId]) -> bool {
    let is_manned =
        |side| game.roster().members(side).filter(|member| players.contains(member)).count() >= 2;
    let needs_no_team = game.options().mode == Mode::FreeForAll || game.short_handed().is_some();
    players.len() >= 2 && (needs_no_team || game.roster().sides().any(is_manned))
}
