//! egui's accessibility tree as a list, from which `web/page/mirror.js` makes elements.

use std::collections::HashMap;

use egui::accesskit::{Action, Live, Node, NodeId, Toggled, TreeUpdate};
use egui::{Context, Rect, Role, WidgetRect};
use serde::Serialize;

use crate::platform::browser::page;

#[derive(Default)]
pub(super) struct Mirror {
    shown: Contents,
    is_expired: bool,
}

#[derive(Default, PartialEq, Serialize)]
struct Contents {
    parts: Vec<Part>,
    focus: Option<String>,
    /// What a screen reader says as soon as it appears.
    live: Vec<String>,
}

#[derive(PartialEq, Serialize)]
struct Part {
    id: String,
    /// ARIA's, or `text`.
    role: &'static str,
    name: String,
    /// Left, top, width and height in the page's pixels. `None` if it is scrolled out of sight.
    rect: Option<[f32; 4]>,
    clicks: bool,
    disabled: bool,
    /// Whether a menu or a sheet lies over it.
    covered: bool,
    on: Option<bool>,
    value: Option<String>,
    hint: Option<String>,
    /// The least, the present and the greatest.
    number: [Option<f64>; 3],
}

fn is_pressed(ctx: &Context) -> bool {
    ctx.input(|input| input.pointer.any_down() || input.any_touches())
}

impl Mirror {
    /// The mirror stands still under a finger. That keeps a drag cheap, and a touch whose element
    /// is removed would never be heard to end.
    pub fn prepare(ctx: &Context) {
        if is_pressed(ctx) { ctx.disable_accesskit() } else { ctx.enable_accesskit() }
    }

    /// Has the next update sent even if nothing has changed, as when a field refuses a letter.
    pub fn expire(&mut self) {
        self.is_expired = true;
    }

    pub fn has_field_in_focus(&self) -> bool {
        let Contents { parts, focus, .. } = &self.shown;
        parts.iter().any(|part| part.role == "textbox" && Some(&part.id) == focus.as_ref())
    }

    pub fn update(&mut self, ctx: &Context, tree: Option<TreeUpdate>) {
        if is_pressed(ctx) {
            return;
        }
        let Some(tree) = tree else { return ctx.request_repaint() };
        let contents = Tree::new(ctx, &tree).contents(tree.focus);
        if (std::mem::take(&mut self.is_expired) || contents != self.shown)
            && let Ok(json) = serde_json::to_string(&contents)
        {
            page::mirror(&json);
            self.shown = contents;
        }
    }
}

struct Tree<'a> {
    ctx: &'a Context,
    nodes: HashMap<NodeId, &'a Node>,
    /// A node's own bounds are not clipped, and name no layer.
    widgets: HashMap<NodeId, WidgetRect>,
}

impl<'a> Tree<'a> {
    fn new(ctx: &'a Context, tree: &'a TreeUpdate) -> Self {
        let widgets = ctx.viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            widgets.map(|widget| (widget.id.accesskit_id(), *widget)).collect()
        });
        Self { ctx, nodes: tree.nodes.iter().map(|(id, node)| (*id, node)).collect(), widgets }
    }

    fn contents(&self, focus: NodeId) -> Contents {
        let mut contents = Contents { focus: Some(focus.0.to_string()), ..Contents::default() };
        self.collect(egui::accesskit_root_id().accesskit_id(), false, &mut contents);
        contents
    }

    fn collect(&self, id: NodeId, is_live: bool, contents: &mut Contents) {
        let Some(node) = self.nodes.get(&id).filter(|node| !node.is_hidden()) else { return };
        let is_live = node.live().map_or(is_live, |live| live != Live::Off);
        if let Some(part) = self.part(id, node) {
            if is_live && part.role == "text" {
                contents.live.push(part.name.clone());
            }
            contents.parts.push(part);
        }
        for &child in node.children() {
            self.collect(child, is_live, contents);
        }
    }

    fn part(&self, id: NodeId, node: &Node) -> Option<Part> {
        let (role, widget) = (role(node)?, self.widgets.get(&id)?);
        let name = self.name(node);
        let is_field = matches!(role, "textbox" | "spinbutton" | "slider" | "combobox");
        let is_behind_question =
            !self.ctx.memory(|memory| memory.allows_interaction(widget.layer_id));
        if (name.trim().is_empty() && !is_field) || is_behind_question {
            return None;
        }
        let to_screen = self.ctx.layer_transform_to_global(widget.layer_id).unwrap_or_default();
        let seen = (to_screen * widget.interact_rect).intersect(self.ctx.viewport_rect());
        let in_pixels = |rect: Rect| {
            [rect.left(), rect.top(), rect.width(), rect.height()]
                .map(|length| (length * self.ctx.zoom_factor()).round())
        };
        Some(Part {
            id: id.0.to_string(),
            role,
            name,
            rect: seen.is_positive().then(|| in_pixels(seen)),
            clicks: role != "text" && node.supports_action(Action::Click),
            disabled: node.is_disabled(),
            covered: is_field
                && self.ctx.layer_id_at(seen.center()).is_some_and(|top| top != widget.layer_id),
            on: node.toggled().map(|toggled| toggled == Toggled::True),
            value: node.value().filter(|_| is_field).map(str::to_owned),
            hint: node.placeholder().map(str::to_owned),
            number: [node.min_numeric_value(), node.numeric_value(), node.max_numeric_value()],
        })
    }

    fn name(&self, node: &Node) -> String {
        fn own(node: &Node) -> Option<&str> {
            if node.role() == Role::Label { node.label().or(node.value()) } else { node.label() }
        }
        own(node).map(str::to_owned).unwrap_or_else(|| {
            let labels = node.labelled_by().iter().filter_map(|id| own(self.nodes.get(id)?));
            labels.collect::<Vec<_>>().join(" ")
        })
    }
}

fn role(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::TextRun | Role::Window | Role::ScrollBar | Role::Splitter => return None,
        Role::Label => "text",
        Role::Button => "button",
        Role::TextInput | Role::MultilineTextInput => "textbox",
        Role::SpinButton => "spinbutton",
        Role::Slider => "slider",
        Role::CheckBox => "checkbox",
        Role::RadioButton => "radio",
        Role::ComboBox => "combobox",
        Role::Link => "link",
        Role::Image => "img",
        Role::Heading => "heading",
        Role::ProgressIndicator => "progressbar",
        _ if node.supports_action(Action::Click) => "button",
        _ => "group",
    })
}
