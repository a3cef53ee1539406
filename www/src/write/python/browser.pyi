"""What interpreter.ts gives to Python."""


def stack_has_room() -> bool: ...
