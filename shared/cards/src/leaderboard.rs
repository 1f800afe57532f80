use discord::{Message, markup};
use rules::{Season, Standing};
use screens::Leaderboard;
use text::say;
use twilight_util::builder::embed::EmbedFooterBuilder;

use crate::{
    Cards,
    parts::{GOLD, card, embed, joined, stamped, stars},
};

impl Cards<'_> {
    pub(crate) fn leaderboard(&self, board: &Leaderboard) -> Message {
        let text = self.text;
        let title =
            board.title.as_deref().map_or_else(|| say!(text, "leaderboard-title"), markup::escape);
        let footer = EmbedFooterBuilder::new(say!(text, "leaderboard-footer"));
        let embed = embed(GOLD, title).description(self.table(&board.top)).footer(footer);
        card(board.refreshed_at.into_iter().fold(embed, stamped))
    }

    pub fn final_title(&self, season: &Season) -> String {
        say!(self.text, "season-final", name = markup::escape(&self.text.season(season)))
    }

    pub(crate) fn final_table(&self, season: &Season, top: &[Standing]) -> Message {
        let (text, title) = (self.text, self.final_title(season));
        let footer = EmbedFooterBuilder::new(say!(text, "stats-games", games = season.results));
        let embed = embed(GOLD, title).description(self.table(top)).footer(footer);
        card(season.ended_at.into_iter().fold(embed, stamped))
    }

    fn table(&self, top: &[Standing]) -> String {
        let text = self.text;
        // Figures go in code spans to line up. Names stay outside, where they can be escaped.
        let figures = |place: &str, rating: &str, wins: &str, games: &str| {
            format!("`{place:>2} {rating:>6} {wins:>4} {games:>5}`")
        };
        let header = figures(
            "##",
            &say!(text, "leaderboard-rating"),
            &say!(text, "leaderboard-wins"),
            &say!(text, "leaderboard-games"),
        );
        let rows = top.iter().map(|s| {
            // Those with the same rating, wins and games share a place.
            let place = 1 + top.iter().filter(|other| other.order() < s.order()).count() as u32;
            let [place, rating, wins, games] =
                [place, s.rating.0, s.wins, s.games].map(|n| n.to_string());
            let name = markup::escape(&s.player.name);
            joined(
                [figures(&format!("{place:0>2}"), &rating, &wins, &games), name, stars(s.rating)],
                " ",
            )
        });
        if top.is_empty() {
            say!(text, "leaderboard-empty")
        } else {
            joined(std::iter::once(header).chain(rows), "\n")
        }
    }
}
