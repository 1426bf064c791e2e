//! Who was winning at each move. A clear slider lies over it, for pointers, keys and screen readers.

use std::rc::Rc;

use lapilli_engine::review::WON;
use lapilli_rules::Side;
use yew::prelude::*;

use crate::{
    components::controls::{field, text, token},
    games::profile,
    hooks::{filtered, use_settings},
    model::review::Analysis,
    text::{Word, t},
};

/// The room that each move has across, and half the height, in the chart's own units.
const STEP: usize = 100;
const REACH: i32 = WON as i32 * 12 / 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub analysis: Rc<Analysis>,
    pub at: usize,
    pub names: [String; 2],
    pub standing: String,
    pub onshow: Callback<usize>,
}

#[component]
pub fn Chart(props: &Props) -> Html {
    use_settings();
    let (game, at) = (props.analysis.review.game(), props.at);
    let (id, length, solitaire) = (game.id(), game.moves().len(), game.id().sides().len() == 1);
    let width = length.max(1) * STEP;
    let plot = use_memo(props.analysis.clone(), |analysis| Plot::of(analysis, width));
    let oninput = props
        .onshow
        .reform(|event: InputEvent| field(&event).value().parse().unwrap_or(0));
    // iOS moves a slider only by its thumb, and this one's has no width.
    let under = move |event: &MouseEvent| {
        let frame = field(event).get_bounding_client_rect();
        ((f64::from(event.client_x()) - frame.left()) / frame.width() * length as f64).round()
            as usize
    };
    let onpointermove = filtered(&props.onshow, move |event: PointerEvent| {
        (event.buttons() == 1).then(|| under(&event))
    });
    let onclick = filtered(&props.onshow, move |event: MouseEvent| {
        (event.detail() > 0).then(|| under(&event))
    });
    html! {
        <div class="chart" data-first={id.side_name(Side::First)}>
            <div class="key" aria-hidden="true">
                for side in Side::BOTH {
                    if solitaire {
                        <span>{ text(["1", "6+"][side.index()]) }</span>
                    } else {
                        <span title={props.names[side.index()].clone()}>{ token("token", profile(id).piece_art(side, 0)) }</span>
                    }
                }
            </div>
            <div class="plot">
                <svg viewBox={format!("0 -{REACH} {width} {}", 2 * REACH)} preserveAspectRatio="none" aria-hidden="true">
                    { plot.standings.clone() }
                    <path class="cursor" d={format!("M{} -{REACH}V{REACH}", at * STEP)} />
                    { plot.mistakes.clone() }
                </svg>
                <input type="range" min="0" max={length.to_string()} value={at.to_string()} {oninput} {onpointermove} {onclick}
                    aria-label={t(if solitaire { Word::ChartMarbles } else { Word::ChartWinning })}
                    aria-valuetext={format!("{at} / {length}. {}", props.standing)} />
            </div>
        </div>
    }
}

/// What lies under the cursor and over it. Each is a few paths, however long the game.
struct Plot {
    standings: Html,
    mistakes: Html,
}

impl Plot {
    fn of(analysis: &Analysis, width: usize) -> Plot {
        let Analysis {
            review,
            turning_point,
            ..
        } = analysis;
        let solitaire = review.game().id().sides().len() == 1;
        let point = |moves: usize| {
            format!(
                "{} {} ",
                moves * STEP,
                -analysis.balance(moves).unwrap_or(0)
            )
        };
        let judged = (0..review.known()).take_while(|&moves| review.value(moves).is_some());
        let line: String = judged.map(point).collect();
        let base = if solitaire { REACH } else { 0 };
        let area = AttrValue::from(format!("M0 {base}L{line}V{base}z"));
        // A nested picture clips the area to one side of the middle.
        let half = |class: &'static str, top: i32, height: i32| {
            html! {
                <svg y={top.to_string()} width={width.to_string()} height={height.to_string()} viewBox={format!("0 {top} {width} {height}")}>
                    <path {class} d={&area} />
                </svg>
            }
        };
        let dots = |deciding: bool| {
            let places = (0..review.known()).filter(|&index| analysis.mistake(index).is_some());
            let places = places.filter(|&index| (Some(index) == *turning_point) == deciding);
            let d: String = places.map(|index| format!("M{}h0", point(index))).collect();
            let class = deciding.then_some("deciding");
            html! {
                if !d.is_empty() {
                    <path class={classes!("dot-edge", class)} d={d.clone()} />
                    <path class={classes!("dot", class)} {d} />
                }
            }
        };
        Plot {
            standings: html! {
                <>
                    if !line.is_empty() {
                        { half("first", -REACH, REACH + base) }
                        { (!solitaire).then(|| half("second", 0, REACH)) }
                        <path class="trace" d={format!("M{line}")} />
                    }
                    if !solitaire {
                        <path class="level" d={format!("M0 0H{width}")} />
                    }
                </>
            },
            mistakes: html! { <>{ dots(false) }{ dots(true) }</> },
        }
    }
}
