"""Everything that reading a workbook turns up, so that it can be reported at once."""

from tablegen.errors import Mistake, refuse
from tablegen.files.workbook.archive import a1

CONFIRM = "Accept unusual changes"


class Findings:
    """Mistakes and notices with their cells. A doubt is a mistake unless the director has confirmed it."""

    def __init__(self, name: str, confirmed: bool) -> None:
        self.name, self.confirmed = name, confirmed
        self.mistakes: list[Mistake] = []
        self.notices: list[str] = []

    def place(self, sheet: str, row: int = 0, column: int = 0) -> str:
        return f"{self.name}, {sheet}!{a1(row, column)}" if row and column else f"{self.name}, {sheet}"

    def mistake(self, place: str, message: str) -> None:
        self.mistakes.append(Mistake(message, place))

    def doubt(self, place: str, message: str, remedy: str) -> None:
        if self.confirmed:
            self.notice(place, f"{message} Accepted, as the Event sheet says.")
        else:
            self.mistake(place, f'{message} {remedy} If it is meant, set "{CONFIRM}" to yes on Event.')

    def notice(self, place: str, message: str) -> None:
        self.notices.append(str(Mistake(message, place)))

    def stop_at_mistakes(self) -> None:
        refuse(self.mistakes, self.name)
