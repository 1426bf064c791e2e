use lapilli_protocol::Member;
use yew::prelude::*;

/// As many as `room.css` has.
const TINTS: usize = 6;

/// A member's mark, the same in the list of those who are here and at their table. With none it is an empty seat.
pub fn medallion(member: Option<&Member>) -> Html {
    let initial = member.and_then(|member| member.name.chars().find(|c| c.is_alphanumeric()));
    html! {
        <span class="medallion" aria-hidden="true" data-initial={initial.map(String::from)}
            data-tint={member.map(|member| (member.id as usize % TINTS).to_string())} />
    }
}
