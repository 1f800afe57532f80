//! The pictures of a game's recap.

use std::cmp::Reverse;

use bucket::{Folder, Object};
use cards::Cards;
use charts::{ScoreChart, ScoreLine};
use civ5save::Save;
use discord::Message;
use rules::{Game, GameSaves};
use story::{COLOURS, Replay};
use text::say;

use crate::{
    error::{JobError, Result},
    film::Film,
    picture,
    run::{Run, Scene},
};

impl Run<'_> {
    /// The recap's words, with what pictures its save has.
    pub async fn illustrated(
        &self,
        scene: &Scene,
        words: Message,
        game: &Game,
        saves: &GameSaves,
    ) -> Result<Message> {
        let object = saves
            .current()
            .and_then(|it| Object::of_save(Folder::Summaries, self.server, &it.facts.hash));
        let Some((bucket, object)) = self.files.bucket.as_ref().zip(object) else {
            return Ok(words);
        };
        let Some(save) = bucket.summary(&object).await? else { return Ok(words) };
        let (cards, text) = (scene.cards(), scene.cards().text);
        let (cast, title) = (
            cast(cards, &save, game, saves),
            say!(text, "recap-caption", number = game.number, mode = &game.mode.name),
        );
        let chart = chart(cards, &save, &cast);
        let pictures = tokio::task::spawn_blocking(move || {
            let film = Film { title, turn: &|turn| say!(text, "recap-turn", turn = turn), cast };
            let gif = Replay::of(&save).ok().map(|replay| film.gif(&save, &replay)).transpose()?;
            anyhow::Ok((gif, chart.map(|svg| picture::render(&svg, picture::SCALE)).transpose()?))
        });
        let (gif, png) = match pictures.await.map_err(anyhow::Error::from) {
            Ok(Ok(pictures)) => pictures,
            Ok(Err(error)) | Err(error) => return Err(JobError::Fault(format!("{error:#}"))),
        };
        let message = match gif {
            Some(gif) => words.animation(gif, say!(text, "recap-film", number = game.number)),
            None => words.with_footnote(say!(text, "recap-no-replay")),
        };
        let has_scores =
            saves.current().is_some_and(|it| it.facts.players.iter().any(|it| it.score.is_some()));
        Ok(png
            .filter(|_| has_scores)
            .into_iter()
            .fold(message, |it, png| it.picture(png, say!(text, "chart-scores-by-turn"))))
    }
}

/// The seats first, and then the best of the others.
fn cast(cards: Cards, save: &Save, game: &Game, saves: &GameSaves) -> Vec<(u8, String, bool)> {
    let mut players = Vec::from_iter(&save.slots);
    players.sort_by_key(|it| (saves.seat_of(game, it.slot).is_none(), Reverse(it.score)));
    let has_won = |slot| saves.seat_of(game, slot).is_some_and(|seat| game.has_won(seat));
    players
        .iter()
        .map(|it| (it.slot, cards.name_in_save(game, saves, it.slot), has_won(it.slot)))
        .collect()
}

/// A save of the first turn, or a damaged one, has no history.
fn chart(cards: Cards, save: &Save, cast: &[(u8, String, bool)]) -> Option<String> {
    let lines = cast.iter().filter_map(|(slot, name, _)| {
        let (look, points) =
            (story::look_of(save, *slot)?, save.player(*slot)?.series.get("SCORE")?.clone());
        let colour = story::hex(COLOURS[look.colour].on_dark);
        Some(ScoreLine { name: name.clone(), colour, is_dashed: look.stripes > 0, points })
    });
    let chart =
        ScoreChart { title: say!(cards.text, "chart-scores-by-turn"), lines: lines.collect() };
    chart.lines.iter().any(|line| line.points.len() > 1).then(|| chart.picture())
}
