//! One game with its players, wherever it began.

use std::rc::Rc;

use lapilli_rules::{Ending, Game, Outcome, Side};

use super::{ASSIST_OFF, Players, series::Membership};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedGame {
    pub id: u32,
    /// The game as it stands.
    pub game: Rc<Game>,
    /// The game as far as Redo can take it.
    pub(super) furthest: Rc<Game>,
    pub players: Players,
    /// Players chosen after the game ended. They play the next one.
    pub next_players: Option<Players>,
    /// Where its result is scored.
    pub(super) series: Option<Membership>,
    /// When it was last played, in ISO 8601; empty if that is not known.
    pub date: String,
    /// Whether the solver has helped, or may have. It is never unset.
    pub helped: bool,
    /// Whether its link said `assist=off`: see [`PlayedGame::forbids_help`]. Such a game always ends.
    pub(super) unassisted: bool,
    /// Whether it has travelled as a link, so that another link may carry it on.
    pub(super) traded: bool,
    /// Whether it is played on a server, and so cannot be played on here.
    pub(super) remote: bool,
}

impl PlayedGame {
    pub fn new(id: u32, game: Game, players: Players, date: &str) -> PlayedGame {
        let game = Rc::new(game);
        PlayedGame {
            id,
            // Nobody knows how a game that arrives half played was played.
            helped: !game.moves().is_empty(),
            furthest: game.clone(),
            game,
            players,
            next_players: None,
            series: None,
            date: date.into(),
            unassisted: false,
            traded: false,
            remote: false,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.as_called().outcome().is_some()
    }

    /// The game to show. A draw that its own rules lack, as in Rota, is here and in no record.
    pub fn as_called(&self) -> Rc<Game> {
        self.call(&self.game)
    }

    fn call(&self, game: &Rc<Game>) -> Rc<Game> {
        match self.due_draw(game) {
            Some(ending) => Rc::new(game.called(ending)),
            None => game.clone(),
        }
    }

    pub(super) fn due_draw(&self, game: &Game) -> Option<Ending> {
        game.tournament_draw(Game::TOURNAMENT_MOVE_LIMIT)
            .filter(|_| self.unassisted)
    }

    /// Whether Undo and all advice are withheld. Once the game has ended, they stay on offer.
    pub fn forbids_help(&self) -> bool {
        self.unassisted && self.call(&self.furthest).outcome().is_none()
    }

    /// The parameter that its links carry, if any.
    pub fn assist_parameter(&self) -> &'static str {
        if self.unassisted { ASSIST_OFF } else { "" }
    }

    /// Whether anything has happened in it. Only such a game is listed.
    pub fn has_begun(&self) -> bool {
        // Two can end a game before its first move. A start with no jump is no game at all.
        !self.game.moves().is_empty() || self.game.ending().is_some()
    }

    pub fn is_in_progress(&self) -> bool {
        self.has_begun() && !self.is_finished()
    }

    /// Who will play the next game, before any change of sides.
    pub fn upcoming_players(&self) -> &Players {
        self.next_players.as_ref().unwrap_or(&self.players)
    }

    pub(super) fn points(&self, side: Side) -> u32 {
        match self.as_called().outcome() {
            Some(Outcome::Won { winner, .. }) if winner == side => 2,
            Some(Outcome::Drawn(_)) => 1,
            _ => 0,
        }
    }

    /// The result of a game for one, with 0 for a single piece in the centre.
    pub(super) fn pieces_left(&self) -> Option<u8> {
        match self.game.outcome().filter(|_| self.has_begun())? {
            Outcome::Left { marbles, centre } => Some(if centre { 0 } else { marbles }),
            _ => None,
        }
    }

    /// Takes the game somewhere new, from where there is nothing to redo.
    pub(super) fn advance_to(&mut self, game: Rc<Game>, date: &str) {
        // Playing on from an Undo after the end is practice.
        self.unassisted = self.forbids_help();
        (self.furthest, self.game, self.date) = (game.clone(), game, date.into());
    }

    /// Changes the players of a game in progress, or those who follow a finished one.
    pub(super) fn hand_to(&mut self, players: Players) {
        if self.is_finished() {
            self.next_players = Some(players).filter(|players| *players != self.players);
            return;
        }
        // Redo would hand one player another's win.
        if players != self.players {
            self.furthest = self.game.clone();
        }
        self.players = players;
    }

    /// How many moves Undo would leave: against the computer, it goes back to the player's own turn.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let played = self.game.moves().len();
        if self.forbids_help() {
            return None;
        }
        if self.game.ending().is_some() {
            return Some(played);
        }
        self.game.positions()[..played]
            .iter()
            .rposition(|position| self.stops_for(position.turn()))
    }

    fn stops_for(&self, turn: Side) -> bool {
        let players = self.upcoming_players();
        players.is_person(turn) || players.is_watched()
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.game != self.furthest
    }

    pub(super) fn redo(&mut self) {
        let (played, last) = (self.game.moves().len(), self.furthest.moves().len());
        let stops = |&moves: &usize| self.stops_for(self.furthest.positions()[moves].turn());
        if played == last {
            self.show(last + 1);
        } else {
            self.show((played + 1..last).find(stops).unwrap_or(last));
        }
    }

    /// How many steps of the furthest game are on the board. A declared ending is a step of its own.
    pub(super) fn shown(&self) -> usize {
        self.game.moves().len() + usize::from(self.game.ending().is_some())
    }

    pub(super) fn show(&mut self, steps: usize) {
        self.game = if steps > self.furthest.moves().len() {
            self.furthest.clone()
        } else {
            Rc::new(self.furthest.after_moves(steps))
        };
    }
}

/// Whether a game is an `earlier` one, as far or further on.
pub(super) fn continues(game: &Game, earlier: &Game) -> bool {
    (game.rules(), game.starter()) == (earlier.rules(), earlier.starter())
        && game.moves().starts_with(earlier.moves())
        && (earlier.ending().is_none() || game == earlier)
}
