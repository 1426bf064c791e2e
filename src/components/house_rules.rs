use lapilli_rules::{HouseRule, Rules};
use yew::prelude::*;

use super::controls::{text, toggle};
use crate::text::{Word, names, t};

/// A switch for each house rule that can matter, with a warning where one is due.
pub fn house_rules(rules: Rules, onchange: &Callback<Rules>) -> Html {
    let mut offered = rules.id().house_rules().to_vec();
    offered.retain(|&rule| rule != HouseRule::BlockedPasses || rules.can_block());
    let switch = |&rule: &HouseRule| {
        let (label, detail) = names::house_rule(rule);
        let onchange = onchange.reform(move |on| switched(rules, rule, on));
        html! { <key={rule.slug()}>{ toggle(label, detail, rules.has(rule), &onchange) }</> }
    };
    html! {
        if !offered.is_empty() {
            <fieldset>
                <legend>{ text(t(Word::HouseRules)) }</legend>
                { offered.iter().map(switch).collect::<Html>() }
                if rules.has(HouseRule::SpokesOnly) && !rules.has(HouseRule::BlockedPasses) {
                    <p class="warning">{ text(t(Word::SpokesWarning)) }</p>
                }
            </fieldset>
        }
    }
}

fn switched(rules: Rules, rule: HouseRule, on: bool) -> Rules {
    let rules = if on {
        rules.with(rule).unwrap_or(rules)
    } else {
        rules.without(rule)
    };
    if rules.can_block() {
        rules
    } else {
        rules.without(HouseRule::BlockedPasses)
    }
}
