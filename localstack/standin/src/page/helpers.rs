//! Demo players who press the same buttons a person would.
//!
//! Only this file knows CivBot's cards: custom ids of the form `1:<action>:<args>`, and a line per
//! player in a gathering's description.

use std::{sync::Arc, time::Duration};

use rand::seq::{IndexedRandom, SliceRandom};

use super::rejection::Rejection;
use crate::{
    Answer, Button, Member, Message, SelectOption,
    json::Json,
    shared::Shared,
    world::{BOT, Mention, Post, World, mentions},
};

/// The helper to show beside a message.
pub fn offered(world: &World, post: &Post) -> Option<&'static str> {
    if action(post, "join").is_some() {
        return Some("fill");
    }
    let thread = || world.posts_in(post.channel, None);
    let is_card = || {
        thread()
            .find(|it| it.author == BOT && !users(&it.content).is_empty())
            .is_some_and(|it| it.id == post.id)
    };
    let assigns = || thread().any(|it| action(it, "assign").is_some());
    (action(post, "pick").is_some() || is_card() && assigns()).then_some("pick")
}

/// The custom id of a public message's enabled button for this action.
pub fn action<'a>(post: &'a Post, name: &str) -> Option<&'a str> {
    let controls = post.components.iter().flat_map(|row| row["components"].items());
    let enabled = controls.filter(|control| control["disabled"] != true && post.only_for.is_none());
    enabled.map(|control| control["custom_id"].text()).find(|id| is_for(id, name))
}

/// A gathering's players, and whether each is ready.
pub fn seats(card: &Post) -> Vec<(u64, bool)> {
    let lines = card.embeds.iter().take(1).flat_map(|embed| embed["description"].text().lines());
    lines.filter_map(|line| Some((*users(line).first()?, line.starts_with('✅')))).collect()
}

pub fn capacity(card: &Post) -> usize {
    let is_duel = card.embeds.first().is_some_and(|it| it["title"].text().starts_with("Duel"));
    if is_duel { 2 } else { 6 }
}

/// Goes by the title or the column names, which are the same in every language.
pub fn is_leaderboard(post: &Post) -> bool {
    post.embeds.first().is_some_and(|it| {
        it["title"] == "Топ игроков" || it["description"].text().contains("Rating Wins Games")
    })
}

/// Fills a gathering and readies its demo players. The acting member is left to press Ready.
pub async fn fill(shared: &Arc<Shared>, me: &Member, card: &Message) -> Result<(), Rejection> {
    let post = stored(shared, card)?;
    let (Some(join), Some(ready)) = (action(&post, "join"), action(&post, "ready")) else {
        return Err(Rejection::new("This is not a gathering card"));
    };
    let mut seats = seats(&post);
    let players = demo_players(shared, post.server, me);
    for player in &players {
        if seats.iter().all(|(id, _)| *id != player.id()) {
            let answer = succeeded(player.press(card, join).await)?;
            // A mode's size is known only from the refusal that offers to wait.
            match answer.try_message().filter(|_| answer.is_private()) {
                None => seats.push((player.id(), false)),
                Some(refusal) if refusal.buttons().is_empty() => {}
                Some(_) => break,
            }
        }
    }
    for player in players.iter().filter(|player| seats.contains(&(player.id(), false))) {
        succeeded(player.press(card, ready).await)?;
    }
    Ok(())
}

/// Gives each demo player of a game a nation. The acting member is left to choose.
pub async fn pick(shared: &Arc<Shared>, me: &Member, card: &Message) -> Result<(), Rejection> {
    let post = stored(shared, card)?;
    let mut players = demo_players(shared, post.server, me);
    players.retain(|player| users(&post.content).contains(&player.id()));
    let mut untried = nation_buttons(shared, post.channel);
    for player in players {
        if let Some(pick) = action(&post, "pick") {
            let offers = private_reply(player.press(card, pick).await).await?;
            let row: Vec<_> =
                offers.buttons().into_iter().take(1).flatten().filter(|it| !it.disabled).collect();
            let choice = row.choose(&mut rand::rng()).and_then(|button| button.custom_id.clone());
            if let Some(choice) = choice {
                succeeded(player.press(&offers, &choice).await)?;
            }
            player.dismiss(&offers);
        } else {
            while !assign(&player, untried.pop()).await? {}
        }
    }
    Ok(())
}

/// Whether the player has a nation after trying this one. The bot would take it from whoever holds
/// it, and the card may be behind, so this goes by the menu: "Slot 2 · Poland".
async fn assign(player: &Member, nation: Option<(Message, Button)>) -> Result<bool, Rejection> {
    let (list, nation) =
        nation.ok_or_else(|| Rejection::new("There are no nations to pick here"))?;
    let menu =
        private_reply(player.press(&list, &nation.custom_id.unwrap_or_default()).await).await?;
    let (seats, id) = (menu.options(), player.id().to_string());
    let held =
        |seat: &SelectOption| Some(seat.description.as_ref()?.split_once(" · ")?.1.to_owned());
    let needs_one = seats.iter().any(|seat| seat.value == id && held(seat).is_none());
    let is_free =
        !seats.iter().filter_map(held).any(|held| menu.raw["content"].text().contains(&held));
    if needs_one && is_free {
        succeeded(player.select(&menu, &[player.id()]).await)?;
    }
    player.dismiss(&menu);
    Ok(!needs_one || is_free)
}

/// The nation buttons of a game without a draft, shuffled.
fn nation_buttons(shared: &Arc<Shared>, thread: u64) -> Vec<(Message, Button)> {
    let lists: Vec<_> = shared.read(|world| {
        world.posts_in(thread, None).map(|it| Message::new(shared, world, it)).collect()
    });
    let mut nations: Vec<_> = lists
        .iter()
        .flat_map(|list| list.buttons().into_iter().flatten().map(|button| (list.clone(), button)))
        .filter(|(_, button)| {
            !button.disabled && button.custom_id.as_ref().is_some_and(|id| is_for(id, "assign"))
        })
        .collect();
    nations.shuffle(&mut rand::rng());
    nations
}

/// Generated members other than `me`, in random order, with the owner last.
fn demo_players(shared: &Arc<Shared>, server: u64, me: &Member) -> Vec<Member> {
    shared.read(|world| {
        let server = &world.servers[&server];
        let mut ids: Vec<_> = server
            .members
            .keys()
            .copied()
            .filter(|id| world.users[id].generated && *id != me.id())
            .collect();
        ids.shuffle(&mut rand::rng());
        ids.sort_by_key(|&id| server.owner == Some(id));
        ids.into_iter().map(|id| Member::new(shared, server.id, id)).collect()
    })
}

/// The private message that a press opened, once the bot has stopped "thinking".
async fn private_reply(answer: Answer) -> Result<Message, Rejection> {
    let mut reply = succeeded(answer)?.try_message().filter(Message::is_private);
    for _ in 0..50 {
        let Some(loading) = reply.as_ref().filter(|reply| reply.is_loading()) else { break };
        tokio::time::sleep(Duration::from_millis(100)).await;
        reply = loading.reread();
    }
    reply.ok_or_else(|| Rejection::new("The bot offered a demo player nothing to pick"))
}

fn succeeded(answer: Answer) -> Result<Answer, Rejection> {
    match &answer.failure {
        Some(failure) => Err(Rejection::new(failure)),
        None => Ok(answer),
    }
}

fn stored(shared: &Shared, message: &Message) -> Result<Post, Rejection> {
    shared.read(|world| world.post(message.id).cloned()).map_err(Rejection::new)
}

fn is_for(custom_id: &str, action: &str) -> bool {
    custom_id.split(':').take(2).eq(["1", action])
}

fn users(text: &str) -> Vec<u64> {
    mentions(text)
        .filter_map(|(_, mention)| if let Mention::User(id) = mention { Some(id) } else { None })
        .collect()
}
