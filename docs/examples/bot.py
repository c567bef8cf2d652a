"""A small Bug Hunt bot, written against the agent protocol with Python's standard library.

    python3 bot.py                               # with torchbound installed
    python3 bot.py node scripts/torchbound.js    # in a built checkout
"""
import json
import random
import subprocess
import sys

GAMES = 20
STEPS = {"n": (0, -1), "ne": (1, -1), "e": (1, 0), "se": (1, 1),
         "s": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (-1, -1)}


def ask(child, **request):
    print(json.dumps(request), file=child.stdin, flush=True)
    reply = json.loads(child.stdout.readline())
    if not reply["ok"]:
        sys.exit(reply["error"]["message"])
    return reply


def choose(view, dice):
    """Stomp what is in reach, stun what is nearly so, keep a mist up, and close in with care."""
    me, bugs = view["player"], view["entities"]
    awake = [bug for bug in bugs if not bug["stunned"]]

    def gap(action, among):
        dx, dy = STEPS.get(action.get("dir"), (0, 0))
        return min((max(abs(bug["x"] - me["x"] - dx), abs(bug["y"] - me["y"] - dy))
                    for bug in among), default=99)

    def merit(action):
        aims_at_awake = any(bug["id"] == action.get("target") for bug in awake)
        if action["type"] == "attack":
            return 30 if aims_at_awake else 50
        if action["type"] == "spray":
            return 40 if aims_at_awake else -99 if "target" in action else 20
        exposed = view["actionsLeft"] == 1 and gap(action, awake) <= 3
        return -gap(action, bugs) - 10 * exposed + dice.uniform(0, 1.5)

    return max(view["legal"], key=merit)


def main():
    command = (sys.argv[1:] or ["torchbound"]) + ["agent"]
    dice = random.Random(1)
    wins = 0
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          encoding="utf-8") as child:
        for seed in range(GAMES):
            view = ask(child, op="reset", game="bugs", seed=str(seed),
                       options={"night": False, "obstacles": False})["view"]
            while view["status"] == "playing":
                view = ask(child, op="act", action=choose(view, dice))["view"]
            wins += view["status"] == "won"
    print(f"Won {wins} of {GAMES} games.")


if __name__ == "__main__":
    main()
