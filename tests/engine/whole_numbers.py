"""A stand-in for NumPy's integers, so that the tests need no NumPy."""


class Index:
    """A whole number that is not an `int`, like NumPy's."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value
