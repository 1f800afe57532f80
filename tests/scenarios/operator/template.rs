//! The templates against the code that relies on them.

use std::fs;

use aws_sdk_dynamodb::types::KeySchemaElement;
use bucket::Folder;
use civbot::data::{Data, TABLE};
use harness::Call;
use league::uploads::Quotas;
use store::{FORMAT, TimerEvent, table};

use super::program::in_checkout;

/// With each run of white space as one space, and no quotes around `N`.
fn template(file: &str) -> String {
    let text = fs::read_to_string(in_checkout(file)).unwrap().replace("\"N\"", "N");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_has(expected: &str) {
    assert!(template("template.yaml").contains(expected), "template.yaml should have: {expected}");
}

/// The part of the template that defines it.
fn resource(file: &str, name: &str) -> String {
    let template = template(file);
    let (_, from) = template.split_once(&format!(" {name}: Type: ")).unwrap();
    from.split(" Type: AWS::").next().unwrap().to_owned()
}

/// IAM judges a transaction by what it does to each row.
#[track_caller]
pub fn assert_role_allows(file: &str, role: &str, calls: &[Call]) {
    let policies = resource(file, role);
    for call in calls {
        let actions: Vec<_> = match call.request["TransactItems"].as_array() {
            Some(writes) => (writes.iter().flat_map(|write| write.as_object().unwrap().keys()))
                .map(|kind| format!("{kind}Item"))
                .collect(),
            None => vec![call.operation.clone()],
        };
        for action in actions {
            assert!(policies.contains(&format!("dynamodb:{action}")), "{role} may not {action}");
        }
    }
}

#[test]
fn whoever_reads_the_bucket_can_tell_a_missing_object_from_a_forbidden_one() {
    let site = "functions/site/template.yaml";
    for (file, role) in
        [("template.yaml", "WorkerSavesPolicy"), (site, "SiteRole"), (site, "SaveReaderRole")]
    {
        assert!(resource(file, role).contains("Action: s3:ListBucket"), "{role}");
    }
}

#[tokio::test]
async fn the_table_is_the_one_that_the_embedded_host_makes() {
    let client = Data::in_memory().await.unwrap().client();
    let table = client.describe_table().table_name(TABLE).send().await.unwrap().table.unwrap();
    let keys = |schema: &[KeySchemaElement]| {
        let key = |k: &KeySchemaElement| {
            format!(" - {{ AttributeName: {}, KeyType: {} }}", k.attribute_name, k.key_type)
        };
        format!(" KeySchema:{}", schema.iter().map(key).collect::<String>())
    };
    let mut yaml = "AttributeDefinitions:".to_owned();
    for attribute in table.attribute_definitions() {
        let (name, kind) = (&attribute.attribute_name, &attribute.attribute_type);
        yaml += &format!(" - {{ AttributeName: {name}, AttributeType: {kind} }}");
    }
    yaml += &(keys(table.key_schema()) + " GlobalSecondaryIndexes:");
    for index in table.global_secondary_indexes() {
        let projection = index.projection().unwrap().projection_type().unwrap();
        yaml +=
            &format!(" - IndexName: {}{}", index.index_name().unwrap(), keys(index.key_schema()));
        yaml += &format!(" Projection: {{ ProjectionType: {projection} }}");
    }
    let ttl = table::TTL;
    assert_has(&format!(
        "{yaml} TimeToLiveSpecification: {{ AttributeName: {ttl}, Enabled: true }}"
    ));
}

#[test]
fn the_stream_and_the_sweep_speak_the_stores_words() {
    let (duty, pending, failed) = (table::DUTY, table::PENDING_JOB, table::FAILED_JOB);
    assert_has(&format!(r#""NewImage":{{"{duty}":{{"S":["{pending}","{failed}"]}}}}"#));
    assert_has(&format!("rate({} minutes)", timers::SWEEP_EVERY.as_mins()));
    let sweep = serde_json::to_string(&TimerEvent::Sweep { v: FORMAT }).unwrap();
    assert_has(&format!("Input: '{sweep}'"));
}

#[test]
fn the_sites_template_has_the_codes_quotas_and_expires_what_is_only_inspected() {
    let Quotas { per_address, anonymous, per_account } = Quotas::default();
    let quotas = [
        ("UploadsPerAddress", per_address),
        ("AnonymousUploads", anonymous),
        ("UploadsPerAccount", per_account),
    ];
    let quotas = quotas.map(|(name, usual)| format!("{name}: Type: Number Default: {usual} "));
    let expiry = [Folder::Incoming, Folder::Inspected]
        .map(|folder| format!("Prefix: {}/, ExpirationInDays: 1, Status: Enabled", folder.name()));
    let template = template("functions/site/template.yaml");
    for expected in quotas.iter().chain(&expiry) {
        assert!(template.contains(expected), "the site's template should have: {expected}");
    }
}

#[test]
fn accepted_saves_never_expire_and_no_function_can_read_one() {
    let (bot, site) = (template("template.yaml"), template("functions/site/template.yaml"));
    let [saves, summaries] = [Folder::Saves, Folder::Summaries].map(Folder::name);
    assert!([saves, summaries].iter().all(|name| !site.contains(&format!("Prefix: {name}/"))));
    let may = |template: &str, folder: &str| -> Vec<String> {
        let statements = template.split("Action: ").skip(1);
        let of_folder = statements.filter(|it| it.contains(&format!("}}/{folder}/*")));
        of_folder.map(|it| it.split(" Resource").next().unwrap().to_owned()).collect()
    };
    assert_eq!([may(&bot, saves), may(&site, saves)], [["s3:DeleteObject"], ["s3:PutObject"]]);
    assert_eq!(may(&site, summaries), ["s3:GetObject", "s3:PutObject"]);
    assert_eq!(may(&bot, summaries), ["s3:GetObject", "s3:DeleteObject"]);
    assert_eq!(may(&bot, Folder::Incoming.name()), ["s3:PutObject"]);
}

#[test]
fn only_the_worker_and_the_site_may_read_secrets_and_each_only_its_own() {
    for (file, role, secrets) in [
        ("template.yaml", "WorkerRole", &["BotToken"][..]),
        ("functions/site/template.yaml", "SiteRole", &["ClientSecret", "SteamKey"]),
    ] {
        let (all, own) = (template(file), resource(file, role));
        assert_eq!(all.matches("ssm:").count(), own.matches("ssm:").count(), "{file}");
        let named = own.split(":parameter${").skip(1).filter_map(|it| it.split_once("Parameter}"));
        assert_eq!(Vec::from_iter(named.map(|(name, _)| name)), secrets);
    }
}

#[test]
fn what_the_reader_stores_does_not_start_it_again() {
    let bucket = resource("functions/site/template.yaml", "Saves");
    let only_uploads = "Filter: { S3Key: { Rules: [{ Name: prefix, Value: incoming/ }] } }";
    let counts = ["- Event: s3:", only_uploads].map(|part| bucket.matches(part).count());
    assert_eq!(counts, [1, 1], "{bucket}");
}

#[test]
fn uploads_cannot_take_the_concurrency_that_presses_need() {
    let mapping = resource("functions/site/template.yaml", "SavesFromQueue");
    assert!(mapping.contains("MaximumConcurrency: 2 "), "{mapping}");
}

#[test]
fn joining_the_site_to_the_bot_does_not_delete_its_own_table() {
    assert!(!resource("functions/site/template.yaml", "OwnTable").contains("Condition:"));
}

#[test]
fn the_functions_are_built_for_the_architecture_that_the_templates_default_to() {
    assert!(template(".cargo/config.toml").contains("lambda build --x86-64 "));
    for file in ["template.yaml", "functions/site/template.yaml"] {
        assert!(template(file).contains("Architecture: Type: String Default: x86_64 "), "{file}");
    }
}
