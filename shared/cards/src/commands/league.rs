//! The commands for corrections, seasons and statistics.

use rules::{GameType, Period, limits};
use text::say;
use twilight_model::application::command::{
    CommandOption,
    CommandOptionType::{Attachment, Boolean, User},
};

use super::options::{
    any_mode, game_number, integer, line, one_of, option, report, required, sub, suggested,
};

/// How many `/search games_by_players` takes.
pub const SEARCH_PLAYERS: usize = 6;

pub fn corrections() -> Vec<CommandOption> {
    let reason = || line("reason", &|t| say!(t, "option-ruling"), limits::REASON_CHARS);
    let ruling = |rest| [vec![game_number(), required(reason())], rest].concat();
    let amendment = report().into_iter().map(|part| CommandOption { required: None, ..part });
    let merge = vec![
        suggested("placeholder", &|t| say!(t, "option-placeholder")),
        required(option(User, "member", &|t| say!(t, "option-heir"))),
    ];
    vec![
        sub(
            "result",
            &|t| say!(t, "command-moderator-result"),
            ruling(amendment.chain([line("places", &|t| say!(t, "option-places"), 500)]).collect()),
        ),
        sub("void", &|t| say!(t, "command-moderator-void"), ruling(vec![])),
        sub("reopen", &|t| say!(t, "command-moderator-reopen"), ruling(vec![])),
        sub("uphold", &|t| say!(t, "command-moderator-uphold"), vec![game_number(), reason()]),
        sub("detach", &|t| say!(t, "command-moderator-detach"), vec![game_number(), reason()]),
        sub("merge", &|t| say!(t, "command-moderator-merge"), merge),
        sub("queue", &|t| say!(t, "command-moderator-queue"), vec![]),
    ]
}

pub fn history() -> Vec<CommandOption> {
    let orders = ["day-first", "month-first"];
    let import = vec![
        required(option(Attachment, "file", &|t| say!(t, "option-results"))),
        option(Attachment, "players", &|t| say!(t, "option-players-file")),
        line("columns", &|t| say!(t, "option-columns"), 500),
        line("date", &|t| say!(t, "option-date"), 40),
        one_of("dates", &|t| say!(t, "option-dates"), &orders, |_, it| it.to_owned()),
        integer("first_place", &|t| say!(t, "option-first-place"), 0..=1),
        CommandOption { required: None, ..suggested("mode", &|t| say!(t, "option-import-mode")) },
        line("encoding", &|t| say!(t, "option-encoding"), 40),
        option(Boolean, "skip_bad", &|t| say!(t, "option-skip-bad")),
    ];
    vec![
        sub("import", &|t| say!(t, "command-league-import"), import),
        sub("undo", &|t| say!(t, "command-league-undo"), vec![]),
        sub("placeholders", &|t| say!(t, "command-league-placeholders"), vec![]),
        sub("export", &|t| say!(t, "command-league-export"), vec![]),
    ]
}

pub fn season() -> Vec<CommandOption> {
    let name = line("name", &|t| say!(t, "option-season"), limits::SEASON_NAME_CHARS);
    vec![sub("start", &|t| say!(t, "command-season-start"), vec![required(name)])]
}

pub fn stats() -> Vec<CommandOption> {
    let player = option(User, "player", &|t| say!(t, "option-stats-player"));
    let nations = vec![
        any_mode(),
        one_of("type", &|t| say!(t, "option-type"), GameType::ALL, |t, kind| t.game_type(kind)),
        one_of("period", &|t| say!(t, "option-period"), Period::ALL, |t, p| {
            t.of("period", p.key())
        }),
    ];
    let rivals = ["a", "b"].map(|name| required(option(User, name, &|t| say!(t, "option-player"))));
    vec![
        sub("show", &|t| say!(t, "command-stats-show"), vec![player]),
        sub("nations", &|t| say!(t, "command-stats-nations"), nations),
        sub("versus", &|t| say!(t, "command-stats-versus"), rivals.into()),
        sub(
            "records",
            &|t| say!(t, "command-stats-records"),
            vec![any_mode(), option(Boolean, "all_time", &|t| say!(t, "option-all-time"))],
        ),
    ]
}

pub fn game_time() -> Vec<CommandOption> {
    vec![option(Boolean, "force_update", &|t| say!(t, "option-force-update"))]
}

pub fn search() -> Vec<CommandOption> {
    let players = (1..=SEARCH_PLAYERS).map(|n| {
        let player = option(User, &format!("player{n}"), &|t| say!(t, "option-player"));
        if n == 1 { required(player) } else { player }
    });
    vec![sub("games_by_players", &|t| say!(t, "command-search-games"), players.collect())]
}
