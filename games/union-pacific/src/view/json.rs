//! The view as it is sent to a player elsewhere. It leaves out what follows from the rest.

use std::collections::BTreeMap;

use parlour_framework::kit::ensure;
use parlour_framework::language::Language;
use parlour_framework::{Kind, Seat, Seats};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::View;
use crate::components::{DISPLAY_SIZE, DIVIDEND_CARDS};
use crate::rules::rails::Rails;
use crate::rules::share_deck::Packets;
use crate::state::{Hand, Investor, Public};
use crate::{Company, Draft, MOST_PLAYERS, Map, Options, Packet, Phase, Shares, TrackCards};

/// More than four dividends can pay one player on any map.
const MOST_MONEY: u16 = 5_000;

#[derive(Serialize, Deserialize)]
struct Sent {
    seat: Option<Seat>,
    options: Options,
    phase: Phase,
    turn: Seat,
    picking: Seats,
    hand: Hand,
    draft: Draft,
    players: Vec<Investor>,
    /// Each company's sections, as the notation writes them.
    trains: BTreeMap<Company, Vec<String>>,
    display: [Option<Company>; DISPLAY_SIZE],
    flushed: Shares,
    up_pile: u8,
    share_deck: u8,
    packets: Vec<Packet>,
    dividend_cards: u8,
    dividends_paid: u8,
    imaginary_shares: Shares,
    imaginary_money: u16,
    track_deck: u8,
    track_discards: TrackCards,
    boxed_tracks: TrackCards,
    shuffled_tracks: TrackCards,
}

impl Sent {
    fn of(view: &View) -> Self {
        let (public, map) = (&view.public, view.map());
        let sections = |company: Company| {
            view.network(company).iter().map(|section| map.section_id(section)).collect()
        };
        Self {
            seat: view.viewer,
            options: public.options.clone(),
            phase: public.phase,
            turn: public.turn,
            picking: public.picking,
            hand: view.hand,
            draft: view.draft,
            players: public.investors[..public.players].to_vec(),
            trains: Company::all().map(|company| (company, sections(company))).collect(),
            display: public.display,
            flushed: public.flushed,
            up_pile: public.up_pile,
            share_deck: view.share_deck_size as u8,
            packets: public.packets.left().to_vec(),
            dividend_cards: public.dividend_cards,
            dividends_paid: public.dividends_paid,
            imaginary_shares: public.imaginary_shares,
            imaginary_money: public.imaginary_money,
            track_deck: view.track_deck_size as u8,
            track_discards: public.track_discards,
            boxed_tracks: public.boxed_tracks,
            shuffled_tracks: public.shuffled_tracks,
        }
    }

    fn check(&self) -> Result<(), String> {
        let players = self.players.len();
        ensure((2..=MOST_PLAYERS).contains(&players), || format!("{players} players"))?;
        self.options.check(players)?;
        let mut seats = self.picking.iter().chain(self.seat).chain([self.turn]);
        ensure(seats.all(|seat| seat.index() < players), || "a seat beyond the players")?;
        let mut money =
            self.players.iter().map(|player| player.money).chain([self.imaginary_money]);
        ensure(money.all(|money| money <= MOST_MONEY), || "too much money")?;
        let is_possible = |player: &Investor| {
            Company::all().all(|company| player.backed[company.share()] <= company.trains())
        };
        ensure(self.players.iter().all(is_possible), || "more trains than a company has")?;
        let is_opening = self.phase == Phase::Opening;
        ensure(is_opening != self.picking.is_empty(), || "picks outside the opening")?;
        let dividends = self.dividends_paid <= self.dividend_cards
            && self.dividends_paid <= self.options.final_dividend()
            && self.dividend_cards <= DIVIDEND_CARDS;
        ensure(dividends, || "too many dividends")?;
        match self.draft {
            Draft::Section(section) | Draft::Build(_, section) => {
                ensure(self.options.map().get(section).is_some(), || "a section beyond the map")
            }
            _ => Ok(()),
        }
    }

    fn rails(&self, map: &Map) -> Result<Rails, String> {
        let mut rails = Rails::empty(map);
        for (&company, ids) in &self.trains {
            ensure(ids.len() <= company.trains().into(), || format!("too many {company} trains"))?;
            for id in ids {
                let ends = id.split_once('-');
                let section = ends
                    .and_then(|(from, to)| map.between(map.find_city(from)?, map.find_city(to)?));
                rails.place(map, company, section.ok_or("a section that the map lacks")?);
            }
        }
        Ok(rails)
    }

    fn into_view(self) -> Result<View, String> {
        self.check()?;
        let mut investors = [Investor::default(); MOST_PLAYERS];
        investors[..self.players.len()].copy_from_slice(&self.players);
        let public = Public {
            rails: self.rails(self.options.map())?,
            options: self.options,
            players: self.players.len(),
            phase: self.phase,
            turn: self.turn,
            picking: self.picking,
            investors,
            display: self.display,
            flushed: self.flushed,
            up_pile: self.up_pile,
            packets: Packets::of(&self.packets).ok_or("packets that no deck has")?,
            dividend_cards: self.dividend_cards,
            dividends_paid: self.dividends_paid,
            imaginary_shares: self.imaginary_shares,
            imaginary_money: self.imaginary_money,
            track_discards: self.track_discards,
            boxed_tracks: self.boxed_tracks,
            shuffled_tracks: self.shuffled_tracks,
        };
        Ok(View {
            public,
            viewer: self.seat,
            hand: self.hand,
            draft: self.draft,
            share_deck_size: self.share_deck.into(),
            track_deck_size: self.track_deck.into(),
        })
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Sent::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // What is wrong with a view is for whoever wrote its sender.
        let _english = Language::ENGLISH.speak();
        Sent::deserialize(deserializer)?.into_view().map_err(D::Error::custom)
    }
}
