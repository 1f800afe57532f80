//! `civbot sign-event`: a signature is good for five minutes, so a stored sample needs a new one.

use std::{fs, path::Path};

use anstream::println;
use anyhow::{Context, Result};
use serde_json::Value;
use standin::StandIn;

/// An event that carries no signature is printed as it is.
pub fn run(file: &Path) -> Result<()> {
    let mend = || format!("cannot read {}: name one of the JSON files in events/", file.display());
    let text = fs::read_to_string(file).with_context(mend)?;
    let mut event: Value = serde_json::from_str(&text).with_context(mend)?;
    if event["headers"].get("x-signature-ed25519").is_some() {
        let body = event["body"].as_str().filter(|_| event["isBase64Encoded"] != true);
        let body = body.context("the event cannot be signed: give it a `body` of plain text")?;
        let (timestamp, signature) =
            StandIn::new(standin::Config::default())?.sign(body.as_bytes());
        event["headers"]["x-signature-timestamp"] = timestamp.into();
        event["headers"]["x-signature-ed25519"] = signature.into();
    }
    println!("{event:#}");
    Ok(())
}
