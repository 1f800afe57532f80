//! The statistics cards. `live` is false once their buttons have stopped working.

use std::collections::BTreeMap;

use discord::{Message, markup};
use ids::PlayerId;
use rules::{
    GameType, Line, Mode, Nation, NationScore, Period, Player, PlayerStats, Rating, Rivalry,
    Season, Totals,
};
use screens::{Screen, Tab};
use text::say;
use twilight_model::channel::message::component::ButtonStyle::{Primary, Secondary};
use twilight_util::builder::embed::EmbedFooterBuilder;

use crate::{
    Action, Cards,
    parts::{GOLD, button, card, choices, embed, in_rows, joined, off_if, option, stars},
};

const ROWS_PER_PAGE: usize = 10;
/// What every season keeps game by game.
const RECENT_GAMES: usize = 20;

/// The opponents whose names [`Cards::player_stats`] needs.
pub fn opponents_shown(screen: &Screen, stats: &PlayerStats) -> Vec<PlayerId> {
    let all = stats.tally.opponents_by_games();
    let shown = page_of(&all, screen.page).iter().filter(|_| screen.tab == Tab::Opponents);
    shown.map(|(id, _)| *id).collect()
}

impl Cards<'_> {
    pub fn player_stats(
        &self,
        screen: &Screen,
        (player, stats): (&Player, &PlayerStats),
        (season, names): (&Season, &BTreeMap<PlayerId, Player>),
        live: bool,
    ) -> Message {
        let (text, tally, card_id) = (self.text, &stats.tally, screen.id);
        let (rows, all): (Vec<_>, _) = match screen.tab {
            Tab::Overview => (self.overview(self.mode_of(screen), stats), 0),
            Tab::Nations => {
                let all = tally.nations_by_games();
                let rows = page_of(&all, screen.page).iter().map(|(nation, score)| {
                    format!(
                        "**{}** · {}",
                        self.nation(*nation),
                        self.score(score.games, score.wins)
                    )
                });
                (rows.collect(), all.len())
            }
            Tab::Opponents => {
                let all = tally.opponents_by_games();
                let rows = page_of(&all, screen.page).iter().map(|(id, rivalry)| {
                    let name = names.get(id).map(|player| markup::escape(&player.name));
                    format!("**{}** · {}", name.unwrap_or_default(), self.rivalry(rivalry))
                });
                (rows.collect(), all.len())
            }
            Tab::Recent => {
                let all: Vec<_> = tally.recent.iter().rev().take(RECENT_GAMES).collect();
                (page_of(&all, screen.page).iter().map(|line| self.line(line)).collect(), all.len())
            }
        };
        let hint = (screen.tab == Tab::Opponents).then(|| say!(text, "stats-opponents-hint"));
        let body = match (rows.is_empty(), tally.games) {
            (true, 0) => say!(text, "stats-none"),
            (true, _) => say!(text, "stats-no-nations"),
            (false, _) => joined(hint.into_iter().chain(rows), "\n"),
        };
        let footer = self.footer(screen, self.mode_of(screen).name.clone(), season, all);
        let title =
            format!("{} · {}", markup::escape(&player.name), text.of("tab", screen.tab.key()));
        let tabs = Tab::ALL.iter().map(|&tab| {
            let style = if tab == screen.tab { Primary } else { Secondary };
            let action = Action::StatsTab { card: card_id, tab };
            off_if(!live, button(style, action, text.of("tab", tab.key())))
        });
        let message = card(embed(GOLD, title).description(body).footer(footer)).row(tabs);
        self.with_controls(message, screen, all, live)
    }

    pub fn nation_stats(
        &self,
        screen: &Screen,
        (game_type, totals): (Option<GameType>, &Totals),
        season: &Season,
        live: bool,
    ) -> Message {
        let (text, all) = (self.text, totals.nations());
        let rows = page_of(&all, screen.page).iter();
        let rows = rows.map(|(nation, score)| self.nation_row(*nation, score, totals));
        let body = match totals.games() {
            0 => say!(text, "stats-none"),
            games => {
                let heading = say!(text, "nations-heading", games = games);
                joined(std::iter::once(heading).chain(rows), "\n\n")
            }
        };
        let mode = self.mode_of(screen);
        let kind = game_type.map_or_else(|| mode.name.clone(), |it| self.kind(mode, it));
        let footer = self.footer(screen, kind, season, all.len());
        let message =
            card(embed(GOLD, say!(text, "nations-title")).description(body).footer(footer));
        self.with_controls(message, screen, all.len(), live)
    }

    pub(crate) fn rivalry(&self, rivalry: &Rivalry) -> String {
        let games = say!(self.text, "stats-games", games = rivalry.games);
        say!(
            self.text,
            "stats-rivalry",
            games = games,
            wins = rivalry.wins,
            losses = rivalry.losses
        )
    }

    fn mode_of(&self, screen: &Screen) -> &Mode {
        self.settings.mode(screen.mode).unwrap_or(self.settings.main_mode())
    }

    fn overview(&self, mode: &Mode, stats: &PlayerStats) -> Vec<String> {
        let (text, tally) = (self.text, &stats.tally);
        let mut lines = Vec::new();
        if mode.is_rated() {
            let rating = stats.standing.as_ref().map_or(Rating::START, |standing| standing.rating);
            let is_provisional =
                stats.standing.as_ref().is_some_and(rules::Standing::is_provisional);
            lines.push(say!(
                text,
                "stats-rating",
                rating = format!("{}{}", rating.0, if is_provisional { "?" } else { "" })
            ));
            let rank = say!(text, "stats-rank", rank = rating.rank().stars());
            lines.push(joined([rank, stars(rating)], " "));
            let place = |(place, of): (u32, u32)| say!(text, "stats-place", place = place, of = of);
            lines.extend(stats.place.map(place));
            lines.extend(stats.peak.map(|peak| say!(text, "stats-peak", rating = peak.0)));
        }
        lines.push(match tally.games {
            0 => say!(text, "stats-none"),
            games => format!("**{}**", self.score(games, tally.wins)),
        });
        match tally.streak {
            0 => {}
            wins @ 1.. => lines.push(say!(text, "stats-winning", count = wins)),
            losses => lines.push(say!(text, "stats-losing", count = -losses)),
        }
        lines.extend((stats.quits > 0).then(|| say!(text, "stats-quits", count = stats.quits)));
        lines
    }

    fn line(&self, line: &Line) -> String {
        let parts = [
            format!("{} **{}**", if line.won { "🏆" } else { "▫️" }, line.game),
            markup::day(line.at),
            line.place
                .map(|place| say!(self.text, "game-place", place = place))
                .unwrap_or_default(),
            line.nation.map(|nation| self.nation(nation)).unwrap_or_default(),
            line.rating.map(|_| format!("{:+}", line.points)).unwrap_or_default(),
        ];
        joined(parts, " · ")
    }

    fn nation_row(&self, nation: Nation, score: &NationScore, totals: &Totals) -> String {
        let text = self.text;
        let chance = format!("{:.1}", score.wins_by_chance());
        let with_bans = totals.games_with_bans();
        let notes = [
            (score.games > 0).then(|| say!(text, "nations-chance", wins = chance)),
            (with_bans > 0)
                .then(|| say!(text, "nations-banned", percent = percent(score.banned, with_bans))),
            (score.offered > 0).then(|| {
                say!(text, "nations-picked", percent = percent(score.picked, score.offered))
            }),
        ];
        let played =
            format!("**{}** · {}", self.nation(nation), self.score(score.games, score.wins));
        joined([played, joined(notes.into_iter().flatten(), " · ")], "\n")
    }

    fn score(&self, games: u32, wins: u32) -> String {
        let played = say!(self.text, "stats-games", games = games);
        if games == 0 {
            return played;
        }
        let won = say!(self.text, "stats-wins", wins = wins);
        format!("{played}, {won} ({}%)", percent(wins, games))
    }

    fn footer(
        &self,
        screen: &Screen,
        kind: String,
        season: &Season,
        rows: usize,
    ) -> EmbedFooterBuilder {
        let period = match screen.period {
            Period::Season => self.text.season(season),
            period => self.text.of("period", period.key()),
        };
        let page = match last_page(rows) {
            0 => String::new(),
            last => format!("{}/{}", screen.page.min(last) + 1, last + 1),
        };
        EmbedFooterBuilder::new(joined([kind, period, page], " · "))
    }

    fn with_controls(&self, message: Message, screen: &Screen, rows: usize, live: bool) -> Message {
        let (text, card) = (self.text, screen.id);
        let periods = Period::ALL.iter().map(|&period| {
            option(text.of("period", period.key()), period).default(period == screen.period).build()
        });
        let modes = self.settings.modes.iter().map(|mode| {
            let style = if mode.key == screen.mode { Primary } else { Secondary };
            button(style, Action::StatsMode { card, mode: mode.key }, &mode.name)
        });
        let last = last_page(rows);
        let at = screen.page.min(last);
        let arrow = |label, page, arrow| {
            off_if(page == at, button(Secondary, Action::StatsPage { card, page, arrow }, label))
        };
        let arrows = [arrow("<", at.saturating_sub(1), 0), arrow(">", last.min(at + 1), 1)];
        let buttons = modes.chain(arrows.into_iter().filter(|_| last > 0));
        let buttons =
            Vec::from_iter(buttons.map(|button| off_if(button.disabled || !live, button)));
        in_rows(
            message.row([choices(Action::StatsPeriod { card }, periods).disabled(!live).build()]),
            &buttons,
        )
    }
}

fn last_page(rows: usize) -> usize {
    rows.saturating_sub(1) / ROWS_PER_PAGE
}

/// A list can have shrunk since its page was turned to.
fn page_of<T>(all: &[T], page: usize) -> &[T] {
    all.chunks(ROWS_PER_PAGE).nth(page.min(last_page(all.len()))).unwrap_or_default()
}

fn percent(part: u32, whole: u32) -> u64 {
    (u64::from(part) * 100 + u64::from(whole) / 2) / u64::from(whole.max(1))
}
