//! `/mode`, `/nation` and `/leaderboard rules`.

use league::{
    Result,
    modes::{self, Saved},
};
use rules::{ModeKey, ModeOptions, Refusal};
use text::say;

use crate::{
    corrections,
    press::{Press, Reply, private, tell},
};

pub async fn add(press: &Press<'_>) -> Result<Reply> {
    save(press, None).await
}

pub async fn edit(press: &Press<'_>) -> Result<Reply> {
    press.actor.must_be_admin()?;
    save(press, Some(press.mode()?.key)).await
}

pub async fn remove(press: &Press<'_>) -> Result<Reply> {
    press.actor.must_be_admin()?;
    let mode = press.mode()?;
    modes::remove(&press.txn, &press.actor, mode.key).await?;
    tell(say!(press.text(), "mode-removed", mode = &mode.name))
}

pub async fn add_nation(press: &Press<'_>) -> Result<Reply> {
    let game_type = press.interaction.parsed("type").ok_or(Refusal::UnknownGameType)?;
    let (name, id) = (press.typed("name"), press.interaction.text("id"));
    let (nation, settings) =
        modes::change_nations(&press.txn, &press.actor, |it| it.add_nation(game_type, name, id))
            .await?;
    private(press.own_with(&settings).nation_changed(game_type, nation))
}

pub async fn retire_nation(press: &Press<'_>) -> Result<Reply> {
    let game_type = press.interaction.parsed("type").ok_or(Refusal::UnknownGameType)?;
    let name = press.typed("nation");
    let (nation, settings) =
        modes::change_nations(&press.txn, &press.actor, |it| it.retire_nation(game_type, name))
            .await?;
    private(press.own_with(&settings).nation_changed(game_type, nation))
}

pub async fn set_board_rules(press: &Press<'_>) -> Result<Reply> {
    let [min_games, idle_days] = ["min_games", "idle_days"].map(|it| press.interaction.integer(it));
    let settings = modes::set_board_rules(&press.txn, &press.actor, min_games, idle_days).await?;
    let rules = press.text().board_rules(settings.boards);
    tell(rules.unwrap_or_else(|| say!(press.text(), "board-open")))
}

async fn save(press: &Press<'_>, key: Option<ModeKey>) -> Result<Reply> {
    let given = press.interaction;
    let number = |name| given.integer(name).map(|it| usize::try_from(it).unwrap_or(usize::MAX));
    let options = ModeOptions {
        name: given.text("name"),
        min_players: number("min_players"),
        max_players: number("max_players"),
        teams: number("teams"),
        bans: number("bans"),
        offers: number("offers"),
        types: given.text("types"),
        max_turns: number("max_turns"),
        result: given.parsed("result"),
        // "None" names no system.
        rating: given.text("rating").map(|word| word.parse().ok()),
        note: given.text("note"),
        control: given.parsed("control"),
        ready_minutes: number("ready_minutes"),
        // @everyone has the server's id.
        role: given
            .parsed("role")
            .map(|role: ids::RoleId| Some(role).filter(|role| role.0 != press.txn.server().0)),
        steam: given.flag("steam"),
        confirm: given.parsed("confirm"),
        scrap: given.text("scrap").and_then(|words| words.replace(' ', "-").parse().ok()),
    };
    match modes::save(&press.txn, &press.actor, given.id, key, &options).await? {
        Saved::Now(mode) => private(press.own().mode_saved(&mode)),
        Saved::OnceConfirmed => corrections::preview(press),
    }
}
