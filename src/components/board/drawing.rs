//! The object itself: slab, lines, sockets and pieces.

use lapilli_rules::Point;
use yew::Html;

use super::{
    geometry::{self, Spot},
    marks,
    scene::{Piece, Scene},
};
use crate::{
    components::controls::{growing, tag},
    look,
};

/// The radius that pieces and sockets are drawn with in `static/art`.
const ART_RADIUS: i32 = 50;
/// A board with no lines to move along is ruled into cells instead.
const CELL_WALLS: &str = "M-150 -410V410M150 -410V410M-410 -150H410M-410 150H410";

pub fn classes(scene: &Scene) -> String {
    let shape = look::shape(scene.rules.id());
    [
        "board look-",
        scene.look.surface,
        " shape-",
        shape,
        " marbles-",
        scene.look.slug,
    ]
    .concat()
}

pub fn slab(scene: &Scene) -> Html {
    let slab = [
        "#slab-",
        scene.look.surface,
        "-",
        look::shape(scene.rules.id()),
    ]
    .concat();
    tag("use", &[("href", &slab)], vec![])
}

/// All that lies on the slab.
pub fn draw(scene: &Scene) -> Html {
    let lines = lines(scene);
    let mut board = Vec::new();
    let path = if lines.is_empty() { CELL_WALLS } else { &lines };
    board.extend(["line-under", "line", "line-over"].map(|class| marks::path(class, path)));
    // Where the rim wins too, it is inlaid to show it.
    let arcs: String = scene
        .rules
        .winning_lines()
        .filter_map(|line| arc(scene, line))
        .collect();
    board.extend((!arcs.is_empty()).then(|| marks::path("inlay", &arcs)));
    if !lines.is_empty() {
        let socket = ["#socket-", scene.look.surface].concat();
        let at = |point| transform(scene.spot(point), scene.radius, "");
        board.extend(scene.board().points().map(|point| {
            tag(
                "use",
                &[("href", &socket), ("transform", &at(point))],
                vec![],
            )
        }));
    }
    let pieces = scene
        .pieces
        .iter()
        .enumerate()
        .map(|(number, at)| piece(scene, number, at))
        .collect();
    let layers = [
        board,
        marks::under_pieces(scene),
        growing(pieces),
        marks::over_pieces(scene),
    ];
    tag(
        "g",
        &[("class", "drawing"), ("aria-hidden", "true")],
        layers
            .into_iter()
            .map(|layer| tag("g", &[], layer))
            .collect(),
    )
}

/// Puts art at a spot. `unit` is `px` for CSS and empty for an attribute.
pub fn transform((x, y): Spot, radius: i32, unit: &str) -> String {
    format!(
        "translate({x}{unit},{y}{unit}) scale({})",
        geometry::hundredths(radius * 100 / ART_RADIUS)
    )
}

fn lines(scene: &Scene) -> String {
    let mut path: String = scene
        .board()
        .lines()
        .map(|line| straight(scene, &line.collect::<Vec<_>>()))
        .collect();
    if let Some(r) = ring_radius(scene) {
        path += &format!("M0 -{r}A{r} {r} 0 0 1 0 {r}A{r} {r} 0 0 1 0 -{r}");
    }
    path
}

fn straight(scene: &Scene, line: &[Point]) -> String {
    let [first, .., last] = *line else {
        return String::new();
    };
    let ((x1, y1), (x2, y2)) = (scene.spot(first), scene.spot(last));
    format!("M{x1} {y1}L{x2} {y2}")
}

fn ring_radius(scene: &Scene) -> Option<i32> {
    let on_ring = scene.board().ring().next();
    on_ring.map(|point| geometry::distance(scene.spot(point), (0, 0)))
}

pub fn winning_path(scene: &Scene, line: [Point; 3]) -> String {
    arc(scene, line).unwrap_or_else(|| straight(scene, &line))
}

/// The path through three points, if they lie round the rim and not in a straight line.
fn arc(scene: &Scene, line: [Point; 3]) -> Option<String> {
    let [a, b, c] = line.map(|point| scene.spot(point));
    let bends = (b.0 - a.0) * (c.1 - a.1) != (b.1 - a.1) * (c.0 - a.0);
    let r = geometry::distance(b, (0, 0));
    bends.then(|| format!("M{} {}A{r} {r} 0 0 1 {} {}", a.0, a.1, c.0, c.1))
}

fn piece(scene: &Scene, number: usize, piece: &Piece) -> Html {
    let class = match piece.point {
        None if piece.gone => "piece gone",
        Some(point) if scene.selected == Some(point) => "piece held",
        _ => "piece",
    };
    let tint = format!("marble tint-{}", number % 5);
    let art = tag(
        "use",
        &[
            ("class", &tint),
            (
                "href",
                &look::piece_art(scene.rules.id(), piece.side, number),
            ),
        ],
        vec![],
    );
    tag(
        "g",
        &[
            ("class", class),
            ("transform", &transform(piece.spot, piece.radius, "")),
        ],
        vec![art],
    )
}
