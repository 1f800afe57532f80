//! Reads `.env`, and names every mistake in the settings at once. No value is ever repeated: it
//! may be a secret.

use std::{collections::HashMap, env, fs, io::ErrorKind};

use anstream::eprintln;
use anyhow::{Context, Result, bail};
use discord::PublicKey;
use ids::{ApplicationId, ServerId};
use platform::settings::*;

/// To be called before any thread starts, since it changes the environment.
pub fn load_dot_env() -> Result<()> {
    let text = match fs::read_to_string(".env") {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            bail!(".env is not UTF-8 text: save it again as UTF-8")
        }
        read => read.context("cannot read .env")?,
    };
    let lines = text.trim_start_matches('\u{feff}').lines().map(|line| format!("{line}\n"));
    let (lines, mut mistakes) = (Vec::from_iter(lines), Vec::new());
    let mut given = HashMap::new();
    // One at a time, so that a stray quote cannot swallow the settings below it.
    for (line, number) in lines.iter().zip(1..) {
        match dotenvy::from_read_iter(line.as_bytes()).next() {
            None => {}
            Some(Err(_)) => {
                mistakes.push(format!("line {number} of .env is not NAME=value: mend or remove it"))
            }
            Some(Ok((name, value))) => match given.get(&name) {
                Some((first, earlier)) if *earlier != value => mistakes.push(format!(
                    "lines {first} and {number} of .env both set {name}: remove one of them"
                )),
                Some(_) => {}
                None => {
                    if env::var(&name).is_ok_and(|outer| outer != value) {
                        eprintln!(
                            "Note: {name} in the environment overrides line {number} of .env."
                        );
                    }
                    given.insert(name, (number, value));
                }
            },
        }
    }
    report(mistakes)?;
    dotenvy::from_read(lines.concat().as_bytes()).context("cannot read .env")
}

/// Those that `register` and `doctor` need for a data folder.
pub(crate) fn check_for_commands() -> Result<()> {
    report(wrong_for_commands().collect())
}

pub(crate) fn check_for_serve() -> Result<()> {
    let urls = [DISCORD_CDN_URL, INVITE_URL, STEAM_URL, STEAM_API_URL];
    let quotas = [UPLOADS_PER_ADDRESS, ANONYMOUS_UPLOADS, UPLOADS_PER_ACCOUNT];
    let wrong = [PUBLIC_KEY.required::<PublicKey>().err(), SITE_OPEN_API.optional::<bool>().err()]
        .into_iter()
        .chain(urls.map(|it| it.optional::<BaseUrl>().err()))
        .chain([CLIENT_SECRET, STEAM_API_KEY].map(|it| it.optional::<Secret>().err()))
        .chain(quotas.map(|it| it.optional::<u32>().err()));
    report(wrong_for_commands().chain(wrong.flatten().map(|it| it.to_string())).collect())
}

fn wrong_for_commands() -> impl Iterator<Item = String> {
    let wrong = [
        APPLICATION_ID.required::<ApplicationId>().err(),
        BOT_TOKEN.required::<Secret>().err(),
        DISCORD_URL.optional::<BaseUrl>().err(),
        SITE_URL.optional::<BaseUrl>().err(),
        SITE_GUILD_ID.optional::<ServerId>().err(),
    ];
    wrong.into_iter().flatten().map(|it| it.to_string())
}

fn report(mistakes: Vec<String>) -> Result<()> {
    match &mistakes[..] {
        [] => Ok(()),
        [only] => bail!("{only}"),
        all => bail!("the settings have {} mistakes:\n  {}", all.len(), all.join("\n  ")),
    }
}
