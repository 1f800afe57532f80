//! Who may see the league on the site.

use jiff::SignedDuration;
use rules::{Access, Actor, Settings};
use store::{Banner, Job, Txn};

use crate::{Result, servers};

const BANNER_HOLDS: SignedDuration = SignedDuration::from_hours(24);

pub async fn choose(txn: &Txn, actor: &Actor, access: Access) -> Result<Settings> {
    actor.must_be_admin()?;
    if access == Access::Public {
        txn.enqueue(Job::FetchBanner);
    }
    servers::configure(txn, |settings| settings.site_access = Some(access)).await
}

/// A public league's home page follows the server's name and icon within a day.
pub(crate) async fn keep_banner_fresh(txn: &Txn) -> Result<()> {
    let is_public =
        txn.get::<Settings>(()).await?.is_some_and(|it| it.site_access == Some(Access::Public));
    if is_public
        && txn.get::<Banner>(()).await?.is_none_or(|it| it.fetched_at + BANNER_HOLDS <= txn.now())
    {
        txn.enqueue(Job::FetchBanner);
    }
    Ok(())
}
