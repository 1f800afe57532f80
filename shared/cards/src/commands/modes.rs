//! `/mode` and `/nation`.

use rules::{GameType, limits};
use text::say;
use twilight_model::application::command::{
    CommandOption,
    CommandOptionType::{Boolean, Role},
};

use super::options::{Words, integer, line, one_of, option, required, sub, suggested};

pub fn modes() -> Vec<CommandOption> {
    let name = || line("name", &|t| say!(t, "option-mode-name"), limits::MODE_NAME_CHARS);
    let which = || suggested("mode", &|t| say!(t, "option-which-mode"));
    vec![
        sub("add", &|t| say!(t, "command-mode-add"), [vec![required(name())], rules()].concat()),
        sub("edit", &|t| say!(t, "command-mode-edit"), [vec![which(), name()], rules()].concat()),
        sub("remove", &|t| say!(t, "command-mode-remove"), vec![which()]),
        sub("list", &|t| say!(t, "command-mode-list"), vec![]),
    ]
}

pub fn nations() -> Vec<CommandOption> {
    let about: Words = &|t| say!(t, "option-nation-type");
    let game_type = || required(one_of("type", about, GameType::ALL, |t, it| t.game_type(it)));
    let add = vec![
        game_type(),
        required(line("name", &|t| say!(t, "option-nation-name"), limits::MODE_NAME_CHARS)),
        line("id", &|t| say!(t, "option-nation-id"), 100),
    ];
    let retire = vec![game_type(), suggested("nation", &|t| say!(t, "option-nation"))];
    vec![
        sub("add", &|t| say!(t, "command-nation-add"), add),
        sub("retire", &|t| say!(t, "command-nation-retire"), retire),
    ]
}

fn rules() -> Vec<CommandOption> {
    let number = |name, about: Words, least, most: usize| integer(name, about, least..=most as i64);
    let word =
        |name, about: Words, words: &[&str]| one_of(name, about, words, |_, it| it.to_owned());
    vec![
        number("min_players", &|t| say!(t, "option-min-players"), 2, limits::PLAYERS),
        number("max_players", &|t| say!(t, "option-max-players"), 2, limits::PLAYERS),
        number("teams", &|t| say!(t, "option-teams"), 0, limits::TEAMS),
        number("bans", &|t| say!(t, "option-bans"), 0, limits::BANS),
        number("offers", &|t| say!(t, "option-offers"), 1, limits::OFFERS),
        line("types", &|t| say!(t, "option-types"), 50),
        number("max_turns", &|t| say!(t, "option-max-turns"), 1, limits::TURNS),
        word("result", &|t| say!(t, "option-result"), &["Winner", "Places"]),
        word("rating", &|t| say!(t, "option-rating"), &["Stakes", "Skill", "None"]),
        line("note", &|t| say!(t, "option-note"), limits::NOTE_CHARS),
        word("control", &|t| say!(t, "option-control"), &["Players", "Host"]),
        number("ready_minutes", &|t| say!(t, "option-ready-minutes"), 0, limits::READY_MINUTES),
        option(Role, "role", &|t| say!(t, "option-needed-role")),
        option(Boolean, "steam", &|t| say!(t, "option-needs-steam")),
        word("confirm", &|t| say!(t, "option-confirm"), &["Off", "Opponent", "Majority"]),
        word("scrap", &|t| say!(t, "option-scrap"), &["Anyone", "Two thirds", "Everyone"]),
    ]
}
