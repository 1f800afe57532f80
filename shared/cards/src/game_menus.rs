//! The private menus and replies of a game.

use discord::Message;
use jiff::Timestamp;
use rules::{Actor, Game, GameNumber, Nation, Player, Slot};
use text::say;
use twilight_model::channel::message::component::{ButtonStyle, SelectMenuOption};

use crate::{
    Action, Cards,
    parts::{choices, in_bold, in_rows, joined, option},
};

impl Cards<'_> {
    pub fn pick_menu(&self, game: GameNumber, offers: &[Nation]) -> Message {
        let take = |&nation| {
            self.nation_button(ButtonStyle::Primary, Action::Take { game, nation }, nation)
        };
        in_rows(
            Message::text(say!(self.text, "pick-prompt")),
            &Vec::from_iter(offers.iter().map(take)),
        )
    }

    pub fn assign_menu(&self, game: &Game, nation: Nation, until: Timestamp) -> Message {
        let action = Action::AssignTo { game: game.number, nation, until };
        let menu = choices(action, self.seat_options(game, |_| true));
        Message::text(say!(self.text, "assignment-choose", nation = self.nation(nation)))
            .row([menu.placeholder(say!(self.text, "choose-player")).build()])
    }

    pub fn nation_recorded(&self, player: &Player, nation: Nation) -> Message {
        let (player, nation) = (in_bold(player), self.nation(nation));
        Message::text(say!(self.text, "nation-recorded", player = player, nation = nation))
    }

    /// A player chooses whom to ask; a moderator may choose two to swap at once.
    pub fn swap_menu(&self, game: &Game, actor: &Actor, until: Timestamp) -> Message {
        let text = self.text;
        let (prompt, least, most) = match (game.slot_of(actor.id()), actor.is_moderator()) {
            (Some(_), false) => (say!(text, "swap-choose"), 1, 1),
            (Some(_), true) => (say!(text, "swap-choose-any"), 1, 2),
            (None, _) => (say!(text, "swap-choose-two"), 2, 2),
        };
        let listed = |slot: &Slot| actor.is_moderator() || slot.seat.player.id != actor.id();
        let menu =
            choices(Action::SwapWho { game: game.number, until }, self.seat_options(game, listed))
                .placeholder(say!(text, "choose-player"))
                .min_values(least)
                .max_values(most);
        Message::text(prompt).row([menu.build()])
    }

    pub fn proposal_sent(&self, to: &Player) -> Message {
        Message::text(say!(self.text, "proposal-sent", player = in_bold(to)))
    }

    pub fn quit_marked(&self, game: GameNumber, player: &Player, has_quit: bool) -> Message {
        Message::text(if has_quit {
            say!(self.text, "quit-marked", player = in_bold(player), number = game)
        } else {
            say!(self.text, "quit-unmarked", player = in_bold(player), number = game)
        })
    }

    /// The game's seats, not the server's members: a player who has left still has one.
    pub(crate) fn seat_options(
        &self,
        game: &Game,
        listed: impl Fn(&Slot) -> bool,
    ) -> Vec<SelectMenuOption> {
        let slots = game.slots.iter().zip(1_u32..).filter(|(slot, _)| listed(slot));
        let options = slots.map(|(slot, number)| {
            let nation = slot.nation.map(|nation| self.nation_name(nation)).unwrap_or_default();
            let team =
                if game.has_teams() { self.text.team(slot.seat.side) } else { String::new() };
            let about =
                joined([team, say!(self.text, "slot-number", slot = number), nation], " · ");
            option(&slot.seat.player.name, slot.seat.player.id).description(about).build()
        });
        options.collect()
    }
}
