"""A PettingZoo environment, installed by the `rl` extra. See docs/pettingzoo.md."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import Any, SupportsIndex

if not find_spec("pettingzoo"):
    raise ModuleNotFoundError(
        'the environment needs the "rl" extra. In a clone, run: pip install ".[rl]"',
        name="pettingzoo",
    )

from three_card_hanabi.bots import Bot, Choice
from three_card_hanabi.engine import Rules, View, read_rules
from three_card_hanabi.engine.settings import tidy_settings
from three_card_hanabi.env.encoding import Bits, encoding_for
from three_card_hanabi.env.hanabi_env import HanabiEnv, Observation, action_number

__all__ = ["as_bot", "env", "parts"]


def env(
    rules: Rules | dict[str, Any] | None = None,
    *,
    preset: str = "sheet",
    render_mode: str | None = None,
    **settings: Any,
) -> HanabiEnv:
    """Any setting, such as `clue_tokens=3`, changes `rules`, or else the preset."""
    given = rules.settings() if isinstance(rules, Rules) else tidy_settings((rules or {}).items())
    return HanabiEnv(read_rules(given | tidy_settings(settings.items()), preset), render_mode)


def parts(observation: Observation, rules: Rules | None = None) -> dict[str, Bits]:
    """The observation's bits, by name and in shape."""
    return encoding_for(rules or Rules()).named(observation["observation"])


def as_bot(policy: Callable[[Observation], SupportsIndex]) -> type[Bot]:
    """A class, so that `simulate` and `--bot module:Class` take it like any other."""

    class PolicyBot:
        def choose(self, view: View) -> Choice:
            encoding = encoding_for(view.rules)
            action = action_number(policy(encoding.observation(view)), encoding.actions)
            return Choice(encoding.moves[view.seat][action], f"The policy chose action {action}.")

    return PolicyBot
