import itertools
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

PARAGRAPH = (
    "The jury praised the election, and the mayor signed a bill that raises the rate of interest. " * 8
)
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, server):
    with browser.new_context() as context:
        page, faults, addresses = context.new_page(), [], []
        page.on("pageerror", lambda fault: faults.append(fault))
        page.on("request", lambda request: addresses.append(request.url))
        page.goto(server.url)
        expect(page.locator("#graph svg")).to_be_visible()
        yield page
    assert faults == [] and all(address.startswith("http://127.0.0.1:") for address in addresses)


def test_senses_follow_typing_and_the_keyboard_reaches_the_dictionary(page):
    page.keyboard.press("Control+a")
    page.keyboard.type("😀 She cashed a check at the bank")
    expect(page.locator("#tagged")).to_have_text("😀 She cashedv 1 a checkn 1 at the bankn 2")
    for key in ["Tab", "Tab", "Tab", "ArrowLeft"]:
        page.keyboard.press(key)
    expect(page.locator("#word h2")).to_have_text("check")
    expect(page.locator("#graph .chosen").first).to_contain_text("check#n#1")
    while not page.evaluate("document.activeElement.matches('#word button')"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#entries")).to_contain_text("a written order directing a bank")
    page.locator("#entries button", has_text="draft.n.01").press("Enter")
    expect(page.locator("#entries h3")).to_contain_text("bill of exchange")
    page.keyboard.press("Escape")
    page.locator("#graph .chosen").first.press("Enter")
    expect(page.locator("#entries h3")).to_contain_text("cheque")


def test_disagreements_are_marked(page):
    page.fill("#text", "He cashed a check at the bank")
    page.select_option("#rival", "first-sense")
    expect(page.locator("#tagged .differs")).to_have_text(["bankn 2 ≠ 1"])
    expect(page.locator("#summary")).to_have_text("They disagree on 1 of 3")
    expect(page.locator("#word li:has(.mark)")).to_contain_text("sloping land")


@pytest.mark.parametrize("method", ["hybrid", "network", "similarity"])
def test_a_paragraph_fits_a_phone_and_nothing_in_its_graph_overlaps(page, method):
    page.set_viewport_size({"width": 340, "height": 640})
    page.select_option("#method", method)
    page.fill("#text", PARAGRAPH)
    expect(page.locator("#graph .word").first).to_contain_text("interest")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    boxes = page.locator("#graph text").evaluate_all(
        "all => all.map(one => one.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) > 8
    for a, b in itertools.combinations(boxes, 2):
        assert a["right"] <= b["left"] or b["right"] <= a["left"] or abs(a["y"] - b["y"]) >= 9


def test_a_text_too_long_to_explain_whole_is_explained_around_the_word(page):
    page.fill("#text", "😀 Of the. " * 2000 + "He cashed a check.")
    expect(page.locator("#word h2")).to_have_text("check")
    expect(page.locator("#graph .chosen").first).to_contain_text("check#n#1")


def test_a_full_score_stays_on_one_line(page):
    page.fill("#text", "corgi")
    share = page.locator("#word .share", has_text="100.0%")
    assert share.bounding_box()["height"] < 30 and share.evaluate("own => own.scrollWidth <= own.clientWidth")


def test_the_page_and_its_graph_turn_dark(page):
    colours = "[getComputedStyle(document.body).backgroundColor, getComputedStyle(graph.querySelector('rect')).fill]"
    assert page.evaluate(colours) == ["rgb(255, 255, 255)"] * 2
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(colours) == ["rgb(20, 24, 31)"] * 2


def test_an_error_replaces_the_results_until_it_is_mended(page):
    page.fill("#text", "bank " * 4000)
    page.select_option("#method", "paths")
    expect(page.get_by_role("alert")).to_contain_text("over 16 KiB")
    expect(page.locator("#tagged button, #graph svg")).to_have_count(0)
    page.fill("#text", "geese")
    expect(page.locator("#word h2")).to_have_text("geese")
    expect(page.locator("#error")).to_be_hidden()


def test_markup_stays_text(page, markup_server, markup):
    page.goto(markup_server.url)
    page.fill("#text", f"{markup} a cat and a dog")
    expect(page.locator("#tagged")).to_contain_text(markup)
    expect(page.locator("#word")).to_contain_text(markup)
    page.locator("#graph .chosen").first.click()
    expect(page.locator("#entries article")).to_contain_text(markup)
    assert page.locator("img").count() == 0 and page.title().startswith("wsd")
