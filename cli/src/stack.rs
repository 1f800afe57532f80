//! A deployed stack, known by the outputs of `template.yaml`.

use std::{collections::BTreeMap, error::Error, str::FromStr, time::Duration};

use anyhow::{Context, Result, anyhow, bail};
use aws_config::SdkConfig;
use aws_sdk_dynamodb::{
    config::{
        interceptors::InterceptorContext,
        retry::{ClassifyRetry, RetryAction, RetryPartition, TokenBucket},
    },
    error::{ProvideErrorMetadata, SdkError},
};

/// An operator's line may be far slower than Lambda's.
const ATTEMPT: Duration = Duration::from_secs(15);

/// With these pauses, about half a minute of being throttled.
const TABLE_ATTEMPTS: u32 = 30;
const LONGEST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_CALL: Duration = Duration::from_secs(120);

pub struct Stack {
    pub aws: SdkConfig,
    name: String,
    outputs: BTreeMap<String, String>,
}

impl Stack {
    pub async fn find(name: &str) -> Result<Self> {
        let aws = aws().await?;
        let region = aws.region().map(ToString::to_string).unwrap_or_default();
        let outputs = match aws_calls::Aws::new(&aws).outputs(name).await {
            Ok(Some(outputs)) => outputs,
            Ok(None) => bail!(
                "there is no stack called {name} in {region}: check --stack and AWS_REGION, or run `sam deploy`"
            ),
            Err(error) => bail!(
                "cannot look up the stack {name} ({error:#}): check the network and your AWS credentials"
            ),
        };
        Ok(Self { aws, name: name.to_owned(), outputs })
    }

    pub fn output<T: FromStr>(&self, key: &str) -> Result<T> {
        self.outputs.get(key).and_then(|value| value.parse().ok()).with_context(|| {
            format!(
                "the stack {} has no usable {key}: name the bot's stack, and let `sam deploy` finish",
                self.name
            )
        })
    }
}

/// The operator's own AWS settings.
pub async fn aws() -> Result<SdkConfig> {
    let aws = platform::aws(ATTEMPT).await;
    aws.region().context("no AWS region is set: set AWS_REGION to the stack's")?;
    Ok(aws)
}

/// A client that sits out throttling, which an import, an export or a restore is sure to meet.
pub fn dynamodb(aws: &SdkConfig) -> aws_sdk_dynamodb::Client {
    let retries = platform::retries().with_max_attempts(TABLE_ATTEMPTS);
    let timeouts = platform::timeouts(ATTEMPT).into_builder().operation_timeout(LONGEST_CALL);
    // The SDK would otherwise stop retrying once many calls have needed it.
    let quota = RetryPartition::custom("operator").token_bucket(TokenBucket::unlimited());
    let config = aws_sdk_dynamodb::config::Builder::from(aws)
        .retry_config(retries.with_max_backoff(LONGEST_PAUSE))
        .timeout_config(timeouts.build())
        .retry_partition(quota.build())
        .retry_classifier(ThrottledTransaction);
    aws_sdk_dynamodb::Client::from_conf(config.build())
}

/// DynamoDB cancels a transaction that it throttles, and the SDK does not retry a cancelled one.
#[derive(Debug)]
struct ThrottledTransaction;

impl ClassifyRetry for ThrottledTransaction {
    fn classify_retry(&self, context: &InterceptorContext) -> RetryAction {
        let refusal = context.response().filter(|reply| reply.status().is_client_error());
        let said = refusal.and_then(|reply| str::from_utf8(reply.body().bytes()?).ok());
        match said.is_some_and(|said| said.contains("ThrottlingError")) {
            true => RetryAction::throttling_error(),
            false => RetryAction::NoActionIndicated,
        }
    }

    fn name(&self) -> &'static str {
        "throttled transaction"
    }
}

/// What went wrong with an AWS call, in a few words instead of the SDK's whole chain.
pub fn cause<E: ProvideErrorMetadata + Error + 'static>(error: SdkError<E>) -> anyhow::Error {
    if let Some(said) = error.message().or(error.code()) {
        return anyhow!("{said}");
    }
    let chain = std::iter::successors(Some(&error as &dyn Error), |error| (*error).source());
    // The last alone may be no more than "No such file".
    let chain = Vec::from_iter(chain.map(ToString::to_string));
    anyhow!("{}", chain[chain.len().saturating_sub(2)..].join(": "))
}
