"""Deploys both stacks to the AWS emulator on this machine, with the stand-in as their Discord.

Needs boto3 and the SAM CLI, and `cargo build-functions` run first.
"""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import boto3
from botocore.exceptions import EndpointConnectionError

ROOT = Path(__file__).resolve().parent.parent
BOT_STACK = "civbot-local"
SITE_STACK = "civbot-site"
EMULATOR = "http://127.0.0.1:4566"

# The stand-in's fixed identity, which it prints as it starts.
APPLICATION_ID = "1475915179626164156"
PUBLIC_KEY = "ea4a6c63e29c520abef5507b132ec5f9954776aebebe7b92421eea691446d22c"
BOT_TOKEN = "stand-in.bot.token"
CLIENT_SECRET = "stand-in-client-secret"
GUILD_ID = "1400000000000000000"

SETTINGS = {
    "AWS_ENDPOINT_URL": EMULATOR,
    "AWS_ACCESS_KEY_ID": "test",
    "AWS_SECRET_ACCESS_KEY": "test",
    "AWS_REGION": "us-east-1",
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
    "SAM_CLI_TELEMETRY": "0",
}

checkout = ROOT
"""Where the SAM CLI runs, and so whose `target/lambda` it deploys."""


def use_functions(functions: Path, scratch: Path) -> None:
    """Deploys these from now on, by way of a copy of the templates in `scratch`."""
    global checkout
    checkout = scratch
    shutil.copytree(functions, scratch / "target/lambda")
    for name in ("samconfig.toml", "template.yaml", "functions/site/template.yaml"):
        (scratch / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, scratch / name)


def aim_at_emulator() -> None:
    """Whatever the shell had set, neither this process nor its children can reach real AWS."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        del os.environ[name]
    os.environ.update(SETTINGS)


def aws(service: str) -> Any:
    return boto3.client(service)


def deploy_site() -> None:
    sam_deploy("site")


def deploy_site_beside_bot(discord_url: str) -> None:
    put_secret("/civbot/discord-client-secret", CLIENT_SECRET)
    sam_deploy(
        "site",
        "--parameter-overrides",
        f"BotTable={output(BOT_STACK, 'TableName')}",
        f"SiteGuildId={GUILD_ID}",
        f"DiscordApplicationId={APPLICATION_ID}",
        f"DiscordUrl={discord_url}",
    )


def deploy_bot(discord_url: str) -> None:
    """`discord_url` is the stand-in's address as the functions see it."""
    aws("s3").create_bucket(Bucket="artifacts")
    put_secret("/civbot/discord-bot-token", BOT_TOKEN)
    deploy_bot_with(discord_url)


def give_bot_the_bucket(discord_url: str) -> None:
    deploy_bot_with(discord_url, f"SavesBucket={output(SITE_STACK, 'BucketName')}")


def deploy_bot_with(discord_url: str, *parameters: str) -> None:
    sam_deploy(
        "localstack",
        "--parameter-overrides",
        f"DiscordApplicationId={APPLICATION_ID}",
        f"DiscordPublicKey={PUBLIC_KEY}",
        f"DiscordUrl={discord_url}",
        f"DiscordCdnUrl={discord_url}",
        *parameters,
    )


def put_secret(name: str, value: str) -> None:
    aws("ssm").put_parameter(Name=name, Value=value, Type="SecureString", Overwrite=True)


def sam_deploy(config: str, *arguments: str) -> None:
    command = ["sam", "deploy", "--config-env", config, "--no-progressbar", *arguments]
    done = subprocess.run(
        command, cwd=checkout, capture_output=True, text=True, timeout=600, check=False
    )
    if done.returncode != 0:
        sys.exit(f"{done.stdout}{done.stderr}\n{shlex.join(command)} failed")


def resource(stack: str, name: str) -> str:
    found = aws("cloudformation").describe_stack_resource(StackName=stack, LogicalResourceId=name)
    return str(found["StackResourceDetail"]["PhysicalResourceId"])


def output(stack: str, key: str) -> str:
    [found] = aws("cloudformation").describe_stacks(StackName=stack)["Stacks"]
    return next(str(one["OutputValue"]) for one in found["Outputs"] if one["OutputKey"] == key)


def url_of(stack: str) -> str:
    """The form of an API's address that needs no DNS."""
    return f"{EMULATOR}/_aws/execute-api/{resource(stack, 'Api')}/$default"


def main() -> None:
    aim_at_emulator()
    try:
        deploy_bot("http://localstack:8090")
        deploy_site_beside_bot("http://localstack:8090")
        give_bot_the_bucket("http://localstack:8090")
    except EndpointConnectionError:
        sys.exit(f"Nothing answers at {EMULATOR}: run `docker compose up` in localstack/ first")
    print("# Both stacks are up. Register the bot, then open http://127.0.0.1:8090/discord")
    print("export", *(f"{name}={value}" for name, value in SETTINGS.items()))
    print("export DISCORD_URL=http://127.0.0.1:8090")
    print(f"cargo run -- register --stack {BOT_STACK} --url '{url_of(BOT_STACK)}'")
    print(f"# The site is at {url_of(SITE_STACK)}/")
    print(f"# For `sam local`, TABLE_NAME is {resource(BOT_STACK, 'Table')}")
    print(f"# and BUCKET_NAME is {resource(SITE_STACK, 'Saves')}")


if __name__ == "__main__":
    main()
