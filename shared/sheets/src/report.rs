//! What an import has done, or would do, in lines of text.

use league::import::{Filled, Link, Namesake, Numbers, Obstacle, Outcome};
use rules::{Settings, Standing};

use crate::{
    differences,
    phrase::{Part, Phrase, Voice, labelled, quoted},
    read::Reading,
};

pub struct Report<'a> {
    pub voice: Voice,
    pub settings: &'a Settings,
    pub is_dry_run: bool,
    /// Otherwise each list is cut so that all fit one screen.
    pub is_whole: bool,
}

impl Report<'_> {
    /// How the file was read.
    pub fn notes(&self, reading: &Reading) -> Vec<String> {
        let notes = reading.notes.iter().map(|note| phrase!("note", note = note.clone()));
        [self.list(reading.columns.iter().cloned(), 2), self.list(notes, 6)].concat()
    }

    pub fn problems(&self, reading: &Reading) -> Vec<String> {
        match self.is_whole {
            true => self.list(reading.problems.each(), 0),
            false => self.list(reading.problems.grouped().into_iter(), 8),
        }
    }

    /// What bad rows come to. `None` if there are none.
    pub fn verdict(&self, reading: &Reading, file: &str, skips_bad: bool) -> Option<String> {
        let count = Some(reading.problems.bad_rows()).filter(|count| *count > 0)?;
        Some(self.voice.say(&match (skips_bad, self.is_dry_run) {
            (true, _) => phrase!("bad-rows-skipped", count = count),
            (_, true) => phrase!("bad-rows-to-mend", file = file, count = count),
            (_, false) => phrase!("bad-rows-stopped", file = file, count = count),
        }))
    }

    pub fn outcome(&self, outcome: &Outcome) -> Vec<String> {
        let mut lines = vec![self.voice.say(&self.numbers(outcome))];
        let mut say = |phrase: Option<Phrase>| lines.extend(phrase.map(|it| self.voice.say(&it)));
        say((outcome.skipped > 0).then(|| phrase!("skipped", count = outcome.skipped)));
        let changed =
            outcome.changed.iter().map(|it| differences::tell(it, self.settings, self.voice.0));
        lines.extend(self.list(changed, 3));
        lines.extend(self.list(outcome.namesakes.iter().map(namesake), 3));
        lines.extend(self.list(outcome.seasons.iter().rev().map(|filled| self.ladder(filled)), 10));
        lines.extend(self.people(outcome).iter().map(|phrase| self.voice.say(phrase)));
        lines.extend(self.list(outcome.look_alikes.iter().map(look_alike), 4));
        lines.extend(self.list(outcome.links.disputed.iter().map(disputed), 2));
        if self.is_whole && self.is_dry_run {
            let rated = outcome.seasons.iter().filter(|filled| !filled.standings.is_empty());
            lines.extend(rated.flat_map(|filled| self.table(filled)));
        }
        lines
    }

    fn numbers(&self, outcome: &Outcome) -> Phrase {
        let Some(Numbers { kept, lowest, highest }) = outcome.numbers else {
            return phrase!("nothing-new");
        };
        let (count, [lowest, highest]) =
            (outcome.added(), [lowest, highest].map(|it| it.to_string()));
        let span = if count == 1 {
            Part::from(lowest)
        } else {
            phrase!("span", lowest = lowest, highest = highest).into()
        };
        let how = if kept {
            phrase!("numbers-kept", span = span)
        } else {
            phrase!("numbers-given", span = span)
        };
        match self.is_dry_run {
            true => phrase!("would-import", count = count, how = how),
            false => phrase!("imported", count = count, how = how),
        }
    }

    fn people(&self, Outcome { placeholders, links, .. }: &Outcome) -> Vec<Phrase> {
        let names =
            |names: Vec<&str>| Part::some(names, if self.is_whole { usize::MAX } else { 6 });
        let (count, linked) =
            (links.due.len(), names(links.due.iter().map(|it| &*it.placeholder.name).collect()));
        let links = match self.is_dry_run {
            true => phrase!("would-link", count = count, names = linked),
            false => phrase!("linked", count = count, names = linked),
        };
        let left = phrase!(
            "placeholders",
            count = placeholders.len(),
            names = names(placeholders.iter().map(|it| &**it).collect())
        );
        [(placeholders.len(), left), (count, links)]
            .into_iter()
            .filter(|it| it.0 > 0)
            .map(|it| it.1)
            .collect()
    }

    fn ladder(&self, filled: &Filled) -> Phrase {
        let top = filled
            .standings
            .iter()
            .take(3)
            .map(|it| Part::from(format!("{} {}", name(it), it.rating.0)));
        match Part::List(top.collect()) {
            _ if filled.standings.is_empty() => {
                phrase!("unrated-games", ladder = self.title(filled), count = filled.added)
            }
            top => {
                phrase!("rated-games", ladder = self.title(filled), count = filled.added, top = top)
            }
        }
    }

    fn table(&self, filled: &Filled) -> Vec<String> {
        let rows = filled.standings.iter().map(|standing| {
            let place =
                1 + filled.standings.partition_point(|other| other.order() < standing.order());
            let (rating, wins, games) = (standing.rating.0, standing.wins, standing.games);
            let name = match standing.player.id.is_placeholder() {
                true => self.voice.say(&phrase!("as-placeholder", name = name(standing))),
                false => name(standing),
            };
            format!("{place:>5}{rating:>8}{wins:>6}{games:>7}  {name}")
        });
        let heads = [self.title(filled), phrase!("table-head")].map(|it| self.voice.say(&it));
        [String::new()].into_iter().chain(heads).chain(rows).collect()
    }

    fn title(&self, Filled { season, is_new, mode, .. }: &Filled) -> Phrase {
        let kind = match (is_new, season.ended_at) {
            (true, _) => phrase!("season-new"),
            (_, Some(_)) => phrase!("season-past"),
            (_, None) => phrase!("season-current"),
        };
        phrase!("ladder", season = self.voice.0.season(season), kind = kind, mode = &*mode.name)
    }

    fn list(&self, all: impl ExactSizeIterator<Item = Phrase>, shown: usize) -> Vec<String> {
        let more = Some(all.len().saturating_sub(shown)).filter(|more| *more > 1 && !self.is_whole);
        let lines = all.take(more.map_or(usize::MAX, |_| shown));
        lines
            .chain(more.map(|count| phrase!("more-lines", count = count)))
            .map(|it| self.voice.say(&it))
            .collect()
    }
}

/// A member's name comes from Discord, and has not been through the reader's checks.
fn name(standing: &Standing) -> String {
    standing.player.name.replace(char::is_control, " ")
}

fn namesake(Namesake { label, date, game, has_its_players }: &Namesake) -> Phrase {
    let (label, date, game) = (labelled(label), date.to_string(), game.to_string());
    match has_its_players {
        true => phrase!("namesake-of-other-day", label = label, date = date, game = game),
        false => phrase!("namesake-of-others", label = label, date = date, game = game),
    }
}

fn look_alike([one, other]: &[String; 2]) -> Phrase {
    // Where the difference cannot be seen, the letters' codes show it.
    let letters = one.chars().zip(other.chars()).find(|(a, b)| a.is_ascii() != b.is_ascii());
    let code = |c: char| format!("{c:?} (U+{:04X})", u32::from(c));
    match letters {
        Some((a, b)) => phrase!(
            "look-alike-by-letter",
            one = quoted(one),
            other = quoted(other),
            letter = code(a),
            usual = code(b)
        ),
        None => phrase!("look-alike", one = quoted(one), other = quoted(other)),
    }
}

fn disputed(Link { placeholder, member }: &Link) -> Phrase {
    phrase!(
        "link-disputed",
        nickname = quoted(&placeholder.name),
        name = quoted(&member.name),
        id = member.id.to_string()
    )
}

/// Why nothing can be imported.
pub fn obstacle(obstacle: &Obstacle) -> Phrase {
    match obstacle {
        Obstacle::SeatedTwice { label, member } => {
            phrase!("seated-twice", label = labelled(label), name = quoted(&member.name))
        }
        Obstacle::PlayedTogether { link: Link { placeholder, member }, game } => {
            phrase!(
                "played-together",
                name = quoted(&placeholder.name),
                id = member.id.to_string(),
                game = game.to_string()
            )
        }
        Obstacle::LacksIds(Namesake { label, date, game, .. }) => {
            phrase!(
                "lacks-ids",
                label = labelled(label),
                date = date.to_string(),
                game = game.to_string()
            )
        }
    }
}

pub fn too_many_seasons() -> Phrase {
    phrase!("too-many-seasons", most = rules::limits::SEASONS_AT_ONCE)
}
