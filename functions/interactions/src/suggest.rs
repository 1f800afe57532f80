//! Autocomplete for the commands' options.

use league::{Error, Result, players};

use crate::press::Press;

/// Names and values.
pub async fn suggest(press: &Press<'_>) -> Result<Vec<(String, String)>> {
    let Some((option, typed)) = press.interaction.focused() else { return Ok(Vec::new()) };
    if option == "placeholder" && press.actor.is_moderator() {
        let found = players::placeholders(&press.txn, typed, discord::limits::CHOICES).await?;
        return Ok(found.into_iter().map(|player| (player.name, player.id.to_string())).collect());
    }
    if option == "when" {
        return Ok(press.own().suggest_times(typed));
    }
    if option == "mode" {
        let (typed, command) = (typed.trim().to_lowercase(), press.interaction.command());
        let modes =
            press.settings.modes.iter().filter(|mode| mode.name.to_lowercase().contains(&typed));
        let modes = modes.filter(|mode| mode.is_rated() || !command.starts_with("leaderboard"));
        return Ok(modes.map(|mode| (mode.name.clone(), mode.name.clone())).collect());
    }
    let game = match press.game().await {
        Err(Error::Refused(_)) => None,
        found => Some(found?),
    };
    let name = |nation| press.text().nation(&press.settings, nation);
    Ok(match option {
        "nation" => {
            let settings = &press.settings;
            let all = match (press.interaction.parsed("type"), game) {
                (Some(game_type), _) => settings.nations_of(game_type),
                (None, Some(game)) => game.allowed_nations(),
                (None, None) => settings.nations(),
            };
            settings.nations_like(typed, &all).into_iter().map(|it| (name(it), name(it))).collect()
        }
        "winner" | "out" | "player" => {
            let typed = typed.trim().to_lowercase();
            let Some(game) = game else { return Ok(Vec::new()) };
            let with_replaced = press.interaction.command().ends_with("quit");
            let listed = game.everyone().filter(|p| with_replaced || game.slot_of(p.id).is_some());
            let matching = listed.filter(|player| player.name.to_lowercase().contains(&typed));
            let suggestions = matching.map(|player| {
                let nation = game.slot_of(player.id).and_then(|slot| slot.nation);
                let nation = nation.map(|nation| format!(" ({})", name(nation)));
                (format!("{}{}", player.name, nation.unwrap_or_default()), player.id.to_string())
            });
            suggestions.collect()
        }
        _ => Vec::new(),
    })
}
