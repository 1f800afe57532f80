//! What is waiting for a moderator.

use discord::{Message, markup};
use ids::ChannelId;
use rules::{Contest, Game, GameNumber};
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
        // Three full lists have to fit one message.
        let brief = |words: &str, chars| markup::escape(&markup::shorten(words, chars));
        let contests = queue.contested.iter().flat_map(|game| {
            game.open_contests().map(move |Contest { by, reason, .. }| {
                format!("{} · {}: {}", number(game), brief(&by.name, 16), brief(reason, 40))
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
                (self.kind(&game.mode, game.game_type), markup::relative(game.started_at));
            format!("{} · {kind} · {since}", number(game))
        });
        let lists: [(_, Vec<_>); 3] = [
            (say!(text, "queue-contests"), contests.collect()),
            (say!(text, "queue-suspensions"), suspensions.collect()),
            (say!(text, "queue-overdue"), overdue.collect()),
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
