"""What a director does to an event, and the one validation that judges it. See docs/python.md."""

from typing import TYPE_CHECKING

from tablegen.on_first_use import names_from

if TYPE_CHECKING:
    from tablegen.edits.applying import Edit, apply
    from tablegen.edits.game_edits import (
        AddExtraGame,
        AddGame,
        Postpone,
        RemoveExtraGame,
        RemoveGame,
        SetResult,
        SwapColours,
        SwapPlayers,
    )
    from tablegen.edits.line_up_edits import SetBoardResult, SetLineUp, SetSquad
    from tablegen.edits.people_edits import HandOverGame, MoveSection, Substitute
    from tablegen.edits.player_edits import (
        ChangePlayer,
        Enter,
        GiveUpBye,
        ReEnter,
        Reinstate,
        RequestBye,
        Withdraw,
    )
    from tablegen.edits.setting_edits import ChangeSetting, SetLogo, SetPrizes
else:
    __getattr__ = names_from(
        __name__,
        ".applying",
        ".game_edits",
        ".line_up_edits",
        ".people_edits",
        ".player_edits",
        ".setting_edits",
    )

__all__ = [
    "AddExtraGame",
    "AddGame",
    "ChangePlayer",
    "ChangeSetting",
    "Edit",
    "Enter",
    "GiveUpBye",
    "HandOverGame",
    "MoveSection",
    "Postpone",
    "ReEnter",
    "Reinstate",
    "RemoveExtraGame",
    "RemoveGame",
    "RequestBye",
    "SetBoardResult",
    "SetLineUp",
    "SetLogo",
    "SetPrizes",
    "SetResult",
    "SetSquad",
    "Substitute",
    "SwapColours",
    "SwapPlayers",
    "Withdraw",
    "apply",
]
