//! Opening the desktop's window, and saying what is wrong if that cannot be done.

use crate::widgets::Theme;

/// Why the window could not be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WindowError {
    /// There is no screen to open it on.
    #[error("There is no display to open a window on")]
    NoDisplay,
    /// There is a screen, but the system refused, for this reason.
    #[error("The window cannot be opened: {0}")]
    Refused(String),
}

/// Shows the app in a window, and returns when that is closed. It is not made if there is no display.
pub(crate) fn open<A: eframe::App + 'static>(app: impl FnOnce() -> A) -> Result<(), WindowError> {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("parlour")
        .with_icon(icon())
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([340.0, 340.0]);
    let options = eframe::NativeOptions {
        viewport,
        #[cfg(all(unix, not(target_os = "macos")))]
        event_loop_builder: Some(server::choose().map_err(|cause| match cause {
            server::Unusable::NoDisplay => WindowError::NoDisplay,
            server::Unusable::Lacking(remedy) => WindowError::Refused(remedy),
        })?),
        ..Default::default()
    };
    eframe::run_native("Parlour", options, Box::new(|_| Ok(Box::new(app())))).map_err(explain)
}

fn explain(error: eframe::Error) -> WindowError {
    use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL};

    let cause = match error {
        Glutin(cause) => cause.to_string(),
        NoGlutinConfigs(_, cause) => cause.to_string(),
        OpenGL(cause) => cause.to_string(),
        // winit gives this cause only as text.
        other if other.to_string().contains("open connection to X server") => {
            return WindowError::NoDisplay;
        }
        other => return WindowError::Refused(other.to_string()),
    };
    let mut remedy = "Install or update the graphics driver".to_owned();
    if cfg!(target_os = "linux") {
        remedy += ". On Debian and Ubuntu: sudo apt install libegl1 libgl1 libgl1-mesa-dri";
    }
    WindowError::Refused(format!("OpenGL 2 is not available ({cause}). {remedy}"))
}

/// The variables that name a display, for a message that says that none answers.
pub(crate) fn variables() -> Vec<String> {
    let setting = |name: &str| {
        let value = std::env::var(name).ok().filter(|value| !value.is_empty())?;
        Some(format!("{name}={value}"))
    };
    ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().filter_map(setting).collect()
}

/// Wayland or X11. winit goes by the variables alone, may be asked only once, and loads its
/// libraries as it goes, with a panic for some that are missing. So all that is tried here first.
#[cfg(all(unix, not(target_os = "macos")))]
mod server {
    use parlour_framework::text::{join, series};
    use wayland_client::{ConnectError, Connection};
    use winit::platform::x11::EventLoopBuilderExtX11;

    pub enum Unusable {
        NoDisplay,
        /// Which libraries are missing, and how to get them.
        Lacking(String),
    }

    /// A library's name, and its package on Debian.
    type Library = (&'static str, &'static str);

    pub fn choose() -> Result<eframe::EventLoopBuilderHook, Unusable> {
        let wayland = missing_for_wayland();
        if wayland.as_ref().is_some_and(Vec::is_empty) {
            return Ok(Box::new(|_| {}));
        }
        let x11 = missing_for_x11();
        if x11.as_ref().is_some_and(Vec::is_empty) {
            return Ok(Box::new(|event_loop| {
                event_loop.with_x11();
            }));
        }
        let missing = wayland.or(x11).ok_or(Unusable::NoDisplay)?;
        let (names, packages): (Vec<_>, Vec<_>) = missing.into_iter().unzip();
        Err(Unusable::Lacking(format!(
            "this system lacks {}. On Debian and Ubuntu: sudo apt install {}",
            series(names, "and"),
            join(packages, " ")
        )))
    }

    /// `None` if no compositor answers.
    fn missing_for_wayland() -> Option<Vec<Library>> {
        // A socket that was handed down can be connected to only once.
        if variable("WAYLAND_SOCKET").is_none() {
            variable("WAYLAND_DISPLAY")?;
            if let Err(ConnectError::NoCompositor) = Connection::connect_to_env() {
                return None;
            }
        }
        Some(missing([
            (wayland_sys::client::is_lib_available(), ("libwayland-client", "libwayland-client0")),
            (wayland_sys::egl::is_lib_available(), ("libwayland-egl", "libwayland-egl1")),
            (xkbcommon_dl::xkbcommon_option().is_some(), ("libxkbcommon", "libxkbcommon0")),
        ]))
    }

    /// `None` if no server is named. Whether one answers is left to winit.
    fn missing_for_x11() -> Option<Vec<Library>> {
        variable("DISPLAY")?;
        let keyboard = xkbcommon_dl::x11::xkbcommon_x11_option();
        Some(missing([
            (x11_dl::xlib::Xlib::open().is_ok(), ("libX11", "libx11-6")),
            (x11_dl::xlib_xcb::Xlib_xcb::open().is_ok(), ("libX11-xcb", "libx11-xcb1")),
            (x11_dl::xcursor::Xcursor::open().is_ok(), ("libXcursor", "libxcursor1")),
            (x11_dl::xinput2::XInput2::open().is_ok(), ("libXi", "libxi6")),
            (x11_dl::xrender::Xrender::open().is_ok(), ("libXrender", "libxrender1")),
            (xkbcommon_dl::xkbcommon_option().is_some(), ("libxkbcommon", "libxkbcommon0")),
            (keyboard.is_some(), ("libxkbcommon-x11", "libxkbcommon-x11-0")),
        ]))
    }

    fn variable(name: &str) -> Option<String> {
        std::env::var(name).ok().filter(|value| !value.is_empty())
    }

    fn missing<const N: usize>(tried: [(bool, Library); N]) -> Vec<Library> {
        tried.into_iter().filter(|(found, _)| !found).map(|(_, library)| library).collect()
    }
}

/// A brass lozenge on walnut, for the task bar.
fn icon() -> egui::IconData {
    const SIDE: u32 = 64;
    let pixel = |at: u32| {
        let from_centre = |place: u32| (place as f32 - 31.5).abs();
        let (x, y) = (from_centre(at % SIDE), from_centre(at / SIDE));
        let reach = x * 1.3 + y;
        let brass = (13.0 - reach).max(2.5 - (reach - 22.0).abs()).clamp(0.0, 1.0);
        let [r, g, b, _] = Theme::DARK.raised.lerp_to_gamma(Theme::DARK.accent, brass).to_array();
        let outside_corner = (x - 20.0).max(0.0).hypot((y - 20.0).max(0.0)) - 11.0;
        [r, g, b, ((1.0 - outside_corner).clamp(0.0, 1.0) * 255.0) as u8]
    };
    egui::IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
