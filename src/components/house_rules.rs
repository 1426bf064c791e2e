use lapilli_rules::{HouseRule, Rules};
use yew::prelude::*;

use super::controls::{element, group, growing, switch};
use crate::text::{Word, names, t};

/// A switch for each house rule that can matter, with a warning where one is due.
pub fn house_rules(rules: Rules, onchange: Callback<Rules>) -> Html {
    let offered = rules
        .id()
        .house_rules()
        .iter()
        .filter(|&&rule| rule != HouseRule::BlockedPasses || rules.can_block());
    let option = |&rule: &HouseRule| {
        let (name, line) = names::house_rule(rule);
        switch(
            name,
            line,
            rules.has(rule),
            onchange.reform(move |on| switched(rules, rule, on)),
        )
    };
    let mut parts: Vec<Html> = offered.map(option).collect();
    if parts.is_empty() {
        return Html::default();
    }
    parts.insert(0, element("legend", "", t(Word::HouseRules)));
    if rules.has(HouseRule::SpokesOnly) && !rules.has(HouseRule::BlockedPasses) {
        parts.push(element("p", "warning", t(Word::SpokesWarning)));
    }
    group("fieldset", "", growing(parts))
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
