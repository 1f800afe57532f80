//! What a gathering tells its players beside its card, and the times that they type.

use discord::{Message, markup};
use ids::GatheringId;
use jiff::Timestamp;
use rules::{Cancelled, News, Notice, Refusal, when};
use text::say;
use twilight_model::channel::message::component::ButtonStyle::Primary;

use crate::{
    Action, Cards,
    parts::{button, in_bold, when_and_in},
};

/// Offered until what is typed can be read.
const EXAMPLE_TIMES: [&str; 3] = ["today 20:00", "tomorrow 20:00", "sat 19:00"];

impl Cards<'_> {
    pub(crate) fn notice(&self, Notice { players: ids, news, .. }: &Notice) -> Message {
        let (text, players, mut pinged) = (self.text, markup::users(ids), ids.clone());
        let said = match *news {
            News::Promoted { late: None } => say!(text, "notice-promoted", players = players),
            News::Promoted { late: Some(late) } => {
                pinged.push(late);
                say!(text, "notice-replaced", players = players, late = markup::user(late))
            }
            News::Soon { at } => {
                say!(text, "notice-soon", players = players, when = when_and_in(at))
            }
            News::Now => say!(text, "notice-now", players = players),
            News::Moved { at } => {
                say!(text, "notice-moved", players = players, when = when_and_in(at))
            }
        };
        Message::text(said).pinging(&pinged, &[])
    }

    pub(crate) fn cancelled(&self, Cancelled { gathering, by, until }: &Cancelled) -> Message {
        let others = gathering.others_than(by.id);
        let said = say!(
            self.text,
            "notice-cancelled",
            players = markup::users(&others),
            player = in_bold(by),
            kind = self.kind(&gathering.mode, gathering.game_type),
            when = markup::relative(*until)
        );
        let restore = button(
            Primary,
            Action::Restore { was: gathering.id },
            say!(self.text, "button-restore"),
        );
        Message::text(said).pinging(&others, &[]).row([restore])
    }

    pub fn with_wait_button(&self, full: Message, id: GatheringId) -> Message {
        full.row([button(Primary, Action::Wait { id }, say!(self.text, "button-wait"))])
    }

    /// Each reading of the time as a name and a value. The name can be typed too.
    pub fn suggest_times(&self, typed: &str) -> Vec<(String, String)> {
        let (text, zone) = (self.text, self.settings.zone());
        let suggestion = |at: Timestamp, remark: String| {
            let local = at.to_zoned(zone.clone());
            let day = &text.weekdays()[local.weekday().to_monday_zero_offset() as usize];
            (
                format!("{day} {} {remark}", local.strftime("%F %R · %Z")).trim_end().to_owned(),
                at.to_string(),
            )
        };
        let sound = |at| suggestion(at, String::new());
        match when::read(typed, &zone, self.now) {
            Ok(at) => vec![sound(at)],
            Err(Refusal::TimeAmbiguous { one, other }) => vec![sound(one), sound(other)],
            Err(Refusal::TimePast { read }) => vec![suggestion(read, say!(text, "time-past"))],
            Err(Refusal::TimeTooFar { read }) => vec![suggestion(read, say!(text, "time-too-far"))],
            Err(_) => {
                let mut examples = Vec::from_iter(
                    EXAMPLE_TIMES.iter().flat_map(|it| when::read(it, &zone, self.now)),
                );
                examples.sort();
                examples.into_iter().map(sound).collect()
            }
        }
    }
}
