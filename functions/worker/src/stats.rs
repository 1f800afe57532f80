//! Drawing the statistics cards and searches.

use cards::{Cards, Chart, GameList};
use discord::Message;
use ids::{InteractionId, PlayerId};
use league::{boards, catalogue, players, posts, seasons, stats};
use rules::{Filter, Standing};
use screens::{Screen, View};
use store::{Job, Menu, Record, Txn};

use crate::{
    error::{JobError, Result},
    picture,
    run::Run,
};

/// Pages may be turned while one is being drawn.
const ROUNDS: usize = 6;

impl Run<'_> {
    /// Draws until what it has drawn is what was last asked for.
    pub async fn show_screen(&self, id: InteractionId) -> Result {
        let mut drawn = None;
        for _ in 0..ROUNDS {
            let scene = self.scene(vec![Screen::key(id), Menu::key(id)]).await?;
            let txn = &scene.txn;
            let Some((screen, menu)) = txn.get::<Screen>(id).await?.zip(txn.get::<Menu>(id).await?)
            else {
                return Ok(());
            };
            let wanted = (screen, txn.now() < menu.until);
            if drawn.as_ref() == Some(&wanted) {
                return Ok(());
            }
            let cards = scene.cards().in_language(menu.language);
            let (message, chart) = draw(txn, cards, &wanted.0, wanted.1).await?;
            self.reply(&menu.token, &with_chart(message, chart).await?).await?;
            drawn = Some(wanted);
        }
        Err(JobError::later("its pages keep turning"))
    }

    pub async fn close_screen(&self, id: InteractionId) -> Result {
        let txn = self.league.begin(self.server);
        match txn.get::<Menu>(id).await? {
            Some(menu) if txn.now() < menu.until => {
                self.enqueue_at(&Job::CloseScreen { menu: id }, menu.until).await
            }
            _ => self.show_screen(id).await,
        }
    }

    pub async fn show_game_times(&self, id: InteractionId, force_update: bool) -> Result {
        let scene = self.scene(vec![Menu::key(id)]).await?;
        let Some(menu) = scene.txn.get::<Menu>(id).await? else { return Ok(()) };
        let times =
            self.transact(|txn| async move { stats::game_times(&txn, force_update).await }).await?;
        let (message, chart) = scene.cards().game_times(&times);
        self.reply(&menu.token, &with_chart(message, chart).await?).await
    }
}

async fn draw(
    txn: &Txn,
    cards: Cards<'_>,
    screen: &Screen,
    live: bool,
) -> league::Result<(Message, Option<Chart>)> {
    let Screen { mode, period, .. } = *screen;
    Ok(match &screen.view {
        View::Player { player } => {
            let stats = stats::player(txn, player.id, mode, period).await?;
            let names = players::named(txn, cards::opponents_shown(screen, &stats)).await?;
            let season = seasons::current(txn).await?;
            let card = cards.player_stats(screen, (player, &stats), (&season, &names), live);
            (card, cards.rating_chart(screen, &stats))
        }
        View::Nations { game_type } => {
            let totals = stats::totals(txn, period).await?.only(Some(mode), *game_type);
            let season = seasons::current(txn).await?;
            (cards.nation_stats(screen, (*game_type, &totals), &season, live), None)
        }
        View::Versus { a, b } => {
            let scores = stats::versus(txn, a.id, b.id).await?;
            let list = games_of(txn, screen, vec![a.id, b.id]).await?;
            (cards.versus(screen, (a, b, &scores), &list, live), None)
        }
        View::Ladder => {
            let (season, skip) =
                (seasons::current(txn).await?, screen.page.saturating_mul(cards::LADDER_ROWS));
            let (mut rows, all) =
                boards::page(txn, &season, mode, skip as u32, cards::LADDER_ROWS).await?;
            let names =
                players::named(txn, rows.iter().map(|(_, it)| it.player.id).collect()).await?;
            for (_, Standing { player, .. }) in &mut rows {
                names
                    .get(&player.id)
                    .filter(|it| it.name != it.id.to_string())
                    .into_iter()
                    .for_each(|now| player.clone_from(now));
            }
            (cards.ladder(screen, (&rows, all), &season, live), None)
        }
        View::Search { players } => {
            let list = games_of(txn, screen, players.iter().map(|p| p.id).collect()).await?;
            (cards.search(screen, players, &list, live), None)
        }
    })
}

async fn games_of(txn: &Txn, screen: &Screen, players: Vec<PlayerId>) -> league::Result<GameList> {
    let (filter, after) = (Filter { players, ..Filter::default() }, screen.trail.last().copied());
    let found = catalogue::search(txn, &filter, after, GameList::GAMES).await?;
    Ok(GameList { games: posts::with_threads(txn, found.games).await?, next: found.next })
}

pub async fn with_chart(message: Message, chart: Option<Chart>) -> Result<Message> {
    let Some(Chart { svg, description }) = chart else { return Ok(message) };
    let png = picture::png(svg).await.map_err(|error| JobError::Fault(format!("{error:#}")))?;
    Ok(message.picture(png, description))
}
