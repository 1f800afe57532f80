//! Asking for a correction, a merge or a new season, and answering the "Confirm" that follows.

use ids::{InteractionId, PlayerId};
use rules::{Actor, Correction, Game, GameNumber, Player, Progress, Refusal, Request, Subject};
use store::{Job, Page, Txn};

use crate::{Result, catalogue, corrections, import, players, seasons, servers, stats};

pub async fn ask_correction(
    txn: &Txn,
    actor: &Actor,
    id: InteractionId,
    number: GameNumber,
    correction: Correction,
    reason: Option<String>,
) -> Result<()> {
    let rulings = catalogue::game(txn, number).await?.audit.len();
    ask(txn, actor, id, Subject::Game { number, correction, reason, rulings }).await
}

pub async fn ask_merge(
    txn: &Txn,
    actor: &Actor,
    id: InteractionId,
    placeholder: PlayerId,
    member: Player,
) -> Result<()> {
    actor.must_moderate()?;
    let placeholder = players::placeholder(txn, placeholder).await?.player;
    ask(txn, actor, id, Subject::Merge { placeholder, member }).await
}

pub async fn ask_purge(
    txn: &Txn,
    actor: &Actor,
    id: InteractionId,
    player: Player,
    reason: &str,
) -> Result<()> {
    actor.must_moderate()?;
    let (reason, season) = (Refusal::reason(reason)?, seasons::current(txn).await?.number);
    ask(txn, actor, id, Subject::Purge { player, reason, season }).await
}

pub async fn ask_import(
    txn: &Txn,
    actor: &Actor,
    id: InteractionId,
    import: Subject,
) -> Result<()> {
    actor.must_be_admin()?;
    ask(txn, actor, id, import).await
}

pub async fn ask_undo(txn: &Txn, actor: &Actor, id: InteractionId) -> Result<()> {
    actor.must_be_admin()?;
    let of = import::to_undo(txn).await?.at;
    ask(txn, actor, id, Subject::UndoImport { of }).await
}

pub async fn ask_new_season(
    txn: &Txn,
    actor: &Actor,
    id: InteractionId,
    name: &str,
) -> Result<String> {
    actor.must_be_admin()?;
    let (name, ends) = (seasons::free_name(txn, name).await?, seasons::current(txn).await?.number);
    ask(txn, actor, id, Subject::NewSeason { name: name.clone(), ends }).await?;
    Ok(name)
}

/// A correction that a save bears out needs no moderator and no preview.
pub(crate) async fn carry_out_now(
    txn: &Txn,
    actor: &Actor,
    id: InteractionId,
    game: &Game,
    correction: Correction,
) -> Result<()> {
    let (number, rulings) = (game.number, game.audit.len());
    let subject = Subject::Game { number, correction, reason: None, rulings };
    must_be_possible(txn, actor, &subject).await?;
    txn.put(&Request { id, by: actor.player.clone(), subject, progress: Progress::Confirmed });
    txn.enqueue(Job::Correct { request: id });
    Ok(())
}

/// A new season starts at once; anything else is left to a job. A second press changes nothing.
pub async fn confirm(txn: &Txn, actor: &Actor, id: InteractionId) -> Result<Request> {
    let mut request = own(txn, actor, id).await?;
    if request.progress != Progress::Asked {
        return Ok(request);
    }
    check(txn, actor, &request.subject).await?;
    request.progress = if let Subject::NewSeason { name, .. } = &request.subject {
        seasons::start(txn, actor, name).await?;
        Progress::Done
    } else {
        txn.enqueue(Job::Correct { request: id });
        Progress::Confirmed
    };
    txn.put(&request);
    Ok(request)
}

/// Too late once it is confirmed.
pub async fn cancel(txn: &Txn, actor: &Actor, id: InteractionId) -> Result<Request> {
    let mut request = own(txn, actor, id).await?;
    if request.progress == Progress::Asked {
        request.progress = Progress::Dropped;
        txn.put(&request);
    }
    Ok(request)
}

/// After its job has had a go: a request that is not done by then never will be.
pub async fn close(txn: &Txn, id: InteractionId) -> Result<Option<Request>> {
    let mut request = txn.get::<Request>(id).await?;
    if let Some(request) = request.as_mut().filter(|r| r.progress == Progress::Confirmed) {
        request.progress = Progress::Dropped;
        txn.put(request);
    }
    Ok(request)
}

/// Whether a job is about to make the player a substitute in a finished game.
pub(crate) async fn is_seating(txn: &Txn, player: PlayerId) -> Result<bool> {
    let seats_them = |request: &Request| match &request.subject {
        Subject::Game { correction: Correction::Substitute { newcomer, .. }, .. } => {
            newcomer.id == player && request.progress == Progress::Confirmed
        }
        _ => false,
    };
    Ok(txn.list(Page::default()).await?.iter().any(seats_them))
}

pub(crate) async fn ask(
    txn: &Txn,
    actor: &Actor,
    id: InteractionId,
    subject: Subject,
) -> Result<()> {
    check(txn, actor, &subject).await?;
    txn.put(&Request { id, by: actor.player.clone(), subject, progress: Progress::Asked });
    Ok(())
}

async fn own(txn: &Txn, actor: &Actor, id: InteractionId) -> Result<Request> {
    let request: Request = txn.get(id).await?.ok_or(Refusal::MenuExpired)?;
    if request.by.id == actor.id() { Ok(request) } else { Err(Refusal::NotAllowed.into()) }
}

/// Whether the actor may have this done now.
async fn check(txn: &Txn, actor: &Actor, subject: &Subject) -> Result<()> {
    actor.must_moderate()?;
    must_be_possible(txn, actor, subject).await
}

async fn must_be_possible(txn: &Txn, actor: &Actor, subject: &Subject) -> Result<()> {
    let current = seasons::current(txn).await?.number;
    let touched = match subject {
        Subject::Game { .. } => {
            let (_, game, _) = corrections::corrected(txn, &actor.player, subject).await?;
            Vec::from_iter(game.position().map(|it| it.season))
        }
        Subject::Merge { placeholder, .. } => {
            players::placeholder(txn, placeholder.id).await?;
            let played =
                stats::seasons_played(txn, seasons::all(txn).await?, placeholder.id).await?;
            played.iter().map(|season| season.number).collect()
        }
        Subject::Mode { was, mode } => {
            actor.must_be_admin()?;
            return Ok(corrections::put_mode(
                &mut servers::settings(txn).await?,
                was.as_deref(),
                mode,
            )?);
        }
        Subject::UndoImport { of } if import::to_undo(txn).await?.at != *of => {
            return Err(Refusal::ChangedSincePreview.into());
        }
        Subject::Import { .. } | Subject::UndoImport { .. } => return Ok(actor.must_be_admin()?),
        Subject::Purge { season, .. } if *season == current => return Ok(()),
        Subject::NewSeason { ends, .. } if *ends == current => return Ok(actor.must_be_admin()?),
        Subject::NewSeason { .. } | Subject::Purge { .. } => {
            return Err(Refusal::ChangedSincePreview.into());
        }
    };
    if touched.iter().any(|season| *season != current) {
        actor.must_be_admin().map_err(|_| Refusal::PastSeason)?;
    }
    Ok(())
}
