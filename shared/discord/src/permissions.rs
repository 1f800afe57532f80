//! Which of Discord's permissions the bot needs where.

pub use twilight_model::guild::Permissions;

/// To keep a card in a channel.
pub const FOR_CARDS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::READ_MESSAGE_HISTORY);
/// To run games in a channel's threads.
pub const FOR_THREADS: Permissions = FOR_CARDS
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::MANAGE_THREADS);
/// What the invite link asks for.
pub const INVITE: Permissions =
    FOR_THREADS.union(Permissions::MANAGE_CHANNELS).union(Permissions::MANAGE_ROLES);

/// Power over other members or the server. The bot never hands out a role that has any of it.
pub const POWERS: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MODERATE_MEMBERS);

/// The bits of `needed` that are not among `held`, as a refusal or a trouble carries them.
pub fn lacking(needed: Permissions, held: Permissions) -> u64 {
    if held.contains(Permissions::ADMINISTRATOR) { 0 } else { (needed - held).bits() }
}

/// Either makes a member one of the league's admins.
pub const ADMIN: Permissions = Permissions::ADMINISTRATOR.union(Permissions::MANAGE_GUILD);
