//! The sheets that are laid over the table: one for each dividend, and the final accounts.

mod accounts;
mod cause;
mod dividend;
mod grid;

use egui::{Color32, Rect, Ui};
use parlour_framework::{Sight, Told};
use union_pacific::{Dividend, Event, Phase, UnionPacific};

use super::frame::{SheetName, TableFrame};

/// A sheet, with what it has to say worked out.
pub(super) enum Sheet {
    Dividend { paid: Box<Dividend>, cause: String },
    Accounts(Vec<Dividend>),
}

impl Sheet {
    /// The sheet, if the game has come that far.
    pub fn of(name: SheetName, sight: &Sight<UnionPacific>) -> Option<Self> {
        let all = Dividend::gather(sight.events.iter().map(|told| &told.event));
        match name {
            SheetName::Dividend(number) => {
                let paid = Box::new(all.into_iter().find(|paid| paid.number == number)?);
                Some(Self::Dividend { paid, cause: cause::tell(sight, number) })
            }
            SheetName::Accounts => {
                (sight.view.phase() == Phase::Over).then_some(Self::Accounts(all))
            }
        }
    }

    /// The sheets that these events call for, in order.
    pub fn due(sight: &Sight<UnionPacific>, fresh: &[Told<Event>]) -> Vec<Self> {
        let mut names = Vec::new();
        for told in fresh {
            if let Event::Paid { number, .. } = told.event {
                names.push(SheetName::Dividend(number));
            }
        }
        if !names.is_empty() {
            names.push(SheetName::Accounts);
        }
        names.into_iter().filter_map(|name| Self::of(name, sight)).collect()
    }

    /// False once what it tells of has been taken back.
    pub fn still_holds(&self, sight: &Sight<UnionPacific>) -> bool {
        match self {
            Self::Dividend { paid, .. } => paid.number <= sight.view.dividends_paid(),
            Self::Accounts(_) => sight.view.phase() == Phase::Over,
        }
    }

    /// Words it afresh, since the language may have changed.
    pub fn retell(&mut self, sight: &Sight<UnionPacific>) {
        if let Self::Dividend { paid, cause } = self {
            *cause = cause::tell(sight, paid.number);
        }
    }

    /// True once it is dismissed.
    pub fn show(&self, ui: &mut Ui, area: Rect, frame: &TableFrame<'_>) -> bool {
        ui.painter().rect_filled(area.expand(8.0), 0, Color32::from_black_alpha(90));
        match self {
            Self::Dividend { paid, cause } => dividend::show(ui, area, paid, cause, frame),
            Self::Accounts(dividends) => accounts::show(ui, area, dividends, frame),
        }
    }
}
