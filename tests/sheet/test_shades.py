import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress.colours import contrast, ink_on, mix, readable
from rulepress.model.styling import LOOK_COLOURS
from rulepress.model.system import Theme
from rulepress.sheet.shades import fill_and_ink, shades

colours = st.binary(min_size=3, max_size=3).map(lambda channels: "#" + channels.hex())


def test_contrast_has_the_wcag_values():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)
    assert contrast("#ff0000", "#ffffff") == pytest.approx(4.0, abs=0.01)


def test_mix_moves_from_the_first_colour_to_the_second():
    assert [mix("#000000", "#c86400", share) for share in (0, 0.25, 1)] == ["#000000", "#321900", "#c86400"]


def test_a_colour_that_reads_well_is_left_alone():
    assert readable("#2d4f7c", on="#ffffff") == "#2d4f7c"


@given(colours, colours)
def test_any_colour_can_be_made_readable_on_any_other(colour, background):
    assert contrast(readable(colour, on=background), background) >= 4.5
    assert contrast(ink_on(background), background) >= 4.5
    assert contrast(*fill_and_ink(colour)) >= 4.5


@pytest.mark.parametrize("look", LOOK_COLOURS)
@given(colours, colours, colours, st.booleans())
def test_any_theme_reads_in_both_modes(look, primary, accent, paper, dark):
    shade = shades(Theme(look=look, primary=primary, accent=accent, paper=paper), dark=dark)
    for text in ("ink", "muted", "heading", "good", "bad", "mixed"):
        for surface in ("page", "panel", "well", "soft", "good-soft", "bad-soft"):
            assert contrast(shade[text], shade[surface]) >= 4.5, (text, surface)
    for fill in ("primary", "trim", "ribbon", "refusal"):
        assert contrast(shade[fill], shade[f"{fill}-ink"]) >= 4.5
