//! Writing and deleting more rows than a transaction holds. Neither is atomic or guarded, so they
//! are only for rows that nothing reads yet or any more, and for jobs that stand alone.

use std::time::Duration;

use aws_sdk_dynamodb::{
    error::ProvideErrorMetadata,
    types::{AttributeValue, DeleteRequest, PutRequest, WriteRequest},
};
use futures::{StreamExt, TryStreamExt, stream};

use super::{Txn, Write};
use crate::{Error, Record, record::partition};

/// DynamoDB's limit for one `BatchWriteItem`.
const ROWS_PER_BATCH: usize = 25;
const BATCHES_AT_ONCE: usize = 4;
/// A kind's rows share a partition, which takes 1,000 write units a second. With the pauses below,
/// a batch is given up after half a minute in which none of its rows got through.
const FRUITLESS_ROUNDS: u32 = 30;
const THROTTLED: &[&str] =
    &["ProvisionedThroughputExceededException", "RequestLimitExceeded", "ThrottlingException"];

impl Txn {
    /// Stages a row as it is stored or, without one, its deletion.
    pub(crate) fn stage_raw(&self, address: crate::item::Address, item: Option<crate::item::Item>) {
        let write = item.map(|item| Write::Put { item, guarded: false });
        self.state().staged.insert(address, write.unwrap_or(Write::Delete { guarded: false }));
    }

    /// Writes what is staged, batch by batch, in place of a commit.
    pub async fn write_in_bulk(&self) -> Result<(), Error> {
        self.bytes_staged()?;
        let staged = std::mem::take(&mut self.state().staged);
        let request = |(address, write): (crate::item::Address, _)| match write {
            Write::Put { item, .. } => {
                let put = PutRequest::builder().set_item(Some(item.0)).build()?;
                Ok(WriteRequest::builder().put_request(put).build())
            }
            Write::Delete { .. } => deletion(address.attributes()),
        };
        self.send_all(staged.into_iter().map(request).collect::<Result<_, _>>()?).await
    }

    /// Deletes the rows of a kind whose sort keys begin with `prefix`.
    pub(crate) async fn purge<T: Record>(&self, prefix: &str) -> Result<(), Error> {
        let query = (self.store.client.query().table_name(&self.store.table))
            .consistent_read(true)
            .projection_expression("pk, sk")
            .key_condition_expression("pk = :kind AND begins_with(sk, :prefix)")
            .expression_attribute_values(
                ":kind",
                AttributeValue::S(partition(self.server, T::KIND)),
            )
            .expression_attribute_values(":prefix", AttributeValue::S(prefix.to_owned()));
        let keys: Vec<_> = Box::pin(query.into_paginator().items().send().try_collect()).await?;
        self.send_all(keys.into_iter().map(deletion).collect::<Result<_, _>>()?).await
    }

    async fn send_all(&self, requests: Vec<WriteRequest>) -> Result<(), Error> {
        let mut requests = requests.into_iter().peekable();
        let mut batches = Vec::new();
        while requests.peek().is_some() {
            batches.push(self.send(requests.by_ref().take(ROWS_PER_BATCH).collect()));
        }
        stream::iter(batches).buffer_unordered(BATCHES_AT_ONCE).try_collect().await
    }

    async fn send(&self, mut batch: Vec<WriteRequest>) -> Result<(), Error> {
        let mut fruitless = 0;
        while fruitless < FRUITLESS_ROUNDS {
            let write = self.store.client.batch_write_item();
            let write = write.request_items(&self.store.table, batch.clone());
            let left: Vec<_> = match Box::pin(write.send()).await {
                // DynamoDB lists what is left only if it has written something.
                Err(error) if error.code().is_some_and(|code| THROTTLED.contains(&code)) => {
                    batch.clone()
                }
                reply => {
                    let tables = reply?.unprocessed_items.unwrap_or_default();
                    tables.into_values().flatten().collect()
                }
            };
            if left.is_empty() {
                return Ok(());
            }
            fruitless = if left.len() < batch.len() { 0 } else { fruitless + 1 };
            batch = left;
            tokio::time::sleep(Duration::from_millis(10 << fruitless.min(7))).await;
        }
        Err(Error::Unavailable("writes are being throttled".to_owned()))
    }
}

fn deletion(key: crate::item::Attributes) -> Result<WriteRequest, Error> {
    let delete = DeleteRequest::builder().set_key(Some(key)).build()?;
    Ok(WriteRequest::builder().delete_request(delete).build())
}
