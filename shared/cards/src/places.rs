//! Asking for a game's places one after another. The answers so far travel in the custom id.

use discord::{Message, markup};
use rules::{Game, Places, Side, Victory, limits};
use text::say;
use twilight_model::channel::message::component::ButtonStyle;

use crate::{
    Action, Cards,
    parts::{button, choices, joined, option},
};

/// Four bits for each side: the number of its group from 1, or 0 while it has no place.
pub fn pack(places: &Places) -> u64 {
    let groups = places.0.iter().zip(1..);
    groups
        .flat_map(|(tied, group): (_, u64)| tied.iter().map(move |side| group << (4 * side.0)))
        .sum()
}

pub fn unpack(packed: u64) -> Places {
    let sides = || (0..).map(Side).take(limits::PLAYERS);
    let group =
        |group| Vec::from_iter(sides().filter(|side| (packed >> (4 * side.0)) & 15 == group));
    Places((1..=15).map(group).filter(|tied| !tied.is_empty()).collect())
}

impl Cards<'_> {
    pub fn places_menu(&self, of: &Game, places: &Places, victory: Victory, turns: u32) -> Message {
        let (game, so_far, left) = (of.number, pack(places), of.unplaced(places));
        let known = places.0.iter().flatten().map(|&side| {
            format!(
                "**{}.** {}",
                places.of(side).unwrap_or(0),
                markup::escape(&self.side_name(of, side))
            )
        });
        let next = 1 + of.sides().len() - left.len();
        let prompt = say!(self.text, "places-prompt", place = next);
        let options = left.iter().map(|&side| option(self.side_name(of, side), side.0).build());
        let menu = choices(Action::NextPlace { game, victory, turns, so_far }, options)
            .placeholder(say!(self.text, "game-place", place = next))
            .max_values(left.len() as u8);
        let rest = Action::LastPlace { game, victory, turns, so_far };
        let mut buttons =
            vec![button(ButtonStyle::Secondary, rest, say!(self.text, "button-rest-share"))];
        let winner = places.0.first().filter(|_| next == 2).and_then(|first| first.first());
        let proposal = winner.and_then(|winner| of.proposed_places(*winner)).map(|proposed| {
            let as_saved = Action::LastPlace { game, victory, turns, so_far: pack(&proposed) };
            buttons.insert(
                0,
                button(ButtonStyle::Primary, as_saved, say!(self.text, "button-as-saved")),
            );
            let name =
                |side: &Side| markup::escape(&markup::shorten(&self.side_name(of, *side), 30));
            let groups = proposed.0.iter().map(|tied| joined(tied.iter().map(name), " = "));
            say!(self.text, "places-proposed", places = joined(groups, " › "))
        });
        Message::text(joined(known.chain(proposal).chain([prompt]), "\n"))
            .row([menu.build()])
            .row(buttons)
    }

    fn side_name(&self, game: &Game, side: Side) -> String {
        let names = joined(game.seats_of(side).map(|seat| &seat.player.name), ", ");
        if game.has_teams() {
            markup::shorten(&format!("{}: {names}", self.text.team(side)), 60)
        } else {
            names
        }
    }
}
