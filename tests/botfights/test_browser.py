"""The site's jobs, done in headless Chromium against `showdown botfights serve`."""

import subprocess
from dataclasses import replace
from types import SimpleNamespace

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from scripts.botfights.league.bot import Brain
from support import SHOWDOWN, chromium, require, running, wait_for

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser():
    with chromium() as driver:
        yield driver


@pytest.fixture
def site(league, browser, monkeypatch):
    def text(selector):
        return browser.execute_script("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def fill(selector, *keys):
        browser.find_element(By.CSS_SELECTOR, selector).send_keys(*keys)

    monkeypatch.setenv("BOTFIGHTS_TOKEN", "sesame")
    command = [*SHOWDOWN, "botfights", "serve", "--port", "0", "--interval-ms", "200", "--cooldown-ms", "0"]
    with running(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as server:
        url = server.stderr.readline().split()[-1].removesuffix("/docs")
        browser.get(url)
        yield SimpleNamespace(
            url=url,
            server=server,
            text=text,
            fill=fill,
            shows=lambda selector, words, timeout=30: wait_for(lambda: words in text(selector), timeout),
        )


def test_a_bot_is_entered_tested_and_sent_to_fight_by_keyboard(site, browser, league, stand_in):
    hook = stand_in(lambda request: request.reply({"answer": MARKUP})).url
    assert "no bots yet" in site.text("#board") and "no fights yet" in site.text("#feed")
    site.fill("#enter [name=name]", MARKUP, Keys.TAB, hook, Keys.ENTER)
    site.shows("#enter output", "Enter the token first")
    browser.switch_to.active_element.send_keys("sesam", Keys.TAB, Keys.ENTER)
    site.shows("#enter output", "not this server's token")
    browser.switch_to.active_element.send_keys(Keys.END, "e", Keys.TAB, Keys.ENTER)
    site.shows("h1", MARKUP)

    site.fill("#test button", Keys.ENTER)
    site.shows("#test output", "0 of 3 right")
    assert site.text("#trials").count(MARKUP) == 3 and league.store.fight_count() == 0

    league.store.add_bot("rival", Brain("mock", 0.9))
    browser.get(site.url)
    site.fill("#fight [name=a]", MARKUP, Keys.TAB, "rivl", Keys.ENTER)
    site.shows("#fight output", "no bot 'rivl'")
    site.fill("#fight [name=b]", Keys.BACKSPACE, "al", Keys.ENTER)
    site.shows("h1", "Fight 1")
    assert site.text(".round .answer .said") == MARKUP and not browser.find_elements(By.CSS_SELECTOR, "[onerror]")

    browser.execute_cdp_cmd(
        "Emulation.setDeviceMetricsOverride", {"width": 320, "height": 640, "deviceScaleFactor": 1, "mobile": False}
    )
    for path in ("/", "/bots/rival", f"/bots/{MARKUP}", "/fights/1"):
        browser.get(site.url + path)
        assert browser.execute_script("return document.documentElement.scrollWidth") <= 320, path
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def test_a_set_up_error_shows_the_servers_own_message(site, browser, league, stand_in):
    url = stand_in(lambda request: request.reply({"error": "pull it first"}, 404)).url
    league.store.add_bot("model", Brain("openai", url=url, model="tiny"))
    browser.get(f"{site.url}/bots/model")
    site.fill("#token", "sesame", Keys.TAB, Keys.ENTER)
    site.shows("#test output", "pull it first")


def test_the_loop_fills_the_feed_and_a_lost_server_is_noticed(site, league, mocks):
    site.fill("#token", "sesame")
    site.fill("#loop button", Keys.ENTER)
    site.shows("#feed", "The loop is running")
    site.shows("#feed", "Fight ")
    site.fill("#loop button + button", Keys.ENTER)
    site.shows("#feed", "The loop is stopped")
    site.shows("#feed", f"Fight {league.store.fight_count()} ")
    site.server.terminate()
    site.shows("#offline", "cannot be reached")


def test_a_fight_is_filmed_on_demand_and_plays(site, browser, league, mocks, fight, opengl):
    require("ffmpeg")
    league.rules = replace(league.rules, round_limit=1)
    fight(mocks[9], mocks[0])
    browser.get(f"{site.url}/fights/1")
    site.fill("#film button", Keys.ENTER)
    site.shows("#film output", "Filming")
    wait_for(lambda: "Filming" not in site.text("#film output"), 300)
    assert site.text("#film output") == ""
    wait_for(lambda: browser.execute_script("return document.querySelector('video').currentTime > 0.2"))
    browser.refresh()
    assert wait_for(lambda: browser.execute_script("return document.querySelector('video').duration")) > 8


def test_a_page_from_another_origin_cannot_act(site, browser, league, mocks, fight):
    fight(mocks[9], mocks[0])
    browser.get(site.url.replace("127.0.0.1", "localhost") + "/api/health")
    outcomes = browser.execute_script(
        """const post = {method: "POST", headers: {Authorization: "Bearer sesame"}};
        return Promise.allSettled([
            fetch(arguments[0] + "/api/scheduler/start", post),
            fetch(arguments[0] + "/api/scheduler/start", {...post, mode: "no-cors"}),
            fetch(arguments[0] + "/api/fights/1/film", {mode: "no-cors"}),
        ]).then((all) => all.map((each) => each.status))""",
        site.url,
    )
    browser.get(site.url)
    assert outcomes == ["rejected", "fulfilled", "fulfilled"] and "The loop is stopped" in site.text("#feed")
    assert not list(league.store.file.parent.glob("*-films"))
