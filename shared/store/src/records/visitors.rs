//! Where the site's visitors and their uploads live.

use ids::{PlayerId, UploadId};
use jiff::Timestamp;

use super::DAY;
use crate::{
    Consent, FormReceipt, Membership, Record, Session, SteamAccount, SteamOwner, Unlinked, Upload,
    UploadCount,
};

record! { Session, "session", (PlayerId, String), |s| (s.player.id, s.hash.clone()),
    |(player, hash)| Session::prefix(*player) + hash, kept_until!(|s| s.until);
}
record! { Consent, "consent", String, |c| c.state_hash.clone(), |hash| hash.clone(), kept_until!(|c| c.until); }
record! { Membership, "membership", PlayerId, |m| m.player, |id| id.to_string(), kept_for!(DAY); }
// A form's token is good for as long as its session.
record! { FormReceipt, "form-receipt", String, |r| r.hash.clone(), |hash| hash.clone(), kept_for!(Session::LIFE); }
record! { SteamAccount, "steam-account", PlayerId, |a| a.player, |id| id.to_string() }
record! { SteamOwner, "steam-owner", u64, |o| o.0.steam_id, |id| id.to_string() }
record! { Unlinked, "unlinked", PlayerId, |u| u.player, |id| id.to_string() }
record! { Upload, "upload", UploadId, |u| u.id, |id| id.to_string(), kept_until!(|u| u.kept_until()); }
record! { UploadCount, "upload-count", String, |c| c.name.clone(), |name| name.clone(), kept_for!(DAY); }
record! { crate::Banner, "banner", only one }
