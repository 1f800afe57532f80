//! The page on which a visitor says who they are. Nobody here has a password.

use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, html};

use crate::{shared::Shared, world::BOT};

/// Posts `user` back to its own address, or nothing for "Cancel".
pub fn page(shared: &Shared, title: &str, asks: &str) -> Response {
    let people: Vec<_> = shared.read(|world| {
        let people = world.users.values().filter(|user| user.id != BOT);
        people.map(|user| (user.id, user.name.clone())).collect()
    });
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                link rel="icon" href="/discord/assets/bot.svg";
                link rel="stylesheet" href="/discord/assets/css/base.css";
                link rel="stylesheet" href="/discord/assets/css/consent.css";
            }
            body {
                main.consent {
                    img src="/discord/assets/bot.svg" alt="";
                    h1 { (title) }
                    p { (asks) }
                    p.playground { "This is a stand-in. Choose which demo member to be." }
                    form method="post" {
                        @for (id, name) in people { button name="user" value=(id) { (name) } }
                        button.cancel { "Cancel" }
                    }
                }
            }
        }
    };
    Html(page.into_string()).into_response()
}

pub fn chosen(shared: &Shared, form: &super::state::Fields) -> Option<u64> {
    let user = form.get("user")?.parse().ok()?;
    shared.read(|world| user != BOT && world.users.contains_key(&user)).then_some(user)
}
