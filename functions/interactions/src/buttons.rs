//! The way from a button, a menu or a form to its handler.

use cards::Action as A;
use league::Result;
use rules::Refusal;
use screens::limits;

use crate::{
    adjourning, corrections, game, gathering, history, panel,
    press::{Press, Reply, private},
    saves, settings, stats, votes,
};

pub async fn run(press: &Press<'_>, action: A) -> Result<Reply> {
    if !press.is_set_up {
        return Err(Refusal::NotSetUp.into());
    }
    if action.deadline().is_some_and(|until| until <= press.txn.now()) {
        return Err(Refusal::MenuExpired.into());
    }
    match action {
        A::Mode { mode } => panel::choose_type(press, mode).await,
        A::Create { mode, game_type, id, until } => {
            panel::create(press, id, (mode, game_type), until).await
        }
        A::Info => private(press.own().info(&press.actor.roles)),
        A::NotificationRole => panel::toggle_notification_role(press),
        A::Stats => private(press.own().stats_menu(press.menu_for(limits::LONG_MENU))),
        A::StatsOf { .. } => stats::show_chosen(press),
        A::StatsTab { card, tab } => stats::turn(press, card, |s| s.tab = tab).await,
        A::StatsMode { card, mode } => stats::turn(press, card, |s| s.mode = mode).await,
        A::StatsPeriod { card } => stats::choose_period(press, card).await,
        A::StatsPage { card, page, .. } => stats::turn(press, card, |s| s.page = page).await,
        A::Newer { card, page } => stats::turn(press, card, |s| s.trail.truncate(page)).await,
        A::Older { card, from } => stats::older(press, card, from).await,

        A::Join { id } => gathering::join_or_leave(press, id).await,
        A::Ready { id } => gathering::ready(press, id).await,
        A::Team { id } => gathering::choose_team(press, id).await,
        A::Kick { id } => gathering::open_kick_menu(press, id).await,
        A::KickWho { id, .. } => gathering::kick(press, id).await,
        A::Cancel { id } => gathering::cancel(press, id).await,
        A::Bans { id } => gathering::open_bans_menu(press, id).await,
        A::Ban { id, menu, nation } => gathering::ban(press, id, menu, nation).await,
        A::BansPage { id, menu, .. } => gathering::turn_page(press, id, menu).await,
        A::StartWithDraft { id } => gathering::start(press, id, true).await,
        A::StartWithoutDraft { id } => gathering::start(press, id, false).await,
        A::Steam { id } => gathering::open_steam_form(press, id).await,
        A::SteamForm { id } => gathering::set_steam_link(press, id).await,
        A::Notify { id } => gathering::open_notify_form(press, id).await,
        A::NotifyForm { id } => gathering::notify(press, id).await,

        A::Wait { id } => gathering::wait(press, id).await,
        A::Move { id } => gathering::open_move_form(press, id).await,
        A::MoveForm { id } => gathering::move_to(press, id).await,
        A::Restore { was } => gathering::restore(press, was).await,

        A::Pick { game } => game::open_pick_menu(press, game).await,
        A::Take { game, nation } => game::pick(press, game, nation).await,
        A::Assign { game, nation } => game::open_assign_menu(press, game, nation).await,
        A::AssignFrom { game, .. } => {
            let nation = press.interaction.chosen().pop().ok_or(Refusal::UnknownNation)?;
            game::open_assign_menu(press, game, nation).await
        }
        A::AssignTo { game, nation, .. } => game::assign(press, game, nation).await,
        A::Swap { game } => game::open_swap_menu(press, game).await,
        A::SwapWho { game, .. } => game::swap(press, game).await,
        A::Decide { proposal, decision } => game::decide(press, proposal, decision).await,
        A::Rehost { game } => game::open_steam_form(press, game).await,
        A::RehostForm { game } => game::set_steam_link(press, game).await,
        A::Redraft { game } => game::vote_redraft(press, game).await,
        A::Finish { game } => game::open_finish_form(press, game).await,
        A::FinishForm { game } => game::submit_finish_form(press, game).await,
        A::NextPlace { game, victory, turns, so_far } => {
            game::next_place(press, game, (victory, turns), so_far, false).await
        }
        A::LastPlace { game, victory, turns, so_far } => {
            game::next_place(press, game, (victory, turns), so_far, true).await
        }
        A::Scrap { game } => votes::open_scrap_form(press, game).await,
        A::ScrapForm { game } => votes::scrap(press, game).await,
        A::Rematch { game } => game::rematch(press, game).await,
        A::Vote { game, index } => votes::vote(press, game, index).await,
        A::Coming { game, is_coming } => adjourning::say_if_coming(press, game, is_coming).await,
        A::CallSubstitute { game } => adjourning::open_call_menu(press, game).await,
        A::CallFor { game, .. } => adjourning::call(press, game).await,
        A::TakeSeat { game, call } => adjourning::take_seat(press, game, call).await,
        A::AddSave { game } => saves::open_form(press, game).await,
        A::SaveForm { game } => saves::submit_form(press, game).await,
        A::TakeBack { game, hash } => saves::take_back(press, game, hash).await,
        A::Contest { game } => corrections::open_contest_form(press, game).await,
        A::ContestForm { game } => corrections::contest(press, game).await,
        A::Export { part, after } => history::export(press, part, after),
        A::Placeholders { page } => history::turn_to(press, page),
        A::HandOver => history::hand_over(press).await,
        A::Confirm { request, .. } => corrections::confirm(press, request).await,
        A::Drop { request } => corrections::cancel(press, request).await,

        A::Configure { card } => settings::open_picker(press, card).await,
        A::SetChannel { card, purpose, until } => {
            settings::set_channel(press, card, purpose, until).await
        }
        A::SetModerators { card, until } => settings::set_moderators(press, card, until).await,
        A::SetServerBans { card, part, until } => {
            settings::set_bans(press, card, part, until).await
        }
        A::ServerBansPage { card, part, until } => settings::turn_bans(press, card, part, until),
        A::ChooseRank { card, until } => settings::choose_rank(press, card, until),
        A::SetRankRole { card, stars, until } => {
            settings::set_rank_role(press, card, stars, until).await
        }
        A::SetRankLadder { card, until } => settings::set_rank_ladder(press, card, until).await,
        A::SetLanguage { card } => settings::set_language(press, card).await,
        A::TranslateLabels { card, translate } => {
            settings::translate_labels(press, card, translate).await
        }
        A::TimeZone { card } => settings::open_time_zone_form(press, card),
        A::TimeZoneForm { card } => settings::set_time_zone(press, card).await,
    }
}
