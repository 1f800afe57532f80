//! What became of a file, told to whoever sent it.

use ids::UploadId;
use league::uploads;
use maud::{Markup, html};
use rules::{GameNumber, Judgement, Nation, Submission};
use store::{Reading, Record, Unreadable, Upload};
use text::say;

use super::names::civ_name;
use crate::{
    frame::{Result, SignedIn, Visitor},
    inspector::causes,
    tr,
};

pub struct Attempt {
    file_name: String,
    reading: Reading,
    judgement: Option<Judgement>,
}

impl Attempt {
    /// Only the visitor's own, and only for this game.
    pub async fn find(me: &SignedIn, game: GameNumber, id: UploadId) -> Result<Option<Self>> {
        me.txn.load([Upload::key(id), Submission::key(id)]).await?;
        let submission = me.txn.get::<Submission>(id).await?;
        let own = submission.filter(|sent| sent.game == game && me.is(sent.by.id));
        Ok(own.zip(uploads::find(&me.txn, id).await?).map(|(sent, upload)| Self {
            reading: uploads::progress(&me.txn, &upload),
            file_name: upload.file_name,
            judgement: sent.judgement,
        }))
    }

    pub fn is_awaited(&self) -> bool {
        self.reading == Reading::Awaited
    }

    pub fn notice(&self, visitor: &Visitor) -> Markup {
        let (tone, title, lines) = match (&self.judgement, self.reading) {
            (Some(judgement), _) => judged(visitor, judgement),
            (None, Reading::Failed { cause }) => {
                let (title, cause) = unread(visitor, cause);
                ("bad", title, vec![cause])
            }
            (None, _) => {
                ("info", tr!(visitor, "upload-reading"), vec![tr!(visitor, "inspector-awaited")])
            }
        };
        html! {
            div class={ "notice outcome " (tone) } role="status" {
                p { b { (title) } " " small { bdi { (self.file_name) } } }
                @for line in lines { p { (line) } }
            }
        }
    }
}

/// The title and the cause.
pub fn unread(visitor: &Visitor, cause: Unreadable) -> (String, String) {
    match cause {
        Unreadable::TooLarge => (tr!(visitor, "attach-too-large"), tr!(visitor, "attach-smaller")),
        _ => (tr!(visitor, "upload-unreadable"), causes::unreadable(visitor, cause)),
    }
}

fn judged(visitor: &Visitor, judgement: &Judgement) -> (&'static str, String, Vec<String>) {
    let nations = |nations: &[Nation]| {
        Vec::from_iter(nations.iter().map(|&nation| visitor.words.bot().nation(nation))).join(", ")
    };
    let civs =
        |civs: &[String]| Vec::from_iter(civs.iter().map(|c| civ_name(visitor, c))).join(", ");
    let refused = |lines| ("bad", tr!(visitor, "attach-refused"), lines);
    match judgement {
        Judgement::Accepted { turn, is_games_save, missing, extra, .. } => {
            let mut lines = vec![if *is_games_save {
                tr!(visitor, "attach-is-games-save", turn = *turn)
            } else {
                tr!(visitor, "attach-is-spare", turn = *turn)
            }];
            if !missing.is_empty() {
                lines.push(tr!(visitor, "attach-missing", nations = nations(missing)));
            }
            if !extra.is_empty() {
                lines.push(tr!(visitor, "attach-extra", nations = civs(extra)));
            }
            let tone = if missing.is_empty() { "good" } else { "warn" };
            (tone, tr!(visitor, "attach-accepted"), lines)
        }
        Judgement::Repeat { turn } => {
            let line = tr!(visitor, "attach-repeat-of", turn = *turn);
            ("info", tr!(visitor, "attach-repeat"), vec![line])
        }
        Judgement::OtherGame { expected, found } => refused(vec![
            tr!(visitor, "attach-other-game"),
            tr!(visitor, "attach-found", nations = civs(found)),
            tr!(visitor, "attach-expected", nations = nations(expected)),
        ]),
        Judgement::Taken { game } => {
            refused(vec![say!(visitor.words.bot(), "save-taken", number = *game)])
        }
        Judgement::NotLater { turn } => {
            refused(vec![say!(visitor.words.bot(), "save-not-later", turn = *turn)])
        }
        Judgement::NoPlayers => refused(vec![tr!(visitor, "attach-no-players")]),
        Judgement::TooLate => refused(vec![tr!(visitor, "attach-too-late")]),
    }
}
