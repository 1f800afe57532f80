//! `/league export` and `/league placeholders`.

use cards::PLACEHOLDERS_PER_PAGE;
use ids::InteractionId;
use league::{import, players};
use rules::{Cursor, Filter, Player, Stage};
use sheets::write::{self, Export};

use crate::{
    error::{JobError, Result},
    run::Run,
};

/// Discord takes 10 MB, and one more search adds up to 2.
const PART_BYTES: usize = 6 << 20;
const PART_LOOKS: usize = 50;

impl Run<'_> {
    pub async fn export_games(
        &self,
        menu: InteractionId,
        part: usize,
        after: Option<Cursor>,
    ) -> Result {
        let scene = self.scene(Vec::new()).await?;
        if import::is_filing(&scene.txn).await? {
            return Err(JobError::later("an import's games are still being filed"));
        }
        let filter = &Filter { stage: Some(Stage::Finished), ..Filter::default() };
        let export = Export { filter, shows_quits: true, looks: PART_LOOKS, bytes: PART_BYTES };
        let rows = export.rows(|| self.league.begin(self.server), after).await?;
        let name = |part| format!("games-part-{part}.csv");
        let last_row = rows.next.map(|_| write::more_follow(&name(part + 1))).unwrap_or_default();
        let name =
            if part == 1 && rows.next.is_none() { "games.csv".to_owned() } else { name(part) };
        let text = [write::start(), rows.text, last_row].concat();
        self.answer(&scene, menu, |cards| {
            cards.export(rows.games, part, rows.next).file((name, "text/csv"), text)
        })
        .await
    }

    pub async fn show_placeholders(&self, menu: InteractionId, page: usize) -> Result {
        let scene = self.scene(Vec::new()).await?;
        if import::is_filing(&scene.txn).await? {
            return Err(JobError::later("an import's players are still being filed"));
        }
        let all = players::all_placeholders(&scene.txn).await?;
        let page = page.min(all.len().saturating_sub(1) / PLACEHOLDERS_PER_PAGE);
        let mut shown = Vec::new();
        for placeholder in all.iter().skip(page * PLACEHOLDERS_PER_PAGE).take(PLACEHOLDERS_PER_PAGE)
        {
            let (name, mut members) =
                (&placeholder.name, players::search(&scene.txn, &placeholder.name, 5).await?);
            // The list is of use without Discord's suggestions too.
            let found = self.discord.members_called(self.server, name).await.unwrap_or_default();
            let people = found.iter().filter(|member| !member.user.bot);
            members.extend(people.map(|it| Player { id: it.user.id, name: it.name().to_owned() }));
            shown.push((placeholder.clone(), players::likely(name, members)));
        }
        self.answer(&scene, menu, |cards| cards.placeholders(&shown, page, all.len())).await
    }
}
