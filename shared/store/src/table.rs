//! The table's definition. The embedded host creates it from here, and a test holds
//! `template.yaml` to it.

use aws_sdk_dynamodb::Client;
use aws_sdk_dynamodb::types::{
    AttributeDefinition, AttributeValue, BillingMode, GlobalSecondaryIndex, KeySchemaElement,
    KeyType, Projection, ProjectionType, ScalarAttributeType, TimeToLiveSpecification,
};

use crate::Error;

/// `{server}#{kind}`, a string.
pub const PARTITION: &str = "pk";
/// The record's id within its kind, a string.
pub const SORT: &str = "sk";
/// When DynamoDB may delete the item, in Unix seconds.
pub const TTL: &str = "ttl";

/// A sparse, keys-only index of what the sweep looks after: jobs and active servers.
pub const DUTY_INDEX: &str = "duties";
/// The index's partition key, a string.
pub const DUTY: &str = "duty";
/// The index's sort key, a number: Unix milliseconds.
pub const DUE: &str = "due";

/// The values of [`DUTY`].
pub const PENDING_JOB: &str = "job";
pub const FAILED_JOB: &str = "failed";
pub const ACTIVE_SERVER: &str = "server";

#[derive(Clone)]
pub struct Store {
    pub(crate) client: Client,
    pub(crate) table: String,
}

impl Store {
    pub fn new(client: Client, table: impl Into<String>) -> Self {
        Self { client, table: table.into() }
    }

    /// Writes a row that belongs to no server, and deletes it.
    pub async fn try_writing(&self) -> Result<(), Error> {
        let key = [(PARTITION, "app#trial"), (SORT, "write")];
        let key =
            || Some(key.map(|(name, text)| (name.into(), AttributeValue::S(text.into()))).into());
        let put = self.client.put_item().table_name(&self.table).set_item(key());
        put.send().await?;
        let delete = self.client.delete_item().table_name(&self.table);
        delete.set_key(key()).send().await?;
        Ok(())
    }

    /// Creates the table unless it exists. On AWS, the template does this.
    pub async fn create_table(&self) -> Result<(), Error> {
        let key = |name, kind| KeySchemaElement::builder().attribute_name(name).key_type(kind);
        let attribute = |name, kind| {
            AttributeDefinition::builder().attribute_name(name).attribute_type(kind).build()
        };
        let index = GlobalSecondaryIndex::builder()
            .index_name(DUTY_INDEX)
            .key_schema(key(DUTY, KeyType::Hash).build()?)
            .key_schema(key(DUE, KeyType::Range).build()?)
            .projection(Projection::builder().projection_type(ProjectionType::KeysOnly).build());
        let created = (self.client.create_table().table_name(&self.table))
            .billing_mode(BillingMode::PayPerRequest)
            .attribute_definitions(attribute(PARTITION, ScalarAttributeType::S)?)
            .attribute_definitions(attribute(SORT, ScalarAttributeType::S)?)
            .attribute_definitions(attribute(DUTY, ScalarAttributeType::S)?)
            .attribute_definitions(attribute(DUE, ScalarAttributeType::N)?)
            .key_schema(key(PARTITION, KeyType::Hash).build()?)
            .key_schema(key(SORT, KeyType::Range).build()?)
            .global_secondary_indexes(index.build()?)
            .send()
            .await;
        match created {
            Err(e) if e.as_service_error().is_some_and(|e| e.is_resource_in_use_exception()) => {
                return Ok(());
            }
            other => other?,
        };
        let ttl = TimeToLiveSpecification::builder().attribute_name(TTL).enabled(true).build()?;
        let update = self.client.update_time_to_live().table_name(&self.table);
        update.time_to_live_specification(ttl).send().await?;
        Ok(())
    }
}
