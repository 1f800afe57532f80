//! The slash commands that `civbot register` uploads.
//!
//! None sets `default_member_permissions`: it cannot name the moderator roles, so each handler
//! checks rights itself.

mod league;
mod modes;
mod options;

pub use league::SEARCH_PLAYERS;
use options::{
    Words, any_mode, channel, command, game_number, integer, line, one_of, option, report,
    required, sub, suggested,
};
use rules::{Access, GameType, Language, limits};
use serde_json::{Value, json};
use text::{Text, say};
use twilight_model::application::command::{
    CommandOption,
    CommandOptionType::{Attachment, Boolean, Role, SubCommandGroup, User},
};

pub fn definitions() -> Value {
    json!([
        command("help", &|t| say!(t, "command-help"), vec![]),
        command("game", &|t| say!(t, "command-game"), game()),
        command("guild", &|t| say!(t, "command-guild"), guild()),
        command(
            "moderator",
            &|t| say!(t, "command-moderator"),
            [moderator(), league::corrections()].concat()
        ),
        command("leaderboard", &|t| say!(t, "command-leaderboard"), leaderboard()),
        command("mode", &|t| say!(t, "command-mode"), modes::modes()),
        command("nation", &|t| say!(t, "command-nation"), modes::nations()),
        command("league", &|t| say!(t, "command-league"), league::history()),
        command("season", &|t| say!(t, "command-season"), league::season()),
        command("stats", &|t| say!(t, "command-stats"), league::stats()),
        command("gametime", &|t| say!(t, "command-gametime"), league::game_time()),
        command("search", &|t| say!(t, "command-search"), league::search()),
    ])
}

fn game() -> Vec<CommandOption> {
    let number = || integer("number", &|t| say!(t, "option-number"), 1..=i64::from(u32::MAX));
    let finish = [report(), vec![number()]].concat();
    let substitute = vec![
        suggested("out", &|t| say!(t, "option-out")),
        required(option(User, "in", &|t| say!(t, "option-in"))),
        number(),
    ];
    let nation = vec![
        suggested("player", &|t| say!(t, "option-seat")),
        suggested("nation", &|t| say!(t, "option-nation")),
        number(),
    ];
    let file = CommandOption {
        file_types: Some(vec![discord::Attachment::SAVE_EXTENSION.to_owned()]),
        ..required(option(Attachment, "file", &|t| say!(t, "option-save")))
    };
    let when = || suggested("when", &|t| say!(t, "option-when"));
    let plan = vec![
        suggested("mode", &|t| say!(t, "option-which-mode")),
        required(one_of("type", &|t| say!(t, "option-nation-type"), GameType::ALL, |t, it| {
            t.game_type(it)
        })),
        when(),
        line("title", &|t| say!(t, "option-plan-title"), limits::TITLE_CHARS),
        option(Boolean, "weekly", &|t| say!(t, "option-weekly")),
    ];
    let in_ukrainian = |name: Words, command| {
        let names = [("uk".to_owned(), name(Text::new(Language::Ukrainian)))];
        CommandOption { name_localizations: Some(names.into()), ..command }
    };
    vec![
        in_ukrainian(
            &|t| say!(t, "command-name-finish"),
            sub("finish", &|t| say!(t, "command-game-finish"), finish),
        ),
        in_ukrainian(
            &|t| say!(t, "command-name-refresh"),
            sub("refresh", &|t| say!(t, "command-game-refresh"), vec![number()]),
        ),
        sub("substitute", &|t| say!(t, "command-game-substitute"), substitute),
        sub("nation", &|t| say!(t, "command-game-nation"), nation),
        sub("save", &|t| say!(t, "command-game-save"), vec![file, number()]),
        sub("plan", &|t| say!(t, "command-game-plan"), plan),
        sub(
            "adjourn",
            &|t| say!(t, "command-game-adjourn"),
            vec![CommandOption { required: None, ..when() }, number()],
        ),
        sub("resume", &|t| say!(t, "command-game-resume"), vec![number()]),
        sub(
            "quit",
            &|t| say!(t, "command-game-quit"),
            vec![suggested("player", &|t| say!(t, "option-seat")), number()],
        ),
    ]
}

fn guild() -> Vec<CommandOption> {
    let setup = vec![
        channel("gathering", &|t| say!(t, "option-gathering")),
        channel("history", &|t| say!(t, "option-history")),
    ];
    let configure = vec![
        required(channel("channel", &|t| say!(t, "option-notification-channel"))),
        option(Role, "role", &|t| say!(t, "option-role")),
        integer("cooldown_minutes", &|t| say!(t, "option-cooldown"), limits::COOLDOWN_MINUTES),
    ];
    let notifications = vec![
        sub("configure", &|t| say!(t, "command-guild-notifications-configure"), configure),
        sub("disable", &|t| say!(t, "command-guild-notifications-disable"), vec![]),
    ];
    let notifications =
        sub("notifications", &|t| say!(t, "command-guild-notifications"), notifications);
    let quits = vec![
        integer("first", &|t| say!(t, "option-first-quit"), limits::QUIT_DAYS),
        integer("second", &|t| say!(t, "option-second-quit"), limits::QUIT_DAYS),
        integer("later", &|t| say!(t, "option-later-quit"), limits::QUIT_DAYS),
    ];
    let access = one_of("access", &|t| say!(t, "option-access"), Access::ALL, |t, it| {
        t.of("access", it.key())
    });
    let log = vec![channel("channel", &|t| say!(t, "option-log-channel"))];
    vec![
        sub("setup", &|t| say!(t, "command-guild-setup"), setup),
        sub("config", &|t| say!(t, "command-guild-config"), vec![]),
        CommandOption { kind: SubCommandGroup, ..notifications },
        sub("log_channel", &|t| say!(t, "command-guild-log-channel"), log),
        sub("quits", &|t| say!(t, "command-guild-quits"), quits),
        sub("site", &|t| say!(t, "command-guild-site"), vec![required(access)]),
    ]
}

fn moderator() -> Vec<CommandOption> {
    let member = || required(option(User, "player", &|t| say!(t, "option-member")));
    let reason = || required(line("reason", &|t| say!(t, "option-reason"), limits::REASON_CHARS));
    let suspend = vec![
        member(),
        required(integer("days", &|t| say!(t, "option-days"), limits::SUSPENSION_DAYS)),
        reason(),
    ];
    let quit = vec![game_number(), suggested("player", &|t| say!(t, "option-seat"))];
    vec![
        sub("panel", &|t| say!(t, "command-moderator-panel"), vec![]),
        sub("suspend", &|t| say!(t, "command-moderator-suspend"), suspend),
        sub("unsuspend", &|t| say!(t, "command-moderator-unsuspend"), vec![member()]),
        sub("quit", &|t| say!(t, "command-moderator-quit"), quit),
        sub("warn", &|t| say!(t, "command-moderator-warn"), vec![member(), reason()]),
        sub("record", &|t| say!(t, "command-moderator-record"), vec![member()]),
        sub("purge", &|t| say!(t, "command-moderator-purge"), vec![member(), reason()]),
    ]
}

fn leaderboard() -> Vec<CommandOption> {
    let title = line("title", &|t| say!(t, "option-title"), limits::TITLE_CHARS);
    let rules = vec![
        integer("min_games", &|t| say!(t, "option-min-games"), limits::BOARD_GAMES),
        integer("idle_days", &|t| say!(t, "option-idle-days"), limits::IDLE_DAYS),
    ];
    vec![
        sub("show", &|t| say!(t, "command-leaderboard-show"), vec![title, any_mode()]),
        sub("top", &|t| say!(t, "command-leaderboard-top"), vec![any_mode()]),
        sub("rules", &|t| say!(t, "command-leaderboard-rules"), rules),
    ]
}
