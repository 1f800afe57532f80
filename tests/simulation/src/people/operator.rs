//! `civbot import` and `civbot export`, while the league goes on.

use ids::{PlayerId, ServerId};
use jiff::{SignedDuration, tz::TimeZone};
use league::import::{self, PastGame};
use rules::{GameType, Mode, Nations, Player};
use store::backup::Snapshot;

use super::{Club, MARKUP};
use crate::{
    history::{Cause, Export},
    world::OPERATOR_SECS,
};

impl Club {
    pub(super) async fn import(&self) {
        let (net, server) = (self.net(), self.guild.id());
        // Now and then more than one row of the ledger holds, and more than one step copies.
        let count = if net.chance(0.04) { net.roll(26..=60) } else { net.roll(1..=5) };
        let games = Vec::from_iter((0..count).map(|_| self.past_game()));
        let old = format!("old {}", self.word);
        let members = Vec::from_iter(
            net.chance(0.2).then(|| Player { id: PlayerId(self.admin.id()), name: old }),
        );
        // It is safe to repeat, so whoever sees it fail runs it again.
        for _ in 0..3 {
            let import = import::import(&self.world.league, ServerId(server), &games, &members);
            let (_, outcome) =
                net.invoke((Cause::Operator, Some(server)), OPERATOR_SECS, import).await;
            if matches!(outcome, Some(Ok(_))) && net.chance(0.9) {
                return;
            }
        }
    }

    pub(super) async fn undo_import(&self) {
        let (net, league, server) = (self.net(), &self.world.league, ServerId(self.guild.id()));
        let undo = async {
            import::undo(league, server, import::to_undo(&league.begin(server)).await?.at).await
        };
        net.invoke((Cause::Operator, Some(server.0)), OPERATOR_SECS, undo).await;
    }

    pub(super) async fn export(&self) {
        let (net, server) = (self.net(), self.guild.id());
        for _ in 0..5 {
            self.think(2_000).await;
            let first = net.history().commits.len();
            let snapshot = async {
                let mut rows = Vec::new();
                let keep = |row| {
                    rows.push(row);
                    Ok::<_, store::Error>(())
                };
                let ended = self.world.league.store().snapshot(ServerId(server), keep).await;
                ended.map(|snapshot| (snapshot, rows))
            };
            let (_, outcome) =
                net.invoke((Cause::Operator, Some(server)), OPERATOR_SECS, snapshot).await;
            if let Some(Ok((Snapshot::Taken, rows))) = outcome {
                let mut history = net.history();
                let commits = first..history.commits.len();
                return history.exports.push(Export { server, commits, rows });
            }
        }
    }

    fn past_game(&self) -> PastGame {
        let net = self.net();
        let members = self.players.iter().zip(0..).map(|(member, n)| Player {
            id: PlayerId(member.id()),
            name: format!("{}{n}", self.word),
        });
        let strangers = ["old", MARKUP].map(|name| format!("{name} {}", self.word));
        let strangers = strangers.map(|name| Player { id: PlayerId::placeholder(&name), name });
        let players = net.some(net.roll(2..=5), members.chain(strangers));
        let finished_at = net.now() - SignedDuration::from_mins(net.roll(1..=9_000) as i64);
        PastGame {
            label: if net.chance(0.7) {
                net.roll(1..=1_000_000).to_string()
            } else {
                String::new()
            },
            undated: false,
            leavers: Default::default(),
            exported: None,
            date: TimeZone::UTC.to_datetime(finished_at).date(),
            season: net.chance(0.15).then(|| "Before the bot".to_owned()),
            started_at: finished_at - SignedDuration::from_hours(3),
            timed: true,
            finished_at,
            finish_is_timed: true,
            mode: Mode::presets()
                .into_iter()
                .find(|mode| mode.rules.players().contains(&players.len()))
                .expect("the presets take two to six"),
            game_type: GameType::Patch,
            sides: (0..).map(rules::Side).take(players.len()).collect(),
            places: rules::Places::won_by(rules::Side(0)),
            seats: players
                .into_iter()
                .zip(Nations::of_all_types().all().into_iter().map(Some))
                .collect(),
            victory: None,
            turns: None,
        }
    }
}
