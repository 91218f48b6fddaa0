"""A sentence not yet put into a language, so that any layer can report without knowing one."""


class Message:
    """A catalogue key and the values that its sentence needs."""

    def __init__(self, key: str, /, **values: int | str) -> None:
        self.key = key
        self.values = values

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.values!r})"


class ProblemError(Exception):
    """Something that the player can be told about and put right."""

    def __init__(self, key: str, /, **values: int | str) -> None:
        super().__init__(key, values)
        self.message = Message(key, **values)
