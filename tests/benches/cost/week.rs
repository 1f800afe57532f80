//! A league, and what its members do in a week.

use anyhow::{Context, Result, ensure};
use civbot::{generated_save, site_link};
use harness::{Game, Options, Person, Server, examples, hours, minutes, quick, seconds};
use ids::{ChannelId, GatheringId};
use league::{catalogue, games, gatherings, players, results, start};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rules::{GameType, Report, Victory};
use screens::SiteAddress;
use serde_json::json;
use standin::{Answer, Message};
use store::Thread;

use super::aws::Aws;

pub const EVENINGS: usize = 7;
pub const GAMES_AN_EVENING: usize = 3;
const MEMBERS: usize = 40;
/// Rows grow with a season. The week's results then fall in the middle of one of the ledger's.
const EARLIER_GAMES: u64 = 205;
const LOBBY: &str = "steam://joinlobby/8930/109775241058543776/76561198000000001";

pub struct Week {
    pub server: Server,
    pub aws: Aws,
    members: Vec<Person>,
    dice: StdRng,
}

impl Week {
    /// A server in mid-season, with its site, badges, panel, leaderboard and notifications.
    pub async fn begin() -> Result<Self> {
        let server = Server::with(Options { registered: true, ..Options::default() }).await;
        let (members, mut dice) = (server.crowd(MEMBERS), StdRng::seed_from_u64(5));
        let (league, id) = quick::league(&server);
        let site = SiteAddress { server: id, url: "https://civ.example.org".into() };
        site_link::set(&server.bot.host.worker.discord, league, Some(&site)).await?;
        let pings = json!({ "channel": server.general, "role": server.guild.add_role("Civ") });
        server.admin.runs(server.general, "guild notifications configure", pings).await;
        earlier_games(&server, &members, &mut dice).await?;
        server.leaderboard().await;
        Ok(Self { aws: Aws::around(&server.bot).await?, server, members, dice })
    }

    /// Six hours, in which games start half an hour apart and last nearly four hours each.
    pub async fn evening(&mut self) -> Result<()> {
        let began = self.server.bot.now();
        let present = self.members.choose_multiple(&mut self.dice, 6 * GAMES_AN_EVENING);
        let present: Vec<_> = present.cloned().collect();
        let (mut tables, mut next) = (Vec::new(), began);
        for players in present.chunks(6) {
            tables.push((self.start(players).await?, players));
            next += minutes(30);
            self.pass_until(next).await?;
        }
        while next < began + hours(4) {
            for (game, players) in &tables {
                players[1].member.say(game.thread, "Back in five")?;
            }
            next += minutes(15);
            self.pass_until(next).await?;
        }
        for (game, players) in &tables {
            self.finish(game, players).await?;
            next += minutes(30);
            self.pass_until(next).await?;
        }
        self.pass_until(began + hours(6)).await?;
        Ok(())
    }

    /// A game that nobody finishes keeps the polls going for 48 hours.
    pub async fn abandon_a_game(&mut self) -> Result<()> {
        let players = self.members[..6].to_vec();
        self.start(&players).await.map(drop)
    }

    async fn start(&mut self, players: &[Person]) -> Result<Game> {
        let host = &players[0];
        let types = self.press(host, &self.server.panel(), "FFA").await?.message();
        self.press(host, &types, "Patch").await?;
        let card = self.server.gathering_cards().pop().context("no card was posted")?;
        self.fill_in(host, &card, "Notify gathering", "Quick game tonight").await?;
        for player in &players[1..] {
            self.press(player, &card, "Join | Leave").await?;
        }
        // Everyone bans one nation, turns the page, and bans another.
        for (index, player) in players.iter().enumerate() {
            let menu = self.press(player, &card, "Bans").await?.message();
            self.press(player, &menu, &nth_button(&menu, index)?).await?;
            self.press(player, &menu, ">").await?;
            self.press(player, &menu, &nth_button(&menu, index)?).await?;
        }
        self.fill_in(host, &card, "Steam Link", LOBBY).await?;
        for player in players {
            self.press(player, &card, "Ready").await?;
        }
        self.press(host, &card, "Start with Draft").await?;
        let game = self.server.newest_game();
        for player in players {
            let offers = self.press(player, &game.card(), "Pick nation").await?.message();
            self.press(player, &offers, &nth_button(&offers, 0)?).await?;
        }
        let stored = self.stored(&game).await?;
        ensure!(stored.bans().len() == 12 && stored.steam_link.is_some(), "a press was refused");
        Ok(game)
    }

    async fn finish(&mut self, game: &Game, players: &[Person]) -> Result<()> {
        let winner = &players[0].member;
        let result =
            json!({ "winner": winner.id().to_string(), "victory": "Science", "turns": 150 });
        // Discord asks for suggestions as the winner's name is typed.
        for _ in 0..3 {
            self.act(winner.autocomplete(game.thread, "game finish", "winner", json!({})).await)
                .await?;
        }
        self.act(winner.command(game.thread, "game finish", result).await).await?;
        let finished = self.stored(game).await?;
        ensure!(finished.result().is_some(), "game {} did not finish", game.number);
        self.aws.pass(minutes(5)).await?;
        let file = winner.upload("last.Civ5Save", &generated_save::fitting(&finished));
        winner.say_with(game.thread, "gg", &[file])?;
        self.aws.pass(minutes(2)).await?;
        ensure!(self.stored(game).await?.closed_at.is_some(), "its save did not close the game");
        Ok(())
    }

    async fn press(&mut self, by: &Person, message: &Message, button: &str) -> Result<Answer> {
        let message = message.reread().context("the message is gone")?;
        self.act(by.member.press(&message, button).await).await
    }

    async fn fill_in(&mut self, by: &Person, on: &Message, button: &str, text: &str) -> Result<()> {
        let form = self.press(by, on, button).await?.modal();
        self.act(by.member.submit(&form, &[(form.labels()[0], text)]).await).await.map(drop)
    }

    /// Presses are too far apart to share a redraw.
    async fn act(&mut self, answer: Answer) -> Result<Answer> {
        self.aws.answered(&answer).await?;
        self.aws.pass(seconds(15)).await?;
        Ok(answer)
    }

    async fn pass_until(&mut self, time: jiff::Timestamp) -> Result<()> {
        self.aws.pass(time.duration_since(self.server.bot.now())).await
    }

    /// Read past the meter.
    async fn stored(&self, game: &Game) -> Result<rules::Game> {
        let (bot, server) = (&self.server.bot, quick::league(&self.server).1);
        Ok(catalogue::game(&bot.data.store().begin(server, bot.now(), 0), game.number).await?)
    }
}

fn nth_button(menu: &Message, index: usize) -> Result<String> {
    let buttons = menu.reread().context("the menu is gone")?.buttons().concat();
    buttons.get(index).and_then(|button| button.custom_id.clone()).context("too few buttons")
}

/// Played through the use cases, three a day, with no messages in Discord.
async fn earlier_games(server: &Server, members: &[Person], dice: &mut StdRng) -> Result<()> {
    let (bot, actors) = (&server.bot, Vec::from_iter(members.iter().map(quick::actor)));
    let past = bot.data.store().begin(quick::league(server).1, bot.now(), 5);
    for actor in &actors {
        players::introduce(&past, &actor.player).await?;
    }
    for number in 1..=EARLIER_GAMES {
        bot.clock.move_to(bot.now() + hours(8));
        let (txn, id) = (past.at(bot.now()), GatheringId(number));
        let table: Vec<_> = actors.choose_multiple(dice, 6).collect();
        gatherings::open(&txn, table[0], id, (examples::ffa().key, GameType::Patch), Vec::new())
            .await?;
        for actor in &table[1..] {
            gatherings::join_or_leave(&txn, actor, id).await?;
        }
        for (actor, nation) in
            table.iter().cycle().zip(examples::nations().choose_multiple(dice, 12))
        {
            gatherings::toggle_ban(&txn, actor, id, *nation).await?;
        }
        for actor in &table {
            gatherings::toggle_ready(&txn, actor, id).await?;
        }
        let game = start::start(&txn, table[0], id, true).await?;
        for (actor, slot) in table.iter().filter_map(|it| Some((it, game.slot_of(it.id())?))) {
            games::pick(&txn, actor, game.number, slot.offers[0]).await?;
        }
        txn.put(&Thread { id: Some(ChannelId(server.general)), ..Thread::never(game.number) });
        let report = Report { winner: table[0].id(), victory: Victory::Science, turns: 150 };
        results::finish(&txn, table[0], game.number, report).await?;
        past.drop_passing(|_| true);
    }
    Ok(past.write_in_bulk().await?)
}
