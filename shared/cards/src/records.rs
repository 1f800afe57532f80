//! `/stats records`.

use discord::{Message, markup};
use rules::{Best, Feat, Mode, Player, Season};
use text::say;

use crate::{
    Cards,
    parts::{GOLD, card, embed, fitting, in_bold, joined},
};

impl Cards<'_> {
    /// Each with its holders. With no `season`, they are of all time.
    pub fn records(
        &self,
        (mode, season): (&Mode, Option<&Season>),
        all: &[(Feat, &Best, Vec<&Player>)],
    ) -> Message {
        let text = self.text;
        let line = |(feat, best, holders): &(Feat, &Best, Vec<&Player>)| {
            let ((name, value), game) =
                (text.record(*feat, best.value), say!(text, "records-game", number = best.game));
            let game = self
                .site_url(&format!("/games/{}", best.game))
                .map_or(game.clone(), |url| format!("[{game}]({url})"));
            format!(
                "{name}\n> {} · {value} · {game}",
                joined(holders.iter().copied().map(in_bold), ", ")
            )
        };
        let period = season.map_or_else(
            || text.of("period", rules::Period::AllTime.key()),
            |it| markup::escape(&text.season(it)),
        );
        let none = all.is_empty().then(|| say!(text, "records-none"));
        let lines = [format!("{} · {period}\n", mode.name)]
            .into_iter()
            .chain(all.iter().map(line))
            .chain(none);
        let link = self.site_button("/records", say!(text, "site-game"));
        card(embed(GOLD, say!(text, "records")).description(fitting(lines))).row(link)
    }
}
