//! Games and ladders as CSV. A file of games is read back to the same standings.

use std::collections::BTreeMap;

use jiff::Timestamp;
use league::{catalogue, players, seasons, servers};
use rules::{Cursor, Filter, Game, Language, Player, Season, Seat, Settings, Standing};
use store::Txn;
use strum::VariantArray;
use text::Text;

use crate::{columns::Column, file::MORE_FOLLOW, guard::guarded, own_ids};

/// Without it, Excel takes the file for one in the machine's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const GAMES_PER_LOOK: usize = 100;

/// How every file of games begins.
pub fn start() -> String {
    format!("{BYTE_ORDER_MARK}{}", line(Column::VARIANTS.iter().map(Column::to_string)))
}

/// The last row of a part that is not the last. `next` says where to get the next.
pub fn more_follow(next: &str) -> String {
    line(Column::VARIANTS.iter().map(|it| {
        if *it == Column::Game { format!("{MORE_FOLLOW} {next}") } else { String::new() }
    }))
}

pub struct Export<'a> {
    pub filter: &'a Filter,
    /// Quit marks are for members only.
    pub shows_quits: bool,
    /// A part ends once it has taken this many searches of up to 100 games, or this many bytes.
    pub looks: usize,
    pub bytes: usize,
}

/// Rows for the games of one part, newest first.
#[derive(Default)]
pub struct Rows {
    pub text: String,
    pub games: usize,
    pub next: Option<Cursor>,
}

impl Export<'_> {
    /// `begin` gives a fresh view for each search, since a view keeps all that it has read.
    pub async fn rows(
        &self,
        begin: impl Fn() -> Txn,
        after: Option<Cursor>,
    ) -> league::Result<Rows> {
        let txn = begin();
        let (settings, seasons) = (servers::settings(&txn).await?, seasons::all(&txn).await?);
        let mut rows = Rows { next: after, ..Rows::default() };
        let mut writer = Writer {
            settings: &settings,
            seasons: &seasons,
            names: BTreeMap::new(),
            shows_quits: self.shows_quits,
        };
        for _ in 0..self.looks {
            let found = catalogue::search(&begin(), self.filter, rows.next, GAMES_PER_LOOK).await?;
            let seated = found.games.iter().flat_map(Game::everyone).map(|player| player.id);
            let strangers = seated.filter(|id| !writer.names.contains_key(id)).collect();
            writer.names.extend(players::named(&txn, strangers).await?);
            found.games.iter().for_each(|game| writer.write(game, &mut rows.text));
            (rows.games, rows.next) = (rows.games + found.games.len(), found.next);
            if rows.next.is_none() || rows.text.len() >= self.bytes {
                break;
            }
        }
        Ok(rows)
    }
}

struct Writer<'a> {
    settings: &'a Settings,
    seasons: &'a [Season],
    names: BTreeMap<ids::PlayerId, Player>,
    shows_quits: bool,
}

impl Writer<'_> {
    /// Whoever was replaced has a row too, with the slot that they left.
    fn write(&self, game: &Game, to: &mut String) {
        for (at, slot) in game.slots.iter().enumerate() {
            let formers =
                game.former_substitutes.iter().filter(|it| it.side == slot.seat.side && it.quit);
            let is_substituted = |other: &rules::Slot| {
                other.seat.side == slot.seat.side && other.seat.starter.is_some()
            };
            let takes_formers =
                self.shows_quits && game.slots.iter().position(is_substituted) == Some(at);
            let left =
                slot.seat.starter.as_deref().into_iter().chain(formers.filter(|_| takes_formers));
            for (index, seat) in [&slot.seat].into_iter().chain(left).enumerate() {
                let cells = Column::VARIANTS
                    .iter()
                    .map(|column| self.cell(*column, game, (at, seat, index > 0)));
                to.push_str(&line(cells.map(Option::unwrap_or_default)));
            }
        }
    }

    fn cell(
        &self,
        column: Column,
        game: &Game,
        (at, seat, is_replaced): (usize, &Seat, bool),
    ) -> Option<String> {
        let (text, result, slot) = (Text::new(Language::English), game.result(), &game.slots[at]);
        let season =
            || self.seasons.iter().find(|it| Some(it.number) == result.map(|it| it.season));
        let time = |at: Timestamp| {
            at.to_zoned(self.settings.zone()).strftime("%Y-%m-%dT%H:%M:%S%.f%:z").to_string()
        };
        let mark = |is: bool| if is { "yes" } else { "no" }.to_owned();
        let present = self.names.get(&seat.player.id).filter(|it| it.name != it.id.to_string());
        Some(match column {
            Column::Game => game.number.to_string(),
            Column::Date => time(result?.at),
            Column::Player => guarded(&present.unwrap_or(&seat.player).name),
            Column::Winner => mark(result?.places.is_won_by(slot.seat.side) && !is_replaced),
            Column::Place => {
                game.place_of(slot.seat.side).filter(|_| game.has_places())?.to_string()
            }
            Column::Team => game.has_teams().then(|| (slot.seat.side.0 + 1).to_string())?,
            Column::Nation => guarded(&text.nation(self.settings, slot.nation?)),
            Column::PlayerId => id_of(&seat.player),
            Column::Season => {
                guarded(&season().map(|it| it.name.clone().unwrap_or(it.ordinal.to_string()))?)
            }
            Column::Started => game.has_start_time().then(|| time(game.started_at))?,
            Column::Mode => guarded(&self.settings.mode(game.mode.key).unwrap_or(&game.mode).name),
            Column::Type => text.game_type(game.game_type),
            Column::Victory => text.victory(result?.victory?),
            Column::Turns => result?.turns?.to_string(),
            Column::Slot => (at + 1).to_string(),
            Column::Quit => self.shows_quits.then(|| mark(seat.quit))?,
            Column::Replaced => mark(is_replaced),
            Column::CurrentSeason => mark(season()?.ended_at.is_none()),
            Column::RatingSystem => season()?.rating_of(game.mode.key)?.name().to_owned(),
            Column::ResultOrder => result?.order.to_string(),
        })
    }
}

/// As a mention, since a spreadsheet would round the bare number.
fn id_of(Player { id, .. }: &Player) -> String {
    if id.is_discord_user() { format!("<@{id}>") } else { format!("{}{id}", own_ids::OF_CIVBOT) }
}

/// Standings with their places.
pub fn ladder(rows: &[(u32, Standing)]) -> String {
    let head = line(
        ["place", "player", "player_id", "rating", "wins", "games", "last_played"]
            .map(String::from),
    );
    let row = |(place, it): &(u32, Standing)| {
        let figures = [it.rating.0, it.wins, it.games].map(|figure| figure.to_string());
        let last_played = it.last_played().map(|day| day.to_string()).unwrap_or_default();
        line(
            [place.to_string(), guarded(&it.player.name), id_of(&it.player)]
                .into_iter()
                .chain(figures)
                .chain([last_played]),
        )
    };
    [BYTE_ORDER_MARK.to_owned(), head].into_iter().chain(rows.iter().map(row)).collect()
}

fn line(cells: impl IntoIterator<Item = String>) -> String {
    let mut bytes = Vec::new();
    // Memory takes every write.
    _ = csv::WriterBuilder::new().buffer_capacity(256).from_writer(&mut bytes).write_record(cells);
    String::from_utf8(bytes).unwrap_or_default()
}
