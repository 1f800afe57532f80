"""One evening of a league on the deployed stacks. Each step builds on those before it."""

import json
import re
from typing import Any

from .. import set_up
from ..set_up import BOT_STACK, SITE_STACK, aws, resource, url_of
from . import policies, site
from .discord import Json, Member, button, buttons, text
from .evening import Evening
from .support import fetch, until

SECONDARY = 2
"""The style of the notify button during its pause."""


def open_gathering(creator: Member, mode: str) -> Json:
    channel = creator.channel("civ-gathering")
    panel = creator.sees("the panel", channel, lambda m: button(m, "mode"))
    creator.presses(creator.presses(panel, mode)["message"], "Patch")
    return creator.sees("the card", channel, lambda m: button(m, "join") and mode in text(m))


def one_shots(part: str) -> list[str]:
    listed = aws("scheduler").list_schedules(GroupName=BOT_STACK)["Schedules"]
    return [schedule["Name"] for schedule in listed if part in schedule["Name"]]


def change_sweep(**changes: str) -> None:
    scheduler = aws("scheduler")
    sweep = scheduler.get_schedule(GroupName=BOT_STACK, Name="sweep")
    kept = ("Name", "GroupName", "ScheduleExpression", "FlexibleTimeWindow", "Target")
    scheduler.update_schedule(**{key: sweep[key] for key in kept} | changes)


def finish_the_table() -> None:
    """MiniStack skips two of its properties, so they are applied as the template has them."""
    template = aws("cloudformation").get_template(StackName=BOT_STACK, TemplateStage="Processed")
    wanted = template["TemplateBody"]["Resources"]["Table"]["Properties"]
    dynamodb, table = aws("dynamodb"), resource(BOT_STACK, "Table")
    for name, update in [
        ("TimeToLiveSpecification", dynamodb.update_time_to_live),
        ("PointInTimeRecoverySpecification", dynamodb.update_continuous_backups),
    ]:
        update(TableName=table, **{name: wanted[name]})


def waiting_in_failed_jobs() -> int:
    count = "ApproximateNumberOfMessages"
    queue = resource(BOT_STACK, "FailedJobs")
    found = aws("sqs").get_queue_attributes(QueueUrl=queue, AttributeNames=[count])
    return int(found["Attributes"][count])


def logs() -> dict[str, str]:
    client, found = aws("logs"), {}
    for group in client.describe_log_groups()["logGroups"]:
        pages = client.get_paginator("filter_log_events").paginate(
            logGroupName=group["logGroupName"]
        )
        found[group["logGroupName"]] = "\n".join(e["message"] for p in pages for e in p["events"])
    return found


def the_bot_deploys(evening: Evening) -> None:
    set_up.deploy_bot(evening.discord_url)
    finish_the_table()
    # Or it could do a one-shot's work, and hide that the one-shot never came.
    change_sweep(State="DISABLED")
    link = fetch(f"{url_of(BOT_STACK)}/steam/8930/1/2")
    assert link.headers["Location"] == "steam://joinlobby/8930/1/2", link


def a_wrong_stack_is_named(evening: Evening) -> None:
    assert "no stack called nowhere" in evening.civbot("doctor", stack="nowhere", status=1)
    assert "name the bot's stack" in evening.civbot("doctor", stack=SITE_STACK, status=1)


def register_connects_it_to_discord(evening: Evening) -> None:
    assert f"run `civbot register --stack {BOT_STACK}`" in evening.civbot("doctor", status=1)
    assert "Invite the bot" in evening.civbot("register", "--url", url_of(BOT_STACK))


def a_server_is_set_up_through_the_stream_and_the_queue(evening: Evening) -> None:
    [admin] = evening.members("Alex")
    general = admin.channel("general")
    admin.runs(general, "guild setup")
    admin.sees("the panel", admin.channel("civ-gathering"), lambda m: button(m, "mode"))
    admin.runs(general, "guild notifications configure", channel=general, cooldown_minutes=3)


def a_notification_arms_a_one_shot(evening: Evening) -> None:
    [kenji] = evening.members("Kenji")
    kenji.presses(open_gathering(kenji, "Duel"), "Notify gathering")
    card = kenji.act("submit", values={})["message"]
    assert (button(card, "notify") or {}).get("style") == SECONDARY, card
    until("the one-shot", lambda: one_shots("-pause-"))


def a_game_goes_from_the_panel_to_the_leaderboard(evening: Evening) -> None:
    admin, *players = evening.members("Alex", "Olha", "Taras", "Mira")
    olha, taras, _ = players
    card = open_gathering(olha, "FFA")
    for player in players[1:]:
        player.presses(card, "Join | Leave")
    for player in players:
        player.presses(card, "Ready")
    olha.presses(card, "Start with Draft")

    thread = olha.channel("1 — FFA 3 Patch")
    card = olha.sees("the game card", thread, lambda m: button(m, "pick"))
    for player in players:
        offers = player.presses(card, "Pick nation")["message"]
        player.presses(offers, buttons(offers)[0]["label"])
    olha.runs(thread, "game finish", winner=taras.id, victory="Science", turns=120)
    olha.sees("the result", thread, lambda m: "1000 → 1040" in text(m))

    general = admin.channel("general")
    admin.runs(general, "leaderboard show")
    admin.sees("the leaderboard", general, lambda m: re.search("1040.*Taras", text(m)))


def a_voided_game_re_rates_the_season(evening: Evening) -> None:
    [admin] = evening.members("Alex")
    thread = admin.channel("1 — FFA 3 Patch")
    general = admin.channel("general")
    admin.runs(general, "moderator void", number=1, reason="Played twice")

    def asks(message: Json) -> bool:
        return any(one.get("label") == "Confirm" for one in buttons(message))

    admin.presses(admin.sees("the preview", general, asks), "Confirm")
    admin.sees("the voided game", thread, lambda m: "The result is void" in text(m))
    page = f"{url_of(SITE_STACK)}/games/1"
    admin.sees("the card's link to the site", thread, lambda m: page in json.dumps(buttons(m)))


def a_failed_job_raises_the_alarm_until_doctor_retries_it(evening: Evening) -> None:
    [admin] = evening.members("Alex")
    table, dynamodb = resource(BOT_STACK, "Table"), aws("dynamodb")
    key = {"pk": {"S": f"{admin.view()['guild']['id']}#job"}, "sk": {"S": "damaged"}}
    numbers = {name: {"N": "1"} for name in ("v", "due", "first_due", "attempts")}
    dynamodb.put_item(TableName=table, Item=key | numbers | {"duty": {"S": "job"}})
    until("the failed job", waiting_in_failed_jobs)
    assert "1 given up" in evening.civbot("doctor", status=1)

    dynamodb.update_item(
        TableName=table,
        Key=key,
        UpdateExpression="SET #data = :data",
        ExpressionAttributeNames={"#data": "data"},
        ExpressionAttributeValues={":data": {"S": json.dumps({"do": "refresh_leaderboard"})}},
    )
    until("the stream to report the change", lambda: waiting_in_failed_jobs() == 2)
    assert "1 will run again" in evening.civbot("doctor", "--retry")
    until("the job to be done", lambda: "Item" not in dynamodb.get_item(TableName=table, Key=key))
    assert waiting_in_failed_jobs() == 0


def the_one_shot_fires(evening: Evening) -> None:
    [kenji] = evening.members("Kenji")
    until("Scheduler to fire", lambda: not one_shots("-pause-"), seconds=240)
    until("the timers function to commit", lambda: has_written(evening, "Timers"))

    def may_notify(message: Json) -> Any:
        notify = button(message, "notify")
        return notify and notify["style"] != SECONDARY

    kenji.sees("the end of the pause", kenji.channel("civ-gathering"), may_notify)


def has_written(evening: Evening, function: str) -> bool:
    with evening.recorder.lock:
        return any(action == "dynamodb:PutItem" for action, _ in evening.recorder.seen[function])


def the_sweep_brings_back_a_deleted_panel(evening: Evening) -> None:
    [admin] = evening.members("Alex")
    channel = admin.channel("civ-gathering")
    panel = admin.sees("the panel", channel, lambda m: button(m, "mode"))
    admin.act("delete-message", message=panel["id"])
    change_sweep(State="ENABLED", ScheduleExpression="rate(1 minute)")
    admin.sees("a new panel", channel, lambda m: button(m, "mode"), wait=150)


def doctor_finds_nothing_wrong(evening: Evening) -> None:
    report = evening.civbot("doctor")
    print(report, end="")
    assert "sign-in begins at" in report
    # The check sends no save in Discord, so it never gives the bot the bucket.
    assert all(line.startswith("ok") or "SavesBucket" in line for line in report.splitlines())


def each_role_allows_what_its_function_did_and_no_more(evening: Evening) -> None:
    with evening.recorder.lock:
        seen = {function: set(needs) for function, needs in evening.recorder.seen.items()}
    for function, needs in sorted(seen.items()):
        print(f"{function}:", *sorted({action for action, _ in needs}))
    faults = list(policies.faults(seen))
    assert not faults, "\n".join(faults)


def no_token_reached_a_log(evening: Evening) -> None:
    everything = logs() | {"the emulator's output": (evening.folder / "ministack.log").read_text()}
    worker = everything[f"/civbot/{BOT_STACK}/worker"]
    assert '"message":"gave up on a job"' in worker, "the functions' logs are not being kept"
    assert evening.recorder.tokens, "no interaction token was seen, so none can be looked for"
    assert "read a save" in everything[f"/civbot/{SITE_STACK}/save-reader"]
    # The last is in each password and chat line of the sample save.
    secrets = [set_up.BOT_TOKEN, set_up.CLIENT_SECRET, *evening.recorder.tokens, "TOPSECRET"]
    for name, log in everything.items():
        leaked = [secret for secret in secrets if secret in log]
        assert not leaked, f"{name} holds {leaked}"


def the_table_outlives_its_stack_and_a_new_stack_takes_its_league(evening: Evening) -> None:
    table, cloudformation = resource(BOT_STACK, "Table"), aws("cloudformation")
    cloudformation.delete_stack(StackName=BOT_STACK)
    deleted = cloudformation.get_waiter("stack_delete_complete")
    deleted.wait(StackName=BOT_STACK, WaiterConfig={"Delay": 1, "MaxAttempts": 90})
    assert "1 game in" in evening.civbot("export", "league.jsonl", "--table", table, stack=None)

    # MiniStack would give the new stack's table the same name, which AWS never does.
    aws("dynamodb").delete_table(TableName=table)
    set_up.deploy_bot(evening.discord_url)
    assert "1 game in" in evening.civbot("restore", "league.jsonl")
    evening.civbot("register", "--url", url_of(BOT_STACK))
    [admin] = evening.members("Alex")
    open_gathering(admin, "FFA")


STEPS = [
    site.the_site_deploys_alone,
    site.the_site_alone_reads_an_uploaded_save,
    the_bot_deploys,
    a_wrong_stack_is_named,
    register_connects_it_to_discord,
    a_server_is_set_up_through_the_stream_and_the_queue,
    a_notification_arms_a_one_shot,
    a_game_goes_from_the_panel_to_the_leaderboard,
    site.the_site_joins_the_bot_and_signs_a_member_in,
    site.steam_links_move_from_the_sites_own_table,
    site.register_leads_discord_to_the_site,
    a_voided_game_re_rates_the_season,
    a_failed_job_raises_the_alarm_until_doctor_retries_it,
    the_one_shot_fires,
    the_sweep_brings_back_a_deleted_panel,
    doctor_finds_nothing_wrong,
    each_role_allows_what_its_function_did_and_no_more,
    no_token_reached_a_log,
    the_table_outlives_its_stack_and_a_new_stack_takes_its_league,
]
