//! Reaching a user who is not looking at the window.

pub trait Notifier {
    /// Asks for attention, and leaves the user where they are.
    fn beckon(&self);
    /// Brings the window to the front, for a question that cannot wait.
    fn raise(&self);
    /// Plays the samples of a [sound](crate::sound::Sound), if there is anything to play them on.
    fn play(&self, samples: Vec<f32>);

    /// Whether [`Self::beckon`] may show a notification, where the user has to allow that.
    fn permission(&self) -> Option<Permission> {
        None
    }
    fn ask_permission(&self) {}
}

#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Permission {
    #[serde(rename = "default")]
    Unasked,
    Granted,
    Denied,
}
