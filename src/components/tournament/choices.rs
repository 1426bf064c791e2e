//! The fields for what the host chooses before the first round.

use lapilli_rules::GameId;
use lapilli_tournament::{MOST_ROUNDS, rounds_to_find_a_winner};
use yew::prelude::*;

use crate::{
    components::{
        controls::{Choice, field, text},
        house_rules::house_rules,
    },
    hooks::use_settings,
    model::tournament::Choices,
    text::{Word, count, names, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub choices: Choices,
    pub players: usize,
    pub onchange: Callback<Choices>,
}

#[component]
pub fn ChoiceFields(
    &Props {
        choices,
        players,
        ref onchange,
    }: &Props,
) -> Html {
    use_settings();
    let mut games = GameId::ALL.to_vec();
    games.retain(|id| id.sides().len() == 2);
    let game = games
        .iter()
        .position(|&id| id == choices.rules.id())
        .unwrap_or(0);
    let titles = games.iter().map(|&id| names::game(id).to_owned()).collect();
    let ongame = onchange.reform(move |picked: usize| Choices {
        rules: games[picked].into(),
        ..choices
    });

    let mut rounds = vec![count(
        Word::TournamentEnoughRounds,
        rounds_to_find_a_winner(players),
    )];
    rounds.extend((1..=MOST_ROUNDS).map(|number| number.to_string()));
    let onrounds = onchange.reform(move |picked| Choices {
        rounds: (picked > 0).then_some(picked),
        ..choices
    });
    html! {
        <>
            { select(Word::TournamentGame, titles, game, ongame) }
            { house_rules(choices.rules, &onchange.reform(move |rules| Choices { rules, ..choices })) }
            <Choice name="system" legend={t(Word::TournamentSystem)} picked={usize::from(!choices.is_swiss)}
                labels={[Word::TournamentSwiss, Word::TournamentEveryone].map(t).to_vec()}
                onpick={onchange.reform(move |picked| Choices { is_swiss: picked == 0, ..choices })} />
            if choices.is_swiss {
                <p class="aside">{ text(t(Word::TournamentSwissLine)) }</p>
                { select(Word::TournamentRounds, rounds, choices.rounds.unwrap_or(0), onrounds) }
            } else {
                <p class="aside">{ text(&count(Word::TournamentRoundsNeeded, players.max(2).next_multiple_of(2) - 1)) }</p>
            }
            <Choice name="games" legend={t(Word::TournamentEachPairing)} picked={2 - choices.games}
                labels={[Word::TournamentTwoGames, Word::TournamentOneGame].map(t).to_vec()}
                onpick={onchange.reform(move |picked| Choices { games: 2 - picked, ..choices })} />
        </>
    }
}

/// One of too many choices to stand side by side.
pub fn select(label: Word, options: Vec<String>, picked: usize, onpick: Callback<usize>) -> Html {
    let (id, last) = (
        format!("select-{}", label as usize),
        options.len().saturating_sub(1),
    );
    let onchange =
        onpick.reform(move |event: Event| field(&event).value().parse().unwrap_or(0).min(last));
    html! {
        <div class="tournament-field">
            <label for={id.clone()}>{ text(t(label)) }</label>
            <select {id} {onchange}>
                for (index, option) in options.iter().enumerate() {
                    <option key={option.as_str()} value={index.to_string()} selected={index == picked}>{ option }</option>
                }
            </select>
        </div>
    }
}
