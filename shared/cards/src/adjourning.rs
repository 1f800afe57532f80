//! An adjourned game, calls for a substitute, and the other news of a running game.

use discord::{Message, markup};
use ids::PlayerId;
use jiff::Timestamp;
use rules::{Adjournment, Game, GameNumber, OpenSeat};
use screens::GameNews;
use text::say;
use twilight_model::channel::message::component::{
    Button,
    ButtonStyle::{Primary, Secondary, Success},
};

use crate::{
    Action, Cards,
    parts::{YELLOW, button, choices, embed, in_bold, joined, when_and_in},
};

impl Cards<'_> {
    pub(crate) fn game_news(
        &self,
        game: GameNumber,
        news: &GameNews,
        players: &[PlayerId],
    ) -> Message {
        let text = self.text;
        let (said, buttons) = match news {
            GameNews::Adjourned { by, until } => {
                let said =
                    [say!(text, "news-adjourned", player = in_bold(by)), self.goes_on(*until)];
                (said.join(" "), self.adjournment_buttons(game))
            }
            GameNews::Reminder { of } if of.has_come() => (say!(text, "news-now"), Vec::new()),
            GameNews::Reminder { of } => {
                (self.goes_on(Some(of.at)), self.adjournment_buttons(game))
            }
            GameNews::Resumed { by } => {
                (say!(text, "news-resumed", player = in_bold(by)), Vec::new())
            }
            GameNews::SeatTaken { out, newcomer } => (
                say!(text, "news-seat-taken", newcomer = in_bold(newcomer), out = in_bold(out)),
                Vec::new(),
            ),
            GameNews::ResultStands { outcome } => {
                (say!(text, "news-stands", outcome = self.outcome(outcome)), Vec::new())
            }
            GameNews::Lapsed { motion, count } => (self.lapsed(motion, *count), Vec::new()),
            GameNews::Quit { player } => {
                let contest =
                    button(Secondary, Action::Contest { game }, say!(text, "button-contest"));
                (
                    say!(text, "news-quit", player = in_bold(player)),
                    vec![self.call_button(game), contest],
                )
            }
        };
        Message::text(joined([markup::users(players), said], "\n"))
            .pinging(players, &[])
            .row(buttons)
    }

    /// For the game's card.
    pub(crate) fn adjournment(&self, game: &Game, pause: &Adjournment) -> String {
        let names = |mark, ids: &[PlayerId]| {
            let players = game.seats().map(|seat| &seat.player).filter(|it| ids.contains(&it.id));
            let names =
                joined(players.map(|it| markup::escape(&markup::shorten(&it.name, 16))), ", ");
            if ids.is_empty() { names } else { format!("{mark} {names}") }
        };
        let until = self.goes_on(pause.until.map(|it| it.at));
        joined([until, names("✅", &pause.coming), names("❌", &pause.absent)], "\n")
    }

    pub(crate) fn adjournment_buttons(&self, game: GameNumber) -> Vec<Button> {
        vec![
            button(
                Success,
                Action::Coming { game, is_coming: true },
                say!(self.text, "button-coming"),
            ),
            button(
                Secondary,
                Action::Coming { game, is_coming: false },
                say!(self.text, "button-absent"),
            ),
            self.call_button(game),
        ]
    }

    pub(crate) fn call_button(&self, game: GameNumber) -> Button {
        button(Primary, Action::CallSubstitute { game }, say!(self.text, "button-call"))
    }

    pub fn absence_noted(&self, game: GameNumber) -> Message {
        Message::text(say!(self.text, "absent-noted")).row([self.call_button(game)])
    }

    pub fn call_menu(&self, game: &Game, seats: &[PlayerId], until: Timestamp) -> Message {
        let options = self.seat_options(game, |slot| seats.contains(&slot.seat.player.id));
        let menu = choices(Action::CallFor { game: game.number, until }, options);
        Message::text(say!(self.text, "call-choose"))
            .row([menu.placeholder(say!(self.text, "choose-player")).build()])
    }

    pub(crate) fn open_seat(&self, game: &Game, seat: &OpenSeat) -> Message {
        let (text, slot) = (self.text, game.slot_of(seat.player));
        let lines = [
            Some(text.game_kind(game)),
            slot.map(|slot| say!(text, "call-instead", player = in_bold(&slot.seat.player))),
            slot.and_then(|slot| slot.nation).map(|nation| self.nation(nation)),
            game.adjournment()
                .and_then(|it| it.until)
                .map(|it| format!("📅 {}", when_and_in(it.at))),
        ];
        let card = embed(YELLOW, say!(text, "call-title", number = game.number));
        let take = Action::TakeSeat { game: game.number, call: seat.id };
        Message::text(seat.role.map(markup::role).unwrap_or_default())
            .embed(card.description(joined(lines.into_iter().flatten(), "\n")).build())
            .pinging(&[], seat.role.as_slice())
            .row([button(Success, take, say!(text, "button-take-seat"))])
    }

    fn goes_on(&self, at: Option<Timestamp>) -> String {
        match at {
            Some(at) => say!(self.text, "adjourned-until", when = when_and_in(at)),
            None => say!(self.text, "adjourned-open"),
        }
    }
}
