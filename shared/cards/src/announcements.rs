//! Messages that are sent once: the event log, calls in a thread, and calls for a moderator.

use discord::{Message, markup};
use ids::PlayerId;
use jiff::Timestamp;
use rules::{Player, Suspension};
use screens::{Announcement, Event, Trouble};
use text::say;
use twilight_util::builder::embed::EmbedFooterBuilder;

use crate::{
    Cards,
    parts::{GREY, card, embed, in_bold, joined, named, role_mentions, stamped},
};

impl Cards<'_> {
    /// `at` is when it happened; log entries can arrive out of order.
    pub fn announcement(&self, announcement: &Announcement, at: Timestamp) -> Message {
        match announcement {
            Announcement::Log { by, mode, game_type, event } => {
                let (title, description) = self.log_entry(by, event);
                let footer = EmbedFooterBuilder::new(self.kind(mode, *game_type));
                card(stamped(embed(GREY, title).description(description).footer(footer), at))
            }
            Announcement::Merged { by, placeholder, member } => {
                let (placeholder, member) = (in_bold(placeholder), named(member));
                let who = say!(self.text, "merge-who", placeholder = placeholder, member = member);
                logged(say!(self.text, "log-merged"), [named(by), who], at)
            }
            Announcement::Suspended { suspension: Suspension { player, until, reason, by } } => {
                let who = say!(
                    self.text,
                    "suspend-done",
                    player = named(player),
                    until = markup::date(*until)
                );
                let why = self.why(&Some(reason.clone()).filter(|reason| !reason.is_empty()));
                logged(
                    say!(self.text, "log-suspended"),
                    [named(by), who, why.unwrap_or_default()],
                    at,
                )
            }
            Announcement::Unsuspended { by, player } => {
                let who = say!(self.text, "unsuspend-done", player = named(player));
                logged(say!(self.text, "log-unsuspended"), [named(by), who], at)
            }
            Announcement::Finished { game, by, outcome, players, until } => {
                let (has_places, outcome, by) =
                    (outcome.places.len() > 1, self.outcome(outcome), in_bold(by));
                let said = if has_places {
                    say!(self.text, "finish-placed", number = *game, outcome = outcome, player = by)
                } else {
                    say!(
                        self.text,
                        "finish-announced",
                        number = *game,
                        outcome = outcome,
                        player = by
                    )
                };
                self.ended(said, players, *until)
            }
            Announcement::Scrapped { game, scrap, players, until } => {
                let by =
                    say!(self.text, "scrap-announced", number = *game, player = in_bold(&scrap.by));
                self.ended(
                    joined([by].into_iter().chain(self.why(&scrap.reason)), "\n"),
                    players,
                    *until,
                )
            }
            Announcement::Contested { game, contest } => {
                let roles = &self.settings.moderator_roles;
                let mentions = role_mentions(roles);
                let hint = match contest.about {
                    Some(_) => say!(self.text, "contest-quit-hint", number = *game),
                    None => say!(self.text, "contest-hint", number = *game),
                };
                Message::text(joined([mentions, self.contested(contest), hint], "\n"))
                    .pinging(&[], roles)
            }
            Announcement::News { game, news, players } => self.game_news(*game, news, players),
            Announcement::Warned { by, player, reason, channel } => {
                let (why, ids) = (self.why(&Some(reason.clone())).unwrap_or_default(), [player.id]);
                let said =
                    say!(self.text, "warned", player = markup::user(player.id), by = in_bold(by));
                match channel {
                    Some(_) => Message::text(joined([said, why], "\n")).pinging(&ids, &[]),
                    None => logged(say!(self.text, "log-warned"), [said, why], at),
                }
            }
            Announcement::Purged { by, player, reason } => {
                let (whose, why) = (
                    say!(self.text, "request-purged", player = named(player)),
                    self.why(&Some(reason.clone())),
                );
                logged(
                    say!(self.text, "log-purged"),
                    [named(by), whose, why.unwrap_or_default()],
                    at,
                )
            }
            Announcement::Contradicted { game } => Message::text(self.contradicted(game)),
            Announcement::Ruled { audit, players, .. } => {
                let player = in_bold(&audit.by);
                let by = if audit.is_moderators() {
                    say!(self.text, "ruling-announced", player = player)
                } else {
                    say!(self.text, "from-save-announced", player = player)
                };
                Message::text(joined([markup::users(players), by, self.audit(audit)], "\n"))
                    .pinging(players, &[])
            }
            Announcement::Rehost { by, players, .. } => {
                let (names, by) = (markup::users(players), markup::escape(&by.name));
                Message::text(say!(self.text, "rehost-announced", players = names, by = by))
                    .pinging(players, &[])
            }
            Announcement::Redrafted { players, .. } => {
                let said = say!(self.text, "redraft-announced", players = markup::users(players));
                Message::text(said).pinging(players, &[])
            }
        }
    }

    /// Adds where the thread's last save is.
    pub fn with_last_save(
        &self,
        message: Message,
        thread: ids::ChannelId,
        save: ids::MessageId,
    ) -> Message {
        let link =
            say!(self.text, "adjourned-save", link = markup::url(self.server, thread, Some(save)));
        message.and_line(&link)
    }

    /// Plain text, so that it gets through where embeds are not allowed.
    pub fn call_for_moderators(&self, trouble: &Trouble) -> Message {
        let roles = &self.settings.moderator_roles;
        let mentions = role_mentions(roles);
        Message::text(joined(["⚠️", &mentions, &crate::trouble(self.text, trouble)], " "))
            .pinging(&[], roles)
    }

    fn ended(&self, how: String, players: &[PlayerId], until: Timestamp) -> Message {
        let contest = say!(self.text, "ending-contestable", until = markup::date(until));
        Message::text(joined([markup::users(players), how, contest], "\n")).pinging(players, &[])
    }

    fn log_entry(&self, by: &Player, event: &Event) -> (String, String) {
        let (text, by) = (self.text, named(by));
        match event {
            Event::Created => (say!(text, "log-created"), by),
            Event::Joined => (say!(text, "log-joined"), by),
            Event::Left => (say!(text, "log-left"), by),
            Event::Restored => (say!(text, "log-restored"), by),
            Event::Cancelled => (say!(text, "log-cancelled"), by),
            Event::Kicked { player } => (
                say!(text, "log-kicked"),
                say!(text, "log-kicked-who", by = by, player = named(player)),
            ),
            Event::Notified { message } => {
                let message = message.as_deref().map(markup::escape).unwrap_or_default();
                (say!(text, "log-notified"), joined([by, message], "\n"))
            }
            Event::Swapped { game, first, second } => {
                let swap = say!(
                    text,
                    "log-swapped-who",
                    by = by,
                    first = named(first),
                    second = named(second)
                );
                (say!(text, "log-swapped", number = *game), swap)
            }
            Event::QuitMarked { game, player, has_quit } => {
                let title = if *has_quit {
                    say!(text, "log-quit", number = *game)
                } else {
                    say!(text, "log-unquit", number = *game)
                };
                (title, say!(text, "log-quit-who", player = named(player), by = by))
            }
            Event::Ruled { game, audit } => {
                let title = if audit.is_moderators() {
                    say!(text, "log-ruled", number = *game)
                } else {
                    say!(text, "log-from-save", number = *game)
                };
                (title, joined([by, self.audit(audit)], "\n"))
            }
            Event::Scrapped { game, reason } => (
                say!(text, "log-scrapped", number = *game),
                joined([by, self.why(reason).unwrap_or_default()], "\n"),
            ),
        }
    }
}

/// An entry of the event log that is about no one game.
fn logged<const N: usize>(title: String, lines: [String; N], at: Timestamp) -> Message {
    card(stamped(embed(GREY, title).description(joined(lines, "\n")), at))
}
