use aws_sdk_dynamodb::{
    operation::transact_write_items::TransactWriteItemsError,
    types::{AttributeValue, Delete, Put, TransactWriteItem},
};

use super::{Txn, Write};
use crate::{
    Error, FORMAT,
    item::{Address, Attributes, Item, REVISION, VERSION},
};

/// DynamoDB's limits, which the embedded table is held to as well.
const ROWS: usize = 100;
const BYTES: usize = 4 << 20;
const BYTES_PER_ROW: usize = 400 << 10;

impl Txn {
    /// How many more rows the commit can take.
    pub fn room(&self) -> usize {
        ROWS.saturating_sub(self.state().staged.len())
    }

    /// Writes everything that is staged, or nothing.
    ///
    /// # Errors
    /// [`Error::Conflict`] if a guarded row has changed. After [`Error::Unavailable`], the commit
    /// may have landed. [`Error::Refused`] if it is more than one transaction holds.
    pub async fn commit(&self) -> Result<(), Error> {
        if self.state().staged.is_empty() {
            return Ok(());
        }
        self.must_fit()?;
        let actions = {
            let state = self.state();
            let action = |(address, write)| {
                self.action(address, write, state.read.get(address).and_then(Option::as_ref))
            };
            state.staged.iter().map(action).collect::<Result<_, _>>()?
        };
        let write = self.store.client.transact_write_items().set_transact_items(Some(actions));
        // The SDK's futures are large, and unboxed they would swell every use case that awaits one.
        let Err(error) = Box::pin(write.send()).await else { return Ok(()) };
        if let Some(newer) = error.as_service_error().and_then(|it| self.unguarded_loser(it)) {
            let found = Box::pin(self.fetch(vec![newer.attributes()])).await?;
            found.iter().try_for_each(Item::must_not_be_newer)?;
        }
        Err(error.into())
    }

    fn must_fit(&self) -> Result<(), Error> {
        let bytes = self.bytes_staged()?;
        let rows = self.state().staged.len();
        if rows > ROWS || bytes > BYTES {
            return Err(Error::Refused(format!(
                "a transaction holds {ROWS} rows and {BYTES} bytes, not {rows} and {bytes}"
            )));
        }
        Ok(())
    }

    /// Refuses a row that is too large.
    pub(super) fn bytes_staged(&self) -> Result<usize, Error> {
        let bytes = |(Address { partition, sort }, write): (&Address, &Write)| match write {
            Write::Put { item, .. } if item.bytes() > BYTES_PER_ROW => {
                Err(Error::Refused(format!(
                    "a row holds {BYTES_PER_ROW} bytes, and {partition}/{sort} has {}",
                    item.bytes()
                )))
            }
            Write::Put { item, .. } => Ok(item.bytes()),
            Write::Delete { .. } => Ok(partition.len() + sort.len()),
        };
        self.state().staged.iter().map(bytes).sum()
    }

    /// The reasons of a cancelled transaction are in the order of its rows.
    fn unguarded_loser(&self, error: &TransactWriteItemsError) -> Option<Address> {
        let TransactWriteItemsError::TransactionCanceledException(cancelled) = error else {
            return None;
        };
        let state = self.state();
        let mut rows = state.staged.iter().zip(cancelled.cancellation_reasons());
        let ((address, _), _) = rows.find(|((_, write), reason)| {
            !write.is_guarded() && reason.code() == Some("ConditionalCheckFailed")
        })?;
        Some(address.clone())
    }

    fn action(
        &self,
        address: &Address,
        write: &Write,
        seen: Option<&Item>,
    ) -> Result<TransactWriteItem, Error> {
        let (condition, values) =
            if write.is_guarded() { unchanged_since(seen) } else { not_newer() };
        let table = &self.store.table;
        let action = TransactWriteItem::builder();
        let action = match write {
            Write::Put { item, .. } => action.put(
                (Put::builder().table_name(table).set_item(Some(item.0.clone())))
                    .condition_expression(condition)
                    .set_expression_attribute_values(values)
                    .build()?,
            ),
            Write::Delete { .. } => action.delete(
                (Delete::builder().table_name(table).set_key(Some(address.attributes())))
                    .condition_expression(condition)
                    .set_expression_attribute_values(values)
                    .build()?,
            ),
        };
        Ok(action.build())
    }
}

fn unchanged_since(seen: Option<&Item>) -> (String, Option<Attributes>) {
    match seen {
        None => ("attribute_not_exists(pk)".to_owned(), None),
        Some(item) => {
            let revision = AttributeValue::S(item.text(REVISION).to_owned());
            (format!("{REVISION} = :seen"), Some([(":seen".to_owned(), revision)].into()))
        }
    }
}

fn not_newer() -> (String, Option<Attributes>) {
    let ours = [(":ours".to_owned(), AttributeValue::N(FORMAT.to_string()))];
    (format!("attribute_not_exists(pk) OR {VERSION} <= :ours"), Some(ours.into()))
}
