//! Reading a whole server while the bot goes on writing to it.

use std::collections::BTreeMap;

use aws_sdk_dynamodb::types::AttributeValue;
use ids::ServerId;
use rules::{Season, Settings};

use super::{EXPORTED, JOB, Restoring, Row};
use crate::{
    CatchUp, Contested, Counter, Error, PendingRenaming, Record, Running, Store, Undoing,
    item::Item, record::partition,
};

/// A commit that ties rows of the league's history together also writes a row of these kinds.
const WITNESSES: &[&str] = &[
    Settings::KIND,
    Season::KIND,
    Counter::KIND,
    Running::KIND,
    Contested::KIND,
    CatchUp::KIND,
    PendingRenaming::KIND,
    Undoing::KIND,
];

pub enum Snapshot {
    Taken,
    /// A game started or ended meanwhile, or ratings were rewritten. Try again.
    Overtaken,
    HalfRestored,
}

impl Store {
    /// Hands each row to `keep` as it is read. They fit together only if the snapshot is taken.
    pub async fn snapshot<E: From<Error>>(
        &self,
        server: ServerId,
        mut keep: impl FnMut(Row) -> Result<(), E>,
    ) -> Result<Snapshot, E> {
        if self.has_any(server, Restoring::KIND).await? {
            return Ok(Snapshot::HalfRestored);
        }
        let before = self.witnesses(server).await?;
        // A job that ends meanwhile may have changed rows that were read already, so it is kept.
        let mut jobs = self.jobs(server).await?;
        for kind in EXPORTED {
            let mut pages = self.all_of(server, kind.name).into_paginator().send();
            while let Some(page) = pages.try_next().await.map_err(Error::from)? {
                for item in page.items.into_iter().flatten() {
                    keep(Row::of(kind.name, &Item(item))?)?;
                }
            }
        }
        jobs.extend(self.jobs(server).await?);
        if self.witnesses(server).await? != before {
            return Ok(Snapshot::Overtaken);
        }
        let jobs: BTreeMap<_, _> = jobs.into_iter().map(|job| (job.key.clone(), job)).collect();
        jobs.into_values().filter(|job| !holds_token(job)).try_for_each(keep)?;
        Ok(Snapshot::Taken)
    }

    async fn witnesses(&self, server: ServerId) -> Result<Vec<crate::item::Attributes>, Error> {
        let mut rows = Vec::new();
        for kind in WITNESSES {
            let query = self.all_of(server, kind).into_paginator().items().send();
            rows.extend(query.try_collect().await?);
        }
        Ok(rows)
    }

    async fn jobs(&self, server: ServerId) -> Result<Vec<Row>, Error> {
        let items = self.all_of(server, JOB).into_paginator().items().send().try_collect().await?;
        items.into_iter().map(|item| Row::of(JOB, &Item(item))).collect()
    }

    pub(super) async fn has_any(&self, server: ServerId, kind: &str) -> Result<bool, Error> {
        Ok(!self.all_of(server, kind).limit(1).send().await?.items().is_empty())
    }

    pub(super) fn all_of(
        &self,
        server: ServerId,
        kind: &str,
    ) -> aws_sdk_dynamodb::operation::query::builders::QueryFluentBuilder {
        (self.client.query().table_name(&self.table).consistent_read(true))
            .key_condition_expression("pk = :kind")
            .expression_attribute_values(":kind", AttributeValue::S(partition(server, kind)))
    }
}

/// Such a job only tends a private reply, whose token dies within 15 minutes.
fn holds_token(job: &Row) -> bool {
    // Inside a JSON string the quote would be escaped, so only a field's name can match.
    job.data.contains("token\":")
}
