"""One person's nbgrader commands and JupyterLab server."""

import json
import os
import re
import socket
import subprocess
import threading
import time

from tests import kit

LOOPBACK = "http://127.0.0.1:"
PATIENCE = 120_000  # ms
_TOKEN = "for-tests"
_SERVER = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port=0",
    f"--IdentityProvider.token={_TOKEN}",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
    "--ServerApp.jpserver_extensions=jupyter_lsp=False",
]
_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}


class Desk:
    """Jupyter and nbgrader keep their files in `home`. No virtual environment is activated."""

    def __init__(self, folder, home):
        self.folder, self._server = folder, None
        places = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
        self.environment = kit.QUICK | {name: str(home / name) for name in places}
        self.environment |= {"PATH": os.defpath}
        for name, values in _SETTINGS.items():
            path = home / places[0] / f"lab/user-settings/@jupyterlab/{name}.jupyterlab-settings"
            path.parent.mkdir(parents=True)
            path.write_text(json.dumps(values))

    def run(self, *command, **options):
        return kit.run(self.folder, *command, env=self.environment, **options)

    def nbgrader(self, *arguments, **options):
        return self.run("nbgrader", *arguments, **options)

    def start(self):
        self._server = subprocess.Popen(
            [kit.BIN / "jupyter-lab", *_SERVER],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._address, self._known = None, threading.Event()
        threading.Thread(target=self._follow_log, daemon=True).start()
        return self

    def _follow_log(self):
        for line in self._server.stderr:
            print(line, end="")  # pytest shows it if the test fails
            if not self._address and (found := re.search(rf"{LOOPBACK}[1-9]\d*", line)):
                self._address = found[0]
                self._known.set()
        self._known.set()

    def url(self, path):
        self._known.wait(PATIENCE / 1000)
        assert self._address, "JupyterLab did not start"
        # The server logs its address before it listens there.
        while self._server.poll() is None and not _listens(self._address):
            time.sleep(0.05)
        return f"{self._address}/{path}"

    def open(self, window, path):
        window.request.get(self.url(f"api/status?token={_TOKEN}"))  # logs in
        page = window.new_page()
        page.goto(self.url(path))
        return page

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._server:
            self._server.terminate()  # it shuts its kernels down first
            try:
                self._server.wait(PATIENCE / 1000)
            finally:
                self._server.kill()


def _listens(address):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(address.removeprefix(LOOPBACK)))) == 0


def press(formgrader, column):
    """Press a button in one of the formgrader's tables, and return what it answers."""
    formgrader.locator(f"td.{column} a").click()
    answer = formgrader.locator("#success-modal, #error-modal")
    text = answer.inner_text()
    assert answer.get_attribute("id") == "success-modal", text
    formgrader.goto(formgrader.url.rstrip("#"))  # a dialog ignores OK while it is fading in
    return text


def mark(formgrader, cell, points, comment):
    """Give a mark and a comment on a submission's page, and wait until both are saved."""
    formgrader.wait_for_function("window.formgrader?.grades?.loaded && formgrader.comments.loaded")
    page = getattr(formgrader, "page", formgrader)
    for field, text in ((f"input#{cell}", str(points)), (f"#{cell}-comment", comment)):
        with page.expect_response(lambda response: response.request.method == "PUT") as saved:
            formgrader.locator(field).fill(text)
            formgrader.locator(field).blur()
        assert saved.value.ok
