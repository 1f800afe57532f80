use ids::PlayerId;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
pub struct User {
    pub id: PlayerId,
    #[serde(default)]
    username: String,
    global_name: Option<String>,
    pub(crate) avatar: Option<String>,
    #[serde(default)]
    pub bot: bool,
}

impl User {
    pub fn name(&self) -> &str {
        self.global_name.as_deref().unwrap_or(&self.username)
    }
}
