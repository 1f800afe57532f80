//! Corrections and contests: the preview above "Confirm", and the audit trail.

use discord::{Message, markup};
use ids::InteractionId;
use jiff::Timestamp;
use rules::{
    Audit, Contest, Correction, Game, Move, Outcome, Preview, Progress, Rating, Request, Ruling,
    Season, Subject,
};
use text::say;
use twilight_model::channel::message::component::ButtonStyle::{Danger, Secondary};

use crate::{
    Action, Cards,
    parts::{YELLOW, button, card, embed, fitting, in_bold, joined, named},
};

/// Of all seasons together.
const MOVES_SHOWN: usize = 20;

impl Cards<'_> {
    pub fn preview(&self, request: &Request, preview: &Preview, until: Timestamp) -> Message {
        let text = self.text;
        let (title, what) = match &request.subject {
            Subject::Game { number, correction, reason, .. } => (
                match correction {
                    Correction::Void => say!(text, "preview-void", number = *number),
                    Correction::Reopen => say!(text, "preview-reopen", number = *number),
                    _ => say!(text, "preview-game", number = *number),
                },
                joined(preview.ruling.iter().map(|r| self.ruling(r)).chain(self.why(reason)), "\n"),
            ),
            Subject::Merge { placeholder, member } => (
                say!(text, "preview-merge"),
                joined(
                    [
                        say!(
                            text,
                            "merge-who",
                            placeholder = in_bold(placeholder),
                            member = named(member)
                        ),
                        say!(text, "merge-final"),
                    ],
                    "\n",
                ),
            ),
            Subject::Purge { player, reason, .. } => {
                let games = joined(
                    preview
                        .purged
                        .iter()
                        .take(50)
                        .map(u32::to_string)
                        .chain((preview.purged.len() > 50).then(|| "…".to_owned())),
                    ", ",
                );
                let what = say!(
                    text,
                    "purge-what",
                    player = named(player),
                    count = preview.purged.len(),
                    games = games
                );
                (
                    say!(text, "preview-purge"),
                    joined([what].into_iter().chain(self.why(&Some(reason.clone()))), "\n"),
                )
            }
            Subject::Mode { mode, .. } => {
                (say!(text, "preview-mode", mode = &mode.name), self.rules(mode))
            }
            Subject::UndoImport { of } => (
                say!(text, "preview-undo"),
                say!(text, "undo-what", when = markup::date(*of), count = preview.purged.len()),
            ),
            Subject::NewSeason { .. } | Subject::Import { .. } => return Message::default(),
        };
        let (mut lines, mut room) = (Vec::new(), MOVES_SHOWN);
        for (season, moves) in preview.moves.iter().take(MOVES_SHOWN) {
            if room > 0 {
                lines.push(format!("\n__{}__", markup::escape(&text.season(season))));
            }
            lines.extend(moves.iter().take(room).map(|moved| self.moved(moved)));
            room = room.saturating_sub(moves.len());
        }
        let all: usize = preview.moves.iter().map(|(_, moves)| moves.len()).sum();
        if all == 0 {
            lines.push(format!("\n{}", say!(text, "preview-nobody")));
        } else if all > MOVES_SHOWN {
            lines.push(say!(text, "list-more", count = all - MOVES_SHOWN));
        }
        if preview.rerated > 0 {
            lines.push(format!("\n{}", say!(text, "preview-rerated", games = preview.rerated)));
        }
        let description = fitting([say!(text, "preview-if"), what].into_iter().chain(lines));
        self.to_confirm(card(embed(YELLOW, title).description(description)), request.id, until)
    }

    pub fn new_season_question(
        &self,
        request: InteractionId,
        (current, next): (&Season, &str),
        until: Timestamp,
    ) -> Message {
        let (current, next) = (markup::escape(&self.text.season(current)), markup::escape(next));
        let question = say!(self.text, "season-question", current = current, next = next);
        let question =
            embed(YELLOW, say!(self.text, "season-question-title")).description(question);
        self.to_confirm(card(question), request, until)
    }

    /// What takes the place of the preview.
    pub fn progress(&self, request: &Request) -> Message {
        let text = self.text;
        Message::text(match (request.progress, &request.subject) {
            (Progress::Asked | Progress::Confirmed, _) => {
                format!("{} {}", self.waiting_icon(), say!(text, "request-working"))
            }
            (Progress::Dropped, _) => say!(text, "request-dropped"),
            (Progress::Done, Subject::Game { number, .. }) => {
                say!(text, "request-corrected", number = *number)
            }
            (Progress::Done, Subject::Merge { member, .. }) => {
                say!(text, "request-merged", member = in_bold(member))
            }
            (Progress::Done, Subject::Mode { mode, .. }) => {
                say!(text, "mode-rerated", mode = &mode.name)
            }
            (Progress::Done, Subject::Purge { player, .. }) => {
                say!(text, "request-purged", player = in_bold(player))
            }
            (Progress::Done, Subject::Import { .. }) => say!(text, "import-done"),
            (Progress::Done, Subject::UndoImport { .. }) => say!(text, "request-undone"),
            (Progress::Done, Subject::NewSeason { name, .. }) => {
                say!(text, "season-started", name = markup::escape(name))
            }
        })
    }

    pub(crate) fn contested(&self, contest: &Contest) -> String {
        let (player, reason) = (in_bold(&contest.by), markup::escape(&contest.reason));
        match contest.asks_to_mark() {
            Some(quitter) => {
                say!(self.text, "contest-quit", player = player, quitter = in_bold(quitter))
            }
            None => say!(self.text, "contest-open", player = player, reason = reason),
        }
    }

    pub(crate) fn contradicted(&self, game: &Game) -> String {
        let said = game.contradictions().iter();
        let said = said.map(|by| self.text.contradiction(self.settings, game, by, markup::escape));
        joined([say!(self.text, "save-contradicts")].into_iter().chain(said), "\n")
    }

    /// What was decided, and why.
    pub(crate) fn audit(&self, audit: &Audit) -> String {
        joined([self.ruling(&audit.ruling)].into_iter().chain(self.why(&audit.reason)), "\n")
    }

    pub(crate) fn why(&self, reason: &Option<String>) -> Option<String> {
        reason.as_deref().map(|r| say!(self.text, "game-reason", reason = markup::escape(r)))
    }

    fn ruling(&self, ruling: &Ruling) -> String {
        let text = self.text;
        match ruling {
            Ruling::Corrected { was, now } => {
                say!(text, "ruling-corrected", was = self.outcome(was), now = self.outcome(now))
            }
            Ruling::Finished { now } => say!(text, "ruling-finished", now = self.outcome(now)),
            Ruling::Voided { was } => say!(text, "ruling-voided", was = self.outcome(was)),
            Ruling::Reopened { was: Some(was) } => {
                say!(text, "ruling-reopened", was = self.outcome(was))
            }
            Ruling::Reopened { was: None } => say!(text, "ruling-unscrapped"),
            Ruling::Substituted { out, newcomer, .. } => {
                say!(text, "ruling-substituted", out = in_bold(out), newcomer = in_bold(newcomer))
            }
            Ruling::Detached { turn } => say!(text, "ruling-detached", turn = *turn),
            Ruling::QuitMarked { player, has_quit: true } => {
                say!(text, "ruling-quit", player = in_bold(player))
            }
            Ruling::QuitMarked { player, .. } => {
                say!(text, "ruling-unquit", player = in_bold(player))
            }
            Ruling::Upheld => say!(text, "ruling-upheld"),
            Ruling::Merged { member } => say!(text, "ruling-merged", member = in_bold(member)),
        }
    }

    pub(crate) fn outcome(&self, outcome: &Outcome) -> String {
        let victory = outcome.victory.map(|victory| self.text.victory(victory));
        let turns = outcome.turns.map(|turn| say!(self.text, "ruling-turn", turn = turn));
        // Two of these, with twelve names each, have to fit one field.
        let chars = if outcome.places.iter().flatten().count() > 2 { 9 } else { usize::MAX };
        let name = |it: &rules::Player| {
            format!("**{}**", markup::escape(&markup::shorten(&it.name, chars)))
        };
        let places =
            joined(outcome.places.iter().map(|tied| joined(tied.iter().map(name), ", ")), " › ");
        let how = joined(victory.into_iter().chain(turns), ", ");
        // After a list of names, a comma would make the victory one more of them.
        joined([places, how], if outcome.places.concat().len() > 1 { " · " } else { ", " })
    }

    fn moved(&self, moved: &Move) -> String {
        let rating = |rating: Option<Rating>| rating.map_or("—".to_owned(), |r| r.0.to_string());
        let (before, after) = (rating(moved.before), rating(moved.after));
        let points = moved.after.map(|_| format!("{:+}", moved.points())).unwrap_or_default();
        let name = match markup::escape(&moved.player.name) {
            name if moved.player.id.is_placeholder() => {
                say!(self.text, "preview-imported", name = name)
            }
            name => name,
        };
        let mode =
            (moved.mode != self.settings.main_mode().key).then(|| self.mode_name(moved.mode));
        joined(
            [format!("`{before:>4} → {after:>4} {points:>4}` {name}")].into_iter().chain(mode),
            " · ",
        )
    }

    pub(crate) fn to_confirm(
        self,
        message: Message,
        request: InteractionId,
        until: Timestamp,
    ) -> Message {
        message.row([
            button(Danger, Action::Confirm { request, until }, say!(self.text, "button-confirm")),
            button(Secondary, Action::Drop { request }, say!(self.text, "button-drop")),
        ])
    }
}
