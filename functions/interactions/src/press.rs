//! What a handler knows of the interaction, and how it answers.

use cards::{Action, Cards};
use discord::{Interaction, InteractionKind, Message, Response};
use ids::{ChannelId, InteractionId, PlayerId};
use jiff::{SignedDuration, Timestamp};
use league::{Result, catalogue};
use rules::{Actor, Game, Language, Player, Refusal, Rights, Settings, Suspension};
use screens::{Assets, Post, limits};
use store::{Job, Menu, Txn};
use text::{Text, say};

/// A press, a command or a submitted form.
pub struct Press<'a> {
    pub txn: Txn,
    pub interaction: &'a Interaction,
    /// With a member's rights alone while they are suspended.
    pub actor: Actor,
    pub suspension: Option<Suspension>,

    /// Of the presser's Discord client.
    pub language: Language,
    /// Defaults until the server is set up.
    pub settings: Settings,
    pub is_set_up: bool,
    pub assets: Assets,
}

pub enum Reply {
    /// Answers with the shared card that was pressed, as it now stands.
    Redraw(Post),
    /// Drawn afresh for a repeat too: kept in the receipt, it would double what a ban writes.
    BansMenu,
    With(Response),
}

impl From<Response> for Reply {
    fn from(response: Response) -> Self {
        Self::With(response)
    }
}

pub fn private(message: Message) -> Result<Reply> {
    Ok(Response::Private(message).into())
}

pub fn tell(words: String) -> Result<Reply> {
    private(Message::text(words))
}

pub fn update(message: Message) -> Result<Reply> {
    Ok(Response::Update(message).into())
}

pub fn open(form: discord::Form) -> Result<Reply> {
    Ok(Response::Form(form).into())
}

impl Press<'_> {
    /// Draws in the server's language.
    pub fn public(&self) -> Cards<'_> {
        Cards::new(self.txn.server(), &self.settings, &self.assets, self.txn.now())
    }

    /// Draws in the presser's language.
    pub fn own(&self) -> Cards<'_> {
        self.public().in_language(self.language)
    }

    /// Draws in the presser's language, with settings that have just changed.
    pub fn own_with<'a>(&'a self, settings: &'a Settings) -> Cards<'a> {
        Cards::new(self.txn.server(), settings, &self.assets, self.txn.now())
            .in_language(self.language)
    }

    pub fn text(&self) -> Text {
        Text::on(&self.settings, self.language)
    }

    pub fn after(&self, span: SignedDuration) -> Timestamp {
        self.txn.now() + span
    }

    pub fn channel(&self) -> Result<ChannelId, Refusal> {
        self.interaction.channel().ok_or(Refusal::NotATextChannel)
    }

    /// A command's text option; empty if it was left out.
    pub fn typed(&self, option: &str) -> &str {
        self.interaction.text(option).unwrap_or_default()
    }

    /// The game that the command's `number` names, or else the thread's.
    pub async fn game(&self) -> Result<Game> {
        catalogue::find(&self.txn, self.interaction.integer("number"), self.channel()?).await
    }

    /// The one that the command's `mode` names, or else the main one.
    pub fn mode(&self) -> Result<&rules::Mode, Refusal> {
        let named = |typed| self.settings.find_mode(typed).ok_or(Refusal::UnknownMode);
        self.interaction.text("mode").map_or(Ok(self.settings.main_mode()), named)
    }

    /// A person whom an option or a menu named.
    pub fn person(&self, id: Option<PlayerId>) -> Result<Player, Refusal> {
        let found = id.and_then(|id| self.interaction.user(id)).filter(|(user, _)| !user.bot);
        let (user, name) = found.ok_or(Refusal::NotAPerson)?;
        Ok(Player { id: user.id, name: name.to_owned() })
    }

    /// What the roles of a member whom an option named entitle them to.
    pub fn rights_of(&self, id: PlayerId) -> Rights {
        let powers = self.interaction.powers_of(id);
        powers.map_or(Rights::Member, |(is_admin, roles)| self.settings.rights_of(is_admin, roles))
    }

    /// The deadline for a menu in the answer to this press, which is turned off then.
    pub fn menu_for(&self, span: SignedDuration) -> Timestamp {
        let (token, until) = (self.interaction.token.clone(), self.after(span));
        self.txn.enqueue_once(Job::ExpireMenu { token }, &expiry_of(self.interaction.id), until);
        until
    }

    /// For a menu that this press removes, and that the press `opened_by` gave the deadline `until`.
    pub fn spend_menu(&self, opened_by: InteractionId, until: Timestamp) {
        self.txn.cancel(&expiry_of(opened_by), until);
    }

    /// Removes the private answer to this press at `when`.
    pub fn dismiss_at(&self, when: Timestamp) {
        self.txn.enqueue_at(Job::Dismiss { token: self.interaction.token.clone() }, when);
    }

    /// Lets jobs reach the private answer to this press, under the name `id`.
    pub fn hold_menu(&self, id: InteractionId) -> Menu {
        let (token, until) = (self.interaction.token.clone(), self.after(limits::LONG_MENU));
        let menu = Menu { id, token, until, language: self.language };
        self.txn.put(&menu);
        menu
    }

    /// Restarts a menu's countdown, even if the press is then refused.
    pub async fn keep_menu_open(&self, id: InteractionId) -> Result<()> {
        let menu = self.txn.get::<Menu>(id).await?.filter(|menu| self.txn.now() < menu.until);
        let menu = menu.ok_or(Refusal::MenuExpired)?;
        self.txn.put(&Menu { until: self.after(limits::LONG_MENU), ..menu });
        self.txn.keep();
        Ok(())
    }

    /// Answers "thinking…", and leaves the real answer to a job.
    pub fn defer(&self, job: impl FnOnce(InteractionId) -> Job) -> Result<Reply> {
        self.txn.enqueue(job(self.hold_menu(self.interaction.id).id));
        Ok(Response::Later.into())
    }

    pub fn unknown(&self) -> Reply {
        Response::Private(Message::text(say!(self.public().text, "refusal-unknown"))).into()
    }

    pub fn refuse(&self, refusal: &Refusal, action: Option<Action>) -> Reply {
        let refusal = &self.blame_suspension(refusal, action);
        let mut words = cards::refusal(self.public().text, refusal);
        if let (Refusal::Full, Some(Action::Join { id })) = (refusal, action) {
            words = self.public().with_wait_button(words, id);
        }
        let is_command = self.interaction.kind == InteractionKind::Command
            || matches!(action, Some(Action::Finish { .. } | Action::FinishForm { .. }));
        match (refusal, self.interaction.channel().zip(self.interaction.public_message())) {
            (Refusal::MenuExpired, None) => return Response::Update(words).into(),
            (Refusal::GatheringGone, Some((channel, message))) => {
                self.txn.enqueue(Job::TurnOff { channel, message });
            }
            // Its card is from before timers took the button off.
            (Refusal::ContestClosed, _) => {
                if let Some(Action::Contest { game }) = action {
                    self.txn.enqueue(Job::TouchUp { game });
                }
            }
            (
                Refusal::GameNotFound
                | Refusal::NotInGame
                | Refusal::NotInProgress
                | Refusal::NotAModerator,
                _,
            ) if is_command => self.dismiss_at(self.after(limits::BRIEF_REFUSAL)),
            _ => {}
        }
        Response::Private(words).into()
    }

    /// Someone who lacks a right only for being suspended is told that, and until when.
    fn blame_suspension(&self, refusal: &Refusal, action: Option<Action>) -> Refusal {
        use Refusal::{NotAModerator, NotAllowed, NotAnAdmin, NotInGame, NotYourSave};
        let is_admin = self.interaction.member.as_ref().is_some_and(|member| member.is_admin());
        let is_the_cause = action.and_then(Action::gathering).is_some()
            || self.settings.rights_of(is_admin, &self.actor.roles) > Rights::Member;
        match (&self.suspension, refusal) {
            (
                Some(suspension),
                NotAllowed | NotAModerator | NotAnAdmin | NotInGame | NotYourSave,
            ) if is_the_cause => suspension.refusal(),
            _ => refusal.clone(),
        }
    }
}

fn expiry_of(menu: InteractionId) -> String {
    format!("expire#{menu}")
}
