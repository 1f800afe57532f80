//! The private menus behind a gathering's buttons.

use discord::Message;
use ids::{GatheringId, InteractionId, PlayerId};
use jiff::Timestamp;
use rules::{Gathering, Player};
use screens::limits::NATIONS_PER_BANS_PAGE;
use text::say;
use twilight_model::channel::message::component::ButtonStyle::{Primary, Secondary};

use crate::{
    Action, Cards,
    parts::{button, choices, in_bold, in_rows, joined, off_if, option},
};

impl Cards<'_> {
    pub fn kick_menu(&self, id: GatheringId, players: &[&Player], until: Timestamp) -> Message {
        let options = players.iter().map(|player| option(&player.name, player.id).build());
        let menu = choices(Action::KickWho { id, until }, options);
        Message::text(say!(self.text, "kick-choose"))
            .row([menu.placeholder(say!(self.text, "choose-player")).build()])
    }

    pub fn kicked(&self, player: &Player) -> Message {
        Message::text(say!(self.text, "kick-done", player = in_bold(player)))
    }

    /// `page` counts from 0.
    pub fn bans_menu(
        &self,
        gathering: &Gathering,
        viewer: PlayerId,
        menu: InteractionId,
        page: usize,
    ) -> Message {
        let id = gathering.id;
        let all = gathering.listed_nations();
        let pages: Vec<_> = all.chunks(NATIONS_PER_BANS_PAGE).collect();
        let last = pages.len() - 1;
        let page = page.min(last);

        let own = gathering.participants.iter().find(|p| p.player.id == viewer);
        let left = gathering.mode.rules.bans - own.map_or(0, |own| own.bans.len());
        let mut banned: Vec<_> =
            gathering.bans().chain(self.settings.bans.iter().copied()).collect();
        banned.sort_by_key(|nation| nation.order());
        banned.dedup();
        let taken = (!banned.is_empty())
            .then(|| say!(self.text, "bans-taken", nations = self.nation_names(&banned)));
        let prompt = [say!(self.text, "bans-prompt", left = left), taken.unwrap_or_default()];

        let ban = |&nation| self.nation_button(Secondary, Action::Ban { id, menu, nation }, nation);
        let nations: Vec<_> = pages[page].iter().map(ban).collect();
        let position = format!("{}/{}", page + 1, pages.len());
        let arrows = [
            ("<<", 0),
            ("<", page.saturating_sub(1)),
            (position.as_str(), page),
            (">", last.min(page + 1)),
            (">>", last),
        ];
        let pager = arrows.into_iter().enumerate().map(|(arrow, (label, to))| {
            off_if(
                to == page,
                button(Primary, Action::BansPage { id, menu, page: to, arrow }, label),
            )
        });
        in_rows(Message::text(joined(prompt, "\n")), &nations).row(pager)
    }
}
