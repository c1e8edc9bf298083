"""What a controller is told when it connects: its robot's skills, or why it is not let in."""

from edge.wire.link import VERSION, Parameter, Rejection, Signature, Status
from edge.world.schema import World

_NAMES_SHOWN = 8


def signatures(world: World, robot: str) -> dict[str, Signature]:
    """A robot's skills, for its controller to check itself against."""
    skills = {name: world.skills[name] for name in world.robots[robot].skills}
    return {
        name: Signature(
            {key: Parameter(arg.type, arg.optional, arg.choices) for key, arg in skill.args.items()},
            skill.returns is not None,
        )
        for name, skill in skills.items()
    }


def rejection(world: World, status: Status) -> Rejection:
    """For a status of another version, of an unknown robot, or else of one that has a controller."""
    if status.version != VERSION:
        return Rejection(
            status.session,
            "version",
            f"This controller speaks version {status.version} of the protocol, and the guard {VERSION}. "
            "Install the same release on both.",
        )
    if status.robot not in world.robots:
        names = [*world.robots][:_NAMES_SHOWN]
        more = ", ..." * (len(world.robots) > _NAMES_SHOWN)
        return Rejection(
            status.session,
            "name",
            f"The guard's world has no robot `{status.robot}`. Use one of its ids: {', '.join(names)}{more}.",
        )
    return Rejection(
        status.session, "taken", f"`{status.robot}` has another controller. This one waits until that ends."
    )
