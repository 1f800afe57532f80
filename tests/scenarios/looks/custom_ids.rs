//! Buttons stay in Discord for years, and anyone can send any id.

use cards::Action;
use harness::examples;
use ids::{GatheringId, InteractionId};
use jiff::Timestamp;
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use rules::{Cursor, Decision, GameType, Nation, Purpose, Victory};
use screens::Tab;

/// Add a line for each new action. Never change one: posted buttons would stop working.
pub fn released() -> impl Iterator<Item = (&'static str, Action)> {
    let ids = [
        "1:mode:ffa",
        "1:type:duel:vanilla:7:1000",
        "1:info",
        "1:ping-role",
        "1:stats",
        "1:stats-of:1000",
        "1:join:7",
        "1:kick:7",
        "1:kick-who:7:1000",
        "1:cancel:7",
        "1:bans:7",
        "1:ban:7:8:rome",
        "1:bans-page:7:8:2:4",
        "1:ready:7",
        "1:team:7",
        "1:draft:7",
        "1:start:7",
        "1:steam:7",
        "1:steam-form:7",
        "1:notify:7",
        "1:notify-form:7",
        "1:wait:7",
        "1:move:7",
        "1:move-form:7",
        "1:restore:7",
        "1:pick:9",
        "1:take:9:rome",
        "1:assign:9:rome",
        "1:assign-from:9:2",
        "1:assign-to:9:rome:1000",
        "1:swap:9",
        "1:swap-who:9:1000",
        "1:decide:8:accepted",
        "1:rehost:9",
        "1:rehost-form:9",
        "1:redraft:9",
        "1:finish:9",
        "1:finish-form:9",
        "1:next-place:9:science:200:5",
        "1:last-place:9:science:200:5",
        "1:scrap:9",
        "1:scrap-form:9",
        "1:rematch:9",
        "1:vote:9:2",
        "1:coming:9:true",
        "1:call:9",
        "1:call-for:9:1000",
        "1:take-seat:9:8",
        "1:configure:8",
        "1:set-channel:8:history:1000",
        "1:set-moderators:8:1000",
        "1:set-bans:8:1:1000",
        "1:server-bans:8:4:1000",
        "1:rank:8:1000",
        "1:set-rank-role:8:5:1000",
        "1:set-rank-ladder:8:1000",
        "1:set-language:8",
        "1:labels:8:true",
        "1:zone:",
        "1:zone-form:8",
        "1:contest:9",
        "1:contest-form:9",
        "1:confirm:8:1000",
        "1:drop:8",
        "1:export:2:5-9",
        "1:placeholders:2",
        "1:hand-over",
        "1:stats-tab:8:recent",
        "1:stats-mode:8:duel",
        "1:stats-period:8",
        "1:stats-page:8:2:1",
        "1:newer:8:2",
        "1:older:8:5-9",
        "1:save:9",
        "1:save-form:9",
        "1:take-back:9:ffffffffffffffffffffffffffffffff",
    ];
    let until = Timestamp::from_second(1).unwrap();
    ids.into_iter().zip(actions(
        GatheringId(7),
        InteractionId(8),
        9,
        examples::nation("rome"),
        until,
    ))
}

/// One of each action, in the order of [`released`].
fn actions(
    id: GatheringId,
    card: InteractionId,
    game: u32,
    nation: Nation,
    until: Timestamp,
) -> [Action; 76] {
    use Action as A;
    [
        A::Mode { mode: examples::ffa().key },
        A::Create { mode: examples::duel().key, game_type: GameType::Vanilla, id, until },
        A::Info,
        A::NotificationRole,
        A::Stats,
        A::StatsOf { until },
        A::Join { id },
        A::Kick { id },
        A::KickWho { id, until },
        A::Cancel { id },
        A::Bans { id },
        A::Ban { id, menu: card, nation },
        A::BansPage { id, menu: card, page: 2, arrow: 4 },
        A::Ready { id },
        A::Team { id },
        A::StartWithDraft { id },
        A::StartWithoutDraft { id },
        A::Steam { id },
        A::SteamForm { id },
        A::Notify { id },
        A::NotifyForm { id },
        A::Wait { id },
        A::Move { id },
        A::MoveForm { id },
        A::Restore { was: id },
        A::Pick { game },
        A::Take { game, nation },
        A::Assign { game, nation },
        A::AssignFrom { game, part: 2 },
        A::AssignTo { game, nation, until },
        A::Swap { game },
        A::SwapWho { game, until },
        A::Decide { proposal: card, decision: Decision::Accepted },
        A::Rehost { game },
        A::RehostForm { game },
        A::Redraft { game },
        A::Finish { game },
        A::FinishForm { game },
        A::NextPlace { game, victory: Victory::Science, turns: 200, so_far: 5 },
        A::LastPlace { game, victory: Victory::Science, turns: 200, so_far: 5 },
        A::Scrap { game },
        A::ScrapForm { game },
        A::Rematch { game },
        A::Vote { game, index: 2 },
        A::Coming { game, is_coming: true },
        A::CallSubstitute { game },
        A::CallFor { game, until },
        A::TakeSeat { game, call: card },
        A::Configure { card },
        A::SetChannel { card, purpose: Purpose::History, until },
        A::SetModerators { card, until },
        A::SetServerBans { card, part: 1, until },
        A::ServerBansPage { card, part: 4, until },
        A::ChooseRank { card, until },
        A::SetRankRole { card, stars: 5, until },
        A::SetRankLadder { card, until },
        A::SetLanguage { card: Some(card) },
        A::TranslateLabels { card: Some(card), translate: true },
        A::TimeZone { card: None },
        A::TimeZoneForm { card: Some(card) },
        A::Contest { game },
        A::ContestForm { game },
        A::Confirm { request: card, until },
        A::Drop { request: card },
        A::Export { part: 2, after: Some(Cursor { second: 5, game }) },
        A::Placeholders { page: 2 },
        A::HandOver,
        A::StatsTab { card, tab: Tab::Recent },
        A::StatsMode { card, mode: examples::duel().key },
        A::StatsPeriod { card },
        A::StatsPage { card, page: 2, arrow: 1 },
        A::Newer { card, page: 2 },
        A::Older { card, from: Some(Cursor { second: 5, game }) },
        A::AddSave { game },
        A::SaveForm { game },
        A::TakeBack { game, hash: ids::UploadId(u128::MAX) },
    ]
}

#[test]
fn released_custom_ids_keep_their_meaning() {
    for (id, action) in released() {
        assert_eq!(id.parse(), Ok(action));
        assert_eq!(action.to_string(), id);
    }
}

#[test]
fn every_action_has_its_custom_id_pinned() {
    let source = include_str!("../../../shared/cards/src/action.rs");
    let declared = source.lines().filter_map(|line| line.trim().strip_prefix('"')?.split_once('"'));
    let declared: Vec<_> = declared.map(|(name, _)| name).collect();
    let pinned: Vec<_> = released().filter_map(|(id, _)| id.split(':').nth(1)).collect();
    assert_eq!(declared, pinned);
}

#[test]
fn an_id_of_another_version_or_shape_is_unknown() {
    for id in ["", "1", "2:join:7", "1:join", "1:join:", "1:join:7:7", "1:join:-7", "1:take:9:m_u"]
    {
        assert!(id.parse::<Action>().is_err(), "{id:?} was understood");
    }
}

/// Parts that come close to real arguments.
fn junk() -> impl Strategy<Value = String> {
    prop_oneof![".{0,12}", "[-+]?[0-9]{0,22}", "ffa|rome|kek|log|declined"]
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn custom_ids_round_trip_within_100_characters(
        id: u64,
        card: u64,
        game: u32,
        nation in select(examples::nations()),
        second in 0..=Timestamp::MAX.as_second(),
    ) {
        let until = Timestamp::from_second(second).unwrap();
        for action in actions(GatheringId(id), InteractionId(card), game, nation, until) {
            let custom_id = action.to_string();
            prop_assert!(custom_id.len() <= 100, "{custom_id} is too long");
            prop_assert_eq!(custom_id.parse(), Ok(action));
        }
    }

    #[test]
    fn junk_in_a_custom_id_never_panics(junk in junk()) {
        for (id, _) in released() {
            for spoiled in 0..=id.split(':').count() {
                let mut parts: Vec<_> = id.split(':').collect();
                parts.splice(spoiled..parts.len().min(spoiled + 1), [junk.as_str()]);
                if let Ok(action) = parts.join(":").parse::<Action>() {
                    prop_assert_eq!(action.to_string().parse(), Ok(action));
                }
            }
        }
    }
}
