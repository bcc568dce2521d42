"""Runs inside gdb. It stops the program at each of the steps in steps.json, and compares their stacks with its own."""

import json
import re

import gdb

FILES = ["nqueens.cpp", "nqueens.hpp"]
# gdb may stop on a line more than once, such as when a statement of several lines comes back to it.
EXTRA_STOPS = 4


def listed(values):
    texts = [words_for(value) for value in values]
    return None if None in texts else f"[{', '.join(texts)}]"


def words_for(value):
    """As a replay shows it; or None for a type that a replay need not show."""
    if isinstance(value, bool):
        return str(value).lower()
    kind = value.type.strip_typedefs().unqualified()
    name = str(kind)
    if kind.code in [gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF]:
        return words_for(value.referenced_value())
    if kind.code == gdb.TYPE_CODE_BOOL:
        return words_for(bool(value))
    if name == "char":
        return f"'{chr(int(value))}'" if 32 <= int(value) < 127 else f"'\\{int(value) % 256:o}'"
    if kind.code in [gdb.TYPE_CODE_INT, gdb.TYPE_CODE_ENUM]:
        return str(int(value))
    if kind.code == gdb.TYPE_CODE_FLT:
        return str(value).partition("(")[0] if "nan" in str(value) else f"{float(value):g}"
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return listed(value[index] for index in range(min(kind.range()[1] + 1, 200)))
    if name == "Location":
        return f"({int(value['rowNumber'])}, {int(value['colNumber'])})"
    if name in ["GridObject", "Queen", "ColorBlock"]:
        return f"{'queen' if value['queen'] else 'block'} at {words_for(value['square'])}"
    if name == "const GridObject *":
        return f"-> {words_for(value.dereference())}" if value else "nullptr"
    if name.startswith("std::array<"):
        return words_for(value["_M_elems"])
    if name.startswith("std::__cxx11::basic_string<char"):
        return listed(value["_M_dataplus"]["_M_p"][index] for index in range(min(int(value["_M_string_length"]), 200)))
    if re.match(r"std::(vector|set|deque)<", name):
        items = [item for _, (_, item) in zip(range(200), gdb.default_visualizer(value).children())]
        if name.startswith("std::vector<bool"):
            return listed(map(bool, items))
        return listed(items)
    return None


def symbols_of(frame):
    """By name, innermost first."""
    symbols, block = {}, frame.block()
    while True:
        for symbol in block:
            if symbol.is_variable or symbol.is_argument:
                symbols.setdefault(symbol.name, []).append(symbol)
        if block.function:
            return symbols
        block = block.superblock


def students_frames():
    frame = gdb.newest_frame()
    while frame:
        table = frame.find_sal().symtab
        if table and table.filename.rpartition("/")[2] in FILES:
            yield frame
        frame = frame.older()


def is_same(shown, real):
    if shown == "...":
        return real in [None, "[]"]
    if shown == "not set":  # the build starts each variable at zero
        return not re.search(r"[1-9]|true", real)
    return real is not None and (shown == real or (shown.endswith("...") and real.startswith(shown[:-3])))


def has_members(shown, value):
    """Whether a struct is shown with each of its members that a replay can show."""
    members = {field.name: words_for(value[field]) for field in value.type.strip_typedefs().fields()}
    return all(f"{name}: {words or '...'}" in shown for name, words in members.items())


def differences(call, frame, is_innermost):
    symbols, line = symbols_of(frame), frame.find_sal().line
    # A waiting call may be on a later line of its statement.
    if not 0 <= line - call["line"] // 2 <= (0 if is_innermost else 3):
        yield f"{call['label']} is on line {line}"
    for name, shown in call["variables"]:
        if shown.startswith("{") and has_members(shown, symbols[name][0].value(frame)):
            continue
        real = [words_for(symbol.value(frame)) for symbol in symbols.get(name, [])]
        if name.endswith(" (global)"):
            real = [words_for(gdb.parse_and_eval(f"::{name.split()[0]}"))]
        if not any(is_same(shown, each) for each in real):
            yield f"{name} is shown as {shown}, and is {real}"
    # gdb counts what a lambda has captured among its variables.
    if not is_innermost or "operator()" in frame.name():
        return
    for name, (symbol, *_) in symbols.items():
        is_known = name.startswith("_") or name in dict(call["variables"]) or not 0 < symbol.line < line
        if not is_known and words_for(symbol.value(frame)) not in [None, "[]"]:
            yield f"{name} is not shown"


def compare(stack):
    frames = list(students_frames())
    if len(frames) != len(stack):
        return [f"there are {len(frames)} calls"]
    pairs = zip(reversed(stack), frames)
    return [each for at, (call, frame) in enumerate(pairs) for each in differences(call, frame, at == 0)]


def follow(steps):
    """Returns how many values agreed, or else what did not."""
    for code in {stack[-1]["line"] for stack in steps}:
        gdb.Breakpoint(f"{FILES[code % 2]}:{code // 2}")
    command = "run < newlines > /dev/null"
    for stack in steps:
        found = []
        for _ in range(EXTRA_STOPS):
            gdb.execute(command, to_string=True)
            command = "continue"
            found.append(compare(stack) if gdb.selected_inferior().pid else ["the program has ended"])
            if found[-1] in [[], ["the program has ended"]]:
                break
        if found[-1]:
            return {"step": stack, "differences": found}
    return sum(len(call["variables"]) for stack in steps for call in stack)


with open("steps.json") as wanted, open("result.json", "w") as result:
    json.dump(follow(json.load(wanted)), result)
