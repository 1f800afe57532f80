//! Where games' saves and their matching live.

use ids::{PlayerId, UploadId};
use jiff::Timestamp;
use rules::{Attempts, GameNumber, GameSaves, Submission};

use super::{DAY, padded};
use crate::{MatchGames, Nickname, Nicknames, Record, Unclosed, Watch};

record! { GameSaves, "saves", GameNumber, |s| s.game, |number| padded(*number) }
record! { MatchGames, "match", String, |m| m.hash.clone(), |hash| hash.clone() }
record! { Unclosed, "unclosed", GameNumber, |u| u.game, |number| padded(*number) }
record! { Watch, "watch", GameNumber, |w| w.game, |number| padded(*number) }
record! { Submission, "submission", UploadId, |s| s.upload, |id| id.to_string(), kept_for!(DAY); }
record! { Attempts, "attempts", (GameNumber, PlayerId), |a| (a.game, a.player),
    |(game, player)| format!("{}#{player}", padded(*game)), kept_for!(DAY);
}
record! { Nickname, "nickname", String, |n| n.nickname.clone(), |nickname| nickname.clone() }
record! { Nicknames, "nicknames", PlayerId, |n| n.player, |id| id.to_string() }
