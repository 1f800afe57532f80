//! A save with a part that cannot be read gives the others, and names that part.

use civ5save::{
    Cause::{CutOff, Damaged, Inconsistent, NotRecordedYet, TooLarge, UnknownLayout},
    Part::{self, Events, Game, Map, Series, Settings},
    Save, Status,
};
use sample_save::{Layout, SECRET, Slot};

use super::{game, missing, nations, overwrite, places, read, with_body};

const BODY: [Part; 4] = [Game, Events, Map, Series];

#[track_caller]
fn assert_no_charts(save: &Save, cause: civ5save::Cause) {
    assert_eq!(missing(save), [(Series, cause)]);
    assert!(save.series_names.is_empty() && save.slots.iter().all(|p| p.series.is_empty()));
    assert_eq!(nations(save), ["Poland", "Mongolia", "Holland", "Rome"]);
}

#[test]
fn a_save_with_no_body_still_has_its_settings_and_every_player() {
    let save = read(&game().layout(Layout::PATCH).play().front());
    assert_eq!((save.status, missing(&save)), (Status::NoBody, BODY.map(|p| (p, CutOff)).into()));
    assert_eq!(save.ruleset.name(), "Patch or KEK");
    assert_eq!(nations(&save), ["Poland", "Mongolia", "Holland", "Rome"]);
    assert_eq!(save.settings.unwrap().game_name, "Generated game");
}

#[test]
fn each_unknown_layout_costs_only_its_own_part() {
    let known = Layout { core: 42, ..Layout::VANILLA };
    let whole = read(&game().file());
    for (layout, part) in [
        (Layout { settings_extra: 4, ..known }, Settings),
        (Layout { game_extra: 21, ..known }, Game),
        (Layout { message_extra: 7, ..known }, Events),
        (Layout { log_version: 77, ..known }, Events),
        (Layout { plot_extra: 9, ..known }, Map),
    ] {
        let mut written = game().layout(layout).play();
        // The body is found by its first chunk, which in a real save is a full one.
        written.filler = if part == Settings { 100_000 } else { 0 };
        let save = read(&written.file());
        assert_eq!((save.status, missing(&save)), (Status::Ok, vec![(part, UnknownLayout)]));
        assert!(save.slots.iter().map(|p| &p.series).eq(whole.slots.iter().map(|p| &p.series)));
        assert!(!format!("{save:?}").contains(SECRET));
    }
}

#[test]
fn a_body_of_a_wholly_unknown_layout_gives_nothing_of_itself() {
    let save = read(&with_body(&game().play(), &[0x55; 100_000]));
    assert_eq!(missing(&save), BODY.map(|part| (part, UnknownLayout)));
}

#[test]
fn a_cut_among_the_players_keeps_the_charts_of_those_before_it() {
    let written = game().play();
    let (body, whole) = (written.body(), read(&written.file()));
    let third = places(&body, "REPLAYDATASET_SCORE")[2];
    let file = with_body(&written, &body[..third + 2000]);
    let save = read(&file[..file.len() - 1]);
    assert_eq!((save.status, missing(&save)), (Status::TruncatedBody, vec![(Series, CutOff)]));
    assert_eq!(save.slots[..2], whole.slots[..2]);
    assert_eq!(nations(&save), nations(&whole));
    assert!(save.slots[2..].iter().all(|player| player.series.is_empty()));
    assert_eq!(save.grid, whole.grid);
}

#[test]
fn a_lost_or_extra_block_gives_no_charts() {
    let mut lost = game().play();
    lost.slots[40].series.clear();
    assert_no_charts(&read(&lost.file()), Inconsistent);

    let mut extra = game().play();
    extra.slots[63].series = extra.slots[40].series.clone();
    assert_no_charts(&read(&extra.file()), Inconsistent);
}

#[test]
fn blocks_that_disagree_with_the_scores_give_no_charts() {
    let mut swapped = game().play();
    let [olha, taras, ..] = &mut swapped.slots[..] else { panic!() };
    std::mem::swap(&mut olha.series, &mut taras.series);
    assert_no_charts(&read(&swapped.file()), Inconsistent);

    // In a cut-off file the number of blocks proves nothing.
    let mut shifted = game().play();
    shifted.slots[0].series[1].1.reverse();
    let file = shifted.file();
    assert_no_charts(&read(&file[..file.len() - 20]), Inconsistent);
}

#[test]
fn a_game_saved_before_its_first_scoring_says_so() {
    let mut written = game().play();
    written.slots.iter_mut().for_each(|slot| slot.series.clear());
    assert_no_charts(&read(&written.file()), NotRecordedYet);
}

#[test]
fn series_far_past_any_real_game_are_left_out() {
    let mut many = game().play();
    for slot in many.slots.iter_mut().take(22) {
        slot.series
            .extend((0..2000).map(|number| (format!("REPLAYDATASET_{number}"), vec![(1, 1)])));
    }
    assert_no_charts(&read(&many.file()), TooLarge);

    let mut sparse = game().play();
    sparse.turn = 1_000_000;
    sparse.slots[0].series[1].1.push((sparse.turn, 1));
    assert_no_charts(&read(&sparse.file()), TooLarge);

    let plain = game().play();
    let decoys = [plain.body(), b"REPLAYDATASET_".repeat(300_000)].concat();
    assert_no_charts(&read(&with_body(&plain, &decoys)), TooLarge);
}

#[test]
fn text_that_looks_like_a_block_is_passed_over() {
    let mut written = game().play();
    written.messages[0].text = "REPLAYDATASET_SCORE is founded.".into();
    let mut body = written.body();
    let first = places(&body, "REPLAYDATASET_SCORE")[1] - 8;
    body.splice(first..first, *b"\x01\0\0\0\x13\0\0\0REPLAYDATASET_SCORE\x02\0\0\0");
    assert_eq!(read(&with_body(&written, &body)).slots, read(&game().file()).slots);
}

#[test]
fn wild_counts_in_the_body_cost_only_their_part() {
    let written = game().play();
    let body = written.body();
    let sqlite = places(&body, "SQLite format 3")[0];
    let first_text = places(&body, &written.messages[0].text)[0];
    let first_block = places(&body, "REPLAYDATASET_")[0];
    for wild in [i32::MAX, -2] {
        for (at, part) in [
            (places(&body, "FIRST_CITY")[0] - 8, Game),
            (first_text - 4, Events),
            (sqlite - 4, Map),
            (sqlite + 3072 + 4, Map),
            (first_block - 8, Series),
        ] {
            let mut body = body.clone();
            overwrite(&mut body, at, wild);
            let save = read(&with_body(&written, &body));
            assert_eq!(save.missing.iter().map(|gap| gap.part).collect::<Vec<_>>(), [part]);
        }
    }
}

#[test]
fn nothing_is_taken_from_a_body_that_does_not_inflate() {
    let written = game().play();
    let mut file = [written.front(), sample_save::pack(&written.body(), 0)].concat();
    // The length of the closing empty block no longer matches its complement.
    *file.last_mut().unwrap() = 0;
    let save = read(&file);
    assert_eq!(save.status, Status::DamagedBody);
    assert_eq!(missing(&save), BODY.map(|part| (part, Damaged)));
    assert_eq!(save.slots.len(), 4);
}

#[test]
fn bytes_after_a_whole_save_change_nothing() {
    let file = game().file();
    assert_eq!(read(&[&file, &b"\r\n--boundary--\r\n"[..]].concat()), read(&file));
}

#[test]
fn a_conquered_city_state_keeps_its_name() {
    let mut written = game().play();
    written.slots[23].status = Slot::CLOSED;
    let save = read(&written.file());
    let states: Vec<_> = save.city_states.iter().map(|state| (state.name(), state.alive)).collect();
    assert_eq!(states, [("Geneva".into(), true), ("Zanzibar".into(), false)]);
}
