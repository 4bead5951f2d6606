//! The sounds: pieces on wood, and brass bowls for the end of a game.
//!
//! Every pitch is above 350 Hz, below which a phone's speaker gives little.

mod synth;

use std::io::Cursor;

use crate::api::Sound;
use synth::{Body, SAMPLE_RATE, Strike};

/// A thick board: many close modes with no tune to them, the high ones gone at once.
const BOARD: Body = Body {
    modes: &[
        (1.0, 1.0, 1.0),
        (1.47, 0.7, 0.7),
        (2.09, 0.75, 0.55),
        (2.56, 0.5, 0.4),
        (3.39, 0.45, 0.3),
        (4.31, 0.3, 0.2),
        (5.83, 0.25, 0.14),
        (7.71, 0.15, 0.1),
        (10.3, 0.1, 0.07),
    ],
    attack: 0.0004,
};

/// A wooden bar under a padded beater, like a key of the Thai ranat.
const BAR: Body =
    Body { modes: &[(1.0, 1.0, 1.0), (2.76, 0.25, 0.35), (5.4, 0.06, 0.15)], attack: 0.002 };

/// A singing bowl. No hammered bowl is quite round, so its modes come in pairs that beat.
const BOWL: Body = Body {
    modes: &[
        (1.0, 1.0, 1.0),
        (1.005, 0.45, 0.9),
        (2.78, 0.28, 0.6),
        (2.792, 0.14, 0.55),
        (5.18, 0.08, 0.3),
        (8.16, 0.02, 0.15),
    ],
    attack: 0.003,
};

// A pentatonic scale, in hertz.
const G4: f64 = 392.0;
const A4: f64 = 440.0;
const C5: f64 = 523.25;
const D5: f64 = 587.33;
const E5: f64 = 659.26;
const G5: f64 = 783.99;
const C6: f64 = 1046.5;

impl Sound {
    /// The sound as a WAV file: one channel of 16 bits at 44.1 kHz.
    pub fn wav(self) -> Vec<u8> {
        encode(&self.samples()).expect("writing to memory cannot fail")
    }

    fn samples(self) -> Vec<i16> {
        let strike = |body| move |at, pitch, ring, force| Strike { body, at, pitch, ring, force };
        let (board, bar, bowl) = (strike(&BOARD), strike(&BAR), strike(&BOWL));
        let (peak, strikes) = match self {
            // A piece lands on its rim and then settles.
            Self::Place => {
                (-11.0, vec![board(0.0, 500.0, 0.13, 1.0), board(0.028, 710.0, 0.06, 0.2)])
            }
            Self::Step => (-13.0, vec![board(0.0, 620.0, 0.1, 1.0)]),
            Self::Capture => (
                -9.0,
                vec![
                    board(0.0, 740.0, 0.08, 0.6),
                    board(0.085, G4, 0.2, 1.0),
                    bowl(0.085, D5, 0.55, 0.35),
                ],
            ),
            Self::Refuse => (-17.0, vec![bar(0.0, 466.0, 0.12, 1.0), bar(0.1, G4, 0.17, 0.9)]),
            Self::Hurry => (-15.0, vec![bar(0.0, C6, 0.08, 1.0)]),
            Self::Win => (
                -11.0,
                vec![
                    bowl(0.0, C5, 1.3, 0.7),
                    bowl(0.13, D5, 0.7, 0.6),
                    bowl(0.26, G5, 1.5, 0.7),
                    bowl(0.44, C6, 1.8, 0.8),
                ],
            ),
            Self::Lose => (
                -15.0,
                vec![bowl(0.0, E5, 0.9, 0.7), bowl(0.24, C5, 1.0, 0.7), bowl(0.52, A4, 1.6, 1.0)],
            ),
            Self::Draw => (-15.0, vec![bowl(0.0, D5, 0.8, 1.0), bowl(0.3, D5, 1.5, 0.85)]),
        };
        synth::render(&strikes, peak)
    }
}

fn encode(samples: &[i16]) -> hound::Result<Vec<u8>> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, format)?;
    samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()?;
    Ok(file.into_inner())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn decode(sound: Sound) -> Vec<i16> {
        let reader = hound::WavReader::new(Cursor::new(sound.wav())).unwrap();
        assert_eq!((reader.spec().channels, reader.spec().sample_rate), (1, 44_100));
        reader.into_samples().map(Result::unwrap).collect()
    }

    fn peak(samples: &[i16]) -> f64 {
        let loudest = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
        20.0 * (f64::from(loudest) / f64::from(i16::MAX)).log10()
    }

    #[test]
    fn sounds_are_quiet_and_prompt_and_end_without_a_click() {
        for &sound in Sound::ALL {
            let samples = decode(sound);
            assert!((-20.0..-8.0).contains(&peak(&samples)), "{sound:?}");
            assert_eq!(samples[0], 0, "{sound:?}");
            assert!(peak(&samples[..441]) > -24.0, "{sound:?} starts late");
            assert!(peak(&samples[samples.len() - 100..]) < -60.0, "{sound:?} is cut off");
        }
    }

    #[test]
    fn sounds_of_play_end_before_the_next_move() {
        for sound in [Sound::Place, Sound::Step, Sound::Capture, Sound::Refuse, Sound::Hurry] {
            assert!(decode(sound).len() < 44_100 * 7 / 10, "{sound:?}");
        }
    }

    #[test]
    fn no_two_sounds_are_the_same() {
        let distinct: HashSet<_> = Sound::ALL.iter().map(|sound| sound.wav()).collect();
        assert_eq!(distinct.len(), Sound::ALL.len());
    }

    #[test]
    fn a_strike_rings_at_its_pitch() {
        let strike = Strike { body: &BAR, at: 0.0, pitch: A4, ring: 2.0, force: 1.0 };
        let samples = synth::render(&[strike], -1.0);
        let rises = samples[22_050..66_150].windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0);
        assert!((439..=441).contains(&rises.count()));
    }
}
