//! One interaction from start to finish: read, decide, commit with a receipt, answer.

use std::{sync::OnceLock, time::Duration};

use cards::{Action, Cards};
use discord::{Interaction, InteractionKind, Member, Message, PublicKey, Response};
use league::{Error, League, Result, gatherings, players, posts, servers, suspensions};
use rules::{
    Actor, Gathering, Language, Player, Profile, Refusal, Rights, Season, Settings, Suspension,
};
use screens::{Assets, Post};
use serde_json::Value;
use store::{Key, Menu, Receipt, Record, Txn};
use text::{Text, say};

use crate::{
    buttons, commands, gathering,
    press::{Press, Reply},
    suggest,
};

pub struct Interactions {
    pub league: League,
    pub public_key: PublicKey,
    /// Where avatars are.
    pub cdn_url: String,
    /// When to stop trying and tell the player that the bot is busy.
    pub deadline: Duration,
}

/// Always a valid answer, and always within the deadline.
pub async fn answer(app: &Interactions, interaction: &Interaction) -> Value {
    if interaction.kind == InteractionKind::Ping {
        return Response::Pong.into_json();
    }
    let apologise = |words: String| match interaction.kind {
        InteractionKind::Autocomplete => Response::Suggest(Vec::new()).into_json(),
        _ => Response::Private(Message::text(words)).into_json(),
    };
    let (Some(server), Some(member)) = (interaction.guild_id, &interaction.member) else {
        return apologise(say!(
            Text::new(language_of(&interaction.locale)),
            "refusal-not-in-server"
        ));
    };

    let language = OnceLock::new();
    let attempts =
        app.league.transact(server, |txn| attempt(app, txn, interaction, member, &language));
    let outcome = tokio::time::timeout(app.deadline, attempts).await;
    let text = Text::new(language.get().copied().unwrap_or(language_of(&interaction.guild_locale)));
    match outcome {
        Ok(Ok(answer)) => answer,
        Ok(Err(Error::Store(error @ store::Error::DiskFull))) => {
            tracing::error!(%server, interaction = %interaction.id, %error, "could not answer");
            apologise(say!(text, "refusal-disk-full"))
        }
        Ok(Err(error)) if !matches!(&error, Error::Store(error) if error.is_passing()) => {
            tracing::error!(%server, interaction = %interaction.id, %error, "could not answer");
            apologise(say!(text, "refusal-fault"))
        }
        outcome => {
            tracing::warn!(%server, interaction = %interaction.id, ?outcome, "answered busy");
            apologise(say!(text, "refusal-busy"))
        }
    }
}

async fn attempt(
    app: &Interactions,
    txn: Txn,
    interaction: &Interaction,
    member: &Member,
    language: &OnceLock<Language>,
) -> Result<Value> {
    let action = interaction.custom_id().parse::<Action>().ok();
    txn.load(first_reads(interaction, member, action)).await?;
    let stored = txn.get::<Settings>(()).await?;
    let is_set_up = stored.is_some();
    let receipt = txn.get::<Receipt>(interaction.id).await?;
    let discord_language = interaction.guild_locale.as_deref().map(Language::of_locale);
    let settings = match stored {
        None => Settings::new(language_of(&interaction.guild_locale)),
        Some(stored) if receipt.is_some() => stored,
        Some(_) => servers::heard_from(&txn, discord_language).await?,
    };
    language.get_or_init(|| settings.language());
    let suspension = suspensions::of(&txn, member.user.id).await?;
    let rights = settings.rights_of(member.is_admin(), &member.roles);
    let press = Press {
        actor: Actor {
            player: Player { id: member.user.id, name: member.name().to_owned() },
            avatar_url: member.avatar_url(&app.cdn_url, txn.server()),
            rights: if suspension.is_some() { Rights::Member } else { rights },
            roles: member.roles.clone(),
        },
        suspension,
        assets: servers::assets(&txn).await?,
        language: language_of(&interaction.locale),

        interaction,
        is_set_up,
        settings,
        txn,
    };
    if interaction.kind == InteractionKind::Autocomplete {
        return Ok(Response::Suggest(suggest::suggest(&press).await?).into_json());
    }
    let receipt = match receipt {
        Some(receipt) => receipt,
        None => carry_out(&press, action).await?,
    };
    match (receipt.answer, receipt.redraw) {
        (Some(answer), _) => Ok(answer),
        (None, None) => Ok(gathering::bans_menu(&press, action).await?.into_json()),
        (None, Some(post)) => Ok(redraw(&press.txn, press.public(), post).await?.into_json()),
    }
}

/// Refusals get a receipt too: delivered again later, the same press might no longer be refused.
async fn carry_out(press: &Press<'_>, action: Option<Action>) -> Result<Receipt> {
    let (txn, gathering) = (&press.txn, action.and_then(Action::gathering));
    if let Some(id) = gathering.filter(|_| press.suspension.is_none())
        && txn.get::<Gathering>(id).await?.is_some()
    {
        gatherings::restart_countdown(txn, id);
    }
    players::rename_later(txn, &press.actor.player).await?;
    txn.keep();
    let outcome = match (press.interaction.kind, action) {
        _ if gathering.is_some() && press.suspension.is_some() => Err(Refusal::NotAllowed.into()),
        (InteractionKind::Command, _) => commands::run(press).await,
        (InteractionKind::Component | InteractionKind::Form, Some(action)) => {
            buttons::run(press, action).await
        }
        _ => Ok(press.unknown()),
    };
    let reply = match outcome {
        Err(Error::Refused(refusal)) => {
            txn.roll_back();
            press.refuse(&refusal, action)
        }
        other => other?,
    };
    let (redraw, answer) = match reply {
        Reply::Redraw(post) => {
            txn.redraw_later(post);
            (Some(post), None)
        }
        Reply::BansMenu => (None, None),
        Reply::With(response) => (None, Some(response.into_json())),
    };
    let receipt = Receipt { interaction: press.interaction.id, redraw, answer };
    txn.put(&receipt);
    Ok(receipt)
}

async fn redraw(txn: &Txn, cards: Cards<'_>, post: Post) -> Result<Response> {
    let placed = posts::showing(txn, post).await?;
    Ok(placed.map_or(Response::Nothing, |placed| Response::Update(cards.draw(&placed.showing))))
}

/// Everything that the common presses need, so that they read once.
fn first_reads(interaction: &Interaction, member: &Member, action: Option<Action>) -> Vec<Key> {
    let mut keys = vec![Receipt::key(interaction.id), Settings::key(()), Assets::key(())];
    keys.extend([Suspension::key(member.user.id), Profile::key(member.user.id)]);
    if let Some(id) = action.and_then(Action::gathering) {
        keys.push(Gathering::key(id));
    }
    match action {
        Some(Action::Join { .. }) => keys.push(Season::key(())),
        Some(Action::Ban { menu, .. } | Action::BansPage { menu, .. }) => {
            keys.push(Menu::key(menu))
        }
        _ => {}
    }
    keys
}

fn language_of(locale: &Option<String>) -> Language {
    Language::of_locale(locale.as_deref().unwrap_or_default())
}
