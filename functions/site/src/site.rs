use std::sync::Arc;

use bucket::Bucket;
use league::League;

use crate::Config;

pub struct Site {
    pub league: League,
    pub bucket: Bucket,
    pub config: Config,
}

pub type Routes = axum::Router<Arc<Site>>;

impl Site {
    pub fn new(league: League, bucket: Bucket, config: Config) -> Self {
        Self { league, bucket, config }
    }
}
