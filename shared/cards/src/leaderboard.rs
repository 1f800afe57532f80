use discord::{Message, markup};
use rules::{ModeKey, Season, Standing};
use screens::{Leaderboard, Screen};
use text::say;
use twilight_model::channel::message::component::ButtonStyle::{Primary, Secondary};
use twilight_util::builder::embed::{EmbedBuilder, EmbedFieldBuilder, EmbedFooterBuilder};

use crate::{
    Action, Cards,
    parts::{GOLD, button, card, embed, in_rows, joined, off_if, stamped, stars},
};

/// On one page of `/leaderboard top`.
pub const LADDER_ROWS: usize = 15;

impl Cards<'_> {
    pub(crate) fn leaderboard(&self, board: &Leaderboard) -> Message {
        let text = self.text;
        let title =
            board.title.as_deref().map_or_else(|| say!(text, "leaderboard-title"), markup::escape);
        let is_main = board.mode == self.settings.main_mode().key;
        let title = if is_main || board.title.is_some() {
            title
        } else {
            format!("{title} · {}", self.mode_name(board.mode))
        };
        let footer = EmbedFooterBuilder::new(say!(text, "leaderboard-footer"));
        let rules = text.board_rules(self.settings.boards).unwrap_or_default();
        let embed = embed(GOLD, title)
            .description(joined([self.table(board.mode, &with_places(&board.top)), rules], "\n"))
            .footer(footer);
        card(board.refreshed_at.into_iter().fold(embed, stamped))
    }

    pub fn final_title(&self, season: &Season) -> String {
        say!(self.text, "season-final", name = markup::escape(&self.text.season(season)))
    }

    pub(crate) fn final_table(&self, season: &Season, top: &[Standing]) -> Message {
        let (text, title) = (self.text, self.final_title(season));
        let footer = EmbedFooterBuilder::new(say!(text, "stats-games", games = season.results));
        let mut ladders = top.chunk_by(|a, b| a.mode == b.mode);
        let first = ladders.next().unwrap_or_default();
        let mode = first.first().map_or(self.settings.main_mode().key, |it| it.mode);
        // The live board's words for this go by settings, which may change after the season.
        let table = match first {
            [] => say!(text, "final-table-empty"),
            rows => self.table(mode, &with_places(rows)),
        };
        let mut others = ladders.peekable();
        let heading = (others.peek().is_some()).then(|| format!("**{}**", self.mode_name(mode)));
        let embed = embed(GOLD, title)
            .description(joined(heading.into_iter().chain([table]), "\n"))
            .footer(footer);
        let podium = |best: &[Standing]| {
            let rows = with_places(best).into_iter().map(|(place, it)| {
                format!("`{place}  {:>4}` {}", it.rating.0, markup::escape(&it.player.name))
            });
            EmbedFieldBuilder::new(self.mode_name(best[0].mode), joined(rows, "\n"))
        };
        let embed = others.take(rules::limits::MODES).map(podium).fold(embed, EmbedBuilder::field);
        card(season.ended_at.into_iter().fold(embed, stamped))
    }

    /// One page of `/leaderboard top`, out of `players` rows.
    pub fn ladder(
        &self,
        screen: &Screen,
        (rows, players): (&[(u32, Standing)], u32),
        season: &Season,
        live: bool,
    ) -> Message {
        let (card_id, last) = (screen.id, (players as usize).saturating_sub(1) / LADDER_ROWS);
        let title = format!(
            "{} · {}",
            self.mode_name(screen.mode),
            markup::escape(&self.text.season(season))
        );
        let footer = EmbedFooterBuilder::new(format!("{}/{}", screen.page.min(last) + 1, last + 1));
        let arrows =
            [("<<", 0), ("<", screen.page.saturating_sub(1)), (">", last.min(screen.page + 1))];
        let arrows =
            arrows.into_iter().enumerate().filter(|_| last > 0).map(|(arrow, (label, page))| {
                off_if(
                    !live || page == screen.page,
                    button(Secondary, Action::StatsPage { card: card_id, page, arrow }, label),
                )
            });
        let rated = Vec::from_iter(self.settings.modes.iter().filter(|mode| mode.is_rated()));
        let modes = rated.iter().filter(|_| rated.len() > 1).map(|mode| {
            let style = if mode.key == screen.mode { Primary } else { Secondary };
            off_if(
                !live,
                button(style, Action::StatsMode { card: card_id, mode: mode.key }, &mode.name),
            )
        });
        let rules = self.text.board_rules(self.settings.boards).unwrap_or_default();
        let table = joined([self.table(screen.mode, rows), rules], "\n");
        let table = embed(GOLD, title).description(table).footer(footer);
        in_rows(card(table).row(arrows), &Vec::from_iter(modes))
    }

    pub(crate) fn mode_name(&self, key: ModeKey) -> String {
        self.settings.mode(key).map_or_else(|| key.to_string(), |mode| mode.name.clone())
    }

    fn table(&self, mode: ModeKey, top: &[(u32, Standing)]) -> String {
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
        let rows = top.iter().map(|(place, s)| {
            let [place, rating, wins, games] =
                [*place, s.rating.0, s.wins, s.games].map(|n| n.to_string());
            let rating = if s.is_provisional() { format!("?{rating}") } else { rating };
            let name = markup::escape(&s.player.name);
            joined(
                [figures(&format!("{place:0>2}"), &rating, &wins, &games), name, stars(s.rating)],
                " ",
            )
        });
        if top.is_empty() && text.board_rules(self.settings.boards).is_some() {
            say!(text, "board-nobody")
        } else if top.is_empty() {
            say!(text, "leaderboard-empty", mode = self.mode_name(mode))
        } else {
            let legend = top.iter().any(|(_, it)| it.is_provisional()).then(|| {
                say!(text, "rating-provisional", games = rules::limits::PROVISIONAL_GAMES)
            });
            joined(std::iter::once(header).chain(rows).chain(legend), "\n")
        }
    }
}

/// Those with the same rating, wins and games share a place.
fn with_places(top: &[Standing]) -> Vec<(u32, Standing)> {
    let ahead =
        |of: &Standing| top.iter().filter(|other| other.order() < of.order()).count() as u32;
    top.iter().map(|it| (1 + ahead(it), it.clone())).collect()
}
