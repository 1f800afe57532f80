//! What each public message should show at this moment. Inline answers and the worker both draw
//! from here, so they cannot disagree.

use ids::{ChannelId, GatheringId};
use rules::{
    Cancelled, Fate, Game, GameIndex, GameNumber, GameSaves, Gathering, Notifications, Proposal,
    Season,
};
use screens::assignment_pages;
use screens::{FinalTable, Leaderboard, Post, Posting, Showing, limits};
use store::{Countdown, Key, Page, Panel, PastSeason, Posted, Record, Thread, Txn};

use crate::{Result, catalogue, saves::withholding, seasons, servers};

/// The rows that [`showing`] reads first, for loading along with others.
pub fn keys(post: Post) -> Vec<Key> {
    match post {
        Post::Panel => vec![Panel::key(())],
        Post::Leaderboard { mode } => vec![Leaderboard::key(mode)],
        Post::Gathering { id } => vec![Gathering::key(id), Countdown::key(id)],
        Post::FinalTable { season } => {
            vec![FinalTable::key(season), Season::key(()), PastSeason::key(season)]
        }
        Post::FullCall { id, .. } | Post::Notice { id, .. } => vec![Gathering::key(id)],
        Post::Cancelled { id } => vec![Cancelled::key(id)],
        Post::OpenSeat { number, .. } => vec![Game::key(number)],
        Post::Notification { id, .. } => {
            vec![Notifications::key(id), Posted::key(Post::Gathering { id })]
        }
        Post::Game { number } | Post::Assignment { number, .. } | Post::Ballot { number, .. } => {
            vec![Game::key(number), Thread::key(number)]
        }
        Post::Recap { number } => {
            vec![Game::key(number), Thread::key(number), GameSaves::key(number)]
        }
        Post::Proposal { number, id } => vec![Proposal::key(id), Thread::key(number)],
    }
}

/// `None` if the message should not exist.
pub async fn showing(txn: &Txn, post: Post) -> Result<Option<Posting>> {
    let placed = |channel, showing| Posting { channel, edition: None, showing };
    Ok(match post {
        Post::Panel => panel(txn).await?,
        Post::Leaderboard { mode } => {
            txn.get::<Leaderboard>(mode).await?.filter(|board| board.refreshed_at.is_some()).map(
                |b| {
                    let (channel, edition) = (Some(b.channel), Some(b.posted_by));
                    Posting { channel, edition, showing: Showing::Leaderboard(b) }
                },
            )
        }
        Post::Gathering { id } => {
            let Some((gathering, channel)) = gathering(txn, id).await? else { return Ok(None) };
            let countdown = txn.get::<Countdown>(id).await?.map(|it| it.until);
            let autodelete_at = gathering.expires_at(countdown).unwrap_or(txn.now());
            Some(placed(Some(channel), Showing::Gathering { gathering, autodelete_at }))
        }
        Post::FinalTable { season } => {
            let table = txn.get::<FinalTable>(season).await?.zip(seasons::get(txn, season).await?);
            table.map(|(FinalTable { channel, top, .. }, season)| {
                placed(Some(channel), Showing::FinalTable { season, top })
            })
        }
        Post::FullCall { id, index } => {
            gathering(txn, id).await?.and_then(|(gathering, channel)| {
                let players =
                    gathering.calls().nth(index).filter(|players| !players.is_empty())?.clone();
                Some(placed(Some(channel), Showing::FullCall { players }))
            })
        }
        Post::Notice { id, index } => gathering(txn, id).await?.and_then(|(gathering, channel)| {
            let notice = gathering
                .notices
                .into_iter()
                .find(|it| it.index == index && !it.players.is_empty())?;
            Some(placed(Some(channel), Showing::Notice(notice)))
        }),
        Post::Cancelled { id } => {
            let channel = servers::settings(txn).await?.gathering_channel;
            let open = txn.get::<Cancelled>(id).await?.filter(|it| txn.now() < it.until);
            open.map(|it| placed(channel.or(Some(it.gathering.channel)), Showing::Cancelled(it)))
        }
        Post::Ballot { number, index } => {
            let channel = thread(txn, number).await?;
            game(txn, number).await?.and_then(|game| {
                let ballot = game.ballot(index)?.clone();
                Some(placed(channel, Showing::Ballot { game, ballot }))
            })
        }
        Post::OpenSeat { number, id } => game(txn, number).await?.and_then(|game| {
            let seat = game.open_seats.iter().find(|it| it.id == id)?.clone();
            Some(placed(Some(seat.channel), Showing::OpenSeat { game, seat }))
        }),
        Post::Notification { id, index } => notification(txn, id, index).await?,
        Post::Game { number } => {
            let channel = thread(txn, number).await?;
            game(txn, number).await?.map(|game| placed(channel, Showing::Game(game)))
        }
        Post::Recap { number } => recap(txn, number).await?,
        Post::Assignment { number, page } => {
            let channel = thread(txn, number).await?;
            let game = game(txn, number).await?.filter(Game::is_in_progress);
            let all = game.map(|game| assignment_pages(&game)).unwrap_or_default();
            all.get(page).cloned().map(|nations| {
                placed(channel, Showing::Assignment { number, page, pages: all.len(), nations })
            })
        }
        Post::Proposal { number, id } => {
            let channel = thread(txn, number).await?;
            let proposal = txn.get::<Proposal>(id).await?;
            let shown = proposal.filter(|p| p.decision.is_some() || p.is_open(txn.now()));
            shown.map(|proposal| placed(channel, Showing::Proposal(proposal)))
        }
    })
}

/// The card, then the mentions.
pub fn of_gathering(gathering: &Gathering) -> impl Iterator<Item = Post> + use<> {
    std::iter::once(Post::Gathering { id: gathering.id }).chain(beside_gathering(gathering))
}

pub(crate) fn beside_gathering(gathering: &Gathering) -> impl Iterator<Item = Post> + use<> {
    let id = gathering.id;
    let calls = (0..gathering.calls().count()).map(move |index| Post::FullCall { id, index });
    calls.chain(Vec::from_iter(
        gathering.notices.iter().map(|it| Post::Notice { id, index: it.index }),
    ))
}

/// Its open votes, and its calls for a substitute.
pub fn beside_game(game: &Game) -> Vec<Post> {
    let number = game.number;
    let ballots = game.ballots.open.iter().map(|it| Post::Ballot { number, index: it.index });
    ballots.chain(game.open_seats.iter().map(|it| Post::OpenSeat { number, id: it.id })).collect()
}

/// Those that are in only one of the two.
pub(crate) fn differing(was: Vec<Post>, is: Vec<Post>) -> Vec<Post> {
    was.iter().chain(&is).filter(|post| was.contains(post) != is.contains(post)).copied().collect()
}

/// The card, then the "Nation Assignment" messages, then what is [beside it](beside_game).
pub fn of_game(game: &Game) -> impl Iterator<Item = Post> + use<> {
    let number = game.number;
    let pages = 0..assignment_pages(game).len();
    let assignments = pages.map(move |page| Post::Assignment { number, page });
    std::iter::once(Post::Game { number }).chain(assignments).chain(beside_game(game))
}

/// The notifications that a gathering has sent.
pub async fn notifications(txn: &Txn, id: GatheringId) -> Result<Vec<Post>> {
    let sent = txn.get::<Notifications>(id).await?.map_or(0, |all| all.sent.len());
    Ok((0..sent).map(|index| Post::Notification { id, index }).collect())
}

/// Those that lead to a game's thread. Their rows expire, so there are never many to look through.
pub async fn notifications_of(txn: &Txn, game: GameNumber) -> Result<Vec<Post>> {
    let all = txn.list::<Notifications>(Page::default()).await?;
    match all.iter().find(|it| it.fate == Fate::Started { game }) {
        Some(found) => notifications(txn, found.gathering).await,
        None => Ok(Vec::new()),
    }
}

/// Where a game's messages are, once that is known.
pub async fn thread(txn: &Txn, game: GameNumber) -> Result<Option<ChannelId>> {
    Ok(txn.get::<Thread>(game).await?.and_then(|thread| thread.channel()))
}

pub async fn with_threads(txn: &Txn, games: Vec<Game>) -> Result<Vec<(Game, Option<ChannelId>)>> {
    txn.load(games.iter().map(|game| Thread::key(game.number)).collect::<Vec<_>>()).await?;
    let mut placed = Vec::new();
    for game in games {
        let thread = thread(txn, game.number).await?;
        placed.push((game, thread));
    }
    Ok(placed)
}

/// An imported game has no messages.
async fn game(txn: &Txn, number: GameNumber) -> Result<Option<Game>> {
    Ok(txn.get::<Game>(number).await?.filter(|game| game.imported.is_none()))
}

/// A gathering's card follows the gathering channel when moderators change it.
async fn gathering(txn: &Txn, id: GatheringId) -> Result<Option<(Gathering, ChannelId)>> {
    let configured = servers::settings(txn).await?.gathering_channel;
    Ok(txn.get::<Gathering>(id).await?.map(|gathering| {
        let channel = configured.unwrap_or(gathering.channel);
        (gathering, channel)
    }))
}

/// Unlike the card, it brings back no thread that someone has deleted.
async fn recap(txn: &Txn, number: GameNumber) -> Result<Option<Posting>> {
    let Some(game) = game(txn, number).await?.filter(Game::may_show_save) else { return Ok(None) };
    let (saves, channel) = (catalogue::saves(txn, number).await?, thread(txn, number).await?);
    let Some(save) = saves.current().filter(|_| channel.is_some()) else { return Ok(None) };
    let is_open = withholding::withheld_for(txn, &game, save).await?.is_none();
    Ok(is_open.then_some(Posting {
        channel,
        edition: None,
        showing: Showing::Recap { game, saves },
    }))
}

async fn panel(txn: &Txn) -> Result<Option<Posting>> {
    let Some(panel) = txn.get::<Panel>(()).await? else { return Ok(None) };
    // The newest games nearly always have the highest numbers, and rows that are listed together
    // cost a fraction of the same rows fetched by key.
    let highest = Page { limit: Some(limits::PANEL_GAMES), backwards: true, ..Page::default() };
    txn.list::<Game>(highest.clone()).await?;
    txn.list::<Thread>(highest).await?;
    let newest = catalogue::newest(txn, GameIndex::Started, limits::PANEL_GAMES).await?;
    let showing = Showing::Panel { games: with_threads(txn, newest).await? };
    Ok(Some(Posting { channel: Some(panel.channel), edition: panel.posted_by, showing }))
}

async fn notification(txn: &Txn, id: GatheringId, index: usize) -> Result<Option<Posting>> {
    let Some(of) = txn.get::<Notifications>(id).await? else { return Ok(None) };
    let Some(notification) = of.sent.get(index).cloned() else { return Ok(None) };
    let leads_to = match of.fate {
        Fate::Open => {
            let card = txn.get::<Posted>(Post::Gathering { id }).await?.and_then(|p| p.message);
            card.map(|(channel, message)| (channel, Some(message)))
        }
        Fate::Started { game } => thread(txn, game).await?.map(|thread| (thread, None)),
        Fate::Ended => None,
    };
    let channel = Some(notification.channel);
    let showing = Showing::Notification { of, notification, leads_to };
    Ok(Some(Posting { channel, edition: None, showing }))
}
