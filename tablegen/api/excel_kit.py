"""The Excel kit as a file. It needs no number of players, and takes the names of a list if there is one."""

from tablegen.api.options import Options
from tablegen.api.sources import Loaded
from tablegen.errors import Mistake, refuse
from tablegen.settings import settings_of
from tablegen.settings.declaration import Of
from tablegen.text.remedies import command

_TAKEN = ("system", "double", "scale", "tiebreaks", "title", "language", "numbering", "seed")


def stands_for(handout: str, loaded: Loaded) -> bool:
    """Whether it is that handout's spreadsheet. The kit for a Swiss is the same in every format."""
    return handout == "kit" and loaded.events[0].sections[0].traits.all_play_all


def made(loaded: Loaded, options: Options) -> bytes:
    from tablegen.formulas.kit import assembly, form
    from tablegen.handouts.parts.heading import logo_of
    from tablegen.render import xlsx

    event = loaded.events[0]
    section, *others = event.sections
    mistakes = [
        Mistake.in_option(each.name, "The Excel kit does not take this option. Leave it out.")
        for scope in (Of.SECTION, Of.EVENT, Of.DATES)
        for each in settings_of(scope)
        if each.name in options and each.name not in _TAKEN
    ]
    if loaded.kind not in ("count", "list"):
        mistakes.append(
            Mistake("The Excel kit starts an event. Give an entry list, or nothing.", option="source")
        )
    elif others or len(section.players) > form.MOST or section.rules.system not in form.TABLES:
        limit = f"The Excel kit is for one round robin of up to {form.MOST} players."
        mistakes.append(Mistake(f"{limit} Make a workbook with {command('tablegen new')}.", option="source"))
    refuse(mistakes)
    document = assembly.document(event.title, section.rules, () if section.blank else section.players)
    if logo := logo_of(event):  # The tabs that are typed in keep their room on the screen.
        start, *tabs = document.sheets
        walls = [tab if tab.for_screen or tab.hidden else tab._replace(pictures=(logo,)) for tab in tabs]
        document = document._replace(sheets=[start, *walls])
    return xlsx.render(document, options.paper, with_values=section.blank)
