//! Changing a game that has started. Each use case queues the redraw of its card.

use ids::{ChannelId, GatheringId, PlayerId};
use rules::{
    Actor, Announcement, Event, Game, GameNumber, GameSaves, Gathering, Nation, Offer, Player,
    Post, Proposal, Refusal, Vote, limits,
};
use store::{Job, Record, Stale, Thread, ThreadOwner, Txn};

use crate::{Result, catalogue, gatherings, players, proposals, saves, servers, standings};

pub async fn get(txn: &Txn, number: GameNumber) -> Result<Game> {
    Ok(txn.get(number).await?.ok_or(Refusal::GameNotFound)?)
}

/// In one round trip, and in this order.
pub async fn get_all(txn: &Txn, numbers: Vec<GameNumber>) -> Result<Vec<Game>> {
    txn.load(numbers.iter().copied().map(Game::key).collect::<Vec<_>>()).await?;
    let mut games = Vec::new();
    for number in numbers {
        games.push(get(txn, number).await?);
    }
    Ok(games)
}

/// The game with this number or, without one, the game whose thread this is.
pub async fn find(txn: &Txn, number: Option<i64>, channel: ChannelId) -> Result<Game> {
    let number = match number {
        Some(number) => GameNumber::try_from(number).ok(),
        None => txn.get::<ThreadOwner>(channel).await?.map(|owner| owner.game),
    };
    get(txn, number.ok_or(Refusal::GameNotFound)?).await
}

/// The card, then the "Nation Assignment" messages.
pub fn posts(game: &Game) -> impl Iterator<Item = Post> + use<> {
    let number = game.number;
    let pages = 0..game.assignment_pages().len();
    let assignments = pages.map(move |page| Post::Assignment { number, page });
    std::iter::once(Post::Game { number }).chain(assignments)
}

pub async fn pick(txn: &Txn, actor: &Actor, number: GameNumber, nation: Nation) -> Result<()> {
    change(txn, number, |game| game.pick(actor.id(), nation)).await
}

pub async fn assign(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    to: PlayerId,
    nation: Nation,
) -> Result<Player> {
    change(txn, number, |game| game.assign(actor, to, nation).and_then(|()| seated(game, to))).await
}

pub async fn toggle_quit(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    player: PlayerId,
) -> Result<bool> {
    let has_quit = change(txn, number, |game| game.toggle_quit(actor, player)).await?;
    let game = get(txn, number).await?;
    let player = game.everyone().find(|it| it.id == player).ok_or(Refusal::NoSuchSeat)?.clone();
    let event = Event::QuitMarked { game: number, player, has_quit };
    servers::log(txn, &actor.player, (game.mode, game.game_type), event).await?;
    Ok(has_quit)
}

pub async fn set_steam_link(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    link: &str,
) -> Result<()> {
    if change(txn, number, |game| game.set_steam_link(actor, link)).await? {
        let (by, players) = (actor.player.clone(), get(txn, number).await?.players());
        let announcement = Announcement::Rehost { game: number, by, players };
        txn.enqueue(Job::Announce { announcement });
    }
    Ok(())
}

pub async fn vote_redraft(txn: &Txn, actor: &Actor, number: GameNumber) -> Result<Vote> {
    let vote = |game: &mut Game| game.vote_redraft(actor.id(), txn.now(), &mut txn.rng());
    let vote = change(txn, number, vote).await?;
    if vote == Vote::Carried {
        let players = get(txn, number).await?.players();
        let announcement = Announcement::Redrafted { game: number, players };
        txn.enqueue(Job::Announce { announcement });
    }
    Ok(vote)
}

/// A moderator swaps two players without asking them.
pub async fn swap(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    players: (PlayerId, PlayerId),
) -> Result<()> {
    if !actor.is_moderator() {
        return Err(Refusal::NotAllowed.into());
    }
    trade_slots(txn, actor, number, players).await
}

/// Redraws the game's messages and restores the missing ones, the thread included.
pub async fn refresh(txn: &Txn, actor: &Actor, game: &Game) -> Result<()> {
    if !game.is_run_by(actor) {
        return Err(Refusal::NotInGame.into());
    }
    redraw(txn, game).await?;
    txn.enqueue(Job::draw([Post::Panel]));
    Ok(())
}

/// Queues a redraw of all the game's messages. A game that had to do without a thread tries again.
pub async fn redraw(txn: &Txn, game: &Game) -> Result<()> {
    if let Some(thread) = txn.get::<Thread>(game.number).await?.filter(|t| t.stopgap.is_some()) {
        txn.put(&Thread { stopgap: None, ..thread });
        return move_posts(txn, game).await;
    }
    txn.enqueue(Job::draw(posts(game)));
    Ok(())
}

/// Draws a game's messages in their new place, and then those that lead there.
pub async fn move_posts(txn: &Txn, game: &Game) -> Result<()> {
    let notifications = crate::posts::notifications_of(txn, game.number).await?;
    txn.enqueue(Job::draw(posts(game).chain([Post::Panel]).chain(notifications)));
    Ok(())
}

/// Brings the stars and stakes of these players up to date in one game in progress.
pub async fn restar(txn: &Txn, number: GameNumber, players: &[PlayerId]) -> Result<()> {
    let before = get(txn, number).await?;
    let mut game = before.clone();
    for &player in players {
        game.rerate(player, standings::rating(txn, player).await?);
    }
    if game == before {
        return Ok(());
    }
    txn.put(&game);
    if txn.now() < game.started_at + limits::THREAD_ARCHIVE {
        txn.enqueue(Job::draw([Post::Game { number }]));
    } else {
        // Games that nobody finishes pile up, and their threads are archived.
        txn.overwrite(&Stale { game: number });
        txn.enqueue_once(Job::RedrawStale, "stale", txn.now());
    }
    Ok(())
}

/// Opens a gathering that invites the game's other players, unless one is open already.
pub async fn rematch(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    id: GatheringId,
) -> Result<GatheringId> {
    let mut game = get(txn, number).await?;
    if game.slot_of(actor.id()).is_none() || game.result().is_none() {
        return Err(Refusal::NotAllowed.into());
    }
    if let Some(earlier) = game.rematch
        && txn.get::<Gathering>(earlier).await?.is_some()
    {
        return Ok(earlier);
    }
    let invited = game.players().into_iter().filter(|player| *player != actor.id()).collect();
    gatherings::open(txn, actor, id, (game.mode, game.game_type), invited).await?;
    game.rematch = Some(id);
    txn.put(&game);
    Ok(id)
}

pub(crate) async fn trade_slots(
    txn: &Txn,
    by: &Actor,
    number: GameNumber,
    (a, b): (PlayerId, PlayerId),
) -> Result<()> {
    change(txn, number, |game| game.swap(a, b)).await?;
    // Accepted now, these would trade other slots than were asked for, or undo this swap.
    let is_outdated = |p: &Proposal| p.offer == Offer::Swap && (p.concerns(a) || p.concerns(b));
    proposals::withdraw(txn, number, is_outdated).await?;
    let game = get(txn, number).await?;
    let event =
        Event::Swapped { game: number, first: seated(&game, a)?, second: seated(&game, b)? };
    servers::log(txn, &by.player, (game.mode, game.game_type), event).await
}

pub(crate) fn seated(game: &Game, player: PlayerId) -> Result<Player, Refusal> {
    game.slot_of(player).map(|slot| slot.seat.player.clone()).ok_or(Refusal::NoSuchSeat)
}

pub(crate) async fn change<T>(
    txn: &Txn,
    number: GameNumber,
    rule: impl FnOnce(&mut Game) -> Result<T, Refusal>,
) -> Result<T> {
    txn.load([Game::key(number), GameSaves::key(number)]).await?;
    let before = get(txn, number).await?;
    let mut game = before.clone();
    let outcome = rule(&mut game)?;
    saves::review(txn, &before, &mut game).await?;
    catalogue::save(txn, Some(&before), &game).await?;
    players::count_quits(txn, &before, &game).await?;
    let panel = (game.players() != before.players()).then_some(Post::Panel);
    txn.enqueue(Job::draw([Post::Game { number }].into_iter().chain(panel)));
    Ok(outcome)
}
