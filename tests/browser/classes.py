"""A class as the browser tests need it: its pages opened, and its games played by the routes."""

from playwright.sync_api import expect

from tests.browser.phones import Phone


def open_desk(phone, teacher):
    return phone.open(teacher.server, f"/teach/{teacher.code}#{teacher.key}")


def open_projector(phone, teacher):
    key = teacher.ask("GET", "/board").json()["projector"]
    return phone.open(teacher.server, f"/projector/{teacher.code}#{key}")


def go_to(desk: Phone, tab):
    desk.page.get_by_role("navigation").get_by_role("button", name=tab).click()


def next_step(desk: Phone, label):
    """It must be the main button."""
    main = desk.page.locator(".next-step button")
    expect(main).to_have_text(label)
    main.click()
