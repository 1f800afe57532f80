use discord_rest::Error;

const TRIES: usize = 10;

/// Sits out rate limits, which 44 uploads in a row are likely to meet.
pub async fn patiently<T, F>(call: impl Fn() -> F) -> Result<T, Error>
where
    F: Future<Output = Result<T, Error>>,
{
    for _ in 1..TRIES {
        match call().await {
            Err(Error::RateLimited { wait }) if wait.as_secs() <= 60 => {
                tokio::time::sleep(wait).await
            }
            outcome => return outcome,
        }
    }
    call().await
}
