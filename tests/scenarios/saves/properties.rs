//! Round trips, cuts and changed bytes, over seeded random saves.

use std::collections::BTreeMap;

use civ5save::{Error, Flaw, Part, Save, Status};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
};
use sample_save::{Game, Layout, Message, Player, SECRET, Victory};

use super::{OLHA, game, places, read, with_body};
use crate::promises::seeded;

const LAYOUTS: [Layout; 5] =
    [Layout::VANILLA, Layout::LEKMOD, Layout::KEK, Layout::PATCH, Layout::OLD_PATCH];

prop_compose! {
    fn any_player()(
        nick in "\\PC{0,20}",
        nation in "[A-L]{3,9}",
        id in 0..1000_u64,
        team in 0..22,
        has_left: bool,
        end in option::weighted(0.2, 1..80),
    ) -> Player {
        let player = Player::new(&nick, &nation).steam_id(OLHA + id).team(team);
        let player = if has_left { player.left() } else { player };
        end.into_iter().fold(player, Player::eliminated_on)
    }
}

prop_compose! {
    /// Turn 64 and the like look the same in the file as the length of a list of slots.
    fn any_save()(
        players in vec(any_player(), 1..=22),
        layout in select(&LAYOUTS),
        (start, turns) in (prop_oneof![Just(0), 50..70], 0..15),
        (width, height) in (1..20_usize, 1..14_usize),
        winner in option::of(0..22),
        filler in 0..12_000_usize,
        seed: u64,
    ) -> sample_save::Save {
        let game = Game::new(players).layout(layout).start_turn(start).turn(start + turns);
        let game = winner.into_iter().fold(game, |game, team| game.won_by(team, Victory::Science));
        sample_save::Save { filler, ..game.map_size(width, height).seed(seed).play() }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn what_is_written_is_read_back(written in any_save()) {
        let save = read(&written.file());
        prop_assert_eq!((save.status, &save.missing[..]), (Status::Ok, &[][..]));
        prop_assert_eq!(save.header.turn as i32, written.turn);
        prop_assert_eq!(save.winner().map(|won| won.team.into()), written.ending.map(|end| end.team));
        assert_same_players(&save, &written);
        assert_same_events(&save, &written);
        assert_same_map(&save, &written);
        let stored = serde_json::to_string(&save).unwrap();
        prop_assert_eq!(serde_json::from_str::<Save>(&stored).unwrap(), save);
    }

    #[test]
    fn a_cut_off_save_gives_only_what_the_whole_one_does(written in any_save(), cuts: [Index; 8]) {
        let (file, front) = (written.file(), written.front());
        let whole = read(&file);
        let table_end = places(&front, "LEADER_BARBARIAN")[0] + "LEADER_BARBARIAN".len();
        for cut in cuts.map(|cut| 4 + cut.index(file.len() - 4)) {
            match civ5save::read(&file[..cut]) {
                Ok(part) => assert_is_part_of(&part, &whole),
                Err(Error::Damaged { flaw: Flaw::CutOff, .. }) if cut < table_end => {}
                Err(error) => panic!("cut at {cut}: {error}"),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn changed_bytes_in_the_file_reveal_no_secret(
        layout in select(&LAYOUTS),
        changes in vec(any::<(Index, u8)>(), 1..4),
    ) {
        let mut file = small(layout).file();
        change(&mut file, &changes);
        let shown = format!("{:?}", civ5save::read(&file));
        prop_assert!(!shown.contains(SECRET));
    }

    #[test]
    fn changed_bytes_in_the_body_lose_no_player_and_swap_no_charts(
        layout in select(&LAYOUTS),
        changes in vec(any::<(Index, u8)>(), 1..4),
    ) {
        let written = small(layout);
        let mut body = written.body();
        change(&mut body, &changes);
        let (save, whole) = (read(&with_body(&written, &body)), read(&written.file()));
        for player in &whole.slots {
            let found = save.player(player.slot).unwrap();
            prop_assert_eq!(&found.nick, &player.nick);
            // The body has no checksum, so a changed value shows, but only that one.
            let differing = found.series.iter().filter(|&(name, points)| {
                player.series.get(name).is_none_or(|was| points.iter().any(|p| !was.contains(p)))
            });
            prop_assert!(differing.count() <= changes.len());
        }
    }
}

/// Little but what the reader looks at, so that a change is likely to matter.
fn small(layout: Layout) -> sample_save::Save {
    sample_save::Save { filler: 0, ..game().layout(layout).turn(14).map_size(3, 2).play() }
}

fn change(bytes: &mut [u8], changes: &[(Index, u8)]) {
    for (at, byte) in changes {
        *at.get_mut(bytes) = *byte;
    }
}

fn assert_same_players(save: &Save, written: &sample_save::Save) {
    let players: Vec<_> = written.slots.iter().filter(|slot| !slot.nick.is_empty()).collect();
    assert_eq!(save.slots.len(), players.len());
    for (found, slot) in save.slots.iter().zip(players) {
        assert_eq!(format!("{}@{}", found.nick, found.steam_id.as_ref().unwrap()), slot.nick);
        assert_eq!((&found.civ, found.team, found.score), (&slot.civ, slot.team, Some(slot.score)));
        let series = slot.series.iter().map(|(name, points)| {
            let points = points.iter().map(|&(turn, value)| (turn as u32, value));
            (name.replace("REPLAYDATASET_", ""), points.collect())
        });
        assert_eq!(found.series, series.collect::<BTreeMap<_, Vec<_>>>());
    }
}

fn assert_same_events(save: &Save, written: &sample_save::Save) {
    let public: Vec<_> = written.messages.iter().filter(|m| m.kind != Message::CHAT).collect();
    assert_eq!(save.events().len(), public.len());
    for (event, message) in save.events().iter().zip(public) {
        let found = (event.turn as i32, event.kind as i32, event.slot.map(i32::from), &event.text);
        assert_eq!(found, (message.turn, message.kind, Some(message.slot), &message.text));
        let plots = event.plots.iter().map(|&(x, y)| (x as i16, y as i16));
        assert!(plots.eq(message.plots.iter().copied().filter(|&at| at != (-1, -1))));
    }
}

fn assert_same_map(save: &Save, written: &sample_save::Save) {
    let grid = save.grid.as_ref().unwrap();
    assert_eq!((grid.width.into(), grid.height.into()), (written.map.width, written.map.height()));
    for ((x, y, _), plot) in grid.iter().zip(&written.map.plots) {
        let found = grid.plot(x, y).unwrap();
        assert_eq!((found.relief as u8, found.terrain as u8), (plot.relief, plot.terrain));
        assert_eq!((found.owner, found.city), (plot.owner, plot.city));
        let feature = found.feature.map(|feature| format!("FEATURE_{feature:?}").to_uppercase());
        assert_eq!(feature.as_deref(), plot.feature);
    }
}

/// Each part is as in the whole save, or absent and named as missing.
fn assert_is_part_of(part: &Save, whole: &Save) {
    let lacks = |what| part.missing.iter().any(|missing| missing.part == what);
    assert!(matches!(part.status, Status::TruncatedBody | Status::NoBody));
    assert_eq!(part.header, whole.header);
    assert_eq!(part.settings.as_ref(), whole.settings.as_ref().filter(|_| !lacks(Part::Settings)));
    assert_eq!(part.game.as_ref(), whole.game.as_ref().filter(|_| !lacks(Part::Game)));
    assert_eq!(part.messages.as_ref(), whole.messages.as_ref().filter(|_| !lacks(Part::Events)));
    assert_eq!(part.grid.as_ref(), whole.grid.as_ref().filter(|_| !lacks(Part::Map)));
    assert_eq!(part.slots.len(), whole.slots.len());
    for (found, player) in part.slots.iter().zip(&whole.slots) {
        assert_eq!((&found.nick, &found.steam_id), (&player.nick, &player.steam_id));
        assert!(found.series == player.series || found.series.is_empty() && lacks(Part::Series));
    }
}
