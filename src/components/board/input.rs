//! Turns pointers and keys into gestures, and carries a piece under a finger.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use lapilli_rules::Point;
use wasm_bindgen::JsCast;
use web_sys::{CssStyleDeclaration, Element, SvgElement};
use yew::prelude::*;

use super::{
    Props, drawing,
    geometry::{self, Spot},
    scene::Scene,
};
use crate::state::Gesture;

/// How far a press must travel, in board units, before it is a drag and not a tap.
const DRAG_DISTANCE: i32 = 28;
/// A piece let go further than this from the centre, either way, is off the board.
const EDGE: i32 = 540;
const DOUBLE_TAP_MS: f64 = 600.0;

#[derive(Clone, Copy)]
struct Press {
    id: i32,
    from: Point,
    origin: Spot,
    /// Where the piece is, once it is being dragged.
    carried_to: Option<Spot>,
}

#[derive(Default)]
struct Pointer {
    press: Option<Press>,
    /// A drag ends with a click, which is no tap.
    dragged: bool,
}

pub struct Input {
    scene: Scene,
    pub svg: NodeRef,
    pointer: Rc<RefCell<Pointer>>,
    last_click: Rc<Cell<f64>>,
    emit: Callback<Gesture>,
}

impl Input {
    pub fn new(props: &Props) -> Input {
        Input {
            scene: props.scene.clone(),
            svg: NodeRef::default(),
            pointer: Rc::default(),
            last_click: Rc::default(),
            emit: props.ongesture.clone().unwrap_or_default(),
        }
    }

    /// For a new scene on the same board, which may arrive in the middle of a drag.
    pub fn renewed(&self, props: &Props) -> Input {
        Input {
            svg: self.svg.clone(),
            pointer: self.pointer.clone(),
            last_click: self.last_click.clone(),
            ..Input::new(props)
        }
    }

    pub fn handler<E: 'static>(
        self: &Rc<Self>,
        handle: fn(&Input, &E) -> Option<()>,
    ) -> Callback<E> {
        let input = self.clone();
        Callback::from(move |event| {
            handle(&input, &event);
        })
    }

    pub fn click(&self, event: &MouseEvent) -> Option<()> {
        if std::mem::take(&mut self.pointer.borrow_mut().dragged) && event.detail() > 0 {
            return None;
        }
        let point = self
            .target(event)
            .or_else(|| geometry::nearest(self.scene.board(), self.spot(event)?))?;
        // The second half of a double tap is no tap if the first fell on a dialog that has gone,
        // or put down the piece that it would now pick up.
        let previous = self.last_click.replace(event.time_stamp());
        let strayed = event.time_stamp() - previous > DOUBLE_TAP_MS;
        let echo =
            event.detail() > 1 && (strayed || self.scene.last.is_some_and(|mv| mv.to() == point));
        (!echo).then(|| self.emit.emit(Gesture::Tap(point)))
    }

    pub fn key(&self, event: &KeyboardEvent) -> Option<()> {
        let from = self
            .target(event)
            .filter(|_| !(event.alt_key() || event.ctrl_key() || event.meta_key()))?;
        let direction = match event.key().as_str() {
            "Enter" | " " => {
                event.prevent_default();
                return (!event.repeat()).then(|| self.emit.emit(Gesture::Tap(from)));
            }
            "ArrowUp" => (0, -1),
            "ArrowDown" => (0, 1),
            "ArrowLeft" => (-1, 0),
            "ArrowRight" => (1, 0),
            _ => return None,
        };
        event.prevent_default();
        let to = geometry::beyond(self.scene.board(), from, direction)?;
        self.all(".point").get(to.index())?.focus().ok()
    }

    pub fn escape(&self, event: &KeyboardEvent) {
        if event.key() == "Escape" {
            self.put_down(Gesture::Release);
        }
    }

    pub fn pointer(&self, event: &PointerEvent) -> Option<()> {
        let (kind, board) = (event.type_(), self.scene.board());
        if kind == "pointerdown" && event.is_primary() && event.button() == 0 {
            let origin = self.spot(event)?;
            let from = geometry::nearest(board, origin).filter(|&point| self.scene.can_lift(point));
            let press = from.map(|from| Press {
                id: event.pointer_id(),
                from,
                origin,
                carried_to: None,
            });
            *self.pointer.borrow_mut() = Pointer {
                press,
                dragged: false,
            };
            return None;
        }
        let press = self
            .pointer
            .borrow()
            .press
            .filter(|press| press.id == event.pointer_id())?;
        let (spot, carried) = (self.spot(event)?, press.carried_to.is_some());
        match kind.as_str() {
            // A button let go outside the board sends no `pointerup` here.
            "pointermove" if event.buttons() == 0 && !carried => {
                self.pointer.borrow_mut().press = None
            }
            "pointermove" if carried || geometry::distance(spot, press.origin) > DRAG_DISTANCE => {
                *self.pointer.borrow_mut() = Pointer {
                    press: Some(Press {
                        carried_to: Some(spot),
                        ..press
                    }),
                    dragged: true,
                };
                if !carried {
                    let _ = self.svg.cast::<Element>()?.set_pointer_capture(press.id);
                    self.emit.emit(Gesture::Lift(press.from));
                }
                self.settle();
            }
            "pointermove" => {}
            _ if !carried => self.pointer.borrow_mut().press = None,
            "pointerup" if spot.0.abs() < EDGE && spot.1.abs() < EDGE => {
                self.put_down(Gesture::Drop {
                    from: press.from,
                    to: geometry::nearest(board, spot)?,
                });
            }
            _ => self.put_down(Gesture::Release),
        }
        None
    }

    fn put_down(&self, gesture: Gesture) {
        self.pointer.borrow_mut().press = None;
        self.settle();
        self.emit.emit(gesture);
    }

    /// Gives each piece its place as a style. Safari slides only styles, and a
    /// content security policy allows them only when a script sets them.
    pub fn settle(&self) {
        let press = self.pointer.borrow().press;
        for (number, (piece, element)) in
            self.scene.pieces.iter().zip(self.all(".piece")).enumerate()
        {
            let carried_to = press
                .filter(|press| piece.point == Some(press.from))
                .and_then(|press| press.carried_to);
            let style: CssStyleDeclaration = element.style();
            let _ = style.set_property(
                "transform",
                &drawing::transform(carried_to.unwrap_or(piece.spot), piece.radius, "px"),
            );
            let _ =
                style.set_property("transition", if carried_to.is_some() { "none" } else { "" });
            let _ = style.set_property("--spin", &format!("{}deg", number * 137 % 360));
        }
    }

    fn all(&self, selector: &str) -> Vec<SvgElement> {
        let Some(found) = self
            .svg
            .cast::<Element>()
            .and_then(|svg| svg.query_selector_all(selector).ok())
        else {
            return Vec::new();
        };
        (0..found.length())
            .filter_map(|index| Some(found.get(index)?.unchecked_into()))
            .collect()
    }

    /// The point whose own element an event came from: a key, or a screen reader's click, has no position.
    fn target(&self, event: &Event) -> Option<Point> {
        self.scene.board().point(
            &event
                .target()?
                .unchecked_into::<Element>()
                .get_attribute("data-point")?,
        )
    }

    fn spot(&self, event: &MouseEvent) -> Option<Spot> {
        let frame = self.svg.cast::<Element>()?.get_bounding_client_rect();
        let units = |at: i32, start: f64, length: f64| {
            (((f64::from(at) - start) / length * 1000.0) as i32).clamp(-9000, 9000) - 500
        };
        Some((
            units(event.client_x(), frame.left(), frame.width()),
            units(event.client_y(), frame.top(), frame.height()),
        ))
    }
}
