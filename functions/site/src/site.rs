use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use bucket::Bucket;
use league::League;

use crate::Config;

pub struct Site {
    pub league: League,
    pub bucket: Bucket,
    pub config: Config,
    /// The pictures that were drawn last, each with the hash of its save.
    pub(crate) previews: Mutex<VecDeque<(String, Vec<u8>)>>,
}

pub type Routes = axum::Router<Arc<Site>>;

impl Site {
    pub fn new(league: League, bucket: Bucket, config: Config) -> Self {
        Self { league, bucket, config, previews: Mutex::default() }
    }
}
