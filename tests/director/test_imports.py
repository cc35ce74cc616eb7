"""Start-up is most of a small job's time, so a job imports only what its event has."""

import subprocess
import sys

UNUSED = {
    *(f"director.{name}" for name in ("boards", "house_players", "quads", "squads", "substitutes", "swiss")),
    *(f"event.{name}" for name in ("logos", "prizes", "swiss_rules", "teams", "who")),
}


def test_a_blank_table_imports_nothing_for_teams_prizes_or_a_swiss():
    script = "import sys, tablegen; tablegen.handout('table', 10, format='text'); print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "tablegen.director.round_robin.steps" in imported
    assert not UNUSED & {name.removeprefix("tablegen.") for name in imported}
