use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};
use standin::permissions::ATTACH_FILES;

use crate::harness::{Scene, id, quiet, text};

/// The start of a 3 by 2 PNG, filled up to `size` bytes.
fn png(size: usize) -> Vec<u8> {
    let mut bytes = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x03\0\0\0\x02".to_vec();
    bytes.resize(size, 7);
    bytes
}

fn showing(name: &str, attachments: Value) -> Value {
    let image = json!({ "url": format!("attachment://{name}") });
    quiet(json!({ "embeds": [{ "image": image }], "attachments": attachments }))
}

fn file(name: &str, bytes: Vec<u8>) -> Part {
    Part::bytes(bytes).file_name(name.to_owned())
}

fn form(body: &Value, file: Part) -> Form {
    Form::new().text("payload_json", body.to_string()).part("files[0]", file)
}

fn chart(size: usize) -> Form {
    form(&showing("a.png", json!([{ "id": 0 }])), file("a.png", png(size)))
}

impl Scene {
    async fn upload(&self, method: &str, path: &str, form: Form) -> Value {
        self.request(method, path).multipart(form).send().await.unwrap().json().await.unwrap()
    }

    async fn post_form(&self, form: Form) -> Value {
        self.upload("POST", &format!("/channels/{}/messages", self.general), form).await
    }

    async fn download(&self, message: &Value) -> Option<Vec<u8>> {
        let url = message["embeds"][0]["image"]["url"].as_str().unwrap();
        let path = url.strip_prefix("https://cdn.discordapp.com").unwrap();
        let reply = self.http.get(format!("{}{path}", self.url)).send().await.unwrap();
        Some(reply.error_for_status().ok()?.bytes().await.unwrap().to_vec())
    }
}

#[tokio::test]
async fn an_uploaded_picture_is_shown_in_its_embed_and_served() {
    let scene = Scene::new().await;
    let sent = scene.post_form(chart(100)).await;
    let image = &sent["embeds"][0]["image"];
    assert_eq!((&image["width"], &image["height"]), (&json!(3), &json!(2)));
    assert_eq!(scene.download(&sent).await, Some(png(100)));
    assert_eq!(scene.guild.messages(scene.general)[0].picture(), Some(&png(100)[..]));
}

#[tokio::test]
async fn an_edit_keeps_only_the_files_that_it_lists() {
    let scene = Scene::new().await;
    let first = scene.post_form(chart(100)).await;
    let path = format!("/channels/{}/messages/{}", scene.general, id(&first));

    scene.call("PATCH", &path, text("no list")).await;
    let kept = showing("a.png", json!([{ "id": first["attachments"][0]["id"] }]));
    let edited = scene.call("PATCH", &path, kept).await;
    assert_eq!(scene.download(&edited).await, Some(png(100)));

    let second = scene.upload("PATCH", &path, chart(200)).await;
    assert_eq!(scene.download(&first).await, None);
    assert_eq!(scene.download(&second).await, Some(png(200)));

    scene.call("PATCH", &path, quiet(json!({ "attachments": [] }))).await;
    assert_eq!(scene.download(&second).await, None);
    assert_eq!(scene.guild.messages(scene.general)[0].picture(), None);
}

#[tokio::test]
async fn a_faulty_upload_is_refused_with_its_cause() {
    let scene = Scene::new().await;
    let listed = json!([{ "id": 0 }]);
    let good = showing("a.png", listed.clone());
    let a_png = || file("a.png", png(100));
    for (form, cause) in [
        (Form::new().part("files[0]", a_png()), "payload_json: This field is required"),
        (chart(100).part("files[0]", a_png()), "each files[n] once"),
        (chart(100).part("file", a_png()), "file: Expected"),
        (form(&good, Part::bytes(png(100))), "with a filename"),
        (chart(100).part("files[1]", a_png()), "files[1] is not listed"),
        (form(&showing("a.png", json!([{ "id": 0 }, { "id": 1 }])), a_png()), "1 is neither"),
        (form(&showing("a.png", json!([{ "id": 0 }, { "id": 0 }])), a_png()), "used twice"),
        (form(&showing("b.png", listed.clone()), a_png()), "embeds.0.image.url"),
        (form(&showing("a+.png", listed), file("a+.png", png(100))), "embeds.0.image.url"),
        (form(&good, file("a.png", b"<svg/>".to_vec())), "embeds.0.image.url"),
    ] {
        assert_eq!(scene.post_form(form).await["code"], 50035, "{cause}");
        let violations = scene.discord.take_violations();
        assert!(violations[0].contains(cause), "{violations:?} lacks {cause}");
    }
    assert_eq!(scene.send(scene.general, good).await["code"], 50035);
    assert!(scene.guild.messages(scene.general).is_empty());
}

#[tokio::test]
async fn a_file_holds_ten_mebibytes() {
    let scene = Scene::new().await;
    assert_eq!(scene.post_form(chart((10 << 20) + 1)).await["code"], 40005);
    assert_eq!(scene.post_form(chart(10 << 20)).await["attachments"][0]["size"], 10 << 20);
}

#[tokio::test]
async fn files_need_their_permission() {
    let scene = Scene::new().await;
    scene.guild.deny_bot(scene.general, ATTACH_FILES);
    assert_eq!(scene.post_form(chart(100)).await["code"], 50013);
}

#[tokio::test]
async fn an_inline_answer_cannot_name_a_file() {
    let scene = Scene::new().await;
    scene.bot_answers(4, showing("a.png", json!([{ "id": 0 }])));
    scene.olha.press(&scene.card().await, "Join").await;
    assert!(scene.discord.take_violations()[0].contains("neither uploaded"));
}
