//! Paged lists of games: a search, and two players' games together.

use discord::{Message, markup};
use ids::ChannelId;
use rules::{Cursor, Game, Mode, Player, Rivalry};
use screens::Screen;
use text::say;
use twilight_model::channel::message::component::ButtonStyle::Secondary;
use twilight_util::builder::embed::EmbedFooterBuilder;

use crate::{
    Action, Cards,
    parts::{GOLD, button, card, embed, fitting, in_bold, joined, off_if},
};

/// One page, each game with its thread.
pub struct GameList {
    pub games: Vec<(Game, Option<ChannelId>)>,
    pub next: Option<Cursor>,
}

impl GameList {
    pub const GAMES: usize = 8;
}

const NAME_CHARS: usize = 16;

impl Cards<'_> {
    pub fn search(&self, screen: &Screen, of: &[Player], list: &GameList, live: bool) -> Message {
        let heading = joined(of.iter().map(in_bold), ", ");
        self.game_list(screen, (say!(self.text, "search-title"), heading), list, live)
    }

    pub fn versus(
        &self,
        screen: &Screen,
        (a, b, scores): (&Player, &Player, &[(Mode, Rivalry)]),
        list: &GameList,
        live: bool,
    ) -> Message {
        let pair = format!("{} : {}", in_bold(a), in_bold(b));
        let score = |(mode, score): &(Mode, _)| format!("{} · {}", mode.name, self.rivalry(score));
        let heading = joined(std::iter::once(pair).chain(scores.iter().map(score)), "\n");
        self.game_list(screen, (say!(self.text, "versus-title"), heading), list, live)
    }

    fn game_list(
        &self,
        screen: &Screen,
        (title, heading): (String, String),
        list: &GameList,
        live: bool,
    ) -> Message {
        let (text, card_id) = (self.text, screen.id);
        let row = |(game, thread): &(Game, _)| {
            let row = self.panel_row(game, *thread, NAME_CHARS);
            format!("\n{} {row}", markup::day(game.started_at))
        };
        let nothing = match (list.games.is_empty(), list.next) {
            (false, _) => None,
            (true, None) => Some(say!(text, "search-none")),
            (true, Some(_)) => Some(say!(text, "search-none-yet")),
        };
        let lines = [heading].into_iter().chain(list.games.iter().map(row));
        let page = embed(GOLD, title).description(fitting(lines.chain(nothing)));
        if screen.trail.is_empty() && list.next.is_none() {
            return card(page);
        }
        let footer = say!(text, "search-page", page = screen.trail.len() + 1);
        let newer = Action::Newer { card: card_id, page: screen.trail.len().saturating_sub(1) };
        let older = Action::Older { card: card_id, from: list.next };
        card(page.footer(EmbedFooterBuilder::new(footer))).row([
            off_if(
                !live || screen.trail.is_empty(),
                button(Secondary, newer, say!(text, "button-newer")),
            ),
            off_if(
                !live || list.next.is_none(),
                button(Secondary, older, say!(text, "button-older")),
            ),
        ])
    }
}
