//! Putting all of the window into another language.

use parlour_framework::language::Speaking;

use super::{Screen, Window};
use crate::shell::notice::Notice;
use crate::widgets::fonts;

impl Window {
    /// Every way into the window begins with this.
    pub(crate) fn speak(&self) -> Speaking {
        self.language.spoken().speak()
    }

    /// What a click in Settings does, for tests.
    #[doc(hidden)]
    pub fn choose_language(&mut self, code: &str) {
        code.clone_into(&mut self.settings.language);
    }

    pub(crate) fn is_changing_language(&self) -> bool {
        self.language.is_changing(&self.settings.language)
    }

    pub(super) fn follow_language(&mut self, ctx: &egui::Context) {
        let _speaking = self.speak();
        let Some(change) = self.language.follow(&self.settings.language) else { return };
        match change {
            Ok(()) => {
                fonts::set(ctx, self.language.faces());
                self.reword();
            }
            Err(cause) => self.notice = Some(Notice::fault(cause)),
        }
        ctx.request_repaint();
    }

    /// Drops the text that was kept in the last language.
    fn reword(&mut self) {
        let _speaking = self.speak();
        self.notice.take_if(|notice| notice.is_refusal());
        if let Some(reader) = &mut self.reader {
            reader.reword();
        }
        self.unsaved.iter_mut().for_each(|session| session.reword());
        match &mut self.screen {
            Screen::Launcher(launcher) => launcher.reword(),
            Screen::Results(results) => results.reword(),
            Screen::Table(session) => session.reword(),
            Screen::Refused(refused) => refused.reword(&self.games.catalogue()),
            _ => {}
        }
    }
}
