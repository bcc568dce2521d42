"""Reads the data of a replay page, with none of the player's code."""

import json
import re


def run_in(page):
    return json.loads(re.search(r'id="run" type="application/json">(.*?)</script>', page.read_text(), re.S)[1])


def walk(run):
    """Yields each entry of the replay's log, with the stack as it is then. The stack is changed in place."""
    stack = []
    for entry in (run["log"]["entries"][int(index)] for index in run["log"]["order"].split()):
        kind, number, text = entry["kind"], entry["number"], entry["text"]
        if kind == "call":
            stack.append({"label": text, "line": number, "variables": []})
        elif kind in ["line", "move"]:
            stack[-1]["line"] = number
        elif kind == "declare":
            stack[-1]["variables"].append([text, None])
        elif kind == "value":
            [variable for call in stack for variable in call["variables"]][number][1] = text
        elif kind == "forget":
            stack[-1]["variables"].pop()
        elif kind in ["leave", "drop"]:
            stack.pop()
        yield entry, stack
