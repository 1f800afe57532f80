//! Whether Lambda will run a press at once: a throttled one fails in Discord.

use anyhow::{Context, Result};
use aws_calls::Aws;

use super::report::Finding::{self, Fine, Note, Problem};
use crate::stack::Stack;

/// A dozen players pressing at once, beside the worker and the site. New accounts may have 10.
const ENOUGH: u64 = 50;

pub async fn check(stack: &Stack) -> Result<Vec<Finding>> {
    let lambda = Aws::new(&stack.aws);
    let mut findings = Vec::new();
    for output in ["InteractionsFunction", "WorkerFunction", "TimersFunction"] {
        let name: String = stack.output(output)?;
        let found = lambda.reserved_concurrency(&name).await;
        if found.with_context(|| format!("cannot look at {name}"))? == Some(0) {
            findings.push(Problem(format!(
                "{name} is throttled to nothing: run `aws lambda delete-function-concurrency --function-name {name}`"
            )));
        }
    }
    let free = lambda.unreserved_concurrency().await;
    let free = free.context("cannot read Lambda's limits")?.unwrap_or(0);
    if free < ENOUGH {
        findings.push(Note(format!(
            "only {free} functions can run at once, so presses may fail in a rush: ask for more Concurrent executions under Lambda in Service Quotas"
        )));
    }
    if findings.is_empty() {
        findings.push(Fine(format!("{free} functions can run at once")));
    }
    Ok(findings)
}
