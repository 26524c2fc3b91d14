//! The sounds, each made of a few fading tones.

use std::f32::consts::TAU;

/// Samples a second.
pub const RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// A piece is put down.
    Knock,
    /// A piece is turned over.
    Flip,
    /// Money or points change hands.
    Coin,
    /// It is my turn.
    Chime,
}

impl Sound {
    /// For each tone: when it starts, its pitch in hertz, its loudness, and the time that it takes
    /// to fade to about a third.
    fn tones(self) -> &'static [[f32; 4]] {
        match self {
            Self::Knock => &[[0.0, 190.0, 0.45, 0.025], [0.0, 470.0, 0.2, 0.012]],
            Self::Flip => &[[0.0, 620.0, 0.2, 0.012], [0.06, 330.0, 0.35, 0.02]],
            Self::Coin => &[[0.0, 2637.0, 0.07, 0.04], [0.05, 3520.0, 0.05, 0.05]],
            Self::Chime => &[
                [0.0, 784.0, 0.3, 0.16],
                [0.0, 1568.0, 0.05, 0.08],
                [0.14, 1047.0, 0.3, 0.22],
                [0.14, 2094.0, 0.05, 0.1],
            ],
        }
    }

    /// One channel of it, at a volume from 0 to 1.
    pub fn samples(self, volume: f32) -> Vec<f32> {
        let ends = self.tones().iter().map(|[start, _, _, fade]| start + 7.0 * fade);
        let length = ends.fold(0.0, f32::max) * RATE as f32;
        let sample = |at: u32| {
            let tone = |[start, pitch, loudness, fade]: &[f32; 4]| {
                let time = (at as f32 / RATE as f32 - start).max(0.0);
                // A tone that began at full strength would click.
                let swell = (time / 0.002).min(1.0);
                (TAU * pitch * time).sin() * loudness * swell * (-time / fade).exp()
            };
            self.tones().iter().map(tone).sum::<f32>() * volume
        };
        (0..length as u32).map(sample).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_short_and_audible_and_neither_clips_nor_clicks() {
        for sound in [Sound::Knock, Sound::Flip, Sound::Coin, Sound::Chime] {
            let samples = sound.samples(1.0);
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.05..0.8).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.len() < 2 * RATE as usize);
            assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.002, "{sound:?}");
        }
    }
}
