//! The four reads that CivBot makes of SSM, CloudFormation and Lambda. The SDK's clients for those
//! were a fifth of the whole build. Its settings, credentials and signer are still what is used.

mod send;

use std::collections::BTreeMap;

use anyhow::Result;
use roxmltree::Document;
pub use send::Aws;
use send::{Call, text_in};
use serde_json::{Value, json};

/// It has no `Debug`, so it cannot be logged.
pub struct Parameter {
    pub value: String,
    /// Its number and time, since one that is made afresh counts from 1 again.
    pub version: String,
}

impl Aws {
    /// SSM's GetParameter. `None` if there is no such parameter.
    pub async fn parameter(&self, name: &str, decrypted: bool) -> Result<Option<Parameter>> {
        let call = Call {
            service: "ssm",
            path: "/",
            headers: &[
                ("content-type", "application/x-amz-json-1.1"),
                ("x-amz-target", "AmazonSSM.GetParameter"),
            ],
            body: Some(json!({ "Name": name, "WithDecryption": decrypted }).to_string()),
            if_missing: Some("ParameterNotFound"),
        };
        let Some(reply) = self.send(&call).await? else { return Ok(None) };
        let found = &serde_json::from_str::<Value>(&reply)?["Parameter"];
        let version = format!("{} {}", found["Version"], found["LastModifiedDate"]);
        Ok(found["Value"].as_str().map(|value| Parameter { value: value.to_owned(), version }))
    }

    /// CloudFormation's DescribeStacks. `None` if there is no such stack.
    pub async fn outputs(&self, stack: &str) -> Result<Option<BTreeMap<String, String>>> {
        let form = [("Action", "DescribeStacks"), ("Version", "2010-05-15"), ("StackName", stack)];
        let call = Call {
            service: "cloudformation",
            path: "/",
            headers: &[("content-type", "application/x-www-form-urlencoded")],
            body: Some(form_urlencoded::Serializer::new(String::new()).extend_pairs(form).finish()),
            if_missing: Some("ValidationError"),
        };
        let Some(reply) = self.send(&call).await? else { return Ok(None) };
        let reply = Document::parse(&reply)?;
        let outputs = reply.descendants().filter(|node| node.has_tag_name("Outputs"));
        let output = |it| Some((text_in(it, "OutputKey")?, text_in(it, "OutputValue")?));
        Ok(Some(outputs.flat_map(|it| it.children()).filter_map(output).collect()))
    }

    /// Lambda's GetFunctionConcurrency.
    pub async fn reserved_concurrency(&self, function: &str) -> Result<Option<u64>> {
        let found =
            self.of_lambda(&format!("/2019-09-30/functions/{function}/concurrency")).await?;
        Ok(found["ReservedConcurrentExecutions"].as_u64())
    }

    /// Lambda's GetAccountSettings.
    pub async fn unreserved_concurrency(&self) -> Result<Option<u64>> {
        let found = self.of_lambda("/2016-08-19/account-settings").await?;
        Ok(found["AccountLimit"]["UnreservedConcurrentExecutions"].as_u64())
    }

    async fn of_lambda(&self, path: &str) -> Result<Value> {
        let call = Call { service: "lambda", path, headers: &[], body: None, if_missing: None };
        match self.send(&call).await?.filter(|reply| !reply.is_empty()) {
            Some(reply) => Ok(serde_json::from_str(&reply)?),
            None => Ok(Value::Null),
        }
    }
}
