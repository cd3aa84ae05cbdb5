"""Everyone is dealt a wild card."""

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
        if plan.edition < 4:  # from the stock, where the dealer had the pick of them
            return replace(plan, jokers=4)
        return replace(plan, wild_hands=True)
