use ids::PlayerId;
use jiff::Timestamp;

use crate::{
    Audit, Contradiction, Entry, Game, GameSaves, Imported, Player, Ruling, State, Verdict,
};

/// Hands one player's past games to another: a placeholder's to a member, or a member's to an
/// anonymous name and back. A placeholder gets back only what an import's link took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Renaming {
    pub from: PlayerId,
    pub to: Player,
    /// Games that start later are left alone.
    pub at: Timestamp,
    /// Only the games of this season.
    pub season: Option<u32>,
    /// The moderator who merged them. Each game's audit trail says so.
    pub by: Option<Player>,
}

impl Renaming {
    pub fn apply_to_entry(&self, entry: &mut Entry, season: u32) {
        let has_them = entry.has(self.from);
        if self.covers(entry.started_at, Some(season)) && self.relink(&mut entry.imported, has_them)
        {
            entry.parts.iter_mut().for_each(|part| self.player(&mut part.player));
            entry.changes.iter_mut().for_each(|change| self.id(&mut change.player));
        }
    }

    pub fn apply_to_game(&self, game: &mut Game) {
        let has_them = game.everyone().any(|player| player.id == self.from);
        if !self.covers(game.started_at, game.position().map(|it| it.season))
            || !self.relink(&mut game.imported, has_them)
        {
            return;
        }
        for slot in &mut game.slots {
            self.player(&mut slot.seat.player);
            slot.seat.starter.iter_mut().for_each(|starter| self.player(&mut starter.player));
        }
        game.former_substitutes.iter_mut().for_each(|former| self.player(&mut former.player));
        for substitution in &mut game.substitutions {
            self.player(&mut substitution.out);
            self.player(&mut substitution.newcomer);
        }
        game.redraft.votes.iter_mut().for_each(|voter| self.id(voter));
        match &mut game.state {
            State::InProgress => {}
            State::Scrapped { scrap } => self.player(&mut scrap.by),
            State::Finished { result } => {
                result.reported_by.iter_mut().for_each(|reporter| self.id(reporter));
                result.changes.iter_mut().for_each(|change| self.id(&mut change.player));
            }
        }
        if self.to.id.is_anonymous() {
            // A lobby's link holds its host's Steam id.
            game.steam_link = None;
        }
        if let Some(note) = &mut game.save {
            note.winner.iter_mut().for_each(|winner| self.id(winner));
            if let Verdict::Contradicted { by } = &mut note.verdict
                && let Some(Contradiction::Winner { player: Some(winner), .. }) = by.first_mut()
            {
                self.id(winner);
            }
        }
        for contest in &mut game.contests {
            self.player(&mut contest.by);
            contest.about.iter_mut().for_each(|quitter| self.player(quitter));
        }
        game.audit.iter_mut().for_each(|audit| self.audit(audit));
        if let Some(by) = self.by.clone() {
            let ruling = Ruling::Merged { member: self.to.clone() };
            game.audit.push(Audit { by, at: self.at, reason: None, ruling });
        }
    }

    /// For the saves of a game that was `before` until this was applied to it.
    pub fn apply_to_saves(&self, saves: &mut GameSaves, before: &Game) {
        let own = before.seats().find(|seat| seat.is_of(self.from));
        if let Some(seat) = own.filter(|_| self.to.id.is_anonymous()) {
            saves.unname(seat.first_holder().player.id);
        }
        saves.saves.iter_mut().for_each(|save| self.player(&mut save.by));
        saves.rejected.iter_mut().for_each(|member| self.id(member));
        saves.filled.iter_mut().for_each(|filled| self.id(&mut filled.seat));
        saves.pairs.iter_mut().flat_map(|pair| &mut pair.seat).for_each(|seat| self.id(seat));
        for found in &mut saves.matches {
            found.seat.iter_mut().for_each(|seat| self.id(seat));
            found.played_by.iter_mut().for_each(|member| self.player(member));
        }
    }

    fn covers(&self, started_at: Timestamp, season: Option<u32>) -> bool {
        started_at <= self.at && (self.season.is_none() || self.season == season)
    }

    /// Notes an import's link, or takes the note away. False for a game that it did not touch.
    fn relink(&self, imported: &mut Option<Imported>, has_them: bool) -> bool {
        let linked = imported.as_mut().filter(|_| has_them).map(|it| &mut it.linked);
        if self.to.id.is_placeholder() {
            return linked.is_some_and(|it| it.extract_if(.., |id| *id == self.to.id).count() > 0);
        }
        if let Some(linked) = linked.filter(|_| self.from.is_placeholder() && self.by.is_none()) {
            linked.push(self.from);
        }
        true
    }

    fn audit(&self, audit: &mut Audit) {
        self.player(&mut audit.by);
        let named = match &mut audit.ruling {
            Ruling::Corrected { was, now } => {
                was.places.iter_mut().chain(&mut now.places).flatten().collect()
            }
            Ruling::Voided { was }
            | Ruling::Finished { now: was }
            | Ruling::Reopened { was: Some(was) } => was.places.iter_mut().flatten().collect(),
            Ruling::Substituted { out, newcomer, .. } => vec![out, newcomer],
            Ruling::Merged { member } | Ruling::QuitMarked { player: member, .. } => vec![member],
            Ruling::Reopened { was: None } | Ruling::Upheld | Ruling::Detached { .. } => Vec::new(),
        };
        named.into_iter().for_each(|player| self.player(player));
    }

    fn player(&self, player: &mut Player) {
        if player.id == self.from {
            *player = self.to.clone();
        }
    }

    fn id(&self, id: &mut PlayerId) {
        if *id == self.from {
            *id = self.to.id;
        }
    }
}
