//! Sound. Where there is no device, there is silence.

use std::cell::OnceCell;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use crate::sound::RATE;

/// Plays on a thread of its own, since a sound server may be slow to answer.
#[derive(Default)]
pub(super) struct Speaker(OnceCell<SyncSender<Vec<f32>>>);

impl Speaker {
    /// A sound that would come late is dropped.
    pub fn play(&self, samples: Vec<f32>) {
        let start = || {
            let (sender, sounds) = sync_channel(2);
            let _ = std::thread::Builder::new().spawn(|| play_all(sounds));
            sender
        };
        let _ = self.0.get_or_init(start).try_send(samples);
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
fn play_all(sounds: Receiver<Vec<f32>>) -> Option<()> {
    use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};

    let client = pulseaudio::Client::from_env(c"Parlour").ok()?;
    // The server refuses a stream that has the `sync_id` of one that is playing.
    for (samples, sync_id) in sounds.into_iter().zip(0..) {
        let sample_spec =
            SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE };
        let params = PlaybackStreamParams {
            sample_spec,
            sync_id,
            channel_map: ChannelMap::mono(),
            ..Default::default()
        };
        let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
        let stream = client.create_playback_stream(params, futures_util::io::Cursor::new(bytes));
        let Ok(stream) = pollster::block_on(stream) else { continue };
        let _ = std::thread::Builder::new().spawn(move || pollster::block_on(stream.play_all()));
    }
    Some(())
}

#[cfg(any(windows, target_os = "macos"))]
fn play_all(sounds: Receiver<Vec<f32>>) -> Option<()> {
    let mut device = rodio::DeviceSinkBuilder::open_default_sink().ok()?;
    device.log_on_drop(false);
    let (mono, rate) = (std::num::NonZero::new(1)?, std::num::NonZero::new(RATE)?);
    for samples in sounds {
        device.mixer().add(rodio::buffer::SamplesBuffer::new(mono, rate, samples));
    }
    Some(())
}
