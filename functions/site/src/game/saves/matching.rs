//! Who is who in the game's save, and the forms that decide it.

use maud::{Markup, html};
use rules::{Game, GameSaves, PairedBy, SaveFacts, SavedPlayer};

use super::{
    actions::{may_handle, under},
    names::civ_name,
    pairs::{NO_SEAT, Pairs},
    reading::Secrecy,
};
use crate::{frame::Viewer, parts};

pub struct Matching<'a> {
    me: &'a Viewer,
    game: &'a Game,
    saves: &'a GameSaves,
    facts: &'a SaveFacts,
    secrecy: Secrecy,
}

impl<'a> Matching<'a> {
    /// `None` without a save.
    pub fn of(
        me: &'a Viewer,
        game: &'a Game,
        saves: &'a GameSaves,
        secrecy: Secrecy,
    ) -> Option<Self> {
        Some(Self { me, game, saves, secrecy, facts: &saves.current()?.facts })
    }

    /// `confirmed` is a slot whose substitution a job is about to carry out, and `refused` what the
    /// visitor has just tried by hand.
    pub fn card(&self, confirmed: Option<u8>, refused: &Pairs) -> Markup {
        let Self { me, game, facts, .. } = *self;
        let is_matched = game.save.as_ref().is_some_and(|note| note.unmatched == 0);
        let (missing, _) = facts.difference(game);
        let missing: Vec<_> = missing.iter().map(|&n| me.nation_name(n)).collect();
        html! {
            section.card #matching {
                header {
                    h2 { (say!(me, "matching-title")) " " small { (say!(me, "turn", turn = facts.turn)) } }
                    @if may_handle(me, game) {
                        a.button.small.primary[!is_matched] href="#by-hand" data-dialog { (say!(me, "matching-by-hand")) }
                    }
                }
                ol.matches {
                    @for player in &facts.players {
                        li { (self.row(player)) (self.proposal(player.slot, confirmed)) }
                    }
                }
                @if !missing.is_empty() {
                    footer { (say!(me, "attach-missing", nations = missing.join(", "))) }
                }
            }
            @if may_handle(me, game) { (self.form(refused)) }
        }
    }

    fn row(&self, player: &SavedPlayer) -> Markup {
        let Self { me, game, saves, .. } = *self;
        let found = saves.match_of(player.slot);
        html! {
            div.match-saved {
                (self.badge(player)) " " bdi.name { (self.label(player)) }
                @if self.secrecy == Secrecy::Open {
                    @if player.is_eliminated { " " span.pill.bad { (say!(me, "save-eliminated")) } }
                    @else if player.has_left { " " span.pill { (say!(me, "save-left")) } }
                }
            }
            div.match-seat {
                @if let Some(seat) = saves.seat_of(game, player.slot) { (parts::player(&seat.player)) }
                @else if found.is_some() { span.soft { (say!(me, "matching-no-seat")) } }
                @else if self.seems_a_person(player) { span.pill.warn { (say!(me, "matching-open")) } }
                @else { span.soft { (say!(me, "save-computer")) } }
            }
            small.match-by {
                @match found.map(|found| found.by) {
                    Some(PairedBy::Hand) => (say!(me, "matching-hand")),
                    Some(PairedBy::SteamId) => (say!(me, "matching-steam-id")),
                    Some(PairedBy::Nickname) => (say!(me, "matching-nickname")),
                    Some(PairedBy::Nation) => (say!(me, "matching-nation")),
                    None => {},
                }
            }
        }
    }

    fn proposal(&self, slot: u8, confirmed: Option<u8>) -> Markup {
        let Self { me, game, saves, .. } = *self;
        let newcomer = saves.match_of(slot).and_then(|found| found.played_by.as_ref());
        let Some((newcomer, seat)) = newcomer.zip(saves.seat_of(game, slot)) else {
            return html! {};
        };
        let (out, played) = (&seat.player.name, &newcomer.name);
        html! {
            div.notice.warn.proposal {
                p { b { (say!(me, "substitution-title")) } " " (say!(me, "substitution-played", newcomer = played, out = out)) }
                @if confirmed == Some(slot) {
                    p role="status" { (say!(me, "substitution-rerating")) }
                } @else if may_handle(me, game) {
                    form.actions method="post" action=(under(game.number, "substitution")) {
                        (me.token_field())
                        input type="hidden" name="slot" value=(slot);
                        input type="hidden" name="newcomer" value=(newcomer.id);
                        @if game.trusts(saves) {
                            button.button.small.primary name="confirm" value="true" {
                                (say!(me, "substitution-confirm"))
                            }
                        }
                        button.button.small name="confirm" value="false" { (say!(me, "substitution-reject")) }
                        @if !game.trusts(saves) {
                            small { (say!(me, "refusal-save-in-doubt")) }
                        } @else if game.result().is_some() && game.mode.is_rated() {
                            small { (say!(me, "substitution-rerates")) } }
                    }
                }
            }
        }
    }

    fn form(&self, refused: &Pairs) -> Markup {
        let Self { me, game, facts, .. } = *self;
        let has_clash = facts.players.iter().any(|player| refused.clashes(player.slot));
        let content = html! {
            form.stack method="post" action=(under(game.number, "matching")) {
                (me.token_field())
                input type="hidden" name="save" value=(facts.hash);
                @if has_clash {
                    p.notice.bad role="alert" { (say!(me, "refusal-seat-paired-twice")) }
                }
                div.pairs { @for player in &facts.players { (self.seat_menu(player, refused)) } }
                small {
                    (say!(me, "matching-remembered"))
                    @if game.result().is_some() { " " (say!(me, "matching-closes")) }
                }
                div.actions {
                    a.button href={ (parts::game_url(game.number)) "#matching" } data-close { (say!(me, "cancel")) }
                    button.button.primary { (say!(me, "matching-confirm")) }
                }
            }
        };
        parts::dialog("by-hand", &say!(me, "matching-by-hand"), has_clash, content)
    }

    fn seat_menu(&self, player: &SavedPlayer, refused: &Pairs) -> Markup {
        let Self { me, game, saves, .. } = *self;
        let paired =
            refused.of(player.slot).or(saves.match_of(player.slot).map(|found| found.seat));
        let name = Pairs::field(player.slot);
        html! {
            label.match-saved for=(name) { (self.badge(player)) " " bdi.name { (self.label(player)) } }
            select id=(name) name=(name) aria-invalid=[refused.clashes(player.slot).then_some("true")] {
                @if paired.is_none() { option value="" { (say!(me, "game-choose")) } }
                @for seat in game.seats() {
                    @let starter = seat.first_holder().player.id;
                    option value=(starter) selected[paired == Some(Some(starter))] { (seat.player.name) }
                }
                option value=(NO_SEAT) selected[paired == Some(None)] { (say!(me, "matching-no-seat")) }
            }
        }
    }

    fn badge(&self, player: &SavedPlayer) -> Markup {
        html! {
            @match player.nation {
                Some(nation) => (parts::badge(self.me, nation)),
                None => span.badge role="img" aria-label=(player.civ) title=(player.civ) { "?" },
            }
        }
    }

    /// Their nickname or, without one, their nation.
    fn label(&self, player: &SavedPlayer) -> String {
        match self.saves.name_to_show(self.game, player.slot) {
            "" => civ_name(self.me, &player.civ),
            nick => nick.to_owned(),
        }
    }

    /// Without Steam ids, someone eliminated reads as the computer, which would give that away.
    fn seems_a_person(&self, player: &SavedPlayer) -> bool {
        player.is_person || !(self.secrecy == Secrecy::Open || player.nick.trim().is_empty())
    }
}
