//! The league that a new playground opens on. It is played through the real use cases, on a clock
//! that starts in the past. Only the newest games get a thread: drawing the rest would be slow.

mod habits;
mod play;

use anyhow::{Context, Result};
use habits::{Fixture, Habits};
use ids::{ChannelId, InteractionId, PlayerId, RoleId, ServerId};
use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use league::{games, servers, standings};
use rand::{Rng, SeedableRng, rngs::StdRng};
use rules::{Actor, GameNumber, Language, Mode, Player, Post, Rights};
use standin::Guild;
use store::{Job, Txn};

use crate::host::{Host, MovableClock};

/// How far back the clock is to start.
pub const HISTORY: SignedDuration = SignedDuration::from_hours(24 * 63);
const SEED: u64 = 5;
const ZONE: &str = "Europe/Kyiv";
const ENDED_GAMES_WITH_THREADS: usize = 5;
/// The games that are still running, and how many minutes ago each started.
const RUNNING: [(Mode, i64); 2] = [(Mode::Ffa, 110), (Mode::Duel, 35)];
const NOTICE: &str = "Welcome to the demo league! Its members and all of its past games are \
    **generated**. Play a game of your own, or look around with `/stats show`.";

struct Demo<'a> {
    host: &'a Host,
    clock: &'a MovableClock,
    guild: &'a Guild,
    habits: Habits,
}

/// Sets `guild` up and plays from the clock's time until `now`. The host must not be running yet.
pub async fn generate(
    host: &Host,
    clock: &MovableClock,
    guild: &Guild,
    now: Timestamp,
) -> Result<()> {
    let members = members(host, guild).await?;
    let admin =
        Actor { rights: Rights::Admin, ..members.first().context("nobody is here")?.clone() };
    let mut demo =
        Demo { host, clock, guild, habits: Habits::new(StdRng::seed_from_u64(SEED), members) };
    demo.set_up().await?;

    let ago = |minutes| now - SignedDuration::from_mins(minutes);
    let fixtures = demo.habits.fixtures(clock.now(), ago(RUNNING[0].1), &TimeZone::get(ZONE)?)?;
    for (index, fixture) in fixtures.iter().enumerate() {
        demo.play(fixture, fixtures.len() - index).await?;
    }
    // The visitor begins as the admin, who is therefore left free for a game of their own.
    let mut free = demo.habits.turnout();
    free.retain(|member| member.id() != admin.id());
    for (mode, minutes) in RUNNING {
        let table = demo.start(ago(minutes), mode, &mut free).await?;
        demo.show(table.number, None).await?;
    }
    demo.open_doors(now, &admin).await
}

async fn members(host: &Host, guild: &Guild) -> Result<Vec<Actor>> {
    let mut members = Vec::new();
    for id in guild.members().iter().map(|member| PlayerId(member.id())) {
        let member = host.worker.discord.member(ServerId(guild.id()), id).await?;
        let player = Player { id, name: member.context("a member has left")?.name().to_owned() };
        members.push(Actor { player, avatar_url: String::new(), rights: Rights::Member });
    }
    Ok(members)
}

impl Demo<'_> {
    async fn set_up(&mut self) -> Result<()> {
        let txn = self.begin(self.clock.now());
        let [gathering, history] = ["civ-gathering", "civ-history"]
            .map(|name| Some(ChannelId(self.guild.add_channel(name))));
        servers::set_up(&txn, gathering, history, Language::English).await?;
        servers::configure(&txn, |settings| settings.time_zone = ZONE.to_owned()).await?;
        self.commit_unseen(&txn).await
    }

    /// `age` is 1 for the last game that has ended, so the rare events are among the newest too.
    async fn play(&mut self, &Fixture { mode, starts, ends }: &Fixture, age: usize) -> Result<()> {
        let mut free = self.habits.turnout();
        let mut table = self.start(starts, mode, &mut free).await?;
        let midway = starts + ends.duration_since(starts) / 2;
        let mut question = None;
        if age % 25 == 2 {
            question = Some(self.substitute(midway, &mut table, free.remove(0)).await?);
        }
        if age % 20 == 4 {
            self.scrap(midway, &table).await?;
        } else {
            self.finish(ends, &table).await?;
        }
        if age <= ENDED_GAMES_WITH_THREADS {
            self.show(table.number, question).await?;
        }
        Ok(())
    }

    /// Gives a game its thread and messages.
    async fn show(&mut self, number: GameNumber, question: Option<Post>) -> Result<()> {
        let txn = self.begin(self.clock.now());
        txn.enqueue(Job::draw(games::posts(&games::get(&txn, number).await?).chain(question)));
        txn.commit().await?;
        self.host.run_due().await
    }

    /// Puts up the notice, the panel and the leaderboard, and hands out the rank roles.
    async fn open_doors(&mut self, now: Timestamp, admin: &Actor) -> Result<()> {
        let (txn, guild) = (self.begin(now), self.guild);
        let general = guild.channel("general").context("the demo server has no #general")?;
        guild.members()[0].say(general, NOTICE)?;
        servers::configure(&txn, |settings| {
            for (stars, role) in settings.rank_roles.iter_mut().enumerate() {
                *role = guild.role(&format!("Rank {stars}")).map(RoleId);
            }
        })
        .await?;
        let by = InteractionId(id_at(now));
        standings::place_leaderboard(
            &txn,
            admin,
            ChannelId(general),
            by,
            "Demo season (generated)",
        )?;
        txn.enqueue(Job::DrawLive);
        txn.commit().await?;
        self.host.run_due().await?;
        guild.end_history();
        Ok(())
    }

    /// Moves the clock, and begins a transaction whose drafts follow from the seed.
    fn begin(&mut self, at: Timestamp) -> Txn {
        self.clock.move_to(at);
        self.host.league().store().begin(ServerId(self.guild.id()), at, self.habits.dice.random())
    }

    /// Commits without the jobs that only keep Discord in step from one press to the next.
    async fn commit_unseen(&self, txn: &Txn) -> Result<()> {
        txn.drop_jobs(|job| {
            use Job::*;
            matches!(job, Draw { .. } | DrawLive | Arm { .. } | CloseRedraft { .. } | Restar { .. })
        });
        Ok(txn.commit().await?)
    }
}

/// The id that Discord would give an interaction at this time.
fn id_at(time: Timestamp) -> u64 {
    const DISCORD_EPOCH_MILLIS: i64 = 1_420_070_400_000;
    (time.as_millisecond() - DISCORD_EPOCH_MILLIS).unsigned_abs() << 22
}
