//! What became of a file, told to whoever sent it.

use ids::UploadId;
use league::uploads;
use maud::{Markup, html};
use rules::{GameNumber, Judgement, Nation, Submission};
use store::{Reading, Record, Unreadable, Upload};

use super::names::civ_name;
use crate::{
    frame::{Result, SignedIn, Visitor},
    inspector::causes,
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
                ("info", say!(visitor, "upload-reading"), vec![say!(visitor, "inspector-awaited")])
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
        Unreadable::TooLarge => {
            (say!(visitor, "attach-too-large"), say!(visitor, "attach-smaller"))
        }
        _ => (say!(visitor, "upload-unreadable"), causes::unreadable(visitor, cause)),
    }
}

fn judged(visitor: &Visitor, judgement: &Judgement) -> (&'static str, String, Vec<String>) {
    let nations = |nations: &[Nation]| {
        Vec::from_iter(nations.iter().map(|&nation| visitor.nation_name(nation))).join(", ")
    };
    let civs =
        |civs: &[String]| Vec::from_iter(civs.iter().map(|c| civ_name(visitor, c))).join(", ");
    let refused = |lines| ("bad", say!(visitor, "attach-refused"), lines);
    match judgement {
        Judgement::Accepted { turn, is_games_save, missing, extra, .. } => {
            let mut lines = vec![if *is_games_save {
                say!(visitor, "attach-is-games-save", turn = *turn)
            } else {
                say!(visitor, "attach-is-spare", turn = *turn)
            }];
            if !missing.is_empty() {
                lines.push(say!(visitor, "attach-missing", nations = nations(missing)));
            }
            if !extra.is_empty() {
                lines.push(say!(visitor, "attach-extra", nations = civs(extra)));
            }
            let tone = if missing.is_empty() { "good" } else { "warn" };
            (tone, say!(visitor, "attach-accepted"), lines)
        }
        Judgement::Repeat { turn } => {
            let line = say!(visitor, "attach-repeat-of", turn = *turn);
            ("info", say!(visitor, "attach-repeat"), vec![line])
        }
        Judgement::OtherGame { expected, found } => refused(vec![
            say!(visitor, "attach-other-game"),
            say!(visitor, "attach-found", nations = civs(found)),
            say!(visitor, "attach-expected", nations = nations(expected)),
        ]),
        Judgement::Taken { game } => refused(vec![say!(visitor, "save-taken", number = *game)]),
        Judgement::NotLater { turn } => {
            refused(vec![say!(visitor, "save-not-later", turn = *turn)])
        }
        Judgement::NoPlayers => refused(vec![say!(visitor, "attach-no-players")]),
        Judgement::TooLate => refused(vec![say!(visitor, "attach-too-late")]),
    }
}
