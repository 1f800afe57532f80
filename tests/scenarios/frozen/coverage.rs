//! Every frozen row reads whole, and nothing that this release can write lacks a frozen sample.

use std::collections::BTreeSet;

use cards::Action;
use store::{Job, Ticket, backup};

use super::{format_1_rows::written_as_1, *};
use crate::looks::custom_ids::released;

fn all_rows() -> Vec<Value> {
    Frozen::all().flat_map(|it| [it.lines(ROWS), it.lines(PASSING_ROWS)].concat()).collect()
}

#[test]
fn every_row_is_looked_for_where_it_is_and_loses_nothing_when_written_again() {
    for row in all_rows() {
        let was = stored(&row);
        let now = was.rewritten().unwrap();
        assert_eq!(now.key, was.key, "{row}");
        let data = serde_json::from_str(&now.data).unwrap();
        let data = if was.format == 1 { written_as_1(&now.kind, data) } else { data };
        assert!(keeps(&data, &data_of(&row)), "{was:?} became {now:?}");
    }
}

#[test]
fn every_ticket_and_one_shot_reads_whole() {
    for frozen in Frozen::all() {
        for was in frozen.lines(TICKETS) {
            assert!(keeps(&json!(serde_json::from_value::<Ticket>(was.clone()).unwrap()), &was));
        }
        for was in frozen.lines(ONE_SHOTS) {
            let now: worker::OneShot = serde_json::from_value(was.clone()).unwrap();
            assert!(keeps(&json!(now), &was));
        }
    }
}

/// The kinds of record and job that came after the newest frozen server. The next one holds them.
const STORED_SINCE: &[&str] = &[];

#[test]
fn every_kind_of_record_and_job_has_a_frozen_sample() {
    let rows = all_rows();
    let data: Vec<_> = rows.iter().map(data_of).collect();
    let jobs = data.iter().filter_map(|data| data["do"].as_str());
    let frozen: BTreeSet<_> = rows.iter().map(kind_of).collect();
    let frozen_jobs: BTreeSet<_> = jobs.collect();
    // serde names all the variants when it meets one that it does not know.
    let complaint = serde_json::from_value::<Job>(json!({ "do": "?" })).unwrap_err().to_string();
    let jobs: Vec<_> = complaint.split('`').skip(3).step_by(2).collect();
    assert!(jobs.contains(&"draw") && jobs.contains(&"poll"), "{complaint}");

    let kinds = backup::kinds().filter(|kind| !frozen.contains(kind));
    let lacking: Vec<_> = jobs
        .into_iter()
        .filter(|job| !frozen_jobs.contains(job))
        .map(str::to_owned)
        .chain(kinds.map(str::to_owned))
        .filter(|name| !STORED_SINCE.contains(&name.as_str()))
        .collect();
    assert!(lacking.is_empty(), "no frozen server has {lacking:?}: add them to STORED_SINCE");
}

/// An action that no frozen server shows is pinned by [`released`] alone.
const UNSHOWN: &[&str] = &["assign-from", "export", "move-form", "placeholders", "server-bans"];

#[test]
fn every_action_is_on_a_frozen_message_or_form_and_keeps_its_custom_id() {
    let shown =
        json!(Vec::from_iter(Frozen::all().map(|it| json!([it.json(DISCORD), it.lines(FORMS)]))));
    let mut names = BTreeSet::from_iter(UNSHOWN.iter().copied());
    // A form's fields have plain names.
    for id in texts_at(&shown, &["custom_id"]).into_iter().filter(|id| id.contains(':')) {
        assert_eq!(id.parse::<Action>().map(|action| action.to_string()).as_deref(), Ok(id));
        names.extend(id.split(':').nth(1));
    }
    let all = released().filter_map(|(id, _)| id.split(':').nth(1));
    let lacking: Vec<_> = all.filter(|name| !names.contains(name)).collect();
    assert!(lacking.is_empty(), "no frozen message has {lacking:?}: add them to UNSHOWN");
}
