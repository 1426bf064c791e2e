use std::rc::Rc;

use lapilli_cassino::Cards;
use yew::prelude::*;

use crate::{
    art,
    browser::{calendar, files},
    components::{
        cards::face,
        controls::{Button, text},
        question::Question,
    },
    hooks::use_settings,
    model::cassino::{CardGame, saved_games},
    route::Route,
    store,
    text::{Word, cards, fill, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub played: Rc<CardGame>,
    /// Is given words that tell this game from the others.
    pub ondelete: Callback<String>,
}

/// One game of Cassino in the list.
#[component]
pub fn SavedCardGame(Props { played, ondelete }: &Props) -> Html {
    use_settings();
    let is_warning = use_state(|| false);
    let (rules, public) = (played.rules(), played.public());
    let names = cards::names(&played.lineup);
    let earners = played.earners().filter(|_| played.is_finished());
    let credited = earners.as_ref().unwrap_or(&played.lineup);
    let with_level = |(name, seat): (&String, _)| match credited.level_at(seat) {
        Some(level) => format!("{name} ({})", cards::level(level)),
        None => name.clone(),
    };
    let players: Vec<String> = names.iter().zip(rules.seats()).map(with_level).collect();
    let house_rules: Vec<&str> = rules
        .house_rules()
        .map(|rule| cards::house_rule(rule).0)
        .collect();
    let result = match played.is_finished() {
        true => cards::standing(public, played.resigned, &names, false),
        false => fill(
            Word::CardsUnfinished,
            &[&played.game.hands().count().to_string()],
        ),
    };
    let (title, date) = (t(Word::Cassino), calendar::spoken(&played.date));
    let what = [title, &result, &date].join("\n");
    let (saved, setter) = (played.clone(), is_warning.setter());
    let onwarn = Callback::from(move |warns| setter.set(warns));
    let onsave = onwarn.reform(move |()| {
        files::save_card_game(&store::change(|device| saved_games::reveal(device, &saved)));
        false
    });
    // Only cards that have been played can be shown.
    let shown: Cards = played.game.moves().take(3).map(|mv| mv.card()).collect();
    html! {
        <li class="kept">
            { face::picture(shown) }
            <div class="words">
                <h2>{ text(title) }</h2>
                <p class="kept-players">{ text(&cards::scores(public, &players)) }</p>
                if !house_rules.is_empty() {
                    <small>{ text(&house_rules.join(" · ")) }</small>
                }
                <p class="kept-result">{ text(&result) }</p>
                <small>{ text(&date) }</small>
                if played.helped {
                    <small>{ text(t(Word::CardsHelped)) }</small>
                }
            </div>
            <div class="kept-actions">
                if let Some(review) = played.review() {
                    <Button class="plain" label={Word::Review} href={Route::CassinoReview(review)} />
                }
                <Button class="plain" label={Word::SavedOpen} href={played.saved_address()} />
                <Button class="round" icon={art::ICON_DOWNLOAD} label={Word::SaveAsFile} disabled={!played.allows_help()}
                    onclick={if played.is_finished() { onsave.clone() } else { onwarn.reform(|()| true) }} />
                <Button class="round" icon={art::ICON_TRASH} label={Word::SavedDelete} onclick={ondelete.reform(move |()| what.clone())} />
            </div>
            if *is_warning {
                <Question title={Word::CardsShowsPack} lines={vec![t(Word::CardsShareWarning).to_owned()]} verb={Word::SaveAsFile}
                    icon={art::ICON_DOWNLOAD} onyes={onsave} onno={onwarn.reform(|()| false)} />
            }
        </li>
    }
}
