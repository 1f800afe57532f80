use civ5save::{Event, EventKind};
use maud::{Markup, html};

use super::{View, cities::Cities};

/// A long game has about five hundred.
const MOST_EVENTS: usize = 3000;

impl View<'_> {
    pub fn timeline(&self) -> Markup {
        let (visitor, cities) = (self.visitor, Cities::of(self.save));
        let all: Vec<_> =
            self.save.events().iter().filter_map(|e| self.entry(e, &cities)).collect();
        let skipped = all.len().saturating_sub(MOST_EVENTS);
        let topics = [
            ("all", say!(visitor, "timeline-all")),
            ("major", say!(visitor, "timeline-major")),
            ("cities", say!(visitor, "timeline-cities")),
            ("faith", say!(visitor, "timeline-faith")),
        ];
        let occurs = |topic: &str| topic == "all" || all.iter().any(|entry| entry.topic == topic);
        html! {
            @if !all.is_empty() {
                section.card.save-timeline {
                    header { h2 #timeline { (say!(visitor, "save-timeline")) } span.soft { (all.len()) } }
                    div.topics role="radiogroup" aria-labelledby="timeline" {
                        @for (topic, name) in topics.iter().filter(|(topic, _)| occurs(topic)) {
                            label { input.unseen type="radio" name="topic" value=(topic) checked[*topic == "all"]; (name) }
                        }
                    }
                    ol.events tabindex="0" aria-labelledby="timeline" {
                        @for entry in &all[skipped..] { (self.row(entry)) }
                    }
                    @if skipped > 0 { footer { (say!(visitor, "timeline-cut", count = skipped)) } }
                }
            }
        }
    }

    /// Changes of territory and the founding of city-states would bury the rest.
    fn entry<'e>(&self, event: &'e Event, cities: &Cities) -> Option<Entry<'e>> {
        let visitor = self.visitor;
        let city = || {
            let name = event.plots.first().and_then(|&plot| cities.name(plot, event.turn));
            name.map_or_else(|| say!(visitor, "timeline-a-city"), str::to_owned)
        };
        let (topic, text) = match event.kind {
            EventKind::Territory => return None,
            EventKind::CityFounded => {
                ("cities", self.save.player(event.slot?).map(|_| event.plain_text())?)
            }
            EventKind::CityCaptured => {
                ("cities", say!(visitor, "timeline-captured", city = city()))
            }
            EventKind::CityRazed => ("cities", say!(visitor, "timeline-razed", city = city())),
            EventKind::Major => ("major", event.plain_text()),
            EventKind::Religion | EventKind::Pantheon => ("faith", event.plain_text()),
        };
        (!text.is_empty()).then_some(Entry { event, topic, text })
    }

    fn row(&self, Entry { event, topic, text }: &Entry) -> Markup {
        html! {
            li class=(topic) data-turn=(event.turn) {
                b.number { (event.turn) }
                div {
                    @if let Some(slot) = event.slot {
                        small class={ "key " (self.colour(slot)) } { (self.owner_name(slot)) }
                    }
                    " " bdi { (text) }
                }
            }
        }
    }
}

struct Entry<'a> {
    event: &'a Event,
    topic: &'static str,
    text: String,
}
