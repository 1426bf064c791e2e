//! Turns pointers and keys into gestures, and carries a piece under a finger.

use std::{cell::RefCell, rc::Rc};

use lapilli_rules::Point;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{
    geometry::{self, Spot},
    scene::Scene,
};
use crate::{browser::focus, hooks::use_event, model::boards::Gesture};

/// How far a press must travel, in board units, before it is a drag and not a tap.
const DRAG_DISTANCE: i32 = 28;
/// How far from the centre a tap is on the board, and how far a piece may be let go.
const TAP_REACH: i32 = 500;
const DROP_REACH: i32 = 540;
const DOUBLE_TAP_MS: f64 = 600.0;

#[derive(Clone, Copy)]
struct Press {
    id: i32,
    from: Point,
    origin: Spot,
}

#[derive(Default)]
struct Pointer {
    press: Option<Press>,
    /// Whether the last press became a drag. That ends with a click, which is no tap.
    dragged: bool,
    last_click: f64,
}

pub struct Input {
    pub svg: NodeRef,
    /// The point whose piece is being dragged, and where to.
    pub carried: UseStateHandle<Option<(Point, Spot)>>,
    scene: Rc<Scene>,
    pointer: Rc<RefCell<Pointer>>,
    ongesture: Callback<Gesture>,
}

#[hook]
pub fn use_input(scene: &Rc<Scene>, ongesture: &Callback<Gesture>) -> Rc<Input> {
    let input = Rc::new(Input {
        svg: use_node_ref(),
        carried: use_state_eq(|| None),
        scene: scene.clone(),
        pointer: use_mut_ref(Pointer::default),
        ongesture: ongesture.clone(),
    });
    // Escape lets go of a piece wherever the focus is.
    use_event("keydown", input.handler(Input::escape));
    input
}

impl Input {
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
        let tapped = || self.nearest(self.spot(event)?, TAP_REACH);
        let point = match self.target(event) {
            Some(target) if event.detail() == 0 => target,
            target => tapped().or(target)?,
        };
        // The second half of a double click is no tap if the first fell on a dialog that has gone,
        // or put down the piece that it would now pick up.
        let previous = std::mem::replace(
            &mut self.pointer.borrow_mut().last_click,
            event.time_stamp(),
        );
        let strayed = event.time_stamp() - previous > DOUBLE_TAP_MS;
        let echo =
            event.detail() > 1 && (strayed || self.scene.last.is_some_and(|mv| mv.to() == point));
        (!echo).then(|| self.ongesture.emit(Gesture::Tap(point)))
    }

    pub fn key(&self, event: &KeyboardEvent) -> Option<()> {
        let from = self
            .target(event)
            .filter(|_| !(event.alt_key() || event.ctrl_key() || event.meta_key()))?;
        let direction = match event.key().as_str() {
            "Enter" | " " => {
                event.prevent_default();
                return (!event.repeat()).then(|| self.ongesture.emit(Gesture::Tap(from)));
            }
            "ArrowUp" => (0, -1),
            "ArrowDown" => (0, 1),
            "ArrowLeft" => (-1, 0),
            "ArrowRight" => (1, 0),
            _ => return None,
        };
        event.prevent_default();
        let to = geometry::beyond(self.scene.board(), from, direction)?;
        let selector = format!("[data-point={}]", self.scene.board().name(to));
        focus::give_to(
            &self
                .svg
                .cast::<Element>()?
                .query_selector(&selector)
                .ok()??,
        );
        None
    }

    fn escape(&self, event: &Event) -> Option<()> {
        (event.dyn_ref::<KeyboardEvent>()?.key() == "Escape")
            .then(|| self.put_down(Gesture::Release))
    }

    pub fn pointer(&self, event: &PointerEvent) -> Option<()> {
        let kind = event.type_();
        if kind == "pointerdown" && event.is_primary() && event.button() == 0 {
            let origin = self.spot(event)?;
            let from = self
                .nearest(origin, TAP_REACH)
                .filter(|&point| self.scene.can_lift(point));
            let mut pointer = self.pointer.borrow_mut();
            pointer.press = from.map(|from| Press {
                id: event.pointer_id(),
                from,
                origin,
            });
            pointer.dragged = false;
            return None;
        }
        let Pointer { press, dragged, .. } = *self.pointer.borrow();
        let press = press.filter(|press| press.id == event.pointer_id())?;
        let spot = self.spot(event)?;
        match kind.as_str() {
            // Any other buttons are a right click, or a button let go outside the board.
            "pointermove" if event.buttons() == 1 => self.carry(press, spot, dragged),
            _ if !dragged => self.pointer.borrow_mut().press = None,
            "pointerup" => self.put_down(match self.nearest(spot, DROP_REACH) {
                Some(to) => Gesture::Drop {
                    from: press.from,
                    to,
                },
                None => Gesture::Release,
            }),
            _ => self.put_down(Gesture::Release),
        }
        None
    }

    fn carry(&self, press: Press, spot: Spot, is_lifted: bool) {
        if !is_lifted {
            if geometry::distance(spot, press.origin) <= DRAG_DISTANCE {
                return;
            }
            self.pointer.borrow_mut().dragged = true;
            let _ = self
                .svg
                .cast::<Element>()
                .map(|svg| svg.set_pointer_capture(press.id));
            self.ongesture.emit(Gesture::Lift(press.from));
        }
        self.carried.set(Some((press.from, spot)));
    }

    fn put_down(&self, gesture: Gesture) {
        self.pointer.borrow_mut().press = None;
        self.carried.set(None);
        self.ongesture.emit(gesture);
    }

    /// The point nearest to a spot, unless that is off the board.
    fn nearest(&self, spot: Spot, reach: i32) -> Option<Point> {
        let from_centre = match self.scene.look.round {
            true => geometry::distance(spot, (0, 0)),
            false => spot.0.abs().max(spot.1.abs()),
        };
        geometry::nearest(self.scene.board(), spot).filter(|_| from_centre <= reach)
    }

    /// The point whose own element an event came from: a key, or a screen reader's click, has no position.
    fn target(&self, event: &Event) -> Option<Point> {
        let name = event
            .target_unchecked_into::<Element>()
            .get_attribute("data-point")?;
        self.scene.board().point(&name)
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
