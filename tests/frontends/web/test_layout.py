"""Measures the page in Chromium and in WebKit, at each stage of real hands."""

from itertools import cycle

import pytest

pytest.importorskip("playwright", reason="Playwright is not installed")

from tests.rigs.browser import chromium
from tests.rigs.page_frame import has_webkit, in_chromium, in_webkit
from tests.rigs.page_stages import NAMES, record_night

pytestmark = pytest.mark.slow
SIZES = [(320, 568), (375, 553), (390, 844), (568, 320), (1280, 720)]
SCREENS = [(*size, scale) for size in SIZES for scale in (100, 200)]
SMALLEST = [screen for screen in SCREENS if 320 in screen or screen == (375, 553, 200)]


@pytest.fixture(scope="module")
def nights(tmp_path_factory):
    """Ten seats are the most crowded. Four and seven are seated differently."""
    tables = {10: {"game": "cash", "straddle": True, "run_twice": True}, 7: {}, 4: {}}
    return {
        seats: record_night(tmp_path_factory.mktemp("night"), seats, **settings)
        for seats, settings in tables.items()
    }


@pytest.fixture(scope="module", params=["chromium", "webkit"])
def engine(request):
    if request.param == "chromium" and not chromium():
        pytest.skip("Chromium is not installed")
    if request.param == "webkit" and not has_webkit():
        pytest.skip("WebKitWebDriver (webkit2gtk-driver), xvfb-run or xauth is not installed")
    with in_chromium() if request.param == "chromium" else in_webkit() as call:
        yield request.param, call


def test_nothing_is_covered_clipped_or_off_the_screen(engine, nights):
    """Chromium shows a full table in every language on the smallest screens. Others rotate."""
    name, call = engine
    stages = " ".join(stage for stage, _ in nights[10]["en"])
    assert all(each in stages for each in ("turn", "ahead", "two boards", "rebuy", "chat", "away"))
    languages, faults = cycle(NAMES), []
    for seats, night in nights.items():
        for screen in SCREENS if seats == 10 else SMALLEST:
            is_thorough = name == "chromium" and seats == 10 and screen in SMALLEST
            for language in NAMES if is_thorough else [next(languages)]:
                survey = call("survey", {"screens": [screen], "stages": night[language]})
                assert survey["layouts"] > 15
                faults += [f"{seats} seats, {fault}" for fault in survey["found"]]
    if faults:
        pytest.fail("\n".join(faults))


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        ("#dock", "translate: 0 -40px", "overlaps"),
        ("#actions", "translate: 0 40px", "off the screen"),
        ("#call", "font-size: 90px; min-width: 0; overflow-wrap: anywhere", "breaks a word"),
        ("#news", "max-height: 10px", "the news is clipped"),
    ],
)
def test_the_measure_finds_a_layout_that_is_spoilt(engine, nights, selector, style, fault):
    _, call = engine
    stages = dict(nights[4]["en"])
    call("load", {"width": 320, "height": 568, "scale": 100, "words": stages["words"]})
    call("show", {"update": stages["turn"]})
    assert fault in " ".join(call("faultsWith", {"selector": selector, "style": style}))
