//! What is marked on the board: the last move, the selection, advice, and the win.

use lapilli_engine::Value;
use lapilli_rules::{Move, Point};
use yew::Html;

use super::{
    drawing,
    geometry::{self, Spot},
    scene::{Arrow, Scene},
};
use crate::{
    components::controls::{keyed, tag},
    look,
    text::phrases,
};

pub fn path(class: &str, d: &str) -> Html {
    tag("path", &[("class", class), ("d", d)], vec![])
}

/// A path, so that the only `<circle>`s of a board are its points.
fn ring(class: &str, (x, y): Spot, r: i32) -> Html {
    path(
        class,
        &format!(
            "M{x} {}a{r} {r} 0 0 1 0 {d}a{r} {r} 0 0 1 0 -{d}z",
            y - r,
            d = 2 * r
        ),
    )
}

/// Halos lie just outside a piece.
fn halo(scene: &Scene, class: &str, point: Point) -> Html {
    ring(class, scene.spot(point), scene.radius * 116 / 100)
}

pub fn under_pieces(scene: &Scene) -> Vec<Html> {
    let mut marks = Vec::new();
    for &line in &scene.lit {
        let d = drawing::winning_path(scene, line);
        marks.extend([path("win-edge", &d), path("win-line", &d)]);
        marks.extend(line.map(|point| halo(scene, "win-halo", point)));
    }
    if let Some(last) = scene.last {
        marks.extend(
            last.from()
                .map(|from| ring("last-from", scene.spot(from), scene.radius * 45 / 100)),
        );
        if scene.lit.is_empty() {
            let ruled = scene.board().lines().next().is_none();
            marks.push(halo(
                scene,
                if ruled { "last-to wash" } else { "last-to" },
                last.to(),
            ));
        }
    }
    marks.extend(
        scene
            .selected
            .map(|point| ring("selection", scene.spot(point), scene.radius * 128 / 100)),
    );
    for mv in held_moves(scene) {
        let (to, radius) = (scene.spot(mv.to()), scene.radius);
        match scene.board().jumped(mv) {
            Some(_) => marks.extend(
                ["target-edge", "target jump"].map(|class| ring(class, to, radius * 70 / 100)),
            ),
            None => marks.push(ring("target", to, radius * 36 / 100)),
        }
    }
    marks
}

fn held_moves(scene: &Scene) -> impl Iterator<Item = Move> {
    scene
        .legal
        .iter()
        .copied()
        .filter(|mv| scene.selected.is_some() && mv.from() == scene.selected)
}

pub fn over_pieces(scene: &Scene) -> Vec<Html> {
    let mut marks = Vec::new();
    for over in held_moves(scene).filter_map(|mv| scene.board().jumped(mv)) {
        marks.push(ring("prey", scene.spot(over), scene.radius));
    }
    for point in Point::each(scene.trapped) {
        let ((x, y), r) = (scene.spot(point), scene.radius);
        let bars: String = [-r / 2, 0, r / 2]
            .iter()
            .map(|dx| format!("M{} {}v{}", x + dx, y - r * 85 / 100, r * 170 / 100))
            .collect();
        marks.extend([path("cage", &bars), ring("cage", (x, y), r)]);
    }
    marks.extend(
        scene
            .arrows
            .iter()
            .map(|&(mv, kind)| arrow(scene, mv, kind)),
    );
    // Advice names its points, and only compass points can be found without a label.
    if scene.board().point("n").is_none() {
        let named = scene
            .arrows
            .iter()
            .flat_map(|(mv, _)| mv.from().into_iter().chain([mv.to()]));
        marks.extend(named.map(|point| coordinates(scene, point)));
    }
    let shown = scene
        .values
        .iter()
        .filter(|entry| scene.selected.is_none() || entry.0.from() == scene.selected);
    marks.extend(shown.map(|&(mv, value)| badge(scene, mv, value)));
    marks.extend(scene.motto.then(motto));
    marks.extend(scene.toss.map(|(side, number)| {
        let face = |class, side| {
            tag(
                "use",
                &[
                    ("class", class),
                    ("href", &look::piece_art(scene.rules.id(), side, 0)),
                ],
                vec![],
            )
        };
        keyed(
            number,
            tag(
                "g",
                &[("class", "toss")],
                vec![face("heads", side), face("tails", !side)],
            ),
        )
    }));
    marks
}

fn coordinates(scene: &Scene, point: Point) -> Html {
    let ((x, y), offset) = (scene.spot(point), scene.radius * 80 / 100);
    let place = [
        ("class", "coordinates"),
        ("translate", "no"),
        ("x", &(x - offset * x.signum()).to_string()),
        ("y", &(y + offset).to_string()),
    ];
    tag("text", &place, vec![scene.board().name(point).into()])
}

fn arrow(scene: &Scene, mv: Move, kind: Arrow) -> Html {
    let class = if kind == Arrow::Good {
        "arrow good"
    } else {
        "arrow bad"
    };
    let to = scene.spot(mv.to());
    let Some(from) = mv.from().map(|from| scene.spot(from)) else {
        let piece = look::piece_art(scene.rules.id(), scene.position.turn(), 0);
        let place = drawing::transform(to, scene.radius * 70 / 100, "");
        let ghost = tag(
            "use",
            &[("class", "ghost"), ("href", &piece), ("transform", &place)],
            vec![],
        );
        return tag(
            "g",
            &[],
            vec![ring(class, to, scene.radius * 95 / 100), ghost],
        );
    };
    let (length, width) = (geometry::distance(from, to), scene.radius / 5);
    let (tail, neck) = (scene.radius / 2, length - 3 * width);
    let outline = [
        (tail, width),
        (neck, width),
        (neck, width * 5 / 2),
        (length + width, 0),
        (neck, -width * 5 / 2),
        (neck, -width),
        (tail, -width),
    ];
    let corner = |&(along, aside): &(i32, i32)| {
        let (x, y) = geometry::towards(from, to, along, aside);
        format!("{x} {y} ")
    };
    path(
        class,
        &["M", &outline.iter().map(corner).collect::<String>(), "z"].concat(),
    )
}

/// A move's value: on its point, or on the way there if other pieces may go there too.
fn badge(scene: &Scene, mv: Move, value: Value) -> Html {
    let to = scene.spot(mv.to());
    let shared = mv.from().filter(|_| scene.selected.is_none());
    let (x, y) = shared.map_or(to, |from| {
        geometry::towards(to, scene.spot(from), scene.target_radius * 105 / 100, 0)
    });
    let class = match value {
        Value::Win(_) | Value::Left { marbles: 1, .. } | Value::Score(300..) => "badge win",
        Value::Loss(_) | Value::Left { .. } | Value::Score(..=-300) => "badge loss",
        _ => "badge draw",
    };
    let sign = phrases::value_sign(value);
    let size = scene.target_radius.min(85) * if shared.is_some() { 50 } else { 70 } / 100;
    let text = tag(
        "text",
        &[("class", if sign.chars().count() > 2 { "long" } else { "" })],
        vec![sign.into()],
    );
    tag(
        "g",
        &[
            ("class", class),
            ("translate", "no"),
            ("transform", &drawing::transform((x, y), size, "")),
        ],
        vec![ring("", (0, 0), 50), text],
    )
}

/// The game's name round the centre, like the legend on a coin, clear of the winning pieces.
fn motto() -> Html {
    let arc = |id, d| tag("path", &[("id", id), ("d", d)], vec![]);
    let word = |href, word: &'static str| {
        tag(
            "textPath",
            &[("href", href), ("startOffset", "50%")],
            vec![word.into()],
        )
    };
    let parts = vec![
        ring("band", (0, 0), 160),
        ring("band-edge", (0, 0), 114),
        ring("band-edge", (0, 0), 206),
        arc("motto-top", "M-136 0a136 136 0 0 1 272 0"),
        arc("motto-foot", "M-184 0a184 184 0 0 0 368 0"),
        tag(
            "text",
            &[],
            vec![
                word("#motto-top", "Terni"),
                " ".into(),
                word("#motto-foot", "Lapilli"),
            ],
        ),
    ];
    tag("g", &[("class", "motto"), ("translate", "no")], parts)
}
