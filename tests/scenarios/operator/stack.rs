//! The commands against a table on AWS. What needs the functions too is in `localstack/check`.

use std::fs;

use civbot::data::TABLE;
use harness::Aws;
use ids::{PlayerId, ServerId};
use league::{League, steam};
use platform::Clock;
use store::{Erased, Store};

use super::{
    backup::rows,
    program::{Ended, Operator, run},
};

const SERVER: ServerId = ServerId(1);

async fn on(aws: &Aws, operator: &Operator, line: &str) -> Ended {
    run(operator.civbot(&Vec::from_iter(line.split(' '))).envs(aws.settings())).await
}

#[tokio::test]
async fn an_import_and_a_restore_sit_out_a_partition_that_throttles_them() {
    let (operator, first, second) = (Operator::new().await, Aws::start().await, Aws::start().await);
    operator.lists_duels(300);
    on(&first, &operator, "import duels.csv --stack civbot --guild 1").await.success();
    let export = on(&first, &operator, "export --stack civbot --guild 1").await.success();
    assert_eq!(export.matches(r#"{"row":{"kind":"game","#).count(), 300);

    fs::write(operator.path("league.jsonl"), &export).unwrap();
    on(&second, &operator, "restore league.jsonl --stack civbot").await.success();
    let again = on(&second, &operator, "export --stack civbot --guild 1").await.success();
    assert!(rows(&again) == rows(&export));
    assert!(first.refusals() > 0 && second.refusals() > 0);
}

#[tokio::test]
async fn a_table_with_no_stack_is_exported_and_a_wrong_name_is_told() {
    let (operator, aws) = (Operator::new().await, Aws::start().await);
    operator.lists_duels(2);
    on(&aws, &operator, "import duels.csv --stack civbot --guild 1").await.success();
    on(&aws, &operator, &format!("export league.jsonl --table {TABLE} --guild 1")).await.success();
    assert!(operator.runs(&["restore", "league.jsonl"]).await.success().contains(": 2 games in"));

    let ended = on(&aws, &operator, "export --table recovered").await;
    assert!(ended.complaint().contains("cannot open the table recovered"), "{}", ended.errors);
}

#[tokio::test]
async fn the_steam_links_of_the_sites_own_table_join_a_league_and_replace_none() {
    let (operator, aws) = (Operator::new().await, Aws::start().await);
    let link = async |store: Store, links: &[(u64, u64)]| {
        let txn = League::new(store, Clock::system()).begin(SERVER);
        for &(player, steam_id) in links {
            steam::link(&txn, PlayerId(player), steam_id).await.unwrap();
        }
        txn
    };
    link(aws.data.store(), &[(1, 10), (2, 20), (3, 30), (4, 40)]).await.commit().await.unwrap();
    operator.imports_duels(1).await.success();
    let store = operator.data().await.store();
    let txn = link(store.clone(), &[(2, 21), (5, 30)]).await;
    txn.put(&Erased { player: PlayerId(4), season: 1, anonymous: PlayerId(9) });
    txn.commit().await.unwrap();

    on(&aws, &operator, &format!("export links.jsonl --table {TABLE} --guild 1")).await.success();
    let said = operator.runs(&["restore", "links.jsonl"]).await.success();
    assert!(said.starts_with("Added 1 Steam link to server 1, and passed over 3"), "{said}");
    let txn = link(store, &[]).await;
    for (player, wanted) in (1..).zip([Some(10), Some(21), None, None, Some(30)]) {
        assert_eq!(steam::id_of(&txn, PlayerId(player)).await.unwrap(), wanted, "{player}");
    }
}

/// Its cache is empty, so it gets as far as looking there.
#[tokio::test]
async fn a_profile_from_aws_login_is_understood() {
    let (operator, aws) = (Operator::new().await, Aws::start().await);
    let profile = "[default]\nlogin_session = arn:aws:iam::123456789012:user/Admin\n";
    fs::write(operator.path("config"), profile).unwrap();
    let mut export = operator.civbot(&["export", "--table", TABLE]);
    export.envs(aws.settings()).env("AWS_CONFIG_FILE", "config").env("HOME", operator.path(""));
    let ended =
        run(export.env_remove("AWS_ACCESS_KEY_ID").env_remove("AWS_SECRET_ACCESS_KEY")).await;
    assert!(ended.complaint().contains("cache"), "{}", ended.errors);
}
