//! Stopping the faults, waiting until the bot has nothing to do, and taking a picture of it all.

use std::time::Duration;

use cards::Cards;
use ids::ServerId;
use jiff::SignedDuration;
use league::{catalogue, gatherings, posts, servers};
use rules::{Game, GameNumber, Gathering, Language, Notifications, Proposal};
use screens::{FinalTable, Post, Posting, Showing};
use serde_json::json;
use standin::{Guild, Message};
use store::{Page, Posted, Record, Txn};
use tokio::time::sleep;

use super::World;
use crate::history::{Lull, Row, Rows, Shown, View, Wanted};

const LOOK_EVERY: Duration = Duration::from_secs(7);
/// Beyond the longest pause between two tries of a job, many times over.
const PATIENCE: SignedDuration = SignedDuration::from_hours(3);
/// A settling redraw, or the rest of a drawing that met a rate limit, is due within this.
const SOON: SignedDuration = SignedDuration::from_secs(20);
/// A lost one-shot waits for the next sweep.
const TIMER_LAG: SignedDuration = SignedDuration::from_mins(7);
const ASSIGNMENT_PAGES: usize = 3;

impl World {
    pub async fn lull(&self, is_last: bool) {
        self.net.set_stormy(false);
        let (began, mut next_sweep) = (self.net.now(), self.net.now());
        while self.net.now() < began + PATIENCE {
            if self.net.now() >= next_sweep {
                next_sweep = self.net.now() + timers::SWEEP_EVERY;
                self.scheduler.sweep().await;
            }
            sleep(LOOK_EVERY).await;
            if self.is_quiet() {
                break;
            }
        }
        let (at, is_quiet, rows) = (self.net.now(), self.is_quiet(), self.table.look(Rows::clone));
        self.net.trace(None, || "LULL".to_owned());
        let mut views = Vec::new();
        for guild in &self.guilds {
            views.push(self.view(guild).await);
        }
        self.net.history().lulls.push(Lull { at, is_quiet, is_last, rows, views });
    }

    fn is_quiet(&self) -> bool {
        let soon = (self.net.now() + SOON).as_millisecond();
        let is_at_hand =
            |row: &Row| row.text("duty") == "job" && row.number("first_due") < Some(soon);
        self.net.is_still() && !self.table.look(|rows| rows.values().any(|row| is_at_hand(row)))
    }

    async fn view(&self, guild: &Guild) -> View {
        let channels = guild.channels();
        let public = channels.iter().flat_map(|(channel, _)| guild.messages(*channel));
        let private = guild.members().into_iter().flat_map(|member| member.private_messages());
        let bots = public.chain(private).filter(|it| it.author == self.discord.application_id());
        let messages = bots.map(shown).collect();
        let wanted = wanted(&self.league.begin(ServerId(guild.id()))).await;
        let wanted = wanted.expect("the stored state can be read");
        View { server: guild.id(), threads: guild.threads(), channels, messages, wanted }
    }
}

pub fn shown(message: Message) -> Shown {
    let (is_private, is_loading) = (message.is_private(), message.is_loading());
    let Message { id, channel, raw, pinged, .. } = message;
    Shown { id, channel, raw, pinged, is_private, is_loading }
}

/// Goes by the league's own rows, not by the bot's notes of what it has posted.
async fn wanted(txn: &Txn) -> league::Result<Vec<Wanted>> {
    let Some(settings) = txn.get::<rules::Settings>(()).await? else { return Ok(Vec::new()) };
    let mut all = vec![Post::Panel];
    all.extend(settings.all_modes().map(|mode| Post::Leaderboard { mode: mode.key }));
    for gathering in gatherings::all(txn).await? {
        all.extend(posts::of_gathering(&gathering));
    }
    for FinalTable { season, .. } in txn.list(Page::default()).await? {
        all.push(Post::FinalTable { season });
    }
    for Notifications { gathering, .. } in txn.list(Page::default()).await? {
        all.extend(posts::notifications(txn, gathering).await?);
    }
    for rules::Cancelled { gathering, .. } in txn.list(Page::default()).await? {
        all.push(Post::Cancelled { id: gathering.id });
    }
    for game @ Game { number, .. } in txn.list(Page::default()).await? {
        let imported = &game.imported;
        all.extend(posts::beside_game(&game));
        all.push(Post::Recap { number });
        let pages = (0..ASSIGNMENT_PAGES).map(|page| Post::Assignment { number, page });
        all.extend(pages.chain([Post::Game { number }]).filter(|_| imported.is_none()));
    }
    for Proposal { game, id, .. } in txn.list(Page::default()).await? {
        all.push(Post::Proposal { number: game, id });
    }
    txn.load(all.iter().flat_map(|post| posts::keys(*post)).collect::<Vec<_>>()).await?;
    let (assets, mut wanted) = (servers::assets(txn).await?, Vec::new());
    for post in all {
        let placed = match post {
            Post::Recap { number } => recap(txn, number).await?,
            _ => posts::showing(txn, post).await?,
        };
        let Some(placed) = placed else { continue };
        // A new language redraws only what is live.
        let has_ended = match (post, post.game()) {
            (Post::Notification { id, .. }, _) => txn.get::<Gathering>(id).await?.is_none(),
            (Post::Proposal { .. } | Post::FinalTable { .. } | Post::Cancelled { .. }, _) => true,
            (_, Some(game)) => txn.get::<Game>(game).await?.is_some_and(|it| !it.is_in_progress()),
            _ => false,
        };
        let others = Language::ALL.iter().copied().filter(|_| has_ended);
        let draw = |language| {
            let cards = |at| Cards::new(txn.server(), &settings, &assets, at).in_language(language);
            [txn.now(), txn.now() - TIMER_LAG].map(|at| json!(cards(at).draw(&placed.showing)))
        };
        wanted.push(Wanted {
            post,
            id: Posted::sort_key(&post),
            channel: placed.channel.map(|channel| channel.0),
            drawings: [settings.language()].into_iter().chain(others).flat_map(draw).collect(),
        });
    }
    Ok(wanted)
}

/// One that is out already stays, even if a later game comes to share its match.
async fn recap(txn: &Txn, number: GameNumber) -> league::Result<Option<Posting>> {
    let (game, saves) = (catalogue::game(txn, number).await?, catalogue::saves(txn, number).await?);
    let (channel, is_told) =
        (posts::thread(txn, number).await?, !game.is_in_progress() && saves.current().is_some());
    Ok(is_told.then_some(Posting {
        channel,
        edition: None,
        showing: Showing::Recap { game, saves },
    }))
}
