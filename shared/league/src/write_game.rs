//! The one place where a game is written. Whatever follows from a change is worked out here, from
//! the game before and after it, so that no use case has to remember it.

use ids::{InteractionId, PlayerId};
use jiff::Timestamp;
use rules::{Entry, Game, GameNumber, GameSaves, Listing, Offer, Proposal, Refusal, Starts};
use screens::{Post, limits};
use store::{
    Awaited, Comeback, Contestable, Contested, Hasty, Job, Page, Record, Running, Stale, Timer, Txn,
};

use crate::{
    Result, catalogue, players, posts,
    review::{has_other_recap, review},
    servers,
};

/// A question lasts minutes, so the open ones are among the newest. One that is missed here is
/// still checked against its game when it is answered.
const NEWEST_PROPOSALS: usize = 25;

/// What the two states of a game cannot tell.
#[derive(PartialEq)]
pub(crate) enum Cause {
    /// Someone has changed the game or its saves.
    Move,
    /// A start. These posts lead to the game's thread, so they are drawn after it is made.
    Start { then: Vec<Post> },
    /// The ledger takes the game's result in the same transaction.
    Result,
    /// Its save may match differently. Unless it does, nothing is written: a redraw wakes a thread.
    Recheck,
    /// Figures or names are copied from the ledger, perhaps to thousands of games.
    Copy,
    /// Nothing that the card shows has changed.
    Unseen,
}

/// Applies a rule to a stored game.
pub(crate) async fn change_game<T>(
    txn: &Txn,
    number: GameNumber,
    rule: impl FnOnce(&mut Game) -> Result<T, Refusal>,
) -> Result<(Game, T)> {
    txn.load([Game::key(number), GameSaves::key(number)]).await?;
    let before = catalogue::game(txn, number).await?;
    let mut game = before.clone();
    let outcome = rule(&mut game)?;
    write_game(txn, Some(&before), &mut game, Cause::Move).await?;
    Ok((game, outcome))
}

pub(crate) async fn write_game(
    txn: &Txn,
    before: Option<&Game>,
    game: &mut Game,
    cause: Cause,
) -> Result<()> {
    if let Some(before) =
        before.filter(|_| matches!(cause, Cause::Move | Cause::Result | Cause::Recheck))
    {
        let entered = Entry::of(if cause == Cause::Result { &*game } else { before });
        let saves = txn.get::<GameSaves>(game.number).await?;
        review(txn, before, game).await?;
        if cause == Cause::Recheck && game == before {
            // Its guard keeps new matches from crossing a finish.
            if txn.get(game.number).await? != saves {
                txn.put(game);
            }
            return Ok(());
        }
        if Entry::of(game) != entered {
            txn.enqueue(Job::Reenter { game: game.number });
        }
        if game.is_in_progress() && !before.is_in_progress() {
            let stars = Some(game.everyone().map(|player| player.id).collect());
            txn.enqueue(Job::FollowRatings { ranks: Vec::new(), stars });
        }
        players::count_quits(txn, Some(before), Some(game)).await?;
        withdraw_overtaken(txn, before, game).await?;
    }
    if cause == Cause::Copy
        && game.imported.is_none()
        && before.is_some_and(|it| has_other_recap(it, game))
    {
        txn.enqueue(Job::MendRecap { game: game.number });
    }
    if before.is_none() {
        players::count_quits(txn, None, Some(game)).await?;
    }
    txn.put(game);
    list(txn, before, game).await?;
    if cause != Cause::Copy {
        let is_new = |id| before.is_none_or(|it| it.everyone().all(|player| player.id != id));
        players::introduce_later(
            txn,
            game.everyone().filter(|it| is_new(it.id)).cloned().collect(),
        )
        .await?;
    }
    redraw(txn, before, game, cause);
    Ok(())
}

/// For an imported game, which has no messages. It takes a row for each player and quitter, and nine more.
pub(crate) async fn delete_game(txn: &Txn, game: &Game) -> Result<()> {
    let number = game.number;
    txn.delete::<Game>(number);
    Listing::all_of(game).iter().for_each(|listing| txn.delete::<Listing>(listing.id()));
    comebacks(game).into_iter().for_each(|comeback| txn.delete::<Comeback>(comeback));
    mark(txn, Running { game: number, is_prolonged: false }, game.is_in_progress(), false);
    mark(txn, Contested { game: number }, game.is_contested(), false);
    game.next_due().into_iter().for_each(|at| txn.delete::<Awaited>((at, number)));
    if let Some(mut starts) = txn.get::<Starts>(()).await?.filter(|_| game.has_start_time()) {
        starts.remove(game.started_at);
        txn.put(&starts);
    }
    players::count_quits(txn, Some(game), None).await
}

/// Newest first.
pub(crate) async fn open_proposals(txn: &Txn, number: GameNumber) -> Result<Vec<Proposal>> {
    let newest = Page { limit: Some(NEWEST_PROPOSALS), backwards: true, ..Page::default() };
    let mut proposals = txn.list::<Proposal>(newest).await?;
    proposals.retain(|proposal| proposal.game == number && proposal.is_open(txn.now()));
    Ok(proposals)
}

/// Takes down these questions, unless they have been answered.
pub async fn withdraw(txn: &Txn, number: GameNumber, ids: &[InteractionId]) -> Result<()> {
    for &id in ids {
        if txn.get::<Proposal>(id).await?.is_some_and(|it| it.decision.is_none()) {
            txn.enqueue(Job::draw([Post::Proposal { number, id }]));
            txn.delete::<Proposal>(id);
        }
    }
    Ok(())
}

async fn withdraw_overtaken(txn: &Txn, before: &Game, game: &Game) -> Result<()> {
    let (was, is) = (before.players(), game.players());
    if !before.is_in_progress() || (game.is_in_progress() && was == is) {
        return Ok(());
    }
    let slot = |of: &[PlayerId], player| of.iter().position(|it| *it == player);
    let is_overtaken = |proposal: &&Proposal| {
        [proposal.from.id, proposal.to.id].into_iter().any(|player| {
            let (was, is) = (slot(&was, player), slot(&is, player));
            // Accepted after a swap, a swap would trade other slots than were asked for.
            was.is_some() != is.is_some() || (proposal.offer == Offer::Swap && was != is)
        }) || !game.is_in_progress()
    };
    let open = open_proposals(txn, game.number).await?;
    let proposals = Vec::from_iter(open.iter().filter(is_overtaken).map(|it| it.id));
    if game.is_in_progress() {
        withdraw(txn, game.number, &proposals).await?;
    } else if !proposals.is_empty() {
        // A finish has no rows to spare, and an ended game accepts none of them meanwhile.
        txn.enqueue(Job::WithdrawProposals { game: game.number, proposals });
    }
    Ok(())
}

/// Keeps the rows by which games are found and counted.
async fn list(txn: &Txn, before: Option<&Game>, game: &Game) -> Result<()> {
    let (old, new) = (before.map(Listing::all_of).unwrap_or_default(), Listing::all_of(game));
    old.iter().filter(|old| !new.contains(old)).for_each(|old| txn.delete::<Listing>(old.id()));
    new.iter().filter(|new| !old.contains(new)).for_each(|new| txn.overwrite(new));

    let (old, new) = (before.map(comebacks).unwrap_or_default(), comebacks(game));
    old.iter().filter(|old| !new.contains(old)).for_each(|old| txn.delete::<Comeback>(old.id()));
    new.iter().filter(|new| !old.contains(new)).for_each(|new| txn.overwrite(new));

    let running = |it: &Game| {
        it.is_in_progress().then(|| !it.is_being_played() || it.pauses.resumed_at.is_some())
    };
    match running(game) {
        same if same == before.and_then(running) => {}
        Some(is_prolonged) => txn.overwrite(&Running { game: game.number, is_prolonged }),
        None => txn.delete::<Running>(game.number),
    }
    mark(txn, Hasty { game: game.number }, before.is_some_and(Game::is_hasty), game.is_hasty());
    await_next(txn, before.and_then(Game::next_due), game);
    let was_contested = before.is_some_and(Game::is_contested);
    mark(txn, Contested { game: game.number }, was_contested, game.is_contested());
    if let Some(until) = game.contest_until
        && game.imported.is_none()
        && before.is_some_and(|before| before.contest_until != Some(until))
    {
        txn.overwrite(&Contestable { game: game.number, until });
        txn.enqueue(Job::Arm { timer: Timer::Contests, at: until });
    }

    if before.is_none() && game.has_start_time() {
        let mut starts = match txn.get::<Starts>(()).await? {
            Some(starts) => starts,
            None => Starts::none(servers::settings(txn).await?.time_zone),
        };
        starts.add(game.started_at);
        txn.put(&starts);
    }
    Ok(())
}

fn comebacks(game: &Game) -> Vec<Comeback> {
    let Some((result, behind)) = game.result().zip(game.save.as_ref().and_then(|it| it.comeback))
    else {
        return Vec::new();
    };
    let (mode, points) = (game.mode.key, behind.points);
    [Some(result.season), None]
        .map(|season| Comeback { mode, season, points, game: game.number })
        .into()
}

fn await_next(txn: &Txn, was_due: Option<Timestamp>, of: &Game) {
    let (game, timer) = (of.number, Timer::Game { game: of.number });
    if of.next_due() != was_due {
        was_due.into_iter().for_each(|at| txn.delete::<Awaited>((at, game)));
        if let Some(at) = of.next_due() {
            txn.overwrite(&Awaited { game, at });
            txn.enqueue(if at <= txn.now() { Job::Ring { timer } } else { Job::Arm { timer, at } });
        }
    }
}

fn mark<T: Record>(txn: &Txn, marker: T, was: bool, is: bool) {
    match (was, is) {
        (false, true) => txn.overwrite(&marker),
        (true, false) => txn.delete::<T>(marker.id()),
        _ => {}
    }
}

fn redraw(txn: &Txn, before: Option<&Game>, game: &Game, cause: Cause) {
    let (card, all) =
        (Post::Game { number: game.number }, || posts::of_game(game).chain([Post::Panel]));
    let is_live =
        game.is_in_progress() && txn.now() < game.playing_since() + limits::THREAD_ARCHIVE;
    let beside = posts::beside_game(game);
    let gone = before
        .map(posts::beside_game)
        .unwrap_or_default()
        .into_iter()
        .filter(|it| !beside.contains(it));
    let beside = Vec::from_iter(gone.chain(beside.iter().copied()));
    if !beside.is_empty() && cause != Cause::Unseen {
        txn.enqueue(Job::draw(beside));
    }
    let is_same = |it: &Game| {
        it.state == game.state
            && it.is_being_played() == game.is_being_played()
            && it.adjournment().is_some() == game.adjournment().is_some()
    };
    match cause {
        Cause::Unseen => {}
        Cause::Start { then } => txn.enqueue(Job::draw(all().chain(then))),
        Cause::Copy if game.imported.is_some() => {}
        Cause::Copy if !is_live => {
            txn.overwrite(&Stale { game: game.number });
            // For an ended game, whoever copies asks once, at the end.
            if game.is_in_progress() {
                txn.enqueue_once(Job::RedrawStale, "stale", txn.now());
            }
        }
        _ if before.is_some_and(|it| is_same(it) && it.players() == game.players()) => {
            txn.enqueue(Job::draw([card]));
        }
        _ if before.is_some_and(|it| it.state == game.state) => {
            txn.enqueue(Job::draw([card, Post::Panel]))
        }
        _ => txn.enqueue(Job::draw(all())),
    }
}
