//! The flags that name an outside bot for the window.

use std::time::Duration;

use parlour_framework::simulate::Entrant;

use crate::Parlour;

#[derive(clap::Args)]
pub struct Opponent {
    /// Offer a program of your own as the seat "Program" in the window
    #[arg(long, value_name = "exec:COMMAND", value_parser = command)]
    bot: Option<String>,
    /// How long that program may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "10", requires = "bot", value_parser = super::arguments::seconds)]
    time_limit: Duration,
}

impl Opponent {
    pub fn is_named(&self) -> bool {
        self.bot.is_some()
    }

    pub fn offer_in(&self, parlour: Parlour) -> Parlour {
        match &self.bot {
            Some(command) => parlour.outside_bot(command, self.time_limit),
            None => parlour,
        }
    }
}

fn command(text: &str) -> Result<String, &'static str> {
    match text.parse() {
        Ok(Entrant::Program(command)) => Ok(command),
        _ => Err(
            "it must be exec:COMMAND, as in \"exec:python3 bot.py\". Other bots are chosen in the window",
        ),
    }
}
