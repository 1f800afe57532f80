//! The slash commands.

use discord::{
    Message, markup,
    permissions::{self, Permissions},
};
use ids::{ChannelId, RoleId};
use league::{Result, games, proposals, servers, standings};
use rules::{Correction, Game, NotificationSettings, Player, Purpose, Refusal};
use screens::{Trouble, limits};
use store::Job;
use text::say;

use crate::{
    adjourning, corrections, game, history, moderation, modes, panel,
    press::{Press, Reply, private, tell},
    saves, stats, votes,
};

pub async fn run(press: &Press<'_>) -> Result<Reply> {
    match press.interaction.command().as_str() {
        "help" => private(press.own().help(press.is_set_up)),
        "guild setup" => set_up(press).await,
        cards::site::PROFILE_COMMAND => {
            private(press.own().profile_link(&press.person(press.interaction.target())?))
        }
        _ if !press.is_set_up => Err(Refusal::NotSetUp.into()),
        "guild config" => {
            press.actor.must_moderate()?;
            let close = Job::CloseSettings { menu: press.interaction.id };
            press.txn.enqueue_at(close, press.after(limits::LONG_MENU));
            press.defer(|menu| Job::ShowSettings { menu })
        }
        "guild notifications configure" => configure_notifications(press).await,
        "guild notifications disable" => disable_notifications(press).await,
        "guild site" => share(press).await,
        "guild log_channel" => set_log_channel(press).await,
        "leaderboard show" => show_leaderboard(press),
        "leaderboard top" => stats::ladder(press).await,
        "leaderboard rules" => modes::set_board_rules(press).await,
        "nation add" => modes::add_nation(press).await,
        "nation retire" => modes::retire_nation(press).await,
        "mode add" => modes::add(press).await,
        "mode edit" => modes::edit(press).await,
        "mode remove" => modes::remove(press).await,
        "mode list" => private(press.own().mode_list()),
        "moderator panel" => show_panel(press),
        "moderator suspend" => moderation::suspend(press).await,
        "moderator unsuspend" => moderation::unsuspend(press).await,
        "moderator quit" => moderation::mark_quit(press).await,
        "moderator warn" => moderation::warn(press).await,
        "moderator record" => moderation::show_record(press).await,
        "moderator purge" => moderation::purge(press).await,
        "guild quits" => moderation::set_quit_days(press).await,
        "moderator result" => corrections::correct_result(press).await,
        "moderator void" => corrections::correct(press, |_| Ok(Correction::Void)).await,
        "moderator reopen" => corrections::correct(press, |_| Ok(Correction::Reopen)).await,
        "moderator uphold" => corrections::uphold(press).await,
        "moderator detach" => saves::detach(press).await,
        "moderator merge" => corrections::merge(press).await,
        "moderator queue" => corrections::show_queue(press).await,
        "league import" => history::import(press).await,
        "league undo" => history::undo(press).await,
        "league export" => history::export(press, 1, None),
        "league placeholders" => history::placeholders(press, 0),
        "season start" => corrections::start_season(press).await,
        "stats show" => stats::show(press),
        "stats nations" => stats::nations(press),
        "stats records" => stats::records(press).await,
        "stats versus" => stats::versus(press),
        "gametime" => stats::game_times(press),
        "search games_by_players" => stats::search(press),
        "game finish" => finish(press).await,
        "game plan" => panel::plan(press).await,
        "game adjourn" => adjourning::adjourn(press).await,
        "game resume" => adjourning::resume(press).await,
        "game quit" => votes::mark_quit(press).await,
        "game refresh" => refresh(press).await,
        "game substitute" => substitute(press).await,
        "game nation" => record_nation(press).await,
        "game save" => saves::from_option(press).await,
        cards::site::SAVE_COMMAND => saves::from_message(press).await,
        _ => Ok(press.unknown()),
    }
}

async fn set_up(press: &Press<'_>) -> Result<Reply> {
    press.actor.must_moderate()?;
    if league::servers::is_being_restored(&press.txn).await? {
        return Err(Refusal::BeingRestored.into());
    }
    press.defer(|menu| Job::SetUp {
        gathering: press.interaction.parsed("gathering"),
        history: press.interaction.parsed("history"),
        discord_language: press.settings.discord_language,
        menu: Some(menu),
    })
}

async fn configure_notifications(press: &Press<'_>) -> Result<Reply> {
    press.actor.must_moderate()?;
    let channel = press.interaction.parsed("channel").ok_or(Refusal::NotATextChannel)?;
    let role = press.interaction.parsed("role");
    if role == Some(RoleId(press.txn.server().0)) {
        return Err(Refusal::UnsuitableRole.into());
    }
    let on =
        NotificationSettings::new(channel, role, press.interaction.integer("cooldown_minutes"))?;
    servers::configure(&press.txn, |settings| settings.notifications = Some(on)).await?;
    let (mention, minutes) = (markup::channel(channel), on.cooldown_minutes);
    let done = say!(press.text(), "notifications-on", channel = mention, minutes = minutes);
    with_warning(press, done, Purpose::Notifications, channel)
}

async fn disable_notifications(press: &Press<'_>) -> Result<Reply> {
    press.actor.must_moderate()?;
    servers::configure(&press.txn, |settings| settings.notifications = None).await?;
    tell(say!(press.text(), "notifications-off"))
}

async fn share(press: &Press<'_>) -> Result<Reply> {
    let Some(access) = press.interaction.parsed::<rules::Access>("access") else {
        return Ok(press.unknown());
    };
    league::sharing::choose(&press.txn, &press.actor, access).await?;
    let no_site =
        (!press.public().has_site()).then(|| format!("\n{}", say!(press.text(), "site-none")));
    tell(press.text().of("access-chosen", access.key()) + &no_site.unwrap_or_default())
}

async fn set_log_channel(press: &Press<'_>) -> Result<Reply> {
    press.actor.must_moderate()?;
    let channel = press.interaction.parsed("channel");
    servers::configure(&press.txn, |settings| settings.log_channel = channel).await?;
    let Some(channel) = channel else { return tell(say!(press.text(), "log-off")) };
    let done = say!(press.text(), "log-on", channel = markup::channel(channel));
    with_warning(press, done, Purpose::Log, channel)
}

fn show_leaderboard(press: &Press<'_>) -> Result<Reply> {
    let Press { txn, actor, interaction, .. } = press;
    let (channel, board) = (channel_for_card(press)?, (press.mode()?, press.typed("title")));
    standings::post_leaderboard(txn, actor, channel, interaction.id, board)?;
    tell(say!(press.text(), "leaderboard-placed"))
}

fn show_panel(press: &Press<'_>) -> Result<Reply> {
    servers::post_panel(&press.txn, &press.actor, channel_for_card(press)?, press.interaction.id)?;
    tell(say!(press.text(), "panel-placed"))
}

async fn finish(press: &Press<'_>) -> Result<Reply> {
    let turns = press.interaction.integer("turns");
    game::finish(press, &press.game().await?, press.typed("winner"), press.typed("victory"), turns)
        .await
}

async fn refresh(press: &Press<'_>) -> Result<Reply> {
    let game = press.game().await?;
    games::refresh(&press.txn, &press.actor, &game).await?;
    tell(say!(press.text(), "game-refreshed", number = game.number))
}

async fn substitute(press: &Press<'_>) -> Result<Reply> {
    let Press { txn, actor, interaction, .. } = press;
    let game = press.game().await?;
    let (out, newcomer) = (seat(press, &game, "out")?.id, press.person(interaction.parsed("in"))?);
    if game.result().is_some() && actor.is_moderator() {
        let late = Correction::Substitute { out, newcomer, from_save: false };
        return corrections::ask(press, game.number, late, None).await;
    }
    let proposal =
        proposals::ask_substitute(txn, actor, interaction.id, game.number, out, newcomer).await?;
    private(press.own().proposal_sent(&proposal.to))
}

async fn record_nation(press: &Press<'_>) -> Result<Reply> {
    press.actor.must_moderate()?;
    let game = press.game().await?;
    let to = seat(press, &game, "player")?.id;
    let nation = press.settings.nation_called(press.typed("nation"), &game.listed_nations())?;
    let player = games::assign(&press.txn, &press.actor, game.number, to, nation).await?;
    private(press.own().nation_recorded(&player, nation))
}

fn seat<'a>(press: &Press<'_>, game: &'a Game, option: &str) -> Result<&'a Player, Refusal> {
    game.find_player(press.typed(option))
}

/// Checked first, since the previous panel or leaderboard is about to be removed.
fn channel_for_card(press: &Press<'_>) -> Result<ChannelId, Refusal> {
    press.actor.must_moderate()?;
    if !press.interaction.is_in_text_channel() {
        return Err(Refusal::NotATextChannel);
    }
    let channel = press.channel()?;
    lacking(press, permissions::FOR_CARDS, channel)
        .map_or(Ok(channel), |permissions| Err(Refusal::BotLacks { permissions }))
}

fn with_warning(
    press: &Press<'_>,
    done: String,
    purpose: Purpose,
    channel: ChannelId,
) -> Result<Reply> {
    let trouble = lacking(press, cards::needed_in(purpose), channel)
        .map(|permissions| Trouble::Lacks { channel, permissions });
    private(press.own().with_troubles(Message::text(done), trouble.as_slice()))
}

fn lacking(press: &Press<'_>, needed: Permissions, channel: ChannelId) -> Option<u64> {
    let held = Permissions::from_bits_retain(press.interaction.bot_permissions(channel)?);
    Some(permissions::lacking(needed, held)).filter(|lacking| *lacking != 0)
}
