"""gunicorn, as `cribbage serve` runs it: with nothing imported from the current folder."""

import os

from gunicorn.app.wsgiapp import WSGIApplication


class Application(WSGIApplication):  # type: ignore[misc]
    def chdir(self) -> None:
        """gunicorn would also put the folder first on the import path."""
        os.chdir(self.cfg.chdir)


Application("%(prog)s [OPTIONS]", prog="gunicorn").run()
