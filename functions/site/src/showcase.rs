//! Small likenesses of the site's screens, for the home page. Their players are made up.

use ids::PlayerId;
use maud::{Markup, html};
use rules::{Nation, Player, Rating, Victory};

use crate::{frame::Visitor, parts};

/// Name, nation and rating. The first wins the game.
const PLAYERS: [(&str, &str, u32); 5] = [
    ("Solomiia", "korea", 1412),
    ("Kenji", "rome", 1268),
    ("Mira", "inca", 1145),
    ("Taras", "poland", 1030),
    ("Lucía", "babylon", 962),
];

const RATING_LINE: &str = "0,104 20,112 40,88 60,94 80,101 100,74 120,81 140,56 160,63 180,71 \
                           200,48 220,56 240,30 260,39 280,47 300,14";
const SCORE_LINES: [&str; 3] = [
    "0,128 40,122 80,111 120,97 160,80 200,60 240,42 270,25 300,10",
    "0,128 40,120 80,105 120,88 160,72 200,66 240,70 270,62 300,54",
    "0,128 40,124 80,117 120,110 160,99 200,92 240,96 270,108 300,104",
];

fn players() -> impl Iterator<Item = (Markup, Nation, Rating)> {
    PLAYERS.into_iter().zip(1..).filter_map(|((name, nation, rating), id)| {
        let avatar = parts::avatar(&Player { id: PlayerId(id * 3), name: name.to_owned() });
        Some((
            html! { span.player { (avatar) span.name { (name) } } },
            nation.parse().ok()?,
            Rating(rating),
        ))
    })
}

pub fn game(visitor: &Visitor) -> Markup {
    let winner = Rating(PLAYERS[0].2);
    let gain = winner.gain_from(players().skip(1).map(|(_, _, rating)| rating));
    let victory = visitor.text.victory(Victory::Science);
    html! {
        div.card.hero-game aria-hidden="true" {
            header { h2 { "#248 FFA 5 Patch" } (example(visitor)) }
            table {
                @for (place, (player, nation, rating)) in players().enumerate() {
                    tr {
                        td { (player) @if place == 0 { " " span.crown {} } }
                        td { (parts::nation(visitor, nation)) }
                        td.number {
                            (parts::points(if place == 0 { gain.into() } else { -i64::from(rating.loss_to(winner)) }))
                        }
                    }
                }
            }
            footer { (victory) " · " (say!(visitor, "turn", turn = 187)) }
        }
    }
}

pub fn screens(visitor: &Visitor) -> Markup {
    let ladder = html! {
        table {
            @for (place, (player, _, rating)) in players().take(4).enumerate() {
                tr {
                    td.soft { (place + 1) }
                    td.fill { (player) }
                    td.number { (parts::stars(visitor, rating)) }
                    td.number { b { (rating.0) } }
                }
            }
        }
    };
    let profile = chart(
        &[RATING_LINE],
        html! {
            @for (player, _, rating) in players().take(1) {
                (player) span { (parts::stars(visitor, rating)) " " b { (rating.0) } }
            }
        },
    );
    let inspector = chart(
        &SCORE_LINES,
        html! {
            @for (_, nation, _) in players().take(SCORE_LINES.len()) {
                span.key { (visitor.nation_name(nation)) }
            }
        },
    );
    let text = visitor.text;
    let screens = [
        ("/leaderboard", say!(text, "nav-leaderboard"), say!(text, "showcase-ladder"), ladder),
        ("/overview", say!(text, "showcase-profiles"), say!(text, "showcase-profile"), profile),
        ("/inspector", say!(text, "nav-inspector"), say!(text, "showcase-saves"), inspector),
    ];
    html! {
        section.stack {
            h2.home-heading { (say!(visitor, "showcase-title")) }
            div.screens {
                @for (path, name, about, picture) in screens {
                    article.card {
                        header { h3 { a href=(path) { (name) } } (example(visitor)) }
                        div aria-hidden="true" { (picture) }
                        footer { (about) }
                    }
                }
            }
        }
    }
}

fn chart(lines: &[&str], legend: Markup) -> Markup {
    html! {
        div.sketch {
            div { (legend) }
            svg viewBox="0 0 300 130" preserveAspectRatio="none" {
                path d="M0 10H300M0 50H300M0 90H300M0 129H300" {}
                @for points in lines { polyline points=(points) {} }
            }
        }
    }
}

fn example(visitor: &Visitor) -> Markup {
    html! { span.pill { (say!(visitor, "showcase-example")) } }
}
