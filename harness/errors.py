"""The one error that is the user's to mend."""


class InputError(Exception):
    """Bad input or a missing tool. The message names the cause and is shown without a trace."""
