//! One board draws every game. It is told what to show and reports gestures; it knows no rules.

mod drawing;
mod geometry;
mod input;
mod marks;
mod scene;

use std::rc::Rc;

use gloo::events::EventListener;
use lapilli_rules::{Move, Point};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use input::Input;
pub use scene::{Arrow, Scene, trapped};

use crate::{
    components::controls::tag,
    state::Gesture,
    text::{Word, fill, names, phrases, t},
};

/// On a board with more points than this, Tab stops only where something can be done. Arrow keys go everywhere.
const MOST_TAB_STOPS: usize = 9;

#[derive(Properties)]
pub struct Props {
    pub scene: Scene,
    /// Without this the board is only a picture.
    #[prop_or_default]
    pub ongesture: Option<Callback<Gesture>>,
    /// What the picture shows; empty if the text beside it says so.
    #[prop_or_default]
    pub label: AttrValue,
}

/// A board is drawn whenever its page is. A scene nearly always changes then, and comparing costs bytes.
impl PartialEq for Props {
    fn eq(&self, _: &Props) -> bool {
        false
    }
}

pub struct Board {
    input: Rc<Input>,
    /// Escape lets go of a piece wherever the focus is.
    escape: Option<EventListener>,
}

impl Component for Board {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Board {
        Board {
            input: Rc::new(Input::new(context.props())),
            escape: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.input = Rc::new(self.input.renewed(context.props()));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        view(context.props(), &self.input)
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let input = self.input.clone();
        input.settle();
        let escape = move |event: &Event| input.escape(event.unchecked_ref());
        self.escape = context
            .props()
            .ongesture
            .is_some()
            .then(|| EventListener::new(&gloo::utils::window(), "keydown", escape));
    }
}

fn view(props: &Props, input: &Rc<Input>) -> Html {
    let (scene, node) = (&props.scene, &input.svg);
    let class = drawing::classes(scene);
    let drawing = drawing::draw(scene);
    if props.ongesture.is_none() {
        let label = Some(props.label.clone()).filter(|label| !label.is_empty());
        return html! {
            <svg ref={node} {class} viewBox="-500 -500 1000 1000" role="img"
                aria-hidden={label.is_none().then_some("true")} aria-label={label.clone()}>
                { drawing::slab(scene) }
                { drawing }
            </svg>
        };
    }
    let id = scene.rules.id();
    let onpointer = input.handler(Input::pointer);
    // The slab is the costliest thing to paint, so it lies in a layer of its own, which no move touches.
    let ground = [
        ("class", &*class),
        ("viewBox", "-500 -500 1000 1000"),
        ("aria-hidden", "true"),
    ];
    let ground = tag("svg", &ground, vec![drawing::slab(scene)]);
    let board = html! {
        <svg ref={node} {class} viewBox="-500 -500 1000 1000" data-board={id.slug()} role="group"
            aria-label={fill(Word::BoardOf, &[names::game(id).0])}
            onclick={input.handler(Input::click)}
            onkeydown={input.handler(Input::key)}
            onpointerdown={&onpointer} onpointermove={&onpointer} onpointerup={&onpointer} onpointercancel={&onpointer}>
            { drawing }
            { tag("g", &[], scene.board().points().map(|at| point(scene, at)).collect()) }
        </svg>
    };
    [ground, board].into_iter().collect()
}

/// A board that only shows a scene.
pub fn picture(scene: Scene, label: &str) -> Html {
    html! { <Board {scene} label={label.to_owned()} /> }
}

/// The clear circle over a point that takes clicks and keys, and speaks for it.
fn point(scene: &Scene, point: Point) -> Html {
    let (board, id) = (scene.board(), scene.rules.id());
    let piece = scene.position.piece_at(point);
    let arriving = scene
        .legal
        .iter()
        .copied()
        .find(|mv| mv.to() == point && mv.from() == scene.selected);
    let movable = scene.can_lift(point);
    let value = scene
        .values
        .iter()
        .find(|entry| Some(entry.0) == arriving)
        .map(|entry| phrases::value(entry.1));
    let can = match arriving {
        Some(mv) if board.jumped(mv).is_some() => Some(Word::CanJumpHere),
        Some(Move::Go { .. }) => Some(Word::CanMoveHere),
        _ if scene.trapped & point.bit() != 0 => Some(Word::Trapped),
        _ => movable.then_some(Word::CanMove),
    };
    let content = piece.map_or(t(Word::Empty), |side| names::piece(id, side));
    let label: Vec<&str> = [
        Some(names::point(board, point)),
        Some(content),
        can.map(t),
        value.as_deref(),
    ]
    .into_iter()
    .flatten()
    .collect();
    let live = movable || arriving.is_some();
    let stop = live || board.points().len() <= MOST_TAB_STOPS || point.index() == 0;
    let (x, y) = geometry::place(board, point);
    html! {
        <circle class={if live { "point live" } else { "point" }}
            cx={x.to_string()} cy={y.to_string()} r={scene.target_radius.to_string()}
            data-point={board.name(point)} data-piece={piece.map(|side| id.side_name(side))}
            role="button" tabindex={if stop { "0" } else { "-1" }} aria-label={label.join(", ")}
            aria-pressed={(scene.selected == Some(point)).then_some("true")} />
    }
}
