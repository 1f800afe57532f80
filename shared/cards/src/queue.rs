//! What is waiting for a moderator.

use discord::{Message, markup};
use ids::ChannelId;
use rules::{Game, GameNumber};
use screens::Queue;
use text::say;

use crate::{
    Cards,
    parts::{GOLD, embed},
};

impl Cards<'_> {
    pub fn queue(&self, queue: &Queue, threads: &[(GameNumber, ChannelId)]) -> Message {
        let text = self.text;
        let number = |game: &Game| match threads.iter().find(|(of, _)| *of == game.number) {
            Some((_, id)) => {
                format!("[**{}**]({})", game.number, markup::url(self.server, *id, None))
            }
            None => format!("**{}**", game.number),
        };
        // Four full lists have to fit one message.
        let brief = |words: &str, chars| markup::escape(&markup::shorten(words, chars));
        let contests = queue.contested.iter().flat_map(|game| {
            game.open_contests().map(move |contest| {
                let asked = contest
                    .asks_to_mark()
                    .map(|it| say!(text, "queue-quit", player = brief(&it.name, 16)));
                let what = asked.unwrap_or_else(|| brief(&contest.reason, 40));
                format!("{} · {}: {what}", number(game), brief(&contest.by.name, 16))
            })
        });
        let suspensions = queue.suspensions.iter().map(|suspension| {
            let (player, until) =
                (markup::user(suspension.player.id), markup::date(suspension.until));
            let whom = say!(text, "queue-until", player = player, until = until);
            format!("{whom}: {}", brief(&suspension.reason, 30))
        });
        let overdue = queue.overdue.iter().map(|game| {
            let (kind, since) =
                (self.kind(&game.mode, game.game_type), markup::relative(game.playing_since()));
            format!("{} · {kind} · {since}", number(game))
        });
        let hasty = queue.hasty.iter().map(|game| {
            let minutes = game.duration().unwrap_or_default().as_mins();
            say!(text, "queue-hasty", number = game.number, minutes = minutes)
        });
        let shared = queue
            .shared_steam
            .iter()
            .take(Queue::ODDITIES)
            .map(|pair| say!(text, "queue-steam", players = markup::users(pair)));
        let lists: [(_, Vec<_>); 4] = [
            (say!(text, "queue-contests"), contests.collect()),
            (say!(text, "queue-suspensions"), suspensions.collect()),
            (say!(text, "queue-overdue"), overdue.collect()),
            (say!(text, "queue-odd"), shared.chain(hasty).collect()),
        ];
        if lists.iter().all(|(_, rows)| rows.is_empty()) {
            return Message::text(say!(text, "queue-empty"));
        }
        let filled = lists.into_iter().filter(|(_, rows)| !rows.is_empty());
        filled.fold(Message::default(), |message, (title, mut rows)| {
            if rows.len() > Queue::SHOWN {
                rows.splice(Queue::SHOWN.., [say!(text, "queue-more")]);
            }
            message.embed(embed(GOLD, title).description(rows.join("\n")).build())
        })
    }
}
