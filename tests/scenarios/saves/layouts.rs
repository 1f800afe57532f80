//! Whole saves of the game and its mods.

use civ5save::{Core, EventKind, GameState, Ruleset, Settings, Victory, Winner};
use sample_save::{Game, Layout, Message, Player, SECRET, Slot};

use super::{OLHA, game, missing, nations, read};

#[test]
fn each_mod_is_named_and_read_whole() {
    let vanilla = read(&game().file());
    for (layout, ruleset) in [
        (Layout::VANILLA, Ruleset::BraveNewWorld),
        (Layout::LEKMOD, Ruleset::Lekmod),
        (Layout::PATCH, Ruleset::Patch),
        (Layout::OLD_PATCH, Ruleset::Patch),
        (Layout::KEK, Ruleset::PatchOrKek),
    ] {
        let save = read(&game().layout(layout).file());
        assert_eq!((save.ruleset, missing(&save)), (ruleset, vec![]));
        assert_eq!(save.slots, vanilla.slots);
        assert_eq!(save.events(), vanilla.events());
        assert_eq!(save.grid.unwrap().plots, vanilla.grid.as_ref().unwrap().plots);
    }
}

#[test]
fn the_settings_of_earlier_games_are_read() {
    let expected = read(&game().file()).settings.unwrap();
    for game_layout in [Layout::BASE, Layout::VANILLA] {
        for archive_version in 3..=5 {
            let layout = Layout { settings_version: archive_version.into(), ..game_layout };
            let save = read(&game().layout(layout).file());
            assert_eq!(save.settings, Some(Settings { archive_version, ..expected.clone() }));
        }
    }
}

#[test]
fn sizes_are_probed_when_the_core_predicts_others() {
    let layout =
        Layout { core: 42, game_extra: 13, message_extra: 12, plot_extra: 4, ..Layout::VANILLA };
    let save = read(&game().layout(layout).file());
    assert_eq!((save.header.core, missing(&save)), (Some(Core::Unknown), vec![]));
    assert_eq!(save.game.unwrap().extra_bytes, 13);
    assert_eq!(save.messages.unwrap().extra_bytes, 12);
    assert_eq!(save.grid.unwrap().extra_bytes, 4);
}

#[test]
fn those_who_left_or_were_eliminated_are_still_players() {
    let save = read(&game().file());
    assert_eq!(nations(&save), ["Poland", "Mongolia", "Holland", "Rome"]);
    let [olha, taras, mira, rome] = &save.slots[..] else { panic!() };
    assert!(olha.is_person() && !olha.has_left() && !olha.eliminated);
    assert!(taras.is_person() && taras.has_left());
    assert_eq!((mira.eliminated, mira.eliminated_on()), (true, Some(12)));
    assert!(!rome.is_person() && !rome.has_left());
}

#[test]
fn a_dead_nation_is_known_by_its_score_whatever_its_status() {
    for status in [Slot::AI, Slot::OBSERVER] {
        let mut written = game().play();
        written.slots[2].status = status;
        assert!(read(&written.file()).player(2).unwrap().eliminated);
    }
}

#[test]
fn a_closed_slot_that_never_scored_is_no_player() {
    let mut written = game().play();
    (written.slots[9].status, written.slots[9].claim) = (Slot::CLOSED, 2);
    assert_eq!(read(&written.file()).slots.len(), 4);
}

#[test]
fn a_steam_id_is_seventeen_digits_after_the_last_at_sign() {
    let nicks = [format!("me@home@{OLHA}"), format!("x@{OLHA}9"), "x@7656119000000000a".into()];
    let save = read(&Game::new(nicks.iter().map(|nick| Player::new(nick, "ROME"))).turn(1).file());
    let found: Vec<_> =
        save.slots.into_iter().map(|player| (player.nick, player.steam_id)).collect();
    let [_, long, lettered] = nicks;
    assert_eq!(found, [("me@home".into(), Some(OLHA.to_string())), (long, None), (lettered, None)]);
}

#[test]
fn the_winner_is_a_team_and_its_turn_counts_from_the_start() {
    let players = [("POLAND", 7), ("ROME", 0), ("ZULU", 7)];
    let game = Game::new(players.map(|(nation, team)| Player::new("", nation).team(team)));
    let save =
        read(&game.start_turn(200).turn(210).won_by(7, sample_save::Victory::Culture).file());
    assert_eq!(save.winner(), Some(Winner { team: 7, victory: Victory::Culture, turn: 210 }));
    assert_eq!(save.winners().map(|player| player.slot).collect::<Vec<_>>(), [0, 2]);
}

#[test]
fn a_game_scrapped_by_vote_has_no_winner() {
    let save = read(&game().layout(Layout::PATCH).won_by(1, sample_save::Victory::Scrap).file());
    assert_eq!(save.winners().count(), 0);
    let game = save.game.unwrap();
    assert_eq!((game.state, game.winner_team, game.victory), (GameState::Over, None, None));
}

#[test]
fn points_from_the_future_or_from_another_game_are_dropped() {
    let mut written = game().start_turn(5).play();
    let honest = read(&written.file());
    for (_, points) in &mut written.slots[0].series {
        points.splice(..0, [(-1, 9), (4, 9)]);
        points.push((21, 9));
    }
    written.slots[0].series.push(("REPLAYDATASET_STALE".into(), vec![(30, 1)]));
    assert_eq!(read(&written.file()), honest);
}

#[test]
fn a_mods_own_series_and_nation_keep_their_names() {
    let mut written = Game::new([Player::new("Olha", "NEW_ZEALAND")]).turn(3).play();
    written.slots[0]
        .series
        .insert(0, ("REPLAYDATASET_FAITH_TIMES100".into(), vec![(1, -250), (3, 7)]));
    let save = read(&written.file());
    assert_eq!(nations(&save), ["New Zealand"]);
    assert_eq!(save.series_names[..2], ["FAITH_TIMES100", "SCORE"]);
    assert_eq!(save.slots[0].series["FAITH_TIMES100"], [(1, -250), (3, 7)]);
}

#[test]
fn no_password_address_folder_or_chat_enters_the_model() {
    let mut written = game().layout(Layout::PATCH).play();
    let chat = written.messages.iter().find(|message| message.kind == Message::CHAT).unwrap();
    written.messages.push(Message { kind: 8, ..chat.clone() });
    assert!(super::places(&written.front(), SECRET).len() > 10);
    let save = read(&written.file());
    assert!(!format!("{save:?}").contains(SECRET));
    assert_eq!(save.header.map, "Pangaea.lua");
    assert_eq!(save.events().len(), written.messages.len() - 2);
}

#[test]
fn an_events_plain_text_loses_only_the_games_markup() {
    let mut written = game().play();
    written.messages[0].text =
        "[COLOR_RED][GG] Olha[ENDCOLOR]: +2 [ICON_FOOD] Food[NEWLINE][".into();
    let save = read(&written.file());
    assert_eq!(save.events()[0].plain_text(), "[GG] Olha: +2 Food [");
}

#[test]
fn the_playgrounds_sample_is_a_whole_finished_game_marked_as_generated() {
    let save = read(&sample_save::sample());
    assert_eq!((missing(&save), save.slots.len(), save.series_names.len()), (vec![], 6, 27));
    assert!(save.settings.as_ref().unwrap().game_name.contains("Generated"));
    assert_eq!(save.winners().count(), 1);
    assert!(save.events().iter().any(|event| event.kind == EventKind::CityCaptured));
    let grid = save.grid.as_ref().unwrap();
    for player in &save.slots {
        let cities = grid.iter().filter(|(_, _, plot)| plot.city == Some(player.slot)).count();
        let charted = player.series["CITYCOUNT"].last().unwrap().1 as usize;
        assert_eq!(cities, if player.eliminated { 0 } else { charted });
    }
}
