//! The windows that buttons open, and the names of their fields.

use discord::{Attachment, Form};
use rules::{Game, GameNumber, Victory, limits};
use text::say;
use twilight_model::channel::message::component::{FileUpload, TextInput, TextInputStyle};

use crate::{
    Action, Cards,
    parts::{choices, option},
};

/// The field of a form that has only one.
pub const TEXT: &str = "text";
pub const FILE: &str = "file";
pub const WINNER: &str = "winner";
pub const VICTORY: &str = "victory";
pub const TURNS: &str = "turns";

impl Cards<'_> {
    pub fn steam_form(&self, submit: Action) -> Form {
        let link = line(TEXT, 200, Some("steam://joinlobby/8930/…/…".to_owned()));
        form(submit, say!(self.text, "steam-form-title"))
            .field(say!(self.text, "steam-form-field"), link)
    }

    pub fn notify_form(&self, submit: Action) -> Form {
        form(submit, say!(self.text, "button-notify")).field(
            say!(self.text, "notify-field"),
            optional(line(TEXT, limits::NOTIFICATION_CHARS, None)),
        )
    }

    pub fn move_form(&self, submit: Action) -> Form {
        let when = line(TEXT, 60, Some(say!(self.text, "move-form-hint")));
        form(submit, say!(self.text, "move-form-title"))
            .field(say!(self.text, "move-form-field"), when)
    }

    pub fn scrap_form(&self, game: GameNumber) -> Form {
        let reason = line(TEXT, limits::REASON_CHARS, Some(say!(self.text, "scrap-form-hint")));
        form(Action::ScrapForm { game }, say!(self.text, "scrap-form-title"))
            .field(say!(self.text, "scrap-form-field"), optional(reason))
    }

    pub fn contest_form(&self, game: GameNumber) -> Form {
        form(Action::ContestForm { game }, say!(self.text, "contest-form-title", number = game))
            .field(say!(self.text, "contest-form-field"), line(TEXT, limits::REASON_CHARS, None))
    }

    pub fn save_form(&self, game: GameNumber) -> Form {
        let file = FileUpload {
            id: None,
            custom_id: FILE.to_owned(),
            min_values: Some(1),
            max_values: Some(1),
            required: Some(true),
            file_types: Some(vec![Attachment::SAVE_EXTENSION.to_owned()]),
        };
        form(Action::SaveForm { game }, say!(self.text, "save-form-title", number = game))
            .field(say!(self.text, "save-form-field"), file)
    }

    /// Filled in from the game's save, as far as that goes.
    pub fn finish_form(&self, game: &Game) -> Form {
        let (text, save) = (self.text, game.save.as_ref());
        let winner = save.and_then(|save| save.winner).map(|winner| winner.to_string());
        let mut seats = self.seat_options(game, |_| true);
        seats.iter_mut().for_each(|seat| seat.default = Some(&seat.value) == winner.as_ref());
        let won_by = save.and_then(|save| save.victory);
        let victories = Victory::ALL
            .iter()
            .map(|&v| option(text.victory(v), v).default(Some(v) == won_by).build());
        let value = game.saved_turns().map(|turns| turns.to_string());
        let range = format!("1–{}", game.mode.rules.max_turns);
        form(
            Action::FinishForm { game: game.number },
            say!(text, "finish-form-title", number = game.number),
        )
        .field(say!(text, "game-winner"), choices(WINNER, seats).build())
        .field(say!(text, "game-victory"), choices(VICTORY, victories).build())
        .field(say!(text, "game-turns"), TextInput { value, ..line(TURNS, 5, Some(range)) })
    }

    pub fn time_zone_form(&self, submit: Action) -> Form {
        let zone =
            TextInput { value: Some(self.settings.time_zone.clone()), ..line(TEXT, 64, None) };
        form(submit, say!(self.text, "settings-item-zone"))
            .field(say!(self.text, "settings-zone-field"), zone)
    }
}

fn form(submit: Action, title: String) -> Form {
    Form { custom_id: submit.to_string(), title, components: Vec::new() }
}

#[expect(deprecated, reason = "`label` has to be named in order to be left out")]
fn line(name: &str, max_length: u16, placeholder: Option<String>) -> TextInput {
    TextInput {
        id: None,
        custom_id: name.to_owned(),
        label: None,
        max_length: Some(max_length),
        min_length: None,
        placeholder,
        required: Some(true),
        style: TextInputStyle::Short,
        value: None,
    }
}

fn optional(input: TextInput) -> TextInput {
    TextInput { required: Some(false), ..input }
}
