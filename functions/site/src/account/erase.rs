//! Erasing, after a page that says what goes and what stays.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use league::erasure;
use maud::{Markup, html};
use rules::{Refusal, Stage};

use super::download::DOWNLOAD;
use crate::{
    frame::{Error, Page, Result, SignedIn, Submitted, Visitor},
    games::GameQuery,
    parts,
};

pub const ERASE: &str = "/account/erase";
pub const ERASED: &str = "/account/erased";

#[derive(serde::Deserialize)]
pub struct Confirmation {
    understood: bool,
}

pub async fn question(me: SignedIn) -> Result<Page> {
    match erasure::may_erase(&me.txn, me.player.id).await {
        Ok(()) => Ok(page(&me, form(&me))),
        Err(league::Error::Refused(refusal)) => Ok(page(&me, obstacle(&me, &refusal))),
        Err(error) => Err(error.into()),
    }
}

pub async fn confirm(form: Submitted<Confirmation>) -> Result<Response> {
    if !form.fields.understood {
        return Err(Error::Malformed);
    }
    let (me, player) = (&form.by, form.by.player.id);
    match form.once(|txn| async move { erasure::ask(&txn, player).await }).await {
        Err(Error::Refused(refusal)) => {
            Ok((StatusCode::CONFLICT, page(me, obstacle(me, &refusal))).into_response())
        }
        asked => asked.map(|()| Redirect::to(ERASED).into_response()),
    }
}

pub async fn farewell(visitor: Visitor) -> Response {
    // Erasing signs out, so whoever is signed in has only come across the address.
    if visitor.player().is_some() {
        return Redirect::to(ERASE).into_response();
    }
    let title = say!(visitor, "erase-done-title");
    let content = html! {
        section.problem {
            h1 { (title) }
            p { (say!(visitor, "erase-done")) }
            a.button href="/" { (say!(visitor, "error-home")) }
        }
    };
    visitor.page(&title, content).into_response()
}

fn page(me: &SignedIn, ending: Markup) -> Page {
    let title = say!(me, "erase-title");
    let content = html! {
        div.stack.erase {
            h1 { (title) }
            section.card {
                header { h2 { (say!(me, "erase-goes")) } }
                div.card-body { ul {
                    li { (say!(me, "erase-goes-name")) }
                    li { (say!(me, "erase-goes-steam")) }
                    li { (say!(me, "erase-goes-sessions")) }
                } }
            }
            section.card {
                header { h2 { (say!(me, "erase-stays")) } }
                div.card-body { ul {
                    li { (say!(me, "erase-stays-seats")) }
                    li { (say!(me, "erase-stays-season")) }
                    li { (say!(me, "erase-stays-words")) }
                    li { (say!(me, "erase-stays-discord")) }
                    li { (say!(me, "erase-stays-saves")) }
                    li { (say!(me, "erase-stays-copies")) }
                } }
            }
            (ending)
        }
    };
    me.page(&title, content).with(&["account.css"])
}

fn form(me: &SignedIn) -> Markup {
    html! {
        form.stack method="post" action=(ERASE) {
            (me.token_field())
            label.check {
                input type="checkbox" name="understood" value="true" required;
                (say!(me, "erase-understood"))
            }
            div.actions {
                button.button.danger { (say!(me, "erase-confirm")) }
                a.button href=(DOWNLOAD) { (say!(me, "erase-download-first")) }
                a.button href=(parts::profile_url(me.player.id)) { (say!(me, "cancel")) }
            }
        }
    }
}

fn obstacle(me: &SignedIn, refusal: &Refusal) -> Markup {
    let own = |stage| GameQuery { mine: true, ..GameQuery::at_stage(stage) }.url();
    html! {
        @if let Refusal::Suspended { until, .. } = refusal {
            p.notice.warn { (say!(me, "erase-suspended")) " " (parts::time(me, *until)) }
        } @else {
            p.notice.warn { (say!(me, "erase-playing")) }
            div.actions {
                a.button href=(own(Stage::InProgress)) { (say!(me, "overview-running")) }
                a.button href=(own(Stage::NoResult)) { (say!(me, "state-no-result")) }
            }
        }
    }
}
