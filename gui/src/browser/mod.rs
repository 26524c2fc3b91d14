//! The program in a web page.

mod events;
mod history;
mod mirror;
mod worker;

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;

use egui::{Context, OutputCommand};
use parlour_framework::language::{Language, translated};
use parlour_framework::text::join;
use parlour_framework::tr;
use serde_json::json;
use wasm_bindgen::closure::Closure;

use crate::languages::Choice;
use crate::platform::Waker;
use crate::platform::browser::{self, Upload, page};
use crate::shell::Native;
use crate::widgets::{Screen, scripts};
use crate::{Parlour, Window};
use events::{Event, Inbox};
use history::History;
use mirror::Mirror;

impl Parlour {
    /// Starts the page, or one of its workers, with these games. It is all that a `main` needs.
    #[must_use]
    pub fn run(self) -> ExitCode {
        std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
        if page::is_worker() {
            worker::work(self.catalogue(), self.languages);
        } else {
            open(self);
        }
        ExitCode::SUCCESS
    }
}

/// What outlives a canvas, which is replaced when the browser takes its graphics away.
struct Tab {
    window: Native,
    history: History,
    /// What the page was last told.
    status: String,
}

struct App {
    tab: Rc<RefCell<Tab>>,
    inbox: Inbox,
    mirror: Mirror,
    has_drawn: bool,
}

fn open(parlour: Parlour) {
    let platform = browser::platform(crate::languages::catalogue_paths);
    let waker = platform.waker.clone();
    let preferred: Vec<String> = page::languages().split(' ').map(Into::into).collect();
    let language = Choice::new(parlour.languages, &preferred);
    let window = Native(Window::new(parlour.games, language, platform));
    let tab = Rc::new(RefCell::new(Tab { window, history: History::new(), status: String::new() }));
    let (inbox, runner) = (Inbox::default(), eframe::WebRunner::new());
    let listener = move |json: String, bytes: Option<Vec<u8>>| match serde_json::from_str(&json) {
        Ok(Event::Canvas) => {
            tab.borrow_mut().window.0.forget_graphics();
            let app = App {
                tab: tab.clone(),
                inbox: inbox.clone(),
                mirror: Mirror::default(),
                has_drawn: false,
            };
            wasm_bindgen_futures::spawn_local(draw_on_canvas(runner.clone(), app));
        }
        Ok(Event::Tick) => tick(&tab, &waker),
        Ok(event) => {
            inbox.push(event, bytes);
            waker.wake_after(0.0);
        }
        Err(error) => page::fail(&error.to_string()),
    };
    page::listen(Closure::<dyn Fn(String, Option<Vec<u8>>)>::new(listener).into_js_value());
}

async fn draw_on_canvas(runner: eframe::WebRunner, app: App) {
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        if page::is_touched() {
            Screen::expect_touch(&creation.egui_ctx);
        }
        Ok(Box::new(app) as _)
    });
    if let Err(error) = runner.start(page::canvas(), eframe::WebOptions::default(), create).await {
        page::fail(&error.as_string().unwrap_or_default());
    }
}

/// A hidden tab's timers may run only once a minute, which is too late for news of a turn.
fn tick(tab: &RefCell<Tab>, waker: &Waker) {
    if let (Ok(mut tab), Some(ctx)) = (tab.try_borrow_mut(), waker.window()) {
        tab.window.0.tick(&ctx);
        tab.report();
    }
}

impl Tab {
    fn hear(&mut self, ctx: &Context, event: Event, bytes: Option<Vec<u8>>) {
        let window = &mut self.window.0;
        let _speaking = window.speak();
        match event {
            Event::Navigate { address } => window.go_to(ctx, self.history.arrive(&address)),
            Event::Stored { key } => window.take_in_stored(&key),
            Event::Drop { name, size } => window.take_file(Arc::new(Upload { name, size, bytes })),
            Event::Font { file } => scripts::add(ctx, &file, bytes.unwrap_or_default()),
            Event::Canvas | Event::Tick | Event::Repaint | Event::Input { .. } => {}
        }
    }

    /// Tells the page its address and its title, and whether leaving would lose anything.
    fn report(&mut self) {
        let window = &mut self.window.0;
        let _speaking = window.speak();
        let (address, replaces) = self.history.follow(window.place());
        let (game, is_my_turn) = (window.game_name().map(translated), window.is_my_turn());
        let title = [is_my_turn.then(|| tr!("Your turn")), game, Some("Parlour")];
        let news =
            if is_my_turn { tr!("It is your turn") } else { tr!("There is news at your table") };
        let status = json!({
            "address": address,
            "replaces": replaces,
            "language": Language::spoken().code(),
            "title": join(title.into_iter().flatten(), " · "),
            "game": game,
            "news": news,
            "isAtRisk": window.is_at_risk(),
        });
        let status = status.to_string();
        if status != self.status {
            page::set_status(&status);
            self.status = status;
        }
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        // To eframe, a focus on one of the page's own controls is none.
        input.focused = page::has_focus();
        input.events.retain(|event| !matches!(event, egui::Event::WindowFocused(_)));
        if self.inbox.give_input(ctx, input) {
            self.mirror.expire();
        }
        Mirror::prepare(ctx);
    }

    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        let mut tab = self.tab.borrow_mut();
        for (event, bytes) in self.inbox.take_news() {
            tab.hear(ctx, event, bytes);
        }
        tab.window.logic(ctx, frame);
        tab.report();
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        let mut tab = self.tab.borrow_mut();
        // The page's cover stays up until the first screen can be drawn in its language.
        self.has_drawn |= !tab.window.0.is_changing_language();
        if self.has_drawn {
            tab.window.ui(ui, frame);
        }
        tab.report();
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut egui::FullOutput) {
        let output = &mut output.platform_output;
        // eframe copies only on a secure page, which a host on the local network does not serve.
        output.commands.retain(|command| {
            let OutputCommand::CopyText(text) = command else { return true };
            page::copy(text);
            false
        });
        if self.inbox.has_input() {
            // The page's fields are ahead of this frame.
            ctx.request_repaint();
        } else {
            self.mirror.update(ctx, output.accesskit_update.take());
        }
        if self.mirror.has_field_in_focus() {
            output.ime = None;
        }
    }
}
