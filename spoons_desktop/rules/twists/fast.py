"""The rulebook's fast deck, for one round."""

from dataclasses import replace

from spoons_desktop.rules.plan import Plan
from spoons_desktop.rules.twists.twist import Twist


class Fast(Twist):
    name = "fast"

    @staticmethod
    def suits(plan: Plan) -> bool:
        return not plan.fast and (plan.seats <= 8 or plan.edition < 4)  # or seats wait too long for a card

    @staticmethod
    def shape(plan: Plan) -> Plan:
        return replace(plan, fast=True)
