//! What the page tells the program.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use egui::accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
use egui::{Key, Modifiers, pos2};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Event {
    /// There is a new canvas to draw on.
    Canvas,
    Tick,
    Repaint,
    /// The page was opened at this address, or Back or Forward has led to it.
    Navigate {
        address: String,
    },
    /// Another tab has changed what is stored under this key.
    Stored {
        key: String,
    },
    Drop {
        name: String,
        size: u64,
    },
    Font {
        file: String,
    },
    Input {
        input: Input,
    },
}

/// What is done to the mirror. An id is in decimal, since it is too large for the page's numbers.
#[derive(Deserialize)]
#[serde(tag = "act", rename_all = "lowercase")]
pub(super) enum Input {
    Click { id: String },
    Focus { id: String },
    Blur,
    Reveal { id: String },
    Text { id: String, value: String },
    Number { id: String, value: f64 },
    Key { key: String, command: bool, shift: bool, alt: bool },
    Hover { x: f32, y: f32 },
    Leave,
}

type News = (Event, Option<Vec<u8>>);

/// Events that wait for a frame.
#[derive(Clone, Default)]
pub(super) struct Inbox {
    news: Rc<RefCell<Vec<News>>>,
    input: Rc<RefCell<VecDeque<Input>>>,
}

impl Inbox {
    pub fn push(&self, event: Event, bytes: Option<Vec<u8>>) {
        match event {
            Event::Input { input } => self.input.borrow_mut().push_back(input),
            event => self.news.borrow_mut().push((event, bytes)),
        }
    }

    pub fn take_news(&self) -> Vec<News> {
        self.news.take()
    }

    pub fn has_input(&self) -> bool {
        !self.input.borrow().is_empty()
    }

    /// Gives egui as much as it can take in order in one frame. True if a field was typed in.
    pub fn give_input(&self, ctx: &egui::Context, raw: &mut egui::RawInput) -> bool {
        let (mut queue, mut has_typed) = (self.input.borrow_mut(), false);
        let mut is_first = true;
        // A click or a key acts on what was typed before it, so it gets a frame of its own.
        while let Some(input) = queue.pop_front_if(|input| is_first || !input.acts()) {
            let acts = input.acts();
            is_first &= matches!(input, Input::Hover { .. } | Input::Leave);
            has_typed |= matches!(input, Input::Text { .. } | Input::Number { .. });
            input.give(ctx, &mut raw.events);
            if acts {
                break;
            }
        }
        has_typed
    }
}

impl Input {
    fn acts(&self) -> bool {
        matches!(self, Self::Click { .. } | Self::Key { .. })
    }

    fn give(self, ctx: &egui::Context, events: &mut Vec<egui::Event>) {
        let (id, action, data) = match self {
            Self::Click { id } => (id, Action::Click, None),
            Self::Focus { id } => (id, Action::Focus, None),
            Self::Reveal { id } => (id, Action::ScrollIntoView, None),
            Self::Text { id, value } => {
                (id, Action::SetValue, Some(ActionData::Value(value.into())))
            }
            Self::Number { id, value } => {
                (id, Action::SetValue, Some(ActionData::NumericValue(value)))
            }
            Self::Blur => return ctx.memory_mut(egui::Memory::stop_text_input),
            Self::Key { key, command, shift, alt } => {
                let Some(key) = Key::from_name(&key) else { return };
                let modifiers = Modifiers { alt, ctrl: command, shift, mac_cmd: false, command };
                return events.extend([true, false].map(|pressed| egui::Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                }));
            }
            Self::Hover { x, y } => {
                return events.push(egui::Event::PointerMoved(pos2(x, y) / ctx.zoom_factor()));
            }
            Self::Leave => return events.push(egui::Event::PointerGone),
        };
        events.extend(id.parse().ok().map(|id| {
            egui::Event::AccessKitActionRequest(ActionRequest {
                action,
                target_tree: TreeId::ROOT,
                target_node: NodeId(id),
                data,
            })
        }));
    }
}
