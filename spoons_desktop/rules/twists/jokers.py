"""Four wild cards are in the deck."""

from dataclasses import replace

from spoons_desktop.rules.plan import Plan
from spoons_desktop.rules.twists.twist import Twist


class Jokers(Twist):
    name = "jokers"

    @staticmethod
    def suits(plan: Plan) -> bool:
        return not plan.fast

    @staticmethod
    def shape(plan: Plan) -> Plan:
        return replace(plan, jokers=4)
