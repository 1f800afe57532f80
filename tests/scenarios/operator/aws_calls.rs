//! The calls that are made without the SDK's clients. `localstack/check` makes each on MiniStack,
//! and holds the functions' signatures to botocore's.

use std::sync::{Arc, Mutex};

use aws_calls::Aws;
use aws_config::{Region, SdkConfig};
use aws_sdk_dynamodb::config::{Credentials, SharedCredentialsProvider};
use axum::{Router, http::StatusCode};

use super::program::listen;

/// Gives these replies in turn.
async fn replying(replies: &[(u16, &'static str)]) -> Aws {
    let replies = Arc::new(Mutex::new(Vec::from(replies)));
    let reply = async move || {
        let (status, body) = replies.lock().unwrap().remove(0);
        (StatusCode::from_u16(status).unwrap(), body)
    };
    let credentials = Credentials::new("test", "test", None, None, "test");
    let config = (SdkConfig::builder().region(Region::new("us-east-1")))
        .endpoint_url(listen(Router::new().fallback(reply)).await)
        .credentials_provider(SharedCredentialsProvider::new(credentials));
    Aws::new(&config.build())
}

#[test]
fn each_partition_has_its_own_domain() {
    for (region, address) in [
        ("eu-west-1", "https://ssm.eu-west-1.amazonaws.com"),
        ("cn-north-1", "https://ssm.cn-north-1.amazonaws.com.cn"),
        ("eusc-de-east-1", "https://ssm.eusc-de-east-1.amazonaws.eu"),
    ] {
        let aws = Aws::new(&SdkConfig::builder().region(Region::new(region)).build());
        assert_eq!(aws.address("ssm").unwrap(), address);
    }
}

#[tokio::test]
async fn an_outage_and_throttling_are_tried_again_and_a_refusal_is_not() {
    let found = (200, r#"{"Parameter":{"Value":"secret","Version":2,"LastModifiedDate":1.5E9}}"#);
    let throttled = (400, r#"{"__type":"ThrottlingException","message":"Rate exceeded"}"#);
    let denied = (400, r#"{"__type":"com.amazon#AccessDeniedException","Message":"Not you"}"#);
    let read = async |replies: &[_]| {
        let found = replying(replies).await.parameter("/name", true).await;
        found.map(|found| found.map(|it| it.value)).map_err(|error| error.to_string())
    };
    assert_eq!(read(&[(503, ""), throttled, found]).await, Ok(Some("secret".to_owned())));
    assert!(read(&[throttled, throttled, throttled, found]).await.unwrap_err().contains("Rate"));
    assert!(read(&[denied, found]).await.unwrap_err().ends_with(" AccessDeniedException: Not you"));
    assert_eq!(read(&[(400, r#"{"__type":"ParameterNotFound"}"#)]).await, Ok(None));
}

#[tokio::test]
async fn cloudformation_answers_in_xml() {
    let found = r#"<DescribeStacksResponse xmlns="http://cloudformation.amazonaws.com/doc/2010-05-15/">
      <DescribeStacksResult><Stacks><member><Outputs>
        <member><Description>Ours</Description><OutputValue>a&amp;b</OutputValue><OutputKey>Url</OutputKey></member>
      </Outputs></member></Stacks></DescribeStacksResult></DescribeStacksResponse>"#;
    let missing = r#"<ErrorResponse xmlns="http://cloudformation.amazonaws.com/doc/2010-05-15/">
      <Error><Type>Sender</Type><Code>ValidationError</Code></Error></ErrorResponse>"#;
    let aws = replying(&[(200, found), (400, missing)]).await;
    assert_eq!(aws.outputs("civbot").await.unwrap(), Some([("Url".into(), "a&b".into())].into()));
    assert_eq!(aws.outputs("civbot").await.unwrap(), None);
}
