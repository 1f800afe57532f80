//! The table's shape and, on AWS, what keeps it working and safe.

use anyhow::{Context, Result, bail};
use aws_sdk_dynamodb::types::{PointInTimeRecoveryStatus, TableStatus};
use store::table::{DUTY_INDEX, TTL};

use super::report::Finding::{self, Fine};
use crate::{deployment::Deployment, stack::cause};

pub async fn check(bot: &Deployment) -> Result<[Finding; 1]> {
    let (client, name) = (&bot.dynamodb, &bot.table);
    let unreadable = || format!("cannot describe {name}");
    let described = client.describe_table().table_name(name).send().await;
    let table =
        described.map_err(cause).with_context(unreadable)?.table.with_context(unreadable)?;
    let expiry = client.describe_time_to_live().table_name(name).send().await;
    let expiry = expiry.map_err(cause).with_context(unreadable)?.time_to_live_description;

    let indexes = table.global_secondary_indexes();
    let mut needs = vec![
        (
            "readiness",
            matches!(table.table_status, Some(TableStatus::Active | TableStatus::Updating)),
        ),
        ("its index", indexes.iter().any(|index| index.index_name() == Some(DUTY_INDEX))),
        ("expiry (TTL)", expiry.is_some_and(|expiry| expiry.attribute_name() == Some(TTL))),
    ];
    if bot.stack.is_some() {
        let backups = client.describe_continuous_backups().table_name(name).send().await;
        let recovery = (backups.map_err(cause).with_context(unreadable)?)
            .continuous_backups_description
            .and_then(|backups| backups.point_in_time_recovery_description)
            .and_then(|recovery| recovery.point_in_time_recovery_status);
        needs
            .push(("point-in-time recovery", recovery == Some(PointInTimeRecoveryStatus::Enabled)));
        needs.push(("its stream", table.stream_specification().is_some_and(|s| s.stream_enabled)));
    }
    let lacking: Vec<_> = needs.into_iter().filter(|(_, has)| !has).map(|(what, _)| what).collect();
    if !lacking.is_empty() {
        let mend = bot.location.either(
            "restore the data folder from a backup",
            "set it as template.yaml has it, in the DynamoDB console",
        );
        bail!("{name} lacks {}: {mend}", lacking.join(" and "));
    }
    bot.league.store().try_writing().await.with_context(|| format!("cannot write to {name}"))?;
    Ok([Fine(format!("{name} is in order"))])
}
