//! Soft sounds, made of sine tones that die away.

use std::cell::OnceCell;

use gloo::timers::callback::Timeout;
use lapilli_rules::{Game, Move};
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::settings::Switch;

/// A tone's pitch in hertz, then its delay and length in milliseconds.
type Tone = (u16, u16, u16);

const PLACE: &[Tone] = &[(330, 0, 90), (880, 0, 35)];
const MOVE: &[Tone] = &[(262, 0, 70), (392, 60, 90)];
const CAPTURE: &[Tone] = &[(587, 0, 70), (294, 70, 180)];
const WIN: &[Tone] = &[
    (392, 0, 300),
    (494, 120, 300),
    (587, 240, 300),
    (784, 360, 700),
];

/// The piece lands first, and waking the audio device never delays its picture.
const DELAY_MS: u32 = 60;
const VOLUME: f32 = 0.12;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Sounds a game's last move, unless the player has muted the site.
pub fn last_move(game: &Game) {
    let tones = match game.moves().last() {
        None => return,
        _ if Switch::Muted.is_on() => return,
        _ if game.outcome().is_some_and(|end| end.winner().is_some())
            || game.position().occupied().count_ones() == 1 && game.outcome().is_some() =>
        {
            WIN
        }
        Some(Move::Place(_)) => PLACE,
        Some(&mv) if game.board().jumped(mv).is_some() => CAPTURE,
        Some(_) => MOVE,
    };
    let sound = move |context: &OnceCell<_>| {
        Option::as_ref(context.get_or_init(|| AudioContext::new().ok()))
            .map(|context| play(context, tones))
    };
    Timeout::new(DELAY_MS, move || drop(CONTEXT.with(sound))).forget();
}

fn play(context: &AudioContext, tones: &[Tone]) -> Result<(), JsValue> {
    let _ = context.resume()?;
    for &(pitch, delay, length) in tones {
        let start = context.current_time() + f64::from(delay) / 1000.0;
        let end = start + f64::from(length) / 1000.0;
        let (oscillator, gain) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.frequency().set_value(pitch.into());
        gain.gain()
            .set_value_at_time(VOLUME, start)?
            .exponential_ramp_to_value_at_time(0.001, end)?;
        oscillator
            .connect_with_audio_node(&gain)?
            .connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
    }
    Ok(())
}
