//! The site, and a browser with no scripts to visit it in.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use axum::{
    extract::{Request, State},
    middleware::{Next, from_fn_with_state},
    response::Response,
};

use reqwest::{RequestBuilder, Url, header::HeaderMap};
use site::Config;

use crate::{
    Bot, Person, Server,
    bot::{PATIENT, listen},
};

/// A running site. It has a port of its own, as it has a stack of its own on AWS.
pub struct Website {
    pub url: String,
    router: axum::Router,
    bot: Arc<Bot>,
}

/// Keeps cookies. Addresses are paths on the site, or whole URLs.
pub struct Browser {
    pub cookies: Mutex<BTreeMap<String, String>>,
    site: Url,
    bot: Arc<Bot>,
}

#[derive(Debug)]
pub struct Reply {
    /// What was asked for last.
    pub url: Url,
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Server {
    /// The site of this server.
    pub async fn site(&self) -> Website {
        self.site_with(|_| {}).await
    }

    pub async fn site_with(&self, change: impl FnOnce(&mut Config)) -> Website {
        let (bot, (listener, url)) = (self.bot.clone(), listen().await);
        let mut config = civbot::playground::site_config(&bot.discord, &bot.discord_url, &url);
        config.server = Some(ids::ServerId(self.guild.id()));
        config.wait_for_bot = PATIENT;
        change(&mut config);
        let router = bot.site(config).router();
        let site = router.clone().layer(from_fn_with_state(Arc::downgrade(&bot), beside_the_bot));
        let routes = site.merge(bot.s3.router());
        tokio::spawn(axum::serve(listener, routes).into_future());
        Website { url, router, bot }
    }
}

/// No job runs until a test says so, except the one that a page waits for.
async fn beside_the_bot(State(bot): State<Weak<Bot>>, request: Request, next: Next) -> Response {
    let mut page = std::pin::pin!(next.run(request));
    loop {
        if let Ok(page) = tokio::time::timeout(Duration::from_millis(100), &mut page).await {
            return page;
        }
        if let Some(bot) = bot.upgrade() {
            tokio::select! { page = &mut page => return page, () = bot.check_members() => {} }
        }
    }
}

impl Website {
    /// The path of each route. A router lists them only in its `Debug` form.
    pub fn routes(&self) -> BTreeSet<String> {
        let told = format!("{:?}", self.router);
        let paths = told.split("): \"/").skip(1).filter_map(|rest| rest.split('"').next());
        paths.filter(|path| !path.contains("__private__")).map(|path| format!("/{path}")).collect()
    }

    pub fn visitor(&self) -> Browser {
        Browser {
            cookies: Mutex::default(),
            site: self.url.parse().unwrap(),
            bot: self.bot.clone(),
        }
    }

    /// A browser in which this person has signed in with Discord.
    pub async fn signed_in(&self, person: &Person) -> Browser {
        let browser = self.visitor();
        let back = browser.consents(&browser.get("/login").await, person).await;
        assert_eq!(browser.get(&back).await.status, 303, "{} could not sign in", person.name());
        self.bot.check_members().await;
        browser
    }
}

impl Browser {
    /// Follows no redirect.
    pub async fn get(&self, address: &str) -> Reply {
        self.send(self.request("GET", address)).await
    }

    /// Follows redirects, as long as they stay on this machine.
    pub async fn open(&self, address: &str) -> Reply {
        let mut reply = self.get(address).await;
        while reply.location().starts_with('/') || reply.location().starts_with("http://127.0.0.1:")
        {
            reply = self.get(reply.location()).await;
        }
        reply
    }

    /// Posts exactly these fields, and runs the jobs that follow.
    pub async fn post(&self, address: &str, fields: &[(&str, &str)]) -> Reply {
        let reply = self.send(self.request("POST", address).form(fields)).await;
        self.bot.work().await;
        reply
    }

    /// Posts these fields with a fresh form token.
    pub async fn submit(&self, address: &str, fields: &[(&str, &str)]) -> Reply {
        let token = self.get("/").await.token();
        self.post(address, &[&[("token", &*token)], fields].concat()).await
    }

    /// Follows a redirect to Discord or Steam, agrees there as `person`, and returns the way back.
    pub async fn consents(&self, redirect: &Reply, person: &Person) -> String {
        let asked = self.get(redirect.location()).await;
        assert!(asked.body.contains(&format!("value=\"{}\"", person.id())), "{asked:?}");
        let choice = [("user", person.id().to_string())];
        let agreed = self.send(self.request("POST", redirect.location()).form(&choice)).await;
        agreed.location().to_owned()
    }

    /// For a request with headers or a body of its own; pass it to [`Browser::send`].
    pub fn request(&self, method: &str, address: &str) -> RequestBuilder {
        let cookies = self.cookies.lock().unwrap();
        let line: Vec<_> = cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let request =
            self.bot.http.request(method.parse().unwrap(), self.site.join(address).unwrap());
        request.header("Cookie", line.join("; "))
    }

    pub async fn send(&self, request: RequestBuilder) -> Reply {
        let response = request.send().await.unwrap();
        for line in response.headers().get_all("Set-Cookie") {
            let pair = line.to_str().unwrap().split(';').next().unwrap();
            let (name, value) = pair.split_once('=').unwrap();
            let mut cookies = self.cookies.lock().unwrap();
            cookies.insert(name.to_owned(), value.to_owned());
            cookies.retain(|_, value| !value.is_empty());
        }
        let (url, status) = (response.url().clone(), response.status().as_u16());
        Reply {
            url,
            status,
            headers: response.headers().clone(),
            body: response.text().await.unwrap(),
        }
    }
}

impl Reply {
    /// Empty if there is no such header.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn location(&self) -> &str {
        self.header("Location")
    }

    /// The words of the page's `main`, with one space between each.
    pub fn text(&self) -> String {
        let main = self.body.split_once("<main").map_or(&*self.body, |(_, rest)| rest);
        let main = main.split("</main>").next().unwrap();
        let runs = main.split('<').map(|run| run.split_once('>').map_or(run, |(_, text)| text));
        unescaped(&runs.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "))
    }

    /// Every value that an attribute such as `href` or `action` has on the page.
    pub fn attributes(&self, name: &str) -> Vec<String> {
        let opening = format!(" {name}=\"");
        let values = self.body.split(&opening).skip(1);
        values.map(|rest| unescaped(rest.split('"').next().unwrap())).collect()
    }

    pub fn links_to(&self, address: &str) -> bool {
        self.attributes("href").iter().any(|href| href == address)
    }

    /// Of the page's first form.
    pub fn token(&self) -> String {
        let (_, rest) = self.body.split_once("name=\"token\" value=\"").expect("there is no form");
        rest.split('"').next().unwrap().to_owned()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }
}

fn unescaped(html: &str) -> String {
    html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}
