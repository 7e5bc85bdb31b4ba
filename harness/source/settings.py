"""Where the depth and the choice of algorithm enter a search, so that they can be overridden.

A setting is overridden where it is used, not where it is set, so it may come from anywhere.
"""

from harness.source.depth import DepthFinder
from harness.source.roles import Roles
from harness.source.switches import SwitchFinder


class Settings:
    """The depth and the switches of all of a program's searches."""

    def __init__(self, roles: Roles) -> None:
        self.depth = DepthFinder(roles).find()
        self.switches = SwitchFinder(roles, self.depth).find()
