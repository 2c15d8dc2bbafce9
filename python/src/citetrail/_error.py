class CitetrailError(Exception):
    """Misuse, input that cannot be read, or a checker that cannot be reached. A bad citation is a finding."""

    def __init__(self, code: str, message: str, next: str) -> None:
        super().__init__(code, message, next)
        self.code = code
        """Stable and kebab-case, such as `invalid-exchange`."""
        self.message = message
        self.next = next
        """What you can do about it."""

    def __str__(self) -> str:
        return f"{self.message} {self.next}"
