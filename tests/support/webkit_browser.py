#!/usr/bin/python3
"""A browser for WebDriver to drive that keeps its cache and storage on disk, which WebKit's own does not.

Usage: webkit_browser.py FOLDER [PROXY]. It runs under the system's Python, which has the bindings.
"""

import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

folder, *proxy = sys.argv[1:]
data = WebKit2.WebsiteDataManager(base_data_directory=f"{folder}/data", base_cache_directory=f"{folder}/cache")
data.get_cookie_manager().set_persistent_storage(f"{folder}/cookies", WebKit2.CookiePersistentStorage.SQLITE)
if proxy:
    data.set_network_proxy_settings(WebKit2.NetworkProxyMode.CUSTOM, WebKit2.NetworkProxySettings.new(proxy[0], None))
context = WebKit2.WebContext.new_with_website_data_manager(data)
view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
view.connect("close", Gtk.main_quit)
window = Gtk.Window(default_width=375, default_height=600, child=view)


def started(_, session):
    about = WebKit2.ApplicationInfo.new()
    about.set_name("phone")
    session.set_application_info(about)
    session.connect("create-web-view", lambda _: view)


def save(download, name):
    download.set_destination(f"file://{folder}/{name}")


context.set_automation_allowed(True)
context.connect("automation-started", started)
context.connect("download-started", lambda _, download: download.connect("decide-destination", save))
window.show_all()
Gtk.main()
