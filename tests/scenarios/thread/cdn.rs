//! What the bot fetches, and what it will not.

use std::{
    convert::Infallible,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    body::{Body, Bytes},
    extract::Request,
    http::StatusCode,
    response::{IntoResponse, Redirect},
};
use futures::{StreamExt, stream};
use worker::{Files, Worker};

use super::*;

const LIMIT: usize = 15 << 20;
const UNFETCHED: &str = "could not fetch this file";

/// A CDN that behaves as each file's name says, and notes what it is asked for.
struct Cdn {
    url: String,
    asked: Arc<Mutex<Vec<String>>>,
}

impl Cdn {
    async fn serving(save: Vec<u8>) -> Self {
        let asked = Arc::new(Mutex::new(Vec::new()));
        let notes = asked.clone();
        let serve = async move |request: Request| {
            let token = if request.headers().contains_key("authorization") { "token " } else { "" };
            let times = {
                let mut notes = notes.lock().unwrap();
                notes.push(format!("{token}{}", request.uri()));
                notes.len()
            };
            let chunk = Ok::<_, Infallible>(Bytes::from(vec![0; 1 << 20]));
            match request.uri().path().rsplit('/').next().unwrap() {
                "moved" => Redirect::to("/attachments/save").into_response(),
                "endless" => Body::from_stream(stream::repeat(chunk)).into_response(),
                "stalled" => Body::from_stream(stream::iter([chunk]).chain(stream::pending()))
                    .into_response(),
                "shaky" if times == 1 => StatusCode::BAD_GATEWAY.into_response(),
                _ => save.clone().into_response(),
            }
        };
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, Router::new().fallback(serve)).into_future());
        Self { url, asked }
    }

    fn asked(&self) -> Vec<String> {
        std::mem::take(&mut self.asked.lock().unwrap())
    }

    fn worker(&self, server: &Server) -> Worker {
        let worker = server.bot.host.worker.clone();
        Worker { files: Files { cdn_url: self.url.clone(), ..worker.files.clone() }, ..worker }
    }
}

/// `/game save` with a file that Discord says is at `url`.
async fn offer_link(table: &Table<'_>, url: &str, size: usize) -> Message {
    let file = json!({ "id": "7", "filename": NAME, "size": size, "url": url });
    let option = json!({ "name": "file", "type": 11, "value": "7" });
    let data = json!({
        "name": "game", "type": 1, "options": [{ "name": "save", "type": 1, "options": [option] }],
        "resolved": { "attachments": { "7": file } },
    });
    table.players[0].member.forge(table.game.thread, 2, data, None).await.message()
}

/// Has this worker run the jobs that are due after `span`.
async fn work(worker: &Worker, server: &Server, span: jiff::SignedDuration) {
    let bot = &server.bot;
    bot.clock.move_to(bot.now() + span);
    for ticket in bot.data.store().jobs_due(bot.now()).await.unwrap() {
        worker.work(&ticket).await.unwrap();
    }
}

#[tokio::test]
async fn nothing_is_fetched_but_attachments_from_the_configured_address() {
    let server = Server::new().await;
    let (table, _) = Table::duel(&server).await;
    let save = table.save().await.file();
    let (ours, other) = (Cdn::serving(save.clone()).await, Cdn::serving(save).await);
    let other_host = other.url.trim_start_matches("http://");
    for url in [
        format!("{}/attachments/save", other.url),
        format!("{}@{other_host}/attachments/save", ours.url),
        format!("{}/attachments/../api/save", ours.url),
        "not an address".to_owned(),
        format!("{}/attachments/moved", ours.url),
    ] {
        let answer = offer_link(&table, &url, 1000).await;
        work(&ours.worker(&server), &server, seconds(0)).await;
        table.read().await;
        assert_says(&answer, &[REFUSED, UNFETCHED]);
    }
    assert_eq!((ours.asked(), other.asked()), (vec!["/attachments/moved".to_owned()], vec![]));
}

#[tokio::test]
async fn a_signed_link_is_fetched_whole_with_no_token_and_again_after_a_fault() {
    let server = Server::new().await;
    let (table, _) = Table::duel(&server).await;
    let cdn = Cdn::serving(table.save().await.file()).await;
    let path = "/attachments/1/shaky?ex=6aa707c7&is=6aa5b647&hm=67484f&";
    let answer = offer_link(&table, &format!("{}{path}", cdn.url), 1000).await;
    for pause in [0, 1] {
        work(&cdn.worker(&server), &server, seconds(pause)).await;
    }
    table.read().await;
    assert_says(&answer, &[ACCEPTED]);
    assert_eq!(cdn.asked(), [path; 2]);
}

#[tokio::test]
async fn a_file_may_have_15_mb_whatever_size_is_claimed_for_it() {
    let server = Server::new().await;
    let (table, _) = Table::duel(&server).await;
    let cdn = Cdn::serving(table.save().await.file()).await;
    let too_large = ["This file is over 15 MB", "A file of 15.1 MB", "A .Civ5Save up to 15 MB"];
    for (name, claimed, fetches, said) in [
        ("save", LIMIT + 1, 0, &too_large[..]),
        ("endless", 1000, 1, &too_large),
        ("save", LIMIT, 1, &[ACCEPTED]),
    ] {
        let answer = offer_link(&table, &format!("{}/attachments/{name}", cdn.url), claimed).await;
        work(&cdn.worker(&server), &server, seconds(0)).await;
        table.read().await;
        assert_says(&answer, said);
        assert_eq!(cdn.asked().len(), fetches);
    }
}

#[tokio::test]
async fn a_download_that_stalls_is_cut_off_and_given_up_after_a_minute() {
    let server = Server::new().await;
    let (table, _) = Table::duel(&server).await;
    let cdn = Cdn::serving(Vec::new()).await;
    let mut hasty = cdn.worker(&server);
    hasty.files.time_limit = Duration::from_millis(100);
    let answer = offer_link(&table, &format!("{}/attachments/stalled", cdn.url), 1000).await;
    work(&hasty, &server, seconds(0)).await;
    assert!(answer.reread().unwrap().is_loading());
    work(&hasty, &server, seconds(60)).await;
    table.read().await;
    assert_says(&answer, &[REFUSED, UNFETCHED]);
}
