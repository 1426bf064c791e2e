//! One puzzle on the board.

use std::rc::Rc;

use lapilli_engine::puzzles::Puzzle;
use lapilli_rules::Side;
use yew::prelude::*;

use crate::{
    art,
    components::{
        board::Arrow,
        controls::{Button, icon, text},
        frame::PageHead,
        player_card::PlayerCard,
        table_screen::{Layout, TableScreen},
    },
    hooks::{AttemptAction, use_attempt, use_puzzle_progress, use_settings},
    route::{GameAddress, Route},
    text::{
        Word, names,
        puzzles::{self, about, goal},
        t,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub all: Rc<Vec<Puzzle>>,
    pub place: usize,
    pub daily: bool,
}

#[component]
pub fn Solving(
    &Props {
        ref all,
        place,
        daily,
    }: &Props,
) -> Html {
    use_settings();
    let (attempt, (progress, warning)) = (use_attempt(&all[place]), use_puzzle_progress());
    let onaction = attempt.dispatcher().to_callback();
    let first = Box::new(all[place].clone());
    let onrestart = onaction.reform(move |()| AttemptAction::Begin(first.clone()));
    let (puzzle, solved) = (&attempt.puzzle, attempt.is_solved());
    let here = Route::Puzzle(puzzle.id.clone()).to_string();
    let lesson = Route::Lesson(GameAddress::from(puzzle.game.id()).with("from", &here));

    let game = Rc::new(attempt.game.clone());
    let names = Side::BOTH.map(|side| names::side(game.id(), side).to_owned());
    let title = if daily {
        t(Word::PuzzleOfTheDay).into()
    } else {
        puzzles::title(all, place)
    };
    let masthead = html! {
        <PageHead {title}>
            <Button class="tool" icon={art::ICON_HELP} label={Word::Learn} href={lesson} />
        </PageHead>
    };
    let players = html! {
        <>
            <div class="task">
                <h2>{ text(&goal(puzzle)) }</h2>
                <small>
                    { text(&about(puzzle)) }
                    if progress.has(puzzle) {
                        <span class="done">{ icon(art::ICON_CHECK) }{ text(t(Word::Solved)) }</span>
                    }
                </small>
            </div>
            if game.id().sides().len() > 1 {
                <div class="players">
                    for side in Side::BOTH {
                        <PlayerCard game={&game} {side} detail={if side == puzzle.game.turn() { t(Word::PuzzleYou) } else { "" }}>
                            <span class="name">{ text(&names[side.index()]) }</span>
                        </PlayerCard>
                    }
                </div>
            }
        </>
    };
    let next = Route::Puzzle(progress.next(all, place).id.clone());
    let tools = html! {
        <div class="tools">
            <Button class="tool" icon={art::ICON_LIST} label={Word::AllPuzzles} href={Route::Puzzles} />
            <Button class="tool" icon={art::ICON_REMATCH} label={Word::StartAgain} onclick={onrestart} />
            <Button class="tool" icon={art::ICON_HINT} label={Word::Hint} disabled={solved} onclick={onaction.reform(|()| AttemptAction::Hint)} />
            <Button class={if solved { "tool onward" } else { "tool" }} icon={art::ICON_NEXT} label={Word::NextPuzzle} href={next} />
        </div>
    };
    let arrows = [
        attempt.wrong.map(|mv| (mv, Arrow::Bad)),
        attempt.hint.map(|mv| (mv, Arrow::Good)),
    ];
    html! {
        <TableScreen layout={Layout::Study} class={if solved { "puzzle solved" } else { "puzzle" }}
            {game} board_key={all.iter().position(|each| each.id == puzzle.id).unwrap_or(0)}
            hand={attempt.hand} may_move={attempt.awaits_solver()} audible={attempt.played() > 0}
            arrows={arrows.into_iter().flatten().collect::<Vec<_>>()} ongesture={onaction.reform(AttemptAction::Gesture)}
            sentence={puzzles::sentence(&attempt, &names)}
            note={puzzles::note(&attempt, &progress).unwrap_or(warning.map_or("", t).into())}
            {masthead} {players} {tools} {names} />
    }
}
