//! What every function needs from its surroundings: settings, the clock, logs and AWS.

mod clock;
pub mod settings;

use std::time::Duration;

use aws_config::{SdkConfig, retry::RetryConfig, timeout::TimeoutConfig};
pub use clock::Clock;
use tracing_subscriber::EnvFilter;

/// The SDK has no timeout of its own, and a press cannot wait long for one lost packet.
pub const PRESS_ATTEMPT: Duration = Duration::from_millis(500);
/// For work that no player is waiting on.
pub const BACKGROUND_ATTEMPT: Duration = Duration::from_secs(3);

/// AWS settings from the environment, with each attempt of a call limited to `attempt`.
pub async fn aws(attempt: Duration) -> SdkConfig {
    aws_config::from_env().timeout_config(timeouts(attempt)).retry_config(retries()).load().await
}

pub fn timeouts(attempt: Duration) -> TimeoutConfig {
    TimeoutConfig::builder().operation_attempt_timeout(attempt).build()
}

/// Three attempts, with pauses short enough for a press.
pub fn retries() -> RetryConfig {
    RetryConfig::standard().with_initial_backoff(Duration::from_millis(25))
}

/// Sends logs to standard output as JSON lines, for CloudWatch.
pub fn log_as_json() {
    tracing_subscriber::fmt().json().flatten_event(true).with_env_filter(log_filter("info")).init();
}

/// `RUST_LOG`, or else `default`. The libraries that would print request bodies and URLs, and so
/// tokens, stay at `warn` whatever it says.
pub fn log_filter(default: &str) -> EnvFilter {
    let wanted = std::env::var("RUST_LOG").unwrap_or_else(|_| default.to_owned());
    let quiet =
        "aws=warn,hyper=warn,h2=warn,reqwest=warn,s3s=warn,lambda_runtime=warn,lambda_http=warn";
    EnvFilter::new(format!("{wanted},{quiet}"))
}
