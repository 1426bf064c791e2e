//! The object itself: lines, sockets and pieces.

use lapilli_rules::{Point, Rules};
use web_sys::SvgElement;
use yew::prelude::*;

use super::{
    geometry::{self, Spot},
    marks, paths,
    scene::Scene,
};
use crate::{
    art::Art,
    games::{Look, Tray, profile},
};

/// A name further from the centre would run off the slab.
const FURTHEST_NAME: i32 = 472;

/// All that lies on the slab. The piece of one point may be `carried` to a spot.
pub fn draw(scene: &Scene, carried: Option<(Point, Spot)>) -> Html {
    let piece = |number: usize| {
        let piece = scene.pieces[number];
        let class = match piece.point {
            None if scene.look.tray == Tray::None => "piece gone",
            Some(point) if scene.selected == Some(point) => "piece held",
            _ => "piece",
        };
        let carried_to = carried
            .filter(|carried| piece.point == Some(carried.0))
            .map(|carried| carried.1);
        let art = profile(scene.rules.id()).piece_art(piece.side, number);
        html! { <Piece key={number} {number} {class} {art} spot={piece.spot} radius={piece.radius} {carried_to} /> }
    };
    html! {
        <g class="drawing" aria-hidden="true">
            <Grid rules={scene.rules} look={scene.look} named={scene.named} />
            <g>{ for marks::under_pieces(scene) }</g>
            <g>{ for (0..scene.pieces.len()).map(piece) }</g>
            <g>{ for marks::over_pieces(scene) }</g>
        </g>
    }
}

#[derive(PartialEq, Properties)]
struct GridProps {
    rules: Rules,
    look: &'static Look,
    named: bool,
}

#[component]
fn Grid(&GridProps { rules, look, named }: &GridProps) -> Html {
    let board = rules.board();
    let lines = paths::lines(board);
    // Where the rim wins too, it is inlaid to show it.
    let inlay: String = rules
        .winning_lines()
        .filter_map(|line| paths::arc(board, line))
        .collect();
    // Where the points are many, all names lie the same way from theirs, so that none collide.
    let is_sparse = board.points().len() <= 9;
    let name = |point| {
        let ((x, y), (across, down)) = (geometry::place(board, point), look.name_offset);
        // A whole word would cross the lines below its point, so it lies beside it.
        let is_word = board.name(point).len() > 2;
        let (across, down) = if is_word {
            (2 * across, 0)
        } else {
            (across, down)
        };
        let inwards = |at: i32, by: i32| {
            (if at > 0 && is_sparse {
                at - by
            } else {
                (at + by).min(FURTHEST_NAME)
            })
            .to_string()
        };
        html! { <text x={inwards(x, across)} y={inwards(y, down)}>{ board.name(point) }</text> }
    };
    html! {
        <g>
            for class in ["line-under", "line", "line-over"] {
                { marks::path(class, lines.clone()) }
            }
            if !inlay.is_empty() {
                { marks::path("inlay", inlay) }
            }
            for point in board.points().filter(|_| !paths::is_ruled(board)) {
                <use href={look.socket.href()} transform={paths::transform(geometry::place(board, point), look.piece_radius, "")} />
            }
            if named {
                <g class="coordinates" translate="no">{ for board.points().map(name) }</g>
            }
        </g>
    }
}

#[derive(Clone, PartialEq, Properties)]
struct PieceProps {
    number: usize,
    class: &'static str,
    art: Art,
    spot: Spot,
    radius: i32,
    carried_to: Option<Spot>,
}

#[component]
fn Piece(props: &PieceProps) -> Html {
    let node = use_node_ref();
    let (
        element,
        PieceProps {
            number,
            spot,
            radius,
            carried_to,
            ..
        },
    ) = (node.clone(), props.clone());
    // Safari slides only styles, and a content security policy allows them only when a script sets them.
    use_effect(move || {
        if let Some(style) = element.cast::<SvgElement>().map(|element| element.style()) {
            let _ = style.set_property(
                "transform",
                &paths::transform(carried_to.unwrap_or(spot), radius, "px"),
            );
            let _ =
                style.set_property("transition", if carried_to.is_some() { "none" } else { "" });
            let _ = style.set_property("--spin", &format!("{}deg", number * 137 % 360));
        }
    });
    html! {
        <g ref={node} class={props.class} transform={paths::transform(spot, radius, "")}>
            <use class={format!("marble tint-{}", number % 5)} href={props.art.href()} />
        </g>
    }
}
