//! The largest messages fit Discord's limits, which the stand-in enforces.

use std::sync::Arc;

use cards::{Cards, Message, SentFile};
use harness::{Bot, Options, examples};
use ids::{ChannelId, GatheringId, InteractionId, ServerId};
use rules::{
    Fate, GameType, Judgement, Language, Notification, Notifications, Settings, State, limits,
};
use screens::{Announcement, Assets, Emoji, Event, Showing, SiteAddress};
use serde_json::json;

use super::largest::{self, ID, Largest, NOW};

/// Escaping doubles the first, and the second counts as two in UTF-16.
const WORST: [Largest; 2] = [Largest('*'), Largest('🦀')];

/// A channel to post in, and the real badges to draw with.
struct Wall {
    bot: Arc<Bot>,
    channel: u64,
    settings: Settings,
    assets: Assets,
}

impl Wall {
    async fn new() -> Self {
        let bot = Bot::start(Options { registered: true, ..Options::default() }).await;
        let channel = bot.discord.add_guild("League").channel("general").unwrap();
        let emojis = bot.host.worker.discord.emojis().await.unwrap().into_iter();
        let url = format!("https://{}.example", "a".repeat(63));
        let assets = Assets {
            emojis: emojis
                .map(|it| (it.name, Emoji { id: it.id, animated: it.animated }))
                .collect(),
            public_url: Some(url.clone()),
            site: Some(SiteAddress { server: ServerId(ID), url }),
        };
        Self { bot, channel, settings: largest::settings(), assets }
    }

    /// Posts what `draw` makes of each worst case in each language, and returns each as JSON.
    async fn takes(&self, draw: impl Fn(Cards, Largest) -> Message) -> Vec<String> {
        let cards = Cards::new(ServerId(ID), &self.settings, &self.assets, NOW);
        let mut posted = Vec::new();
        for (&language, largest) in Language::ALL.iter().flat_map(|it| WORST.map(|of| (it, of))) {
            let message = draw(cards.in_language(language), largest);
            // A repeated nonce would only return the earlier message.
            let nonce = self.bot.discord.requests().len().to_string();
            let sent = self.bot.host.worker.discord.send(ChannelId(self.channel), &message, &nonce);
            if let Err(error) = sent.await {
                panic!("{largest:?} in {language}: {error}: {:?}", self.bot.discord.violations());
            }
            posted.push(json!(message).to_string());
        }
        posted
    }
}

#[tokio::test]
async fn a_panel_of_15_six_player_games_fits_with_every_game_and_link() {
    let wall = Wall::new().await;
    let panels = wall.takes(|cards, largest| {
        let game = (largest.game(largest.finished()), Some(ChannelId(ID)));
        cards.draw(&Showing::Panel { games: vec![game; screens::limits::PANEL_GAMES] })
    });
    for panel in panels.await {
        assert_eq!((panel.matches("[>>]").count(), panel.matches('…').count()), (15, 15 * 6));
    }
}

#[tokio::test]
async fn the_largest_gathering_fits_with_its_menus_and_its_notification() {
    let wall = Wall::new().await;
    wall.takes(|cards, largest| {
        cards.draw(&Showing::Gathering { gathering: largest.gathering(), autodelete_at: NOW })
    })
    .await;
    wall.takes(|cards, largest| {
        let mut gathering = largest.gathering();
        for (participant, bans) in
            gathering.participants.iter_mut().zip(examples::nations().rchunks(2))
        {
            participant.bans = bans.to_vec();
        }
        cards.bans_menu(&gathering, largest.player(0).id, InteractionId(ID), 1)
    })
    .await;
    wall.takes(|cards, largest| {
        let players = [0, 1, 2, 3, 4, 5].map(|n| largest.player(n));
        cards.kick_menu(GatheringId(ID), &players.each_ref(), NOW)
    })
    .await;
    wall.takes(|cards, largest| {
        let notification = Notification {
            by: largest.player(0),
            message: Some(largest.text(limits::NOTIFICATION_CHARS)),
            free_places: 6,
            channel: ChannelId(ID),
            role: None,
        };
        let fate = Fate::Started { game: u32::MAX };
        let of = Notifications { fate, ..Notifications::none_for(&largest.gathering()) };
        cards.draw(&Showing::Notification { of, notification, leads_to: None })
    })
    .await;
}

#[tokio::test]
async fn the_largest_game_card_fits_in_each_state_with_every_seat() {
    let wall = Wall::new().await;
    let states: [fn(Largest) -> State; _] =
        [|_| State::InProgress, Largest::finished, Largest::scrapped];
    for state in states {
        let cards =
            wall.takes(|cards, largest| cards.draw(&Showing::Game(largest.game(state(largest)))));
        for card in cards.await {
            assert!((0..12).all(|n| card.contains(&format!("<@{}>", ID + n))), "{card}");
        }
    }
    wall.takes(|cards, largest| {
        cards.assign_menu(&largest.game(State::InProgress), examples::nation("indonesia"), NOW)
    })
    .await;
}

#[tokio::test]
async fn a_leaderboard_of_15_fits_under_the_longest_title() {
    let wall = Wall::new().await;
    let boards =
        wall.takes(|cards, largest| cards.draw(&Showing::Leaderboard(largest.leaderboard())));
    for board in boards.await {
        assert_eq!(board.matches("⭐⭐⭐⭐⭐").count(), 15);
    }
}

#[tokio::test]
async fn the_longest_log_entry_fits() {
    let wall = Wall::new().await;
    wall.takes(|cards, largest| {
        let event = Event::Notified { message: Some(largest.text(limits::NOTIFICATION_CHARS)) };
        let (by, mode, game_type) =
            (largest.player(0), Box::new(examples::duel()), GameType::Vanilla);
        cards.announcement(&Announcement::Log { by, mode, game_type, event }, NOW)
    })
    .await;
}

#[tokio::test]
async fn the_settings_fit_with_everything_set_and_everything_to_mend() {
    let (wall, troubles) = (Wall::new().await, largest::troubles());
    wall.takes(|cards, _| cards.settings_card(InteractionId(ID), &troubles, true)).await;
    wall.takes(|cards, _| cards.setup_report(&troubles)).await;
    wall.takes(|cards, _| cards.call_for_moderators(&troubles[0])).await;
}

#[tokio::test]
async fn the_card_for_another_games_save_fits_with_22_modded_nations() {
    let wall = Wall::new().await;
    wall.takes(|cards, largest| {
        let (game, by, name) =
            (largest.game(State::InProgress), largest.player(0), largest.text(1024));
        let (expected, found) = (examples::nations()[..6].to_vec(), vec![largest.text(32); 22]);
        let sent = SentFile { game: &game, by: &by, name: &name };
        cards.save_judged(sent, &Judgement::OtherGame { expected, found })
    })
    .await;
}

#[tokio::test]
async fn the_fullest_queue_and_record_fit() {
    let wall = Wall::new().await;
    let queue = |cards: Cards, largest: Largest| {
        let game = rules::Game {
            contests: vec![largest.contest(); 12],
            ..largest.game(largest.scrapped())
        };
        let (player, reason) = (largest.player(0), largest.contest().reason);
        let suspension = rules::Suspension { by: player.clone(), player, until: NOW, reason };
        let queue = screens::Queue {
            contested: vec![game.clone(); 11],
            overdue: vec![game.clone(); 11],
            hasty: vec![game; 5],
            shared_steam: vec![[suspension.player.id; 2]; 10],
            suspensions: vec![suspension; 11],
        };
        cards.queue(&queue, &[(u32::MAX, ChannelId(ID))])
    };
    wall.takes(queue).await;
    let record = |cards: Cards, largest: Largest| {
        let (player, deed) =
            (largest.player(0), rules::Deed::Warned { reason: largest.contest().reason });
        let note = rules::Note { at: NOW, by: Some(player.clone()), deed };
        cards.record(
            &player,
            &rules::Conduct { player: player.id, notes: vec![note; limits::NOTES] },
            9,
            None,
        )
    };
    wall.takes(record).await;
}
