//! Fifty gatherings whose players press by a schedule, however slowly the bot answers.

use std::{fmt, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use ids::InteractionId;
use jiff::{SignedDuration, Timestamp};
use standin::{Member, Message};
use store::{LANDS_WITHIN, Receipt, Record};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};

use crate::{
    figures::Times,
    imported::SERVER,
    press::{Press, must_be_carried_out},
    served::{Served, press},
};

pub const GATHERINGS: usize = 50;

/// Discord's own limit.
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// A job that waits longer than this is part of a backlog.
const JOB_WITHIN: Duration = Duration::from_secs(2);
/// With more, the bot is hopelessly behind, and both sides would soon run out of sockets.
const MOST_UNANSWERED: usize = 300;

/// The one button that a player keeps pressing. Each press turns something on or off.
#[derive(Clone, Copy, Debug)]
enum Habit {
    Join,
    Ready,
    /// Each also leaves a job, to edit the card.
    Ban(&'static str),
}

const HABITS: [Habit; 12] = {
    use Habit::*;
    [
        Ready,
        Ready,
        Ban("America"),
        Ban("Arabia"),
        Join,
        Join,
        Ready,
        Ready,
        Ban("Assyria"),
        Ban("Austria"),
        Join,
        Join,
    ]
};

struct Player {
    name: String,
    habit: Habit,
    card: Message,
    press: Press,
}

/// When a press is due, and whose it is. The players of a gathering are numbered together.
pub type Schedule = Vec<(Duration, usize)>;

pub struct Crowd {
    served: Served,
    players: Vec<Player>,
}

pub struct Run {
    /// From when each press was due until its answer had arrived.
    pub times: Times,
    /// The longest that a job was seen to be overdue.
    job_wait: Duration,
    presses: Vec<(InteractionId, usize)>,
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { times, job_wait, presses } = self;
        write!(f, "{} presses: {times}; jobs waited up to {job_wait:.0?}", presses.len())
    }
}

impl Crowd {
    /// Every player has pressed once, so what their button turns is on.
    pub async fn gather(seats: usize) -> Result<Self> {
        let served = Served::start(0).await?;
        let mode = if seats > 6 { "Teams" } else { "FFA" };
        if seats > 6 {
            let rules = serde_json::json!({ "name": mode, "max_players": seats, "teams": 2, "bans": 1, "offers": 2 });
            served
                .guild
                .add_admin("Admin")
                .command(served.newest_with("FFA")?.channel, "mode add", rules)
                .await;
            served.work_done(Timestamp::now).await?;
        }
        let panel = served.newest_with(mode)?;
        let seated = |gathering| {
            Vec::from_iter(
                (0..seats).map(|seat| served.guild.add_member(&format!("P{gathering}x{seat:02}"))),
            )
        };
        let gatherings = Vec::from_iter((0..GATHERINGS).map(seated));
        for creator in gatherings.iter().map(|members| &members[0]) {
            press(creator, &press(creator, &panel, mode).await?, "Patch").await?;
        }
        served.work_done(Timestamp::now).await?;
        let (cards, mut players) = (served.guild.messages(panel.channel), Vec::new());
        for members in &gatherings {
            let card = cards.iter().find(|card| card.text().contains(&members[0].name()));
            let card = card.context("a gathering has no card")?;
            for (seat, (member, habit)) in members.iter().zip(HABITS).enumerate() {
                if seat > 0 && !matches!(habit, Habit::Join) {
                    press(member, card, "Join | Leave").await?;
                }
                players.push(Player::new(member, habit, card).await?);
            }
        }
        served.work_done(Timestamp::now).await?;
        Ok(Self { served, players })
    }

    /// Fails at the first press that is not carried out, or job that is left waiting.
    pub async fn run(&self, schedule: &Schedule) -> Result<Run> {
        let mut job_wait = Duration::ZERO;
        let answers = tokio::select! {
            answers = self.send(schedule) => answers?,
            Err(error) = self.watch_jobs(&mut job_wait) => return Err(error),
        };
        let (times, presses): (Vec<_>, _) = answers.into_iter().unzip();
        Ok(Run { times: Times::of(times), job_wait, presses })
    }

    /// Waits for the last redraws. No answer was shown, so each card is then as a job has drawn it
    /// from the store.
    pub async fn must_have_lost_none(&self, run: &Run) -> Result<()> {
        let last_redraw = Timestamp::now() + LANDS_WITHIN + SignedDuration::from_secs(5);
        sleep(LANDS_WITHIN.unsigned_abs()).await;
        self.served.work_done(|| last_redraw).await?;
        let txn = self.served.store.begin(SERVER, Timestamp::now(), 0);
        txn.load(run.presses.iter().map(|&(id, _)| Receipt::key(id))).await?;
        let mut is_on = vec![true; self.players.len()];
        for &(id, player) in &run.presses {
            ensure!(txn.get::<Receipt>(id).await?.is_some(), "a press has no receipt");
            is_on[player] = !is_on[player];
        }
        for (player, is_on) in self.players.iter().zip(is_on) {
            let Player { name, habit, .. } = player;
            ensure!(player.is_shown_on()? == is_on, "the card is wrong about {name}'s {habit:?}");
        }
        self.served.must_have_behaved().await
    }

    async fn send(&self, schedule: &Schedule) -> Result<Vec<(Duration, (InteractionId, usize))>> {
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]);
        let http = http.timeout(ANSWER_WITHIN).build()?;
        let url = format!("{}/interactions", self.served.serving.url);
        let (mut unanswered, mut answers, start) = (JoinSet::new(), Vec::new(), Instant::now());
        for &(after, player) in schedule {
            let due = start + after;
            if Instant::now() < due {
                sleep_until(due).await;
            }
            let signed = self.players[player].press.signed_by(&self.served.operator.discord);
            let request = http.post(&url).body(signed.body);
            let request = signed.headers.into_iter().fold(request, |r, (k, v)| r.header(k, v));
            unanswered.spawn(async move {
                must_be_carried_out(&request.send().await?.bytes().await?)?;
                anyhow::Ok((due.elapsed(), (signed.id, player)))
            });
            while let Some(answer) = unanswered.try_join_next() {
                answers.push(answer??);
            }
            ensure!(unanswered.len() <= MOST_UNANSWERED, "presses piled up after {after:.1?}");
        }
        while let Some(answer) = unanswered.join_next().await {
            answers.push(answer??);
        }
        Ok(answers)
    }

    async fn watch_jobs(&self, longest: &mut Duration) -> Result<()> {
        while *longest <= JOB_WITHIN {
            sleep(Duration::from_millis(470)).await;
            let now = Timestamp::now();
            if let Some(oldest) = self.served.store.jobs_due(now).await?.first() {
                *longest = now.duration_since(oldest.due).unsigned_abs().max(*longest);
            }
        }
        bail!("jobs piled up")
    }
}

impl Player {
    async fn new(member: &Member, habit: Habit, card: &Message) -> Result<Self> {
        let answer = match habit {
            Habit::Join => member.press(card, "Join | Leave").await,
            Habit::Ready => member.press(card, "Ready").await,
            Habit::Ban(nation) => member.press(&press(member, card, "Bans").await?, nation).await,
        };
        Ok(Self { name: member.name(), habit, card: card.clone(), press: Press::like(&answer)? })
    }

    fn is_shown_on(&self) -> Result<bool> {
        let text = self.card.reread().context("a card is gone")?.text();
        let mention = format!("@{}", self.name);
        let mut lines = text.lines().skip_while(|line| !line.contains(&mention));
        Ok(match self.habit {
            Habit::Join => lines.next().is_some(),
            Habit::Ready => lines.next().is_some_and(|line| line.starts_with('✅')),
            Habit::Ban(_) => lines.nth(1).is_some_and(|line| line.starts_with("Bans:")),
        })
    }
}
