"""The one error that is the user's to mend."""


class InputError(ValueError):
    """Bad usage or input. Its message is one line that names the cause."""
