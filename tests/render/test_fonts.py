from hypothesis import example, given
from hypothesis import strategies as st

from tablegen.render import fonts


@given(st.text(st.characters(max_codepoint=0x2100, exclude_categories=["Cs"]), max_size=12), st.booleans())
@example("f)f)f)f)", False)
@example("ſ”ſ”ſ”", True)
def test_no_text_is_wider_than_its_quick_bound(text, bold):
    assert fonts.ems(text, bold) <= fonts.most_ems(text, bold)
