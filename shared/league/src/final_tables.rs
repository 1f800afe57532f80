//! The table that is posted when a season ends, and kept true after corrections.

use ids::ChannelId;
use rules::{Season, Standing};
use screens::{FinalTable, Leaderboard, Post};
use store::{Job, PastSeason, Txn};

use crate::{Result, servers};

/// Where a final table goes: beside the leaderboard or, without one, to the history channel.
pub async fn channel(txn: &Txn) -> Result<Option<ChannelId>> {
    let settings = servers::settings(txn).await?;
    let beside_board =
        txn.get::<Leaderboard>(settings.main_mode().key).await?.map(|board| board.channel);
    Ok(beside_board.or(settings.history_channel).or(settings.gathering_channel))
}

/// Stores the rows that were read from `season`, and has them drawn. One that is posted already
/// stays in its channel. False if the season has been replayed since.
pub async fn fill(
    txn: &Txn,
    season: &Season,
    channel: ChannelId,
    top: &[Standing],
) -> Result<bool> {
    let Season { number, generation, .. } = *season;
    let channel = txn.get::<FinalTable>(number).await?.map_or(channel, |table| table.channel);
    let past = txn.get::<PastSeason>(number).await?;
    let Some(past) = past.filter(|past| past.0.generation == generation) else { return Ok(false) };
    // A replay that switches meanwhile might find no table to mend yet.
    txn.put(&past);
    txn.put(&FinalTable { season: number, channel, top: top.to_vec() });
    txn.enqueue(Job::draw([Post::FinalTable { season: number }]));
    Ok(true)
}
