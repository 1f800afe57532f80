//! The Save inspector, from a browser's request for a permit to the pages of the result.

mod files;
mod pages;
mod uploads;
mod withholding;

use std::{fs, path::PathBuf};

use harness::{Browser, Reply, Server};
use sample_save::{Game, Player};
use serde_json::Value;

const UNREADABLE: &str = "We could not read this file";

fn duel() -> Game {
    Game::new([Player::new("Olha", "POLAND"), Player::new("Taras", "ROME")]).turn(20)
}

async fn ask(browser: &Browser, name: &str, length: usize) -> Reply {
    let is_signed_in = browser.cookies.lock().unwrap().contains_key("civbot-session");
    let token = if is_signed_in { browser.get("/inspector").await.token() } else { String::new() };
    let fields = [("name", name), ("length", &length.to_string()), ("token", &token)];
    let request = browser.request("POST", "/inspector/uploads").form(&fields);
    browser.send(request.header("Accept", "application/json")).await
}

/// The bucket's status.
async fn send(browser: &Browser, permit: &Value, file: &[u8]) -> u16 {
    let mut put = browser.request("PUT", permit["url"].as_str().unwrap());
    for header in permit["headers"].as_array().unwrap() {
        put = put.header(header[0].as_str().unwrap(), header[1].as_str().unwrap());
    }
    browser.send(put.body(file.to_vec())).await.status
}

/// Leaves the file in the bucket, and returns the address of its result.
async fn deliver(browser: &Browser, name: &str, file: &[u8]) -> String {
    let permit = ask(browser, name, file.len()).await.json();
    assert_eq!(send(browser, &permit, file).await, 200, "{permit}");
    permit["page"].as_str().unwrap().to_owned()
}

pub async fn upload(server: &Server, browser: &Browser, file: &[u8]) -> String {
    let page = deliver(browser, "game.Civ5Save", file).await;
    server.bot.s3.catch_up().await.unwrap();
    page
}

/// A server, and a browser that has signed in to its site.
async fn member() -> (Server, Browser) {
    let server = Server::new().await;
    let browser = server.site().await.signed_in(&server.admin).await;
    (server, browser)
}

/// The files in one folder of the bucket.
fn stored(server: &Server, folder: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(server.bot.s3_folder.path().join("bucket/saves").join(folder));
    files.into_iter().flatten().map(|file| file.unwrap().path()).collect()
}

#[track_caller]
fn assert_shows(page: &Reply, parts: &[&str]) {
    let text = page.text();
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in: {text}");
    }
}
