//! Who was winning at each move. A clear slider lies over it, for pointers, keys and screen readers.

use lapilli_engine::review::{Review, WON};
use lapilli_rules::Side;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::controls::{art, element, group, tag},
    look,
    text::{Word, t},
};

/// The room that each move has across, and half the height, in the chart's own units.
const STEP: usize = 100;
const REACH: i32 = WON as i32 * 12 / 10;

pub fn chart(
    review: &Review,
    at: usize,
    players: &[String; 2],
    standing: &str,
    onshow: Callback<usize>,
) -> Html {
    let (id, length) = (review.game().id(), review.game().moves().len());
    let solitaire = id.sides().len() == 1;
    let heights: Vec<i32> = (0..review.known())
        .filter_map(|moves| review.standing(moves, Side::First))
        .map(|points| -i32::from(points))
        .collect();
    let width = length.max(1) * STEP;
    let path = |class: &str, d: &str| tag("path", &[("class", class), ("d", d)], vec![]);
    let line = outline(&heights);
    let base = if solitaire { REACH } else { 0 };
    let area = format!("M0 {base}L{line}V{base}z");
    let view_box = |top: i32, height: i32| format!("0 {top} {width} {height}");
    // A nested picture clips the area to one side of the middle.
    let half = |class, top: i32, height: i32| {
        let place = [top, width as i32, height].map(|number| number.to_string());
        let frame = [
            ("y", &place[0]),
            ("width", &place[1]),
            ("height", &place[2]),
            ("viewBox", &view_box(top, height)),
        ];
        tag(
            "svg",
            &frame.map(|(name, value)| (name, value.as_str())),
            vec![path(class, &area)],
        )
    };
    let mut parts = Vec::new();
    if !heights.is_empty() {
        parts.push(half("first", -REACH, REACH + base));
        parts.extend((!solitaire).then(|| half("second", 0, REACH)));
        parts.push(path("trace", &["M", &line].concat()));
    }
    parts.extend((!solitaire).then(|| path("level", &format!("M0 0H{width}"))));
    parts.push(path("cursor", &format!("M{} -{REACH}V{REACH}", at * STEP)));
    let turning = review.turning_point();
    for mistake in review.mistakes() {
        let dot = format!(
            "M{} {}h0",
            mistake.index * STEP,
            heights.get(mistake.index).unwrap_or(&0)
        );
        let classes = if Some(mistake) == turning {
            ["dot-edge deciding", "dot deciding"]
        } else {
            ["dot-edge", "dot"]
        };
        parts.extend(classes.map(|class| path(class, &dot)));
    }
    let attributes = [
        ("viewBox", &*view_box(-REACH, 2 * REACH)),
        ("preserveAspectRatio", "none"),
        ("aria-hidden", "true"),
    ];
    let oninput = onshow.reform(|event: InputEvent| {
        event
            .target_unchecked_into::<HtmlInputElement>()
            .value()
            .parse()
            .unwrap_or(0)
    });
    let slider = html! {
        <input type="range" min="0" max={length.to_string()} value={at.to_string()} {oninput}
            aria-label={t(if solitaire { Word::ChartMarbles } else { Word::ChartWinning })}
            aria-valuetext={format!("{at} / {length}. {standing}")} />
    };
    let key = |side: Side| match solitaire {
        true => element("span", "", ["1", "6+"][side.index()]),
        false => tag(
            "span",
            &[("title", &players[side.index()])],
            vec![art("token", &look::piece_art(id, side, 0))],
        ),
    };
    let keys = tag(
        "div",
        &[("class", "key"), ("aria-hidden", "true")],
        Side::BOTH.map(key).into(),
    );
    let plot = group("div", "plot", [tag("svg", &attributes, parts), slider]);
    tag(
        "div",
        &[
            ("class", "chart"),
            ("data-first", id.side_name(Side::First)),
        ],
        vec![keys, plot],
    )
}

/// The points of a path through each position's height.
fn outline(heights: &[i32]) -> String {
    heights
        .iter()
        .enumerate()
        .map(|(moves, y)| format!("{} {y} ", moves * STEP))
        .collect()
}
