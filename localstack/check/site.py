"""The steps on the site's stack: first alone, and then beside the bot."""

import json
import re
import subprocess
from typing import Any
from urllib.parse import urlencode, urlsplit

from .. import set_up
from ..set_up import BOT_STACK, SITE_STACK, aws, output, resource, url_of
from . import policies
from .evening import Evening
from .support import Reply, fetch, until


class Browser:
    """Keeps cookies. It reaches the site through the emulator, whatever host an address names."""

    def __init__(self) -> None:
        self.site = url_of(SITE_STACK)
        self.cookies: dict[str, str] = {}

    def visit(self, address: str, **form: Any) -> Reply:
        path = urlsplit(address)._replace(scheme="", netloc="").geturl()
        headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        reply = fetch(self.site + path, urlencode(form).encode() if form else None, headers)
        for line in reply.headers.get_all("Set-Cookie", []):
            name, value = line.split(";")[0].split("=", 1)
            self.cookies[name] = value
        return reply

    def read(self, path: str) -> str:
        reply = self.visit(path)
        assert reply.status == 200, f"{path}: {reply}"
        return reply.body.decode()

    def token(self) -> str:
        found = re.search(r'name="token" value="([^"]+)"', self.read("/"))
        return found[1] if found else ""

    def permit(self, file: bytes) -> Any:
        asked = self.visit("/inspector/uploads", name="game", length=len(file), token=self.token())
        assert asked.status == 200, asked
        return json.loads(asked.body)

    def result(self, permit: Any) -> str:
        until("the reader", lambda: json.loads(self.read(permit["progress"]))["ready"])
        return self.read(permit["page"])


def send(permit: Any, file: bytes) -> int:
    assert urlsplit(permit["url"]).hostname == "127.0.0.1", permit["url"]
    return fetch(permit["url"], file, dict(permit["headers"]), "PUT").status


def sample(evening: Evening) -> bytes:
    return subprocess.check_output([evening.programs / "sample-save"], timeout=60)


def the_site_deploys_alone(evening: Evening) -> None:
    set_up.deploy_site()
    home = fetch(f"{url_of(SITE_STACK)}/", headers={"Accept-Language": "uk"})
    assert home.status == 200 and "Ліга Civilization V" in home.body.decode(), home
    policy = home.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert f"connect-src 'self' {evening.recorder.url};" in policy, "the bucket is out of reach"
    assert fetch(f"{url_of(SITE_STACK)}/assets/site.css").status == 200
    [cors] = aws("s3").get_bucket_cors(Bucket=resource(SITE_STACK, "Saves"))["CORSRules"]
    assert cors["AllowedOrigins"] == [output(SITE_STACK, "SiteUrl")], cors


def the_site_alone_reads_an_uploaded_save(evening: Evening) -> None:
    browser, file = Browser(), sample(evening)
    permit = browser.permit(file)
    assert send(permit, file + b"more") == 403
    assert send(permit, file) == 200
    assert "Demo Taras (Babylon)" in browser.result(permit)

    def is_emptied() -> bool:
        bucket = resource(SITE_STACK, "Saves")
        [left] = aws("s3").list_objects_v2(Bucket=bucket, Prefix="incoming/")["Contents"]
        return bool(left["Size"] == 0)

    until("the file to be gone", is_emptied)
    assert send(permit, file) == 412

    permit = browser.permit(b"Dear diary")
    assert send(permit, b"Dear diary") == 200
    assert "This is not a Civilization V save" in browser.result(permit)

    # Checked now, because these roles will soon name the bot's table instead.
    with evening.recorder.lock:
        seen = {function: evening.recorder.seen.pop(function) for function in policies.OF_THE_SITE}
    faults = [fault for name in seen for fault in policies.forbidden(name, seen[name])]
    assert not faults, "\n".join(faults)


def the_site_joins_the_bot_and_signs_a_member_in(evening: Evening) -> None:
    [olha] = evening.members("Olha")
    link = {
        "pk": {"S": f"{set_up.GUILD_ID}#steam-account"},
        "sk": {"S": "7"},
        "v": {"N": "1"},
        "data": {"S": json.dumps({"player": "7", "steam_id": 76561197960265729})},
    }
    aws("dynamodb").put_item(TableName=output(SITE_STACK, "OwnTableName"), Item=link)
    set_up.deploy_site_beside_bot(evening.discord_url)
    redirect = output(SITE_STACK, "RedirectUrl").encode()
    fetch(f"{evening.discord_url}/discord/portal/redirect", redirect, method="PUT")

    browser = Browser()
    consent = browser.visit("/login").headers["Location"]
    assert consent.startswith(evening.discord_url), consent
    back = fetch(consent, urlencode({"user": olha.id}).encode()).headers["Location"]
    assert browser.visit(back).status == 303
    assert "Taras" in browser.read("/games/1")

    file = sample(evening)
    permit = browser.permit(file)
    assert send(permit, file) == 200
    assert 'data-name="Demo Mira (Inca)"' in browser.result(permit)
    assert browser.read(f"{permit['page']}/series.csv").startswith("\ufeffturn,slot,nick,civ,SCORE")

    evening.recorder.tokens.update(value.split(".")[-1] for value in browser.cookies.values())
    browser.visit("/logout", token=browser.token())
    assert browser.visit("/games/1").status == 303


def steam_links_move_from_the_sites_own_table(evening: Evening) -> None:
    table = output(SITE_STACK, "OwnTableName")
    evening.civbot("export", "links.jsonl", "--table", table, "--guild", set_up.GUILD_ID)
    assert "Added 1 Steam link " in evening.civbot("restore", "links.jsonl")


def register_leads_discord_to_the_site(evening: Evening) -> None:
    site = url_of(SITE_STACK)  # `doctor` will call it
    settings = {"SITE_GUILD_ID": set_up.GUILD_ID, "SITE_URL": site}
    said = evening.civbot("register", "--url", url_of(BOT_STACK), settings=settings)
    assert f"now leads to {site}" in said, said
