//! The seats on a game's card.

use discord::{limits, markup};
use rules::{Game, Nation, Player, Seat, Side, Slot};
use text::say;

use crate::{
    Cards,
    parts::{fitting, joined, named, stars},
};

/// Of an embed's 6,000 characters, the fields of a large game can take the rest.
const ROOM_FOR_MANY: usize = 3400;

/// What a card gives up, step by step, until its seats fit.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Without {
    Nothing,
    Badges,
    LongNames,
    Bans,
}

impl Cards<'_> {
    pub(crate) fn with_seats(&self, heading: String, game: &Game) -> String {
        let room = if game.slots.len() > 6 { ROOM_FOR_MANY } else { limits::EMBED_DESCRIPTION };
        let describe = |without| {
            joined([heading.clone()].into_iter().chain(self.sides(game, without)), "\n\n")
        };
        let mut all =
            [Without::Nothing, Without::Badges, Without::LongNames].into_iter().map(describe);
        all.find(|it| limits::length(it) <= room)
            .unwrap_or_else(|| fitting(describe(Without::Bans).lines().map(str::to_owned)))
    }

    /// By place if there are places, and otherwise by team or in turn order.
    fn sides(&self, game: &Game, without: Without) -> Vec<String> {
        let mut sides = game.sides();
        sides.sort_by_key(|side| {
            game.place_of(*side).filter(|_| game.has_places()).unwrap_or(usize::MAX)
        });
        let mut blocks = Vec::new();
        for side in sides {
            let team = || {
                joined(
                    [format!("__**{}**__", self.text.team(side)), self.side_notes(game, side)],
                    " · ",
                )
            };
            blocks.extend(game.has_teams().then(team));
            let own = game.slots.iter().zip(1..).filter(|(slot, _)| slot.seat.side == side);
            blocks.extend(own.map(|(slot, number)| self.slot(game, slot, number, without)));
        }
        blocks
    }

    fn side_notes(&self, game: &Game, side: Side) -> String {
        let place = game.place_of(side).filter(|_| game.has_places());
        let place =
            place.map(|place| format!("**{}**", say!(self.text, "game-place", place = place)));
        let chance =
            game.chance_of(side).map(|it| say!(self.text, "game-chance", percent = it.percent()));
        joined(place.into_iter().chain(chance), " · ")
    }

    fn slot(&self, game: &Game, slot: &Slot, number: usize, without: Without) -> String {
        let (text, seat) = (self.text, &slot.seat);
        let name = |player: &Player| match without < Without::LongNames {
            true => named(player),
            false => markup::escape(&markup::shorten(&player.name, 10)),
        };
        let nation = |nation: Nation| {
            if without < Without::Badges { self.nation(nation) } else { self.nation_name(nation) }
        };
        // Beside a result, a bare number would read as a finishing place.
        let number = match game.is_in_progress() {
            true => format!("**{number}.**"),
            false => say!(text, "slot-number", slot = number) + " ·",
        };
        let who = [
            number.as_str(),
            if game.has_won(seat) { "🏆" } else { "" },
            &stars(seat.rating),
            &name(&seat.player),
        ];
        let quit = |seat: &Seat| {
            seat.quit.then(|| {
                if game.rates_quits() {
                    say!(text, "game-quit-last")
                } else {
                    say!(text, "game-quit")
                }
            })
        };
        let stake = game.stake_of(seat).filter(|_| game.is_in_progress());
        let stake = stake.map(|points| say!(text, "game-stake", points = points));
        let side = (!game.has_teams()).then(|| self.side_notes(game, seat.side));
        let notes = [Some(joined(who, " ")), side, quit(seat), stake, change(game, seat)];
        let starter = seat.starter.as_deref().map(|starter| {
            let replaced = say!(text, "game-substitute", player = name(&starter.player));
            let notes = [Some(replaced), quit(starter), change(game, starter)];
            joined(notes.into_iter().flatten(), " · ")
        });
        let played = match (slot.nation, slot.offers.as_slice()) {
            (Some(picked), _) => format!("**{}**", nation(picked)),
            (None, []) if !game.is_in_progress() => String::new(),
            (None, []) => format!("*{}*", say!(text, "game-no-nation")),
            (None, offers) => say!(
                text,
                "game-offers",
                nations = joined(offers.iter().copied().map(nation), " / ")
            ),
        };
        let bans = (!seat.bans.is_empty() && without < Without::Bans).then(|| {
            let nations = if without < Without::Badges {
                self.badges(&seat.bans)
            } else {
                self.nation_names(&seat.bans)
            };
            say!(text, "bans-line", nations = format!("||{nations}||"))
        });
        let lines = [Some(joined(notes.into_iter().flatten(), " · ")), starter, Some(played), bans];
        joined(lines.into_iter().flatten(), "\n")
    }
}

/// "1000 → 1040 (+40)", if the result moved this player's rating.
fn change(game: &Game, seat: &Seat) -> Option<String> {
    let change = game.change_of(seat.player.id)?;
    Some(format!("{} → {} ({:+})", change.before.0, change.after.0, change.points()))
}
