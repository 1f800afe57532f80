//! Discord's side of an HTTP interaction: signatures, payloads, messages and their limits.
//!
//! Incoming types are lenient on purpose. They name only the fields the bot uses, so that nothing
//! Discord adds or leaves out can drop a press.

mod event;
mod interaction;
pub mod limits;
pub mod markup;
mod message;
pub mod permissions;
mod said;
mod signature;
mod user;

pub use event::WebhookEvent;
pub use interaction::{Interaction, InteractionKind, Member};
pub use message::{File, Form, Message, Response};
pub use said::{Attachment, Said};
pub use signature::{BadSignature, PublicKey};
pub use user::User;
