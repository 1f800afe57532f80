//! The public messages of a game's thread.

use discord::{Message, markup};
use rules::{
    Audit, Decision, Game, GameNumber, GameResult, Language, Nation, Offer, Proposal, Ruling, Seat,
    State,
};
use text::{Text, say};
use twilight_model::channel::message::component::ButtonStyle::{
    Danger, Primary, Secondary, Success,
};
use twilight_util::builder::embed::{EmbedBuilder, EmbedFieldBuilder};

use crate::{
    Action, Cards,
    modes::note,
    parts::{BLUE, GREEN, GREY, YELLOW, button, card, embed, in_bold, in_rows, joined, named},
};

/// The card has room for no more. Each has a message of its own in the thread.
const CONTESTS_SHOWN: usize = 3;

/// "248 — FFA 6 Patch", or "249 — Duel Vanilla". It is the same in every language.
pub fn thread_name(game: &Game) -> String {
    format!("{} — {}", game.number, Text::new(Language::English).game_kind(game))
}

pub(crate) fn state_icon(game: &Game) -> &'static str {
    match game.state {
        State::InProgress if game.adjournment().is_some() => "⏸️",
        State::InProgress if game.waiting_result().is_some() => "⏳",
        State::InProgress => "⚔️",
        State::Finished { .. } => "🏁",
        State::Scrapped { .. } => "🗑️",
    }
}

impl Cards<'_> {
    pub(crate) fn game(&self, game: &Game) -> Message {
        let text = self.text;
        let (colour, state) = match game.state {
            State::InProgress if game.adjournment().is_some() => {
                (YELLOW, say!(text, "state-adjourned"))
            }
            State::InProgress if game.waiting_result().is_some() => {
                (YELLOW, say!(text, "state-result-waits"))
            }
            State::InProgress => (GREEN, say!(text, "state-in-progress")),
            State::Finished { .. } if game.closed_at.is_some() => {
                (BLUE, say!(text, "state-closed"))
            }
            State::Finished { .. } => (BLUE, say!(text, "state-finished")),
            State::Scrapped { .. } => (GREY, say!(text, "state-scrapped")),
        };
        let title = format!("{} {} {state}", thread_name(game), state_icon(game));
        let mut heading = vec![say!(text, "game-started", when = markup::date(game.started_at))];
        if let State::Scrapped { scrap } = &game.state {
            heading.push(say!(text, "game-scrapped-by", player = named(&scrap.by)));
            heading.extend(self.why(&scrap.reason));
        }
        heading.extend(game.adjournment().map(|pause| self.adjournment(game, pause)));
        heading.extend(game.waiting_result().map(|(ballot, _)| self.waiting_result(game, ballot)));
        heading.extend(game.former_substitutes.iter().map(|seat| self.former_substitute(seat)));
        heading.extend(self.save_lines(game));

        heading.push(note(&game.mode));
        let description = self.with_seats(joined(heading, "\n"), game);
        let mut card = embed(colour, title).description(description);
        if let Some(result) = game.result() {
            card = self.with_result(card, game, result);
        }
        if game.is_contested() {
            let shown = game.open_contests().take(CONTESTS_SHOWN).map(|it| self.contested(it));
            let more = game.open_contests().skip(CONTESTS_SHOWN).count();
            let more = (more > 0).then(|| say!(text, "list-more", count = more));
            card = card.field(EmbedFieldBuilder::new(
                say!(text, "queue-contests"),
                joined(shown.chain(more), "\n"),
            ));
        }
        // Beside a new contest, it would read as that one's answer.
        let is_overtaken = |it: &&Audit| it.ruling == Ruling::Upheld && game.is_contested();
        if let Some(audit) = game.audit.last().filter(|audit| !is_overtaken(audit)) {
            let when = markup::date(audit.at);
            let by = say!(text, "ruling-by", player = in_bold(&audit.by), when = when);
            let ruling = format!("{}\n{by}", self.audit(audit));
            let whose = if audit.is_moderators() {
                say!(text, "game-ruling")
            } else {
                say!(text, "game-from-save")
            };
            card = card.field(EmbedFieldBuilder::new(whose, ruling));
        }
        let mut players = game.players();
        players.retain(|player| player.is_discord_user());
        let message =
            Message::text(markup::users(&players)).pinging(&players, &[]).embed(card.build());
        self.with_buttons(self.with_steam(message, game.steam_link), game)
    }

    fn former_substitute(&self, seat: &Seat) -> String {
        let who = say!(self.text, "game-former-substitute", player = in_bold(&seat.player));
        if seat.quit { format!("{who} · {}", say!(self.text, "game-quit")) } else { who }
    }

    fn with_result(&self, card: EmbedBuilder, game: &Game, result: &GameResult) -> EmbedBuilder {
        let text = self.text;
        let minutes = game.duration().unwrap_or_default().as_mins();
        let duration = say!(text, "game-hours", hours = minutes / 60, minutes = minutes % 60);
        let winner = joined(
            game.winners().map(|slot| {
                if game.has_teams() { in_bold(&slot.seat.player) } else { named(&slot.seat.player) }
            }),
            ", ",
        );
        let figures = [
            result.victory.map(|victory| (say!(text, "game-victory"), text.victory(victory))),
            result.turns.map(|turns| (say!(text, "game-turns"), turns.to_string())),
            Some((say!(text, "game-duration"), duration)),
        ];
        let card = card.field(EmbedFieldBuilder::new(say!(text, "game-winner"), winner));
        let inline = |(name, value)| EmbedFieldBuilder::new(name, value).inline();
        figures.into_iter().flatten().map(inline).fold(card, EmbedBuilder::field)
    }

    fn with_buttons(&self, message: Message, of: &Game) -> Message {
        let (text, game) = (self.text, of.number);
        if !of.is_in_progress() {
            let rematch = button(Primary, Action::Rematch { game }, say!(text, "button-rematch"));
            let contest = button(Secondary, Action::Contest { game }, say!(text, "button-contest"));
            let buttons = [
                self.add_save_button(of),
                of.result().map(|_| rematch),
                of.can_be_contested(self.now).then_some(contest),
            ];
            return message.row(buttons.into_iter().flatten().chain(self.game_link(of)));
        }
        if let Some((ballot, _)) = of.waiting_result() {
            let buttons =
                self.ballot_buttons(of, ballot).into_iter().chain(self.add_save_button(of));
            return message.row(buttons.chain(self.game_link(of)));
        }
        let absences = match of.adjournment() {
            Some(_) => self.adjournment_buttons(game),
            None => {
                Vec::from_iter(of.seats().any(|seat| seat.quit).then(|| self.call_button(game)))
            }
        };
        let pick = button(Primary, Action::Pick { game }, say!(text, "button-pick"));
        let votes = match of.redraft.votes.len() {
            0 => String::new(),
            votes => format!(" {votes}/{}", of.redraft_votes_needed()),
        };
        let redraft =
            button(Secondary, Action::Redraft { game }, say!(text, "button-redraft") + &votes);
        let setting_up = [
            of.has_draft().then_some(pick),
            Some(button(Secondary, Action::Swap { game }, say!(text, "button-swap"))),
            Some(button(Secondary, Action::Rehost { game }, say!(text, "button-steam"))),
            self.add_save_button(of),
            of.can_redraft(self.now).then_some(redraft),
        ];
        message.row(absences).row(setting_up.into_iter().flatten()).row(
            [
                button(Success, Action::Finish { game }, say!(text, "button-finish")),
                button(Danger, Action::Scrap { game }, say!(text, "button-scrap")),
            ]
            .into_iter()
            .chain(self.game_link(of)),
        )
    }

    pub(crate) fn assignment(
        &self,
        game: GameNumber,
        page: usize,
        pages: usize,
        nations: &[Nation],
    ) -> Message {
        let position = if pages > 1 { format!(" {}/{pages}", page + 1) } else { String::new() };
        let mut heading = embed(GREEN, say!(self.text, "assignment-title") + &position);
        if page == 0 {
            heading = heading.description(say!(self.text, "assignment-hint"));
        }
        if nations.len() > screens::limits::NATIONS_PER_ASSIGNMENT {
            let menus = nations.chunks(discord::limits::CHOICES).enumerate();
            let menu = |(part, nations)| {
                self.nation_menu(Action::AssignFrom { game, part }, nations, &[]).build()
            };
            return menus.map(menu).fold(card(heading), |message, menu| message.row([menu]));
        }
        let assign =
            |&nation| self.nation_button(Secondary, Action::Assign { game, nation }, nation);
        in_rows(card(heading), &nations.iter().map(assign).collect::<Vec<_>>())
    }

    pub(crate) fn proposal(&self, proposal: &Proposal) -> Message {
        let text = self.text;
        let (from, to) = (markup::user(proposal.from.id), markup::user(proposal.to.id));
        let when = markup::relative(proposal.until);
        let said = match (proposal.offer, proposal.decision) {
            (Offer::Swap, None) => say!(text, "swap-asked", from = from, to = to, when = when),
            (Offer::Swap, Some(Decision::Accepted)) => {
                say!(text, "swap-accepted", from = from, to = to)
            }
            (Offer::Swap, Some(Decision::Declined)) => {
                say!(text, "swap-declined", from = from, to = to)
            }
            (Offer::Substitute, None) => {
                say!(text, "substitute-asked", from = from, to = to, when = when)
            }
            (Offer::Substitute, Some(Decision::Accepted)) => {
                say!(text, "substitute-accepted", from = from, to = to)
            }
            (Offer::Substitute, Some(Decision::Declined)) => {
                say!(text, "substitute-declined", from = from, to = to)
            }
        };
        if proposal.decision.is_some() {
            return Message::text(said);
        }
        let decide = |decision| Action::Decide { proposal: proposal.id, decision };
        Message::text(said).pinging(&[proposal.to.id], &[]).row([
            button(Success, decide(Decision::Accepted), say!(text, "button-accept")),
            button(Danger, decide(Decision::Declined), say!(text, "button-decline")),
        ])
    }
}
