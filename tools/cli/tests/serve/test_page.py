"""The page, in Chromium."""

import itertools
import re
import shutil
import signal
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

PARAGRAPH = (
    "The jury praised the election, and the mayor signed a bill that raises the rate of interest. " * 8
)
BANK = "He cashed a check at the bank"
LICENCE = Path("/usr/share/common-licenses/GPL-3")
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def tab(browser):
    """An empty tab, in which no script may fail and nothing may be loaded from elsewhere."""
    with browser.new_context() as context:
        tab, faults, addresses = context.new_page(), [], []
        tab.set_default_timeout(60_000)
        tab.on("pageerror", lambda fault: faults.append(fault))
        tab.on("request", lambda request: addresses.append(request.url))
        yield tab
    assert faults == [] and all(address.startswith("http://127.0.0.1:") for address in addresses)


@pytest.fixture
def page(tab, server):
    tab.goto(f"{server.url}/?method=hybrid")
    settle(tab)
    return tab


@pytest.fixture(scope="module")
def prose():
    """35 KB of wrapped and indented text."""
    return LICENCE.read_text() if LICENCE.exists() else pytest.skip(f"there is no {LICENCE}")


def settle(page):
    expect(page.locator("#tagged")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#graph svg")).to_be_visible()


def enter(page, text):
    page.fill("#text", text)
    settle(page)


def choose(page, choice, method):
    page.select_option(choice, method)
    settle(page)


def word(page, text):
    return page.locator("#tagged button").filter(has=page.get_by_text(text, exact=True).first)


def text_without_labels(page):
    return page.evaluate("""() => {
        const copy = tagged.cloneNode(true);
        copy.querySelectorAll("small").forEach((label) => label.remove());
        return copy.textContent;
    }""")


def test_meanings_follow_typing_and_the_keyboard_reaches_the_dictionary(page):
    page.keyboard.press("Control+a")
    page.keyboard.type("😀 She cashed a check at the bank")
    settle(page)
    assert text_without_labels(page) == "😀 She cashed a check at the bank"
    labels = ["exchange for cash", "written order directing a…", "financial institution that…"]
    expect(page.locator("#tagged small")).to_have_text(labels)
    for key in ["Tab", "Tab", "Tab", "ArrowLeft"]:
        page.keyboard.press(key)
    expect(page.locator("#word h2")).to_have_text("check")
    expect(page.locator("#graph .chosen").first).to_contain_text("check#n#1")
    while not page.evaluate("document.activeElement.matches('#word button')"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#entries")).to_contain_text("a written order directing a bank")
    page.locator("#entries").get_by_role("button", name="draft", exact=True).press("Enter")
    expect(page.locator("#entries h3")).to_contain_text("bill of exchange")
    page.keyboard.press("Escape")
    page.locator("#graph .chosen").first.press("Enter")
    expect(page.locator("#entries h3")).to_contain_text("cheque")


@pytest.mark.parametrize("method", ["neural", "hybrid", "chains"])
def test_in_long_prose_the_explanation_is_of_the_answer_that_is_shown(page, prose, method):
    choose(page, "#method", method)
    enter(page, prose)
    assert text_without_labels(page) == prose
    words = page.locator("#tagged button")
    for button in [word(page, "follow").last, *map(words.nth, range(0, words.count(), 200))]:
        button.click()
        settle(page)
        expect(page.locator("#word h2")).to_have_text(button.locator("span").text_content())
        definition = button.get_attribute("title")
        expect(page.locator("#word dd")).to_have_text(definition)
        expect(page.locator("#word ol li").first).to_contain_text(definition)
    assert not re.search(r"Sentence \d", page.locator("#graph").text_content())


def test_an_edit_asks_for_one_part_and_keeps_the_other_words_and_the_selection(page, prose):
    enter(page, prose)
    word(page, "warranty").first.click()
    page.evaluate("window.before = Array.from(tagged.querySelectorAll('button'))")
    asked = []
    page.on("request", lambda request: asked.append(request.url.rsplit("/", 1)[1]))
    page.evaluate("text.focus(), text.setSelectionRange(0, 0)")
    page.keyboard.insert_text("Dogs bark. ")
    settle(page)
    assert asked.count("tag") == 1
    assert page.evaluate("before.filter((button) => button.isConnected).length / before.length") > 0.9
    expect(word(page, "warranty").first).to_have_attribute("aria-pressed", "true")


def test_indents_stay_and_keys_with_alt_are_the_browser_s(page):
    enter(page, "dogs\n        cats")
    dogs, cats = (word(page, text).bounding_box() for text in ("dogs", "cats"))
    assert cats["x"] > dogs["x"] + 20 and cats["y"] > dogs["y"]
    press = "own => own.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowLeft', altKey: true, bubbles: true, cancelable: true}))"
    assert word(page, "cats").evaluate(press)
    expect(page.locator("#word h2")).to_have_text("cats")


def test_a_slow_answer_leaves_nothing_old_looking_current(page):
    enter(page, BANK)
    held = []
    page.route("**/explain", lambda route: held.append(route))
    word(page, "check").click()
    expect(page.locator("#word")).to_contain_text("Finding out why…")
    expect(page.locator("#word h2")).to_have_text("check")
    expect(page.locator("#word li, #graph svg")).to_have_count(0)

    page.route("**/tag", lambda route: held.append(route))
    page.fill("#text", "geese")
    expect(page.get_by_role("status")).to_have_text("Tagging…")
    for area in ("#tagged", "#word"):
        expect(page.locator(area)).to_have_css("opacity", "0.35")


def test_a_hung_server_is_reported_and_the_page_recovers(tab, start):
    with start() as server:
        tab.clock.install()
        tab.goto(server.url)
        settle(tab)
        server.process.send_signal(signal.SIGSTOP)
        with tab.expect_request("**/tag"):
            tab.fill("#text", "geese")
        tab.clock.fast_forward(30_000)
        expect(tab.get_by_role("alert")).to_contain_text("takes too long")
        expect(tab.locator("#tagged button, #word h2, #graph svg")).to_have_count(0)
        server.process.send_signal(signal.SIGCONT)
        expect(tab.locator("#word h2")).to_have_text("geese")
        expect(tab.locator("#error")).to_be_hidden()


def test_a_stopped_server_is_reported_until_it_is_started_again(tab, start):
    with start() as server:
        tab.goto(server.url)
        settle(tab)
    tab.fill("#text", "geese")
    expect(tab.get_by_role("alert")).to_contain_text("does not answer")
    with start(port=server.address[1]):
        expect(tab.locator("#word h2")).to_have_text("geese")


def test_a_first_health_check_that_fails_is_no_count_of_zero(tab, server):
    tab.route("**/health", lambda route: route.abort())
    tab.goto(server.url)
    tab.fill("#text", "geese")
    expect(tab.get_by_role("alert")).to_contain_text("does not answer")
    expect(tab.get_by_role("status")).to_be_empty()
    tab.unroute("**/health")
    expect(tab.get_by_role("status")).to_have_text("Words with a meaning: 1")


def test_every_method_and_its_numbers_are_described(page, server):
    enter(page, "He walked to the bank")
    for method in server.ask("/health")[1]["methods"]:
        choose(page, "#method", method)
        # A new method needs its line in page/glossary.js.
        assert re.fullmatch(rf"{method} \w.*\.", page.locator("#about").text_content()), method
        panel = page.locator("#word").text_content()
        assert ("%" in panel) == ("chance that the meaning is right" in panel), method
        assert "No other word" not in panel

    choose(page, "#method", "first-sense")
    expect(page.locator("#word")).to_contain_text("This method gives no scores")
    expect(page.locator("#word .number")).to_have_count(0)
    choose(page, "#method", "walk")
    expect(page.locator("#word")).to_contain_text("not a probability")
    choose(page, "#method", "hybrid")
    enter(page, "on the bank")
    expect(page.locator("#word")).to_contain_text("The context may still matter")


def test_reload_and_back_keep_the_text_and_the_methods(page):
    enter(page, BANK)
    choose(page, "#method", "walk")
    choose(page, "#rival", "chains")
    word(page, "check").click()
    page.reload()
    settle(page)
    page.get_by_role("link", name="API").click()
    page.wait_for_url("**/openapi.json")
    page.go_back()
    settle(page)
    assert [page.input_value(field) for field in ("#text", "#method", "#rival")] == [BANK, "walk", "chains"]
    expect(page.locator("#word h2")).to_have_text("check")


def test_the_dictionary_has_a_history_suggestions_and_plain_words(page):
    address = page.url
    page.get_by_role("button", name="Dictionary").click()
    page.fill("#query", "dogg")
    page.keyboard.press("Enter")
    page.locator("#entries").get_by_role("button", name="dog", exact=True).click()
    dog = page.locator("#entries article").first
    dog.locator("p", has_text="is a member of").get_by_role("button", name="pack").click()
    expect(page.locator("#entries")).to_contain_text("a group of hunting animals")
    expect(page.locator("#query")).to_have_value("pack")

    page.go_back()
    expect(dog).to_contain_text("genus Canis")
    page.fill("#query", "break")
    page.keyboard.press("Enter")
    expect(dog).to_contain_text("break#")
    for names in page.locator("#entries p").evaluate_all(
        "rows => rows.map(row => Array.from(row.querySelectorAll('button'), own => own.textContent))"
    ):
        assert len(set(names)) == len(names)

    page.click("#close")
    expect(page).to_have_url(address)
    page.get_by_role("button", name="Dictionary").click()
    page.go_back()
    expect(page.locator("#dictionary")).to_be_hidden()
    expect(page.locator("#text")).to_be_visible()


def test_a_comparison_names_both_answers_at_the_top(page):
    enter(page, BANK)
    choose(page, "#rival", "first-sense")
    expect(page.locator("#tagged .differs .rival")).to_have_text(["≠ sloping land"])
    expect(page.locator("#summary")).to_contain_text(
        "1 of 3 words. What first-sense chose instead is marked ≠"
    )
    expect(page.locator("#word dt")).to_have_text(["hybrid", "first-sense"])
    expect(page.locator("#word dd")).to_contain_text(["a financial institution", "sloping land"])


def test_a_correction_shows_at_once_follows_edits_and_is_saved_as_an_example(page):
    enter(page, "Geese flew. He cashed [sic] a check\nat the bank. The end.")
    word(page, "bank").click()
    page.get_by_label("a building in which").check()
    expect(word(page, "bank")).to_contain_text("✎ building in which")
    expect(page.locator("#word dt")).to_have_text(["hybrid", "you"])
    word(page, "Geese").click()
    page.get_by_label("none of WordNet’s").check()
    word(page, "check").click()
    page.locator("#word input").nth(1).check()
    page.locator("#word input").first.check()

    enter(page, "Look! " + page.input_value("#text"))
    page.reload()
    expect(page.locator("#tagged .corrected span")).to_have_text(["Geese", "bank"])
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save 2 corrections").click()
    assert saving.value.path().read_text().splitlines() == [
        "He cashed \\[sic\\] a check at the [bank].\tbank#n#9",
        "[Geese] flew.\tnone",
    ]
    page.click("#discard")
    expect(page.locator("#tagged .corrected")).to_have_count(0)


def test_a_text_file_can_be_dropped_and_another_is_refused(page):
    def drop(name, content):
        files = page.evaluate_handle(
            """([name, bytes]) => {
                const files = new DataTransfer();
                files.items.add(new File([new Uint8Array(bytes)], name));
                return files;
            }""",
            [name, list(content)],
        )
        page.dispatch_event("main", "drop", {"dataTransfer": files})

    drop("a.txt", "A café\r\nfor geese".encode("utf-16"))
    expect(page.locator("#word h2")).to_have_text("geese")
    drop("a.png", b"\x89PNG\0")
    expect(page.get_by_role("alert")).to_contain_text("a.png is not plain text")
    expect(page.locator("#text")).to_have_value("A café\nfor geese")


@pytest.mark.parametrize("method", ["hybrid", "network", "similarity"])
def test_the_whole_graph_fits_and_nothing_in_it_overlaps(page, method):
    choose(page, "#method", method)
    enter(page, PARAGRAPH)
    expect(page.locator("#graph .word").first).to_contain_text("interest")

    def boxes():
        return page.locator("#graph text").evaluate_all(
            "all => all.map(one => one.getBoundingClientRect().toJSON())"
        )

    for width in (1280, 340):
        page.set_viewport_size({"width": width, "height": 640})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert len(boxes()) >= 6 and all(box["right"] <= width for box in boxes())
    page.get_by_role("button", name="Show at full size").click()
    for a, b in itertools.combinations(boxes(), 2):
        assert a["right"] <= b["left"] or b["right"] <= a["left"] or abs(a["y"] - b["y"]) >= 9


def test_a_weight_of_similarity_lights_its_own_edge(page):
    choose(page, "#method", "similarity")
    enter(page, BANK)
    row = page.locator("#graph li").last
    row.hover()
    weight = float(re.search(r"is like .*, weight (.*)", row.text_content())[1])
    assert float(page.locator("#graph .lit title").text_content()) == pytest.approx(weight, rel=0.05)


def test_the_page_and_its_graph_turn_dark(page):
    colours = "[getComputedStyle(document.body).backgroundColor, getComputedStyle(graph.querySelector('rect')).fill]"
    assert page.evaluate(colours) == ["rgb(255, 255, 255)"] * 2
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(colours) == ["rgb(20, 24, 31)"] * 2


def test_an_error_replaces_the_results_until_it_is_mended(page):
    page.route("**/tag", lambda route: route.fulfill(status=503, json={"error": "the server is overloaded"}))
    page.fill("#text", "geese")
    expect(page.get_by_role("alert")).to_contain_text("overloaded")
    expect(page.locator("#tagged button, #graph svg")).to_have_count(0)
    page.unroute("**/tag")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#word h2")).to_have_text("geese")
    expect(page.locator("#error")).to_be_hidden()


def test_markup_stays_text(tab, markup_server, markup):
    tab.goto(markup_server.url)
    tab.fill("#text", f"{markup} a cat and a dog")
    expect(tab.locator("#word h2")).to_have_text("dog")
    assert markup in text_without_labels(tab)
    expect(tab.locator("#word")).to_contain_text(markup)
    tab.locator("#graph .chosen").first.click()
    expect(tab.locator("#entries article")).to_contain_text(markup)
    assert tab.locator("img").count() == 0 and tab.title().startswith("wsd")
