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
    let game = match press.game().await {
        Err(Error::Refused(_)) => None,
        found => Some(found?),
    };
    let text = press.text();
    Ok(match option {
        "nation" => {
            let banned = game.map(|game| game.bans()).unwrap_or_default();
            let allowed = text::nations_like(typed).into_iter().filter(|n| !banned.contains(n));
            allowed.map(|nation| (text.nation(nation), text.nation(nation))).collect()
        }
        "winner" | "out" | "player" => {
            let typed = typed.trim().to_lowercase();
            let Some(game) = game else { return Ok(Vec::new()) };
            let with_replaced = press.interaction.command() == "moderator quit";
            let listed = game.everyone().filter(|p| with_replaced || game.slot_of(p.id).is_some());
            let matching = listed.filter(|player| player.name.to_lowercase().contains(&typed));
            let suggestions = matching.map(|player| {
                let nation = game.slot_of(player.id).and_then(|slot| slot.nation);
                let nation = nation.map(|nation| format!(" ({})", text.nation(nation)));
                (format!("{}{}", player.name, nation.unwrap_or_default()), player.id.to_string())
            });
            suggestions.collect()
        }
        _ => Vec::new(),
    })
}
