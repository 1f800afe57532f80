//! The league that a new playground opens on. It is played through the real use cases, on a clock
//! that starts in the past. Only the newest games get a thread: drawing the rest would be slow.

mod habits;
mod own_league;
mod play;
mod saves;
mod setting_up;

use anyhow::{Context, Result};
use habits::{Fixture, Habits};
use ids::{GatheringId, ServerId};
use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use league::{catalogue, players, posts, seasons, servers};
pub use own_league::open_on;
use rand::{SeedableRng, rngs::StdRng};
use rules::{
    Actor, GameNumber, Gathering, ModeOptions, Notifications, RatingSystem, Refusal, Rights,
};
use screens::Post;
use setting_up::{id_at, members, open_doors};
use standin::Guild;
use store::{Job, Record, Txn};

use crate::host::{Host, MovableClock};

/// How far back the clock is to start.
pub const HISTORY: SignedDuration = SignedDuration::from_hours(24 * 63);
const SEED: u64 = 5;
const SEASON: &str = "Demo season (generated)";
const ZONE: &str = "Europe/Kyiv";
const ENDED_GAMES_WITH_THREADS: usize = 5;
/// The newest, none of which is scrapped.
const GAMES_WITH_SAVES: usize = 3;
/// The games that are still running, and how many minutes ago each started.
const RUNNING: [(&habits::Style, i64); 2] = [(&habits::FFA, 110), (&habits::DUEL, 35)];
const NOTICE: &str = "Welcome to the demo league! Its members and all of its past games are \
    **generated**. Play a game of your own, or look around with `/stats show`. The newest games' threads \
    end in a replay.";

struct Demo {
    /// Holds all of the league until it is written at once: a commit for each step takes too long.
    past: Txn,
    habits: Habits,
    bucket: bucket::Bucket,
    /// What Discord is to be shown, and when.
    drawings: Vec<(Timestamp, Job)>,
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
    let past = host.league().store().begin(ServerId(guild.id()), clock.now(), SEED);
    set_up(&past, guild, &members).await?;
    let habits = Habits::new(StdRng::seed_from_u64(SEED), members);
    let bucket = host.worker.files.bucket.clone().context("the playground has no bucket")?;
    let mut demo = Demo { past, habits, bucket, drawings: Vec::new() };
    demo.play_until(now, &admin).await?;
    demo.write().await?;
    host.skip_to(clock, now).await?;

    open_doors(&host.league().begin(ServerId(guild.id())), guild, &admin, NOTICE).await?;
    host.run_due().await?;
    guild.end_history();
    Ok(())
}

async fn set_up(txn: &Txn, guild: &Guild, members: &[Actor]) -> Result<()> {
    setting_up::channels(txn, guild).await?;
    servers::try_configure(txn, |settings| {
        settings.time_zone = ZONE.to_owned();
        let rated =
            ModeOptions { rating: Some(Some(RatingSystem::Skill)), ..ModeOptions::default() };
        let duel = settings.find_mode(habits::DUEL.mode).ok_or(Refusal::UnknownMode)?;
        settings.put_mode(rated.applied_to(duel.clone())?)?;
        let note = Some("Pangaea, small. Two-minute timer.");
        settings.put_mode(settings.new_mode(&ModeOptions {
            name: Some("Teams"),
            min_players: Some(4),
            teams: Some(2),
            note,
            ..rated
        })?)
    })
    .await?;
    for member in members {
        players::introduce(txn, &member.player).await?;
    }
    Ok(())
}

impl Demo {
    async fn play_until(&mut self, now: Timestamp, admin: &Actor) -> Result<()> {
        let ago = |minutes| now - SignedDuration::from_mins(minutes);
        let fixtures =
            self.habits.fixtures(self.past.now(), ago(RUNNING[0].1), &TimeZone::get(ZONE)?)?;
        let ids = fixtures.iter().map(|fixture| GatheringId(id_at(fixture.starts)));
        self.past
            .load(Vec::from_iter(ids.flat_map(|id| [Gathering::key(id), Notifications::key(id)])))
            .await?;
        for (index, fixture) in fixtures.iter().enumerate() {
            if index == fixtures.len() * 2 / 5 {
                let txn = self.past.at(fixture.starts - SignedDuration::from_mins(5));
                seasons::start(&txn, admin, SEASON).await?;
            }
            self.play(fixture, fixtures.len() - index).await?;
        }
        // The visitor begins as the admin, who is therefore left free for a game of their own.
        let mut free = self.habits.turnout();
        free.retain(|member| member.id() != admin.id());
        for (style, minutes) in RUNNING {
            let table = self.start(ago(minutes), style, &mut free).await?;
            self.show(ago(minutes), table.number, None).await?;
        }
        let mut free = self.habits.turnout();
        free.retain(|member| member.id() != admin.id());
        let (started, adjourned) = (ago(RUNNING[1].1 - 5), self.past.at(ago(2)));
        let table = self.start(started, &habits::DUEL, &mut free).await?;
        league::adjourning::adjourn(&adjourned, &table.players[0], table.number, Some("sat 19:00"))
            .await?;
        self.show(ago(2), table.number, None).await?;
        Ok(())
    }

    /// `age` is 1 for the last game that has ended, so the rare events are among the newest too.
    async fn play(&mut self, &Fixture { style, starts, ends }: &Fixture, age: usize) -> Result<()> {
        let mut free = self.habits.turnout();
        let mut table = self.start(starts, style, &mut free).await?;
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
            self.show(ends, table.number, question).await?;
        }
        if age <= GAMES_WITH_SAVES {
            let sent = self.past.at(ends + SignedDuration::from_secs(30));
            saves::attach(&sent, &self.bucket, &table.players[0], table.number).await?;
        }
        Ok(())
    }

    /// Has a game's thread and messages made.
    async fn show(
        &mut self,
        at: Timestamp,
        number: GameNumber,
        question: Option<Post>,
    ) -> Result<()> {
        let posts = posts::of_game(&catalogue::game(&self.past, number).await?);
        self.drawings.push((at, Job::draw(posts.chain(question))));
        Ok(())
    }

    /// Leaves out the jobs that only keep Discord in step from one press to the next.
    async fn write(self) -> Result<()> {
        self.past.drop_passing(|job| {
            use Job::*;
            matches!(
                job,
                Draw { .. }
                    | DrawLive
                    | Announce { .. }
                    | Arm { .. }
                    | CloseRedraft { .. }
                    | FollowRatings { .. }
                    | Replay
            )
        });
        for (at, drawing) in self.drawings {
            self.past.enqueue_at(drawing, at);
        }
        Ok(self.past.write_in_bulk().await?)
    }
}
