//! The headline, the settings, and what a partly readable save lacks.

use civ5save::{Cause, GameType, Part, Ruleset, Settings, TurnMode, Victory, names};
use maud::{Markup, html};

use super::View;
use crate::parts;

impl View<'_> {
    pub fn headline(&self) -> Markup {
        let (visitor, save) = (self.visitor, self.save);
        let map = html! {
            bdi { (names::map(&save.header.map)) } " " small { (say!(visitor, "save-size", size = self.term(&save.header.world_size))) }
        };
        let turn = html! { (save.header.turn) " " small { (say!(visitor, "save-era", era = self.term(&save.header.era))) } };
        let winners: Vec<_> = save.winners().map(|player| self.label(player)).collect();
        let winner = html! {
            @if let Some(won) = save.winner() {
                bdi { (winners.join(", ")) } " "
                small { (self.victory(won.victory)) " · " (say!(visitor, "turn", turn = won.turn)) }
            } @else if save.game.is_some() {
                span.soft { (say!(visitor, "save-no-winner")) }
            } @else {
                span.soft { (say!(visitor, "save-unknown")) }
            }
        };
        let ruleset = match save.ruleset {
            Ruleset::Unknown => say!(visitor, "save-unknown"),
            Ruleset::PatchOrKek => say!(visitor, "save-patch-or-kek"),
            known => known.name().to_owned(),
        };
        html! {
            div.tiles.save-headline {
                (parts::tile(&say!(visitor, "save-turn-label"), turn, None))
                (parts::tile(&say!(visitor, "save-map"), map, None))
                (parts::tile(&say!(visitor, "save-ruleset"), ruleset, None))
                (parts::tile(&say!(visitor, "save-winner"), winner, None))
            }
        }
    }

    pub fn settings(&self) -> Markup {
        let (visitor, header) = (self.visitor, &self.save.header);
        let kind = header.game_type.map(|kind| match kind {
            GameType::Single => say!(visitor, "save-single"),
            GameType::Network => say!(visitor, "save-network"),
            GameType::Hotseat => say!(visitor, "save-hotseat"),
        });
        let mut facts = vec![
            (say!(visitor, "save-game-type"), kind.unwrap_or_default()),
            (say!(visitor, "save-speed"), self.term(&header.speed)),
            (say!(visitor, "save-start-era"), self.term(&header.start_era)),
        ];
        facts.extend(self.save.settings.iter().flat_map(|settings| self.host_choices(settings)));
        facts
            .push((say!(visitor, "save-version"), header.game_version.clone().unwrap_or_default()));
        facts.retain(|(_, value)| !value.is_empty());
        html! {
            section.card {
                header { h2 { (say!(visitor, "save-settings")) } }
                dl.facts.card-body { @for (name, value) in facts { dt { (name) } dd { bdi { (value) } } } }
            }
        }
    }

    fn host_choices(&self, settings: &Settings) -> Vec<(String, String)> {
        let visitor = self.visitor;
        let order = match settings.turn_mode() {
            TurnMode::Sequential => say!(visitor, "save-sequential"),
            TurnMode::Simultaneous => say!(visitor, "save-simultaneous"),
            TurnMode::Hybrid => say!(visitor, "save-hybrid"),
        };
        let timer = match settings.turn_timer {
            _ if !settings.is_on("GAMEOPTION_END_TURN_TIMER_ENABLED") => String::new(),
            ..=0 => say!(visitor, "save-timer-automatic"),
            hours if settings.is_on("GAMEOPTION_PITBOSS") => {
                say!(visitor, "save-timer-hours", hours = hours)
            }
            seconds => say!(visitor, "save-timer-seconds", seconds = seconds),
        };
        let limit = Some(settings.max_turns).filter(|turns| *turns > 0);
        let victories: Vec<_> = settings.victories().map(|way| self.victory(way)).collect();
        vec![
            (say!(visitor, "save-turn-order"), order),
            (say!(visitor, "save-timer"), timer),
            (
                say!(visitor, "save-turn-limit"),
                limit.map_or_else(String::new, |turns| turns.to_string()),
            ),
            (say!(visitor, "save-victories"), victories.join(", ")),
            (say!(visitor, "save-city-states"), self.save.city_states.len().to_string()),
            (say!(visitor, "save-map-seed"), settings.map_seed.to_string()),
            (say!(visitor, "save-game-name"), settings.game_name.clone()),
        ]
    }

    pub fn options(&self) -> Markup {
        let on = self.save.settings.iter().flat_map(Settings::options_on);
        tags(&say!(self.visitor, "save-options"), on.map(|key| self.term(key)).collect())
    }

    pub fn add_ons(&self) -> Markup {
        let header = &self.save.header;
        let mods = header.mods.iter().map(|one| format!("{} (v{})", one.name, one.version));
        html! {
            (tags(&say!(self.visitor, "save-mods"), mods.collect()))
            (tags(&say!(self.visitor, "save-dlc"), header.dlc.clone()))
        }
    }

    /// One line for each cause.
    pub fn missing(&self) -> Markup {
        let missing = &self.save.missing;
        let mut causes = Vec::new();
        for gap in missing {
            if !causes.contains(&gap.cause) {
                causes.push(gap.cause);
            }
        }
        html! {
            @for cause in causes {
                @let gaps = missing.iter().filter(|gap| gap.cause == cause);
                @let parts = gaps.map(|gap| self.part(gap.part)).collect::<Vec<_>>().join(", ");
                p.notice.warn { b { (say!(self.visitor, "save-missing", parts = parts)) } " " (self.why(cause)) }
            }
        }
    }

    fn part(&self, part: Part) -> String {
        let visitor = self.visitor;
        match part {
            Part::Players => say!(visitor, "missing-players"),
            Part::Settings => say!(visitor, "missing-settings"),
            Part::Game => say!(visitor, "missing-game"),
            Part::Events => say!(visitor, "missing-events"),
            Part::Map => say!(visitor, "missing-map"),
            Part::Series if self.save.series_names.is_empty() => say!(visitor, "missing-series"),
            Part::Series => say!(visitor, "missing-some-series"),
        }
    }

    fn why(&self, cause: Cause) -> String {
        let visitor = self.visitor;
        match cause {
            Cause::OldVersion => say!(visitor, "missing-old-version"),
            Cause::CutOff => say!(visitor, "missing-cut-off"),
            Cause::Damaged => say!(visitor, "missing-damaged"),
            Cause::UnknownLayout => say!(visitor, "missing-unknown-layout"),
            Cause::Inconsistent => say!(visitor, "missing-inconsistent"),
            Cause::NotRecordedYet => say!(visitor, "missing-not-recorded"),
            Cause::TooLarge => say!(visitor, "missing-too-large"),
        }
    }

    fn victory(&self, victory: Victory) -> String {
        self.visitor.text.victory(match victory {
            Victory::Time => rules::Victory::Time,
            Victory::Science => rules::Victory::Science,
            Victory::Domination => rules::Victory::Domination,
            Victory::Culture => rules::Victory::Culture,
            Victory::Diplomacy => rules::Victory::Diplomacy,
        })
    }
}

fn tags(title: &str, names: Vec<String>) -> Markup {
    html! {
        @if !names.is_empty() {
            section.card {
                header { h2 { (title) } span.soft { (names.len()) } }
                ul.save-tags { @for name in names { li { bdi { (name) } } } }
            }
        }
    }
}
