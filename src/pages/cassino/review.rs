//! Steps through a finished hand with every card shown, and marks the plays that cost most.

use std::rc::Rc;

use lapilli_cassino::{Judgement, Move, Pack, Position, Record, Rules};
use yew::prelude::*;

use crate::{
    art,
    browser::chance,
    components::{
        cards::{CardScene, CardScreen, face},
        controls::{Button, alert, icon, text},
        frame::{Frame, PageHead},
    },
    hooks::{filtered, use_bookmark, use_event, use_judging, use_settings},
    model::{
        cassino::{CardGame, Played, finished_hands, saved_games},
        review::Judging,
    },
    route::{Query, Route},
    store,
    text::{Word, cards, count, fill, t},
};

const PLAYS: usize = Rules::PLAYS_IN_A_HAND;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub query: Query,
}

#[component]
pub fn CassinoReview(Props { query }: &Props) -> Html {
    let link = query.link();
    use_settings();
    let read = use_memo(link.clone(), |link| {
        Record::from_link(link, Pack::shuffled(chance::roll)).map(CardGame::from)
    });
    let finished = match &*read {
        Ok(played) => finished_hands(&played.game)
            .map(|game| CardGame::with_game(played, game))
            .ok_or_else(|| t(Word::CardsNothingToReview).to_owned()),
        Err(error) => Err(fill(Word::BadLink, &[&cards::record_fault(error)])),
    };
    let played = match finished {
        Ok(played) => Rc::new(played),
        Err(message) => {
            return html! { <Frame class="page-error" title={t(Word::Review)}>{ alert(&message, Html::default()) }</Frame> };
        }
    };
    let number = |key| {
        link.get(key)
            .and_then(|number| number.parse::<usize>().ok())
    };
    let hands = played.game.hands().count();
    let hand = number("hand").unwrap_or(hands).clamp(1, hands);
    let from = link.get("from").filter(|from| from.starts_with("#/"));
    html! { <HandReview {played} {hand} from={from.map(str::to_owned)} start={number("at").unwrap_or(0).min(PLAYS)} /> }
}

#[derive(PartialEq, Properties)]
struct HandProps {
    played: Rc<CardGame>,
    /// From 1.
    hand: usize,
    start: usize,
    /// The address of the table far away at which it was played.
    from: Option<String>,
}

#[component]
fn HandReview(
    &HandProps {
        ref played,
        hand,
        start,
        ref from,
    }: &HandProps,
) -> Html {
    use_settings();
    let plays = use_memo((), |()| {
        Rc::<[_]>::from(&played.game.history()[(hand - 1) * PLAYS..][..PLAYS])
    });
    let (judging, onretry) = use_judging(&plays);
    let at = use_state(|| start);
    // A key may come before the last step is drawn.
    let (latest, setter) = (at.clone(), at.setter());
    let (at, onshow) = (
        *at,
        Callback::from(move |at: usize| setter.set(at.min(PLAYS))),
    );
    use_event(
        "keydown",
        filtered(&onshow, move |event: Event| stepped(*latest, &event)),
    );
    let address = review_address(played, from.as_deref());
    use_bookmark(Some(format!("{address}&hand={hand}&at={at}")));
    let back = use_memo((), |()| from.clone().unwrap_or_else(|| way_back(played)));

    let names = cards::names(&played.lineup);
    let costliest = judging.costliest();
    let next_marked = costliest.iter().copied().filter(|&index| index > at).min();
    let note = match judging.judged.get(at).filter(|_| costliest.contains(&at)) {
        Some(judgement) => cost(judgement),
        None if judging.judged.len() < PLAYS && !judging.has_failed => {
            count(Word::Reviewing, judging.judged.len() * 100 / PLAYS)
        }
        None if at < PLAYS => t(Word::CardsJudgedOnView).into(),
        None => String::new(),
    };
    let steps = html! {
        if let Some(index) = next_marked {
            <Button class="plain" label={Word::CardsNextCostly} onclick={onshow.reform(move |()| index)} />
        }
    };
    html! {
        <CardScreen class="card-review" scene={Rc::new(scene(&plays, at, &names))} {note} {steps}
            sentence={plays.get(at).and_then(|&play| sentence(play, &names))} tools={stepper(at, &onshow)}
            masthead={html! { <PageHead title={t(Word::Review)} back={String::clone(&back)} /> }}
            below={html! { <div class="card-findings">{ hand_links(&address, played.game.hands().count(), hand) }{ findings(&plays, &judging, &names, &onshow) }</div> }}>
            if judging.has_failed {
                { alert(t(Word::ReviewFailed), html! { <Button class="plain" label={Word::TryAgain} onclick={onretry} /> }) }
            }
        </CardScreen>
    }
}

/// The position before a play, which is marked, or else the count.
fn scene(plays: &[(Position, Move)], at: usize, names: &[String]) -> CardScene {
    let (mut position, mv) = plays[at.min(PLAYS - 1)];
    if at == PLAYS {
        let _ = position.play(mv);
    }
    let (public, moves) = (*position.public(), plays[..at].iter().map(|play| play.1));
    let hands = public
        .rules()
        .seats()
        .map(|seat| (seat, position.held(seat)));
    CardScene {
        open_hands: hands.filter(|_| at < PLAYS).collect(),
        may_move: false,
        marked: (at < PLAYS).then_some(mv),
        ..CardScene::new(
            public,
            public.to_move().and_then(|seat| position.view(seat)),
            names.to_vec(),
            moves.collect(),
        )
    }
}

fn sentence((position, mv): (Position, Move), names: &[String]) -> Option<String> {
    let public = position.public();
    let is_sweep = matches!(mv, Move::Take { with, .. } if with == public.table().cards());
    Some(cards::play(
        Played {
            number: public.plays() + 1,
            seat: public.to_move()?,
            mv,
            is_sweep,
        },
        names,
    ))
}

fn points(judgement: &Judgement) -> String {
    let tenths = judgement.cost_tenths;
    match tenths % 10 {
        0 => (tenths / 10).to_string(),
        part => fill(
            Word::CardsDecimal,
            &[&(tenths / 10).to_string(), &part.to_string()],
        ),
    }
}

fn cost(judgement: &Judgement) -> String {
    let word = if judgement.is_exact {
        Word::CardsCostExactly
    } else {
        Word::CardsCostAbout
    };
    fill(word, &[&points(judgement), &cards::advice(judgement.best)])
}

fn findings(
    plays: &[(Position, Move)],
    judging: &Judging,
    names: &[String],
    onshow: &Callback<usize>,
) -> Html {
    let costliest = judging.costliest();
    let finding = |&index: &usize| {
        let (position, mv) = plays[index];
        let mover = position
            .public()
            .to_move()
            .map_or("", |seat| &names[seat.index()]);
        html! {
            <button key={index} type="button" class="verdict" onclick={onshow.reform(move |_| index)}>
                <b class="fault">{ text(&format!("−{}", points(&judging.judged[index]))) }</b>
                <span>{ text(&format!("{}. {mover} {}", index + 1, cards::deed(mv))) }</span>
                <span class="unseen">{ text(&cards::card(mv.card())) }</span>
                { face::move_chips(mv, 2) }{ icon(art::ICON_NEXT) }
            </button>
        }
    };
    html! {
        if !costliest.is_empty() {
            <h2>{ text(t(Word::CardsCostliest)) }</h2>
            { for costliest.iter().map(finding) }
        } else if judging.judged.len() == PLAYS {
            <p class="verdict">{ text(t(Word::CardsNoCostly)) }</p>
        }
    }
}

fn review_address(played: &CardGame, from: Option<&str>) -> String {
    let query = played.review().unwrap_or_default();
    Route::CassinoReview(from.map(|from| query.with("from", from)).unwrap_or(query)).to_string()
}

fn hand_links(address: &str, hands: usize, shown: usize) -> Html {
    html! {
        if hands > 1 {
            <nav class="actions" aria-label={t(Word::CardsHands)}>
                for hand in 1..=hands {
                    <a class="plain" href={format!("{address}&hand={hand}")} aria-current={(hand == shown).then_some("page")}>
                        { text(&count(Word::CardsHandNumber, hand)) }
                    </a>
                }
            </nav>
        }
    }
}

fn stepper(at: usize, onshow: &Callback<usize>) -> Html {
    let button = |icon, label, to: usize| {
        html! { <Button class="round" {icon} {label} disabled={to.min(PLAYS) == at} onclick={onshow.reform(move |()| to)} /> }
    };
    html! {
        <div class="tools stepper">
            { button(art::ICON_FIRST, Word::CardsHandStart, 0) }
            { button(art::ICON_PREVIOUS, Word::PreviousMove, at.saturating_sub(1)) }
            <p class="counter">{ text(&if at < PLAYS { format!("{} / {PLAYS}", at + 1) } else { t(Word::CardsCount).into() }) }</p>
            { button(art::ICON_NEXT, Word::NextMove, at + 1) }
            { button(art::ICON_LAST, Word::CardsHandEnd, PLAYS) }
        </div>
    }
}

fn stepped(at: usize, event: &Event) -> Option<usize> {
    let key: &KeyboardEvent = wasm_bindgen::JsCast::unchecked_ref(event);
    match &*key.key() {
        _ if key.alt_key() || key.ctrl_key() || key.meta_key() => None,
        "ArrowLeft" => at.checked_sub(1),
        "ArrowRight" => Some(at + 1),
        _ => None,
    }
}

/// To the saved game if it is on this device, and else to its link.
fn way_back(played: &CardGame) -> String {
    let saved = saved_games::get(&store::device(), played.id);
    saved
        .map_or_else(|| played.link(), |saved| saved.saved_address())
        .to_string()
}
