//! Modal synthesis: a struck body rings as a few sine waves, each dying away at its own rate.

use std::f64::consts::TAU;

pub(super) const SAMPLE_RATE: u32 = 44_100;
const RATE: f64 = SAMPLE_RATE as f64;

/// The natural logarithm of a fall of 60 dB.
const SILENCE: f64 = -6.908;

/// Something that can be struck.
pub(super) struct Body {
    /// For each way that it rings: its pitch, its loudness and how long it lasts, as multiples of
    /// the strike's.
    pub modes: &'static [(f64, f64, f64)],
    /// Seconds from touch to full sound. A softer beater takes longer.
    pub attack: f64,
}

/// One blow.
pub(super) struct Strike {
    pub body: &'static Body,
    /// Seconds from the start of the sound.
    pub at: f64,
    /// Hertz.
    pub pitch: f64,
    /// Seconds until it is 60 dB down.
    pub ring: f64,
    pub force: f64,
}

/// The strikes together, with the loudest sample at `peak` dB of full scale.
pub(super) fn render(strikes: &[Strike], peak: f64) -> Vec<i16> {
    let seconds = strikes.iter().map(|strike| strike.at + strike.ring).fold(0.0, f64::max);
    let mut mix = vec![0.0; (seconds * RATE) as usize];
    for strike in strikes {
        strike.add_to(&mut mix[(strike.at * RATE) as usize..]);
    }
    let loudest = mix.iter().map(|sample| sample.abs()).fold(0.0, f64::max);
    let gain = 10_f64.powf(peak / 20.0) * f64::from(i16::MAX) / loudest;
    mix.iter().map(|sample| (sample * gain).round() as i16).collect()
}

impl Strike {
    fn add_to(&self, mix: &mut [f64]) {
        for &(pitch, loudness, length) in self.body.modes {
            let (sin, cos) = (TAU * self.pitch * pitch / RATE).sin_cos();
            let decay = (SILENCE / (self.ring * length * RATE)).exp();
            // A point that turns and shrinks traces the wave with no sine to compute a sample.
            let (mut x, mut y) = (self.force * loudness, 0.0);
            for (index, sample) in mix.iter_mut().enumerate() {
                let onset = (index as f64 / (self.body.attack * RATE)).min(1.0);
                *sample += y * onset * onset * (3.0 - 2.0 * onset);
                (x, y) = (decay * (x * cos - y * sin), decay * (x * sin + y * cos));
                // Going on would reach subnormal numbers, which are slow.
                if x * x + y * y < 1e-12 {
                    break;
                }
            }
        }
    }
}
