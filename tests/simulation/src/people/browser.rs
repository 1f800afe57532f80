//! Each member's browser, which keeps the site's cookies.

use axum::body::Bytes;
use http::{
    Request, Response,
    header::{CONTENT_TYPE, COOKIE, HOST, HeaderName, LOCATION, SET_COOKIE},
};
use standin::Member;

use super::Club;
use crate::{
    history::{Cause, Visit},
    world::{URL, lock, serve},
};

const SITE_SECS: u64 = 10;

pub type Fields = Vec<(String, String)>;
/// The number that the sendings of one form share, and its fields.
type Form<'a> = Option<(usize, &'a Fields)>;

impl Club {
    /// Returns the page.
    pub(super) async fn visit(&self, member: &Member, path: &str, form: Form<'_>) -> String {
        String::from_utf8_lossy(self.ask_site(member, path, form).await.body()).into_owned()
    }

    pub(super) async fn ask_site(
        &self,
        member: &Member,
        path: &str,
        form: Form<'_>,
    ) -> Response<Bytes> {
        let mut request = request(&format!("{URL}{path}"), form.map(|(_, fields)| fields));
        for cookie in lock(&self.cookies).entry(member.id()).or_default().values() {
            request.headers_mut().append(COOKIE, cookie.parse().expect("it came in a header"));
        }
        let cause = form.map_or(Cause::Page(path.to_owned()), |(number, _)| Cause::Form(number));
        let function = serve(self.world.site.clone(), request);
        let (run, reply) =
            self.net().invoke((cause, Some(self.guild.id())), SITE_SECS, function).await;
        let status = reply.as_ref().map_or(0, |reply| reply.status().as_u16());
        let reply = reply.unwrap_or_default();
        self.keep_cookies(member, &reply);
        let fields = form.map(|(_, fields)| fields.clone()).unwrap_or_default();
        self.net().trace(Some(run), || format!("{path} {fields:?} gets {status}"));
        self.net().history().visits.push(Visit {
            run,
            player: member.id(),
            path: path.to_owned(),
            fields,
            status,
            location: header(&reply, LOCATION).to_owned(),
            content_type: header(&reply, CONTENT_TYPE).to_owned(),
            body: String::from_utf8_lossy(reply.body()).into_owned(),
        });
        reply
    }

    fn keep_cookies(&self, member: &Member, reply: &Response<Bytes>) {
        let lines = reply.headers().get_all(SET_COOKIE).into_iter();
        let cookies = lines.filter_map(|line| line.to_str().ok()?.split(';').next());
        let named =
            cookies.filter_map(|it| Some((it.split_once('=')?.0.to_owned(), it.to_owned())));
        lock(&self.cookies).entry(member.id()).or_default().extend(named);
    }
}

/// With `fields`, it posts them.
pub fn request(url: &str, fields: Option<&Fields>) -> Request<Bytes> {
    let mut body = form_urlencoded::Serializer::new(String::new());
    let request = Request::builder()
        .method(if fields.is_some() { "POST" } else { "GET" })
        .uri(url)
        .header(HOST, URL.trim_start_matches("http://"))
        .header(CONTENT_TYPE, "application/x-www-form-urlencoded");
    let body = body.extend_pairs(fields.into_iter().flatten()).finish();
    request.body(Bytes::from(body)).expect("it is a request")
}

pub fn header(reply: &Response<Bytes>, name: HeaderName) -> &str {
    reply.headers().get(name).and_then(|it| it.to_str().ok()).unwrap_or_default()
}
