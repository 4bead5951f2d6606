use crate::api::{Effect, Haptic, Poster, Sound};
use crate::model::Settings;

/// What the shell is to do once the event is over.
#[derive(Default)]
pub(crate) struct Effects(Vec<Effect>);

impl Effects {
    pub fn play(&mut self, sound: Sound) {
        self.0.push(Effect::Play { sound });
    }

    pub fn vibrate(&mut self, haptic: Haptic) {
        self.0.push(Effect::Vibrate { haptic });
    }

    /// One event makes one announcement, because a screen reader drops the first of two.
    pub fn announce(&mut self, sentence: String) {
        for effect in &mut self.0 {
            if let Effect::Announce { text } = effect {
                text.push(' ');
                return text.push_str(&sentence);
            }
        }
        self.0.push(Effect::Announce { text: sentence });
    }

    pub fn share(&mut self, title: String, text: String, poster: Option<Poster>) {
        self.0.push(Effect::Share { title, text, poster });
    }

    pub fn save_file(&mut self, name: String, media_type: &str, text: String) {
        self.0.push(Effect::SaveFile { name, media_type: media_type.to_owned(), text });
    }

    pub fn ask(&mut self, effect: Effect) {
        self.0.push(effect);
    }

    /// Empties it, and leaves out what `settings` have turned off.
    pub fn take(&mut self, settings: &Settings) -> Vec<Effect> {
        let is_on = |effect: &Effect| match effect {
            Effect::Play { .. } => settings.sounds,
            Effect::Vibrate { .. } => settings.haptics,
            _ => true,
        };
        self.0.drain(..).filter(is_on).collect()
    }
}
