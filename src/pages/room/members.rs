//! Who is in the room, with the running score, and what can be done for each.

use std::rc::Rc;

use lapilli_protocol::{Member, MemberId, RoomAction, Stage};
use lapilli_tournament::ClassList;
use yew::prelude::*;

use super::{
    medallion::medallion,
    open_form::{expected_field, expected_in},
};
use crate::{
    art,
    browser::collation::sort_by_name,
    components::{
        controls::{Button, alert, icon, text},
        dialog::Dialog,
        remote::{move_link::MoveLink, name_form::NameForm, notice::aside},
    },
    hooks::{RoomHandle, RoomProps, use_settings},
    model::remote::listings,
    text::{Word, count, fill, names, t, tables},
};

#[derive(Clone, Copy, PartialEq)]
enum ListDialog {
    Member(MemberId),
    Expected,
}

#[component]
pub fn Members(RoomProps { room }: &RoomProps) -> Html {
    use_settings();
    let opened = use_state(|| None);
    let setter = opened.setter();
    let ondialog = Callback::from(move |opened| setter.set(opened));
    let (is_on, onclose) = (!room.room.ended, ondialog.reform(|()| None));
    let mut expected: Vec<String> = room
        .room
        .expected
        .iter()
        .map(|name| names::isolated(name))
        .collect();
    sort_by_name(&mut expected, |name| name);
    let mut members: Vec<&Member> = room.room.members.iter().collect();
    sort_by_name(&mut members, |member| &member.name);
    let points = listings::points(&room.room);
    let chosen = room
        .room
        .members
        .iter()
        .find(|member| *opened == Some(ListDialog::Member(member.id)));
    html! {
        <section class="card room-members">
            <h2>{ text(&count(Word::RoomMemberCount, room.room.members.len())) }</h2>
            <ul class="members">{ for members.into_iter().map(|member| row(room, member, points.get(&member.id), &ondialog)) }</ul>
            if is_on && !expected.is_empty() {
                { aside(&fill(Word::RoomStillExpected, &[&expected.join(", ")])) }
            }
            if is_on && room.is_host() {
                <Button class="plain" label={Word::RoomExpected} onclick={ondialog.reform(|()| Some(ListDialog::Expected))} />
            }
            if let Some(member) = chosen {
                <MemberDialog room={room.clone()} member={member.clone()} onclose={&onclose} />
            }
            if *opened == Some(ListDialog::Expected) {
                <ExpectedDialog room={room.clone()} {onclose} />
            }
        </section>
    }
}

fn row(
    room: &RoomHandle,
    member: &Member,
    points: Option<&usize>,
    ondialog: &Callback<Option<ListDialog>>,
) -> Html {
    let (id, is_me) = (member.id, member.id == room.room.you);
    let (presence, online) = match room.is_here(id) {
        Some(true) => ("here", Some(t(Word::RemoteHere))),
        Some(false) => ("away", Some(t(Word::RemoteAway))),
        None => ("unknown", None),
    };
    let roles = [
        is_me.then(|| t(Word::RemoteMe)),
        (id == room.room.host).then(|| t(Word::RoomHost)),
        online.filter(|_| !is_me),
    ];
    let playing = room
        .tables_of(id, Stage::Playing)
        .map(|listing| tables::title(&listing.game));
    let details: Vec<&str> = roles.into_iter().flatten().chain(playing).collect();
    html! {
        <li key={id} data-member={member.name.clone()} data-presence={presence}>
            { medallion(Some(member)) }
            <span class="words">
                <bdi class="who" translate="no">{ text(&member.name) }</bdi>
                <small>{ text(&details.join(" · ")) }</small>
            </span>
            if let Some(points) = points {
                <span class="points" title={t(Word::RoomPoints)}><span class="unseen">{ text(t(Word::RoomPoints)) }</span>{ text(&points.to_string()) }</span>
            }
            if (is_me || room.is_host()) && !room.room.ended {
                <button type="button" class="round" aria-label={fill(Word::RoomOptionsFor, &[&member.name])}
                    onclick={ondialog.reform(move |_| Some(ListDialog::Member(id)))}>{ icon(art::ICON_DOTS) }</button>
            }
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct MemberProps {
    room: RoomHandle,
    member: Member,
    onclose: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Choose,
    Move,
    Remove,
}

#[component]
fn MemberDialog(
    MemberProps {
        room,
        member,
        onclose,
    }: &MemberProps,
) -> Html {
    use_settings();
    let step = use_state(|| Step::Choose);
    let setter = step.setter();
    let onstep = Callback::from(move |step| setter.set(step));
    let (id, handle) = (member.id, room.clone());
    let onact = Callback::from(move |action| handle.act(action));
    let act = onact.clone();
    let onlast = onclose.reform(move |action| act.emit(action));
    let (remove, line) = match id == room.room.you {
        true => (Word::RoomLeave, t(Word::RoomLeaveLine).into()),
        false => (
            Word::RoomRemove,
            fill(Word::RoomRemoveLine, &[&names::isolated(&member.name)]),
        ),
    };
    let (title, body) = match *step {
        Step::Choose => (
            Word::RoomMember,
            html! {
                <div class="stack">
                    if room.is_host() {
                        <NameForm label={Word::RoomName} verb={Word::RoomRename} initial={member.name.clone()}
                            onname={onlast.reform(move |name| RoomAction::Rename { member: id, name })} />
                    }
                    <div class="rows">
                        <Button class="row" icon={art::ICON_DEVICE} label={Word::RemoteChangeDevice} onclick={onstep.reform(|()| Step::Move)} />
                        if id != room.room.host {
                            <Button class="row" icon={art::ICON_LEAVE} label={remove} onclick={onstep.reform(|()| Step::Remove)} />
                        }
                    </div>
                </div>
            },
        ),
        Step::Move => (
            Word::RemoteChangeDevice,
            html! {
                <MoveLink seat={room.seat.clone()} name={member.name.clone()}
                    onsecret={onact.reform(move |secret| RoomAction::MoveDevice { member: id, secret })} />
            },
        ),
        Step::Remove => (
            remove,
            html! {
                <div class="stack">
                    <p>{ text(&line) }</p>
                    <div class="actions">
                        <Button class="plain" label={Word::Cancel} onclick={onclose} />
                        <Button class="primary" label={remove} onclick={onlast.reform(move |()| RoomAction::Remove(id))} />
                    </div>
                </div>
            },
        ),
    };
    html! { <Dialog {title} {onclose}>{ body }</Dialog> }
}

#[derive(PartialEq, Properties)]
struct ExpectedProps {
    room: RoomHandle,
    onclose: Callback<()>,
}

#[component]
fn ExpectedDialog(ExpectedProps { room, onclose }: &ExpectedProps) -> Html {
    use_settings();
    let list = use_state(|| Rc::new(ClassList::of_names(&room.room.expected)));
    let fault = use_state(|| None);
    let (room, typed, setter, close) =
        (room.clone(), list.clone(), fault.setter(), onclose.clone());
    let onclick = move |()| match expected_in(&typed) {
        Ok(names) => {
            room.act(RoomAction::Expect(names));
            close.emit(());
        }
        Err(why) => setter.set(Some(why)),
    };
    html! {
        <Dialog title={Word::RoomExpected} {onclose}>
            <div class="stack">
                { expected_field(&list) }
                if let Some(fault) = &*fault {
                    { alert(fault, Html::default()) }
                }
                <Button class="primary" label={Word::RoomKeepList} {onclick} />
            </div>
        </Dialog>
    }
}
