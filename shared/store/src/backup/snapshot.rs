//! Reading a whole server while the bot goes on writing to it.

use std::collections::BTreeMap;

use aws_sdk_dynamodb::types::AttributeValue;
use ids::ServerId;
use rules::{Season, Settings};

use super::{EXPORTED, JOB, Progress, Restoring, Row};
use crate::{
    CatchUp, Contested, Counter, Error, PendingRenaming, Record, Running, Store, item::Item,
    record::partition,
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
];

pub enum Snapshot {
    Taken(Vec<Row>),
    /// A game started or ended meanwhile, or ratings were rewritten. Try again.
    Overtaken,
    HalfRestored,
}

impl Store {
    pub async fn snapshot(
        &self,
        server: ServerId,
        progress: Progress<'_>,
    ) -> Result<Snapshot, Error> {
        if self.has_any(server, Restoring::KIND).await? {
            return Ok(Snapshot::HalfRestored);
        }
        let before = self.witnesses(server).await?;
        // A job that ends meanwhile may have changed rows that were read already, so it is kept.
        let mut jobs = self.rows(server, JOB, progress).await?;
        let mut rows = Vec::new();
        for kind in EXPORTED {
            rows.extend(self.rows(server, kind.name, progress).await?);
        }
        jobs.extend(self.rows(server, JOB, progress).await?);
        if self.witnesses(server).await? != before {
            return Ok(Snapshot::Overtaken);
        }
        let jobs: BTreeMap<_, _> = jobs.into_iter().map(|job| (job.key.clone(), job)).collect();
        rows.extend(jobs.into_values().filter(|job| !holds_token(job)));
        Ok(Snapshot::Taken(rows))
    }

    async fn witnesses(&self, server: ServerId) -> Result<Vec<crate::item::Attributes>, Error> {
        let mut rows = Vec::new();
        for kind in WITNESSES {
            let query = self.all_of(server, kind).into_paginator().items().send();
            rows.extend(query.try_collect().await?);
        }
        Ok(rows)
    }

    pub(super) async fn rows(
        &self,
        server: ServerId,
        kind: &str,
        progress: Progress<'_>,
    ) -> Result<Vec<Row>, Error> {
        let (mut pages, mut rows) = (self.all_of(server, kind).into_paginator().send(), Vec::new());
        while let Some(page) = pages.try_next().await? {
            progress(page.items().len());
            for item in page.items.into_iter().flatten() {
                rows.push(Row::of(kind, &Item(item))?);
            }
        }
        Ok(rows)
    }

    pub(super) async fn has_any(&self, server: ServerId, kind: &str) -> Result<bool, Error> {
        Ok(!self.all_of(server, kind).limit(1).send().await?.items().is_empty())
    }

    fn all_of(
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
