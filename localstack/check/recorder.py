"""A proxy between the functions and the emulator that notes each AWS call in IAM's terms."""

import json
import re
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit

from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials

from ..set_up import EMULATOR

ACCOUNT = "us-east-1:000000000000"
IN_TRANSACTION = {
    "ConditionCheck": "ConditionCheckItem",
    "Delete": "DeleteItem",
    "Put": "PutItem",
    "Update": "UpdateItem",
}

Need = tuple[str, str]
"""An action and the ARN that it is used on."""


def needs(service: str, operation: str, body: Any) -> Iterator[Need]:
    table = f"arn:aws:dynamodb:{ACCOUNT}:table"
    match service, operation:
        case "dynamodb", "TransactWriteItems":
            for item in body["TransactItems"]:
                for kind, write in item.items():
                    yield f"dynamodb:{IN_TRANSACTION[kind]}", f"{table}/{write['TableName']}"
        case "dynamodb", "BatchGetItem" | "BatchWriteItem":
            for name in body["RequestItems"]:
                yield f"dynamodb:{operation}", f"{table}/{name}"
        case "dynamodb", _:
            index = f"/index/{body['IndexName']}" if "IndexName" in body else ""
            yield f"dynamodb:{operation}", f"{table}/{body['TableName']}{index}"
        case "sqs", _:
            yield f"sqs:{operation}", f"arn:aws:sqs:{ACCOUNT}:{body['QueueUrl'].split('/')[-1]}"
        case "s3", _ if operation.startswith(("GET ", "PUT ")):
            method, path = operation.split("?")[0].split(" /")
            yield f"s3:{method.title()}Object", f"arn:aws:s3:::{path}"
        case "ssm", "GetParameter":
            yield "ssm:GetParameter", f"arn:aws:ssm:{ACCOUNT}:parameter{body['Name']}"
        case "scheduler", _ if operation.startswith("POST /schedules/"):
            name = f"{body['GroupName']}/{operation.split('/')[-1]}"
            yield "scheduler:CreateSchedule", f"arn:aws:scheduler:{ACCOUNT}:schedule/{name}"
            yield "iam:PassRole", body["Target"]["RoleArn"]
        case _:
            yield f"{service}:{operation}", "a resource that recorder.py must be taught to name"


class Recorder(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.lock = threading.Lock()
        self.seen: dict[str, set[Need]] = defaultdict(set)
        """By the function's AWS_SDK_UA_APP_ID, which is its name in the template."""
        self.tokens: set[str] = set()
        """The interaction tokens that the functions stored, and the site's session secrets."""
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Handler(BaseHTTPRequestHandler):
    server: Recorder

    def pass_on(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.note(body)
        emulator = HTTPConnection(urlsplit(EMULATOR).netloc, timeout=60)
        # The function may have given up on this attempt, or the emulator may be stopping.
        with suppress(ConnectionError):
            emulator.request(self.command, self.path, body, dict(self.headers))
            reply = emulator.getresponse()
            content = reply.read()
            self.send_response_only(reply.status)
            for name, value in reply.getheaders():
                if name.lower() not in ("connection", "content-length", "transfer-encoding"):
                    self.send_header(name, value)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)
        emulator.close()

    do_DELETE = do_GET = do_POST = do_PUT = pass_on

    def note(self, body: bytes) -> None:
        agent = self.headers.get("x-amz-user-agent") or self.headers.get("User-Agent", "")
        caller = re.search(r"app/(\w+)", agent)
        service = re.search(r"/([\w-]+)/aws4_request", self.headers.get("Authorization", ""))
        target = self.headers.get("x-amz-target", "").split(".")[-1]
        operation = target or f"{self.command} {self.path}"
        request = json.loads(body) if "json" in self.headers.get("Content-Type", "") else None
        if "X-Amz-Signature=" in self.path:
            # A browser's upload, which S3 allows only if the role that signed its permit may do it.
            function, found = "Site", set(needs("s3", operation, None))
        else:
            function = caller[1] if caller else "unnamed"
            found = set(needs(service[1] if service else "unsigned", operation, request))
            if service and service[1] == "ssm" and not self.is_well_signed("ssm", body):
                found.add(("ssm:WithAWrongSignature", "*"))
        with self.server.lock:
            self.server.seen[function] |= found
            self.server.tokens.update(re.findall(r'token\\":\\"(\w+)', body.decode("latin-1")))

    def is_well_signed(self, service: str, body: bytes) -> bool:
        """For the calls that no SDK client makes. The emulator checks no signature."""
        given = dict(re.findall(r"(\w+)=([^, ]+)", self.headers["Authorization"]))
        signed = {name: self.headers[name] for name in given["SignedHeaders"].split(";")}
        request = AWSRequest(self.command, self.server.url + self.path, signed, body)
        request.context["timestamp"] = self.headers["X-Amz-Date"]
        signer = SigV4Auth(Credentials("test", "test"), service, "us-east-1")
        text = signer.string_to_sign(request, signer.canonical_request(request))
        return bool(signer.signature(text, request) == given["Signature"])
