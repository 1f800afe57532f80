//! `/league import`. The file is fetched and read once for the preview, and again on "Confirm".

use std::time::Duration;

use discord::Message;
use discord_rest::Unfetched;
use jiff::SignedDuration;
use league::{
    corrections,
    import::{self, Obstacle, Outcome},
    requests, seasons,
};
use rules::{Attached, Progress, Refusal, Request, Subject};
use screens::limits;
use sheets::{
    File, Limits, Phrase, Reading, Voice,
    report::{self, Report},
};
use store::{Job, Menu, Record};
use text::say;

use crate::{
    error::{JobError, Result},
    run::{Run, Scene},
};

/// How long a CDN that fails is tried again.
const PATIENCE: SignedDuration = SignedDuration::from_secs(60);
/// A run takes no new step after this, and another follows.
const STEPS_FOR: Duration = Duration::from_secs(60);
const MOST_STEPS: usize = 200;
const REPORT_CHARS: usize = 1 << 20;

/// What stands between a file and its import.
enum Stop {
    Lost,
    Said(Phrase),
    BadRows,
}

/// An import, as far as it has come.
struct Attempt<'a> {
    request: &'a Request,
    reading: Reading,
    outcome: Option<Outcome>,
    stop: Option<Stop>,
}

impl Run<'_> {
    pub async fn preview_import(&self, request: &Request) -> Result {
        let mut attempt = self.read_sheet(request).await?;
        if !attempt.reading.games.is_empty() {
            let Reading { games, members, .. } = &attempt.reading;
            attempt.take(import::preview(self.league, self.server, games, members).await)?;
        }
        // Run a second time, this must not put the buttons back.
        let scene = self.scene(vec![Request::key(request.id)]).await?;
        if scene
            .txn
            .get::<Request>(request.id)
            .await?
            .is_none_or(|it| it.progress != Progress::Asked)
        {
            return Ok(());
        }
        self.tell_of(&scene, &attempt, true).await
    }

    pub async fn import(&self, request: &Request) -> Result {
        let id = request.id;
        if request.progress != Progress::Confirmed {
            return self
                .answer(&self.scene(Vec::new()).await?, id, |cards| cards.progress(request))
                .await;
        }
        let mut attempt = self.read_sheet(request).await?;
        if attempt.stop.is_none() {
            let Reading { games, members, .. } = &attempt.reading;
            attempt.take(import::import(self.league, self.server, games, members).await)?;
        }
        let is_done = attempt.stop.is_none();
        let close = |txn| async move {
            match is_done {
                true => corrections::mark_done(&txn, id).await.map(drop),
                false => requests::close(&txn, id).await.map(drop),
            }
        };
        self.transact(close).await?;
        self.tell_of(&self.scene(Vec::new()).await?, &attempt, false).await
    }

    pub async fn finish_import(&self) -> Result {
        let began = tokio::time::Instant::now();
        for _ in (0..MOST_STEPS).take_while(|_| began.elapsed() < STEPS_FOR) {
            if !import::finish(self.league, self.server).await? {
                return Ok(());
            }
        }
        self.enqueue_at(&Job::FinishImport, self.league.now()).await
    }

    async fn read_sheet<'a>(&self, request: &'a Request) -> Result<Attempt<'a>> {
        let stopped = |stop| Attempt { request, reading: Reading::default(), outcome: None, stop };
        let Subject::Import { results, players, choices } = request.subject.clone() else {
            return Ok(stopped(None));
        };
        let Scene { txn, settings, .. } = self.scene(Vec::new()).await?;
        let stored: usize = seasons::all(&txn).await?.iter().map(|it| it.results as usize).sum();
        if stored > Limits::STORED_GAMES_IN_DISCORD {
            return Ok(stopped(Some(Stop::Said(Limits::too_long_a_history()))));
        }
        let mut files = Vec::new();
        for file in [results].into_iter().chain(players) {
            match self.fetch(&file).await? {
                Ok(bytes) => files.push((file.name, bytes)),
                Err(stop) => return Ok(stopped(Some(stop))),
            }
        }
        let (now, skips_bad) = (txn.now(), choices.skip_bad);
        let read = tokio::task::spawn_blocking(move || {
            let files = Vec::from_iter(files.iter().map(|(name, bytes)| File { name, bytes }));
            sheets::read(
                (files[0], files.get(1).copied()),
                &choices,
                (&settings, now),
                Limits::IN_DISCORD,
            )
        });
        Ok(match read.await.map_err(|error| JobError::Fault(error.to_string()))? {
            Ok(reading) if reading.problems.bad_rows() > 0 && !skips_bad => {
                Attempt { reading, ..stopped(Some(Stop::BadRows)) }
            }
            Ok(reading) => Attempt { reading, ..stopped(None) },
            Err(cause) => stopped(Some(Stop::Said(cause))),
        })
    }

    async fn fetch(&self, file: &Attached) -> Result<Result<Vec<u8>, Stop>> {
        let caps = (Limits::IN_DISCORD.megabytes << 20, self.files.time_limit);
        Ok(match self.discord.download(&self.files.cdn_url, &file.url, caps).await {
            Ok(bytes) => Ok(bytes),
            Err(Unfetched::TooLarge) => Err(Stop::Said(Limits::IN_DISCORD.too_large_a(&file.name))),
            Err(Unfetched::Interrupted(cause)) if self.league.now() < self.first_due + PATIENCE => {
                return Err(JobError::later(cause));
            }
            Err(error) => {
                tracing::warn!(server = %self.server, %error, "could not fetch a spreadsheet");
                Err(Stop::Lost)
            }
        })
    }

    /// What does not fit the card comes as a file.
    async fn tell_of(&self, scene: &Scene, attempt: &Attempt<'_>, is_dry_run: bool) -> Result {
        let Some(menu) = scene.txn.get::<Menu>(attempt.request.id).await? else { return Ok(()) };
        let (cards, voice) =
            (scene.cards().in_language(menu.language), Voice::in_discord(menu.language));
        let lines = |is_whole| {
            attempt.lines(&Report { voice, settings: &scene.settings, is_dry_run, is_whole })
        };
        let (mut short, whole) = (lines(false), lines(true).join("\n"));
        let is_cut = whole != short.join("\n");
        let adds = attempt.outcome.as_ref().filter(|it| it.added() + it.links.due.len() > 0);
        let card: Message = match (&attempt.stop, adds) {
            (Some(Stop::Lost), _) => cards.import_stopped(&[say!(cards.text, "import-lost")]),
            (None, Some(_)) if is_dry_run => {
                cards.import_preview(&short, (menu.id, self.first_due + limits::CONFIRMATION))
            }
            (None, Some(outcome)) => {
                short.push(say!(cards.text, "import-can-undo"));
                cards.import_done(&short, !outcome.placeholders.is_empty())
            }
            _ => cards.import_stopped(&short),
        };
        let whole = discord::markup::shorten(&whole, REPORT_CHARS);
        let card = if is_cut {
            card.file(("report.txt".to_owned(), "text/plain; charset=utf-8"), whole)
        } else {
            card
        };
        self.reply(&menu.token, &card).await
    }
}

impl Attempt<'_> {
    fn take(&mut self, outcome: league::Result<Result<Outcome, Obstacle>>) -> Result {
        match outcome {
            Ok(Ok(outcome)) => self.outcome = Some(outcome),
            Ok(Err(obstacle)) => self.stop = Some(Stop::Said(report::obstacle(&obstacle))),
            Err(league::Error::Refused(Refusal::TooManySeasons)) => {
                self.stop = Some(Stop::Said(report::too_many_seasons()))
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    /// What stops it comes first, since the card may have no room for the last.
    fn lines(&self, report: &Report) -> Vec<String> {
        let Subject::Import { results, choices, .. } = &self.request.subject else {
            return Vec::new();
        };
        let said = if let Some(Stop::Said(cause)) = &self.stop {
            Some(report.voice.say(cause))
        } else {
            None
        };
        let verdict = report.verdict(&self.reading, &results.name, choices.skip_bad);
        let outcome = self.outcome.iter().flat_map(|outcome| report.outcome(outcome));
        let (problems, notes) = (report.problems(&self.reading), report.notes(&self.reading));
        said.into_iter().chain(verdict).chain(problems).chain(outcome).chain(notes).collect()
    }
}
