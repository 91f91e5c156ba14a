"""This course's settings, for `iriskit` and for nbgrader's own commands and pages."""

from pathlib import Path

from iriskit.binding import use_iriskit

c = get_config()  # noqa: F821
use_iriskit(__file__)

c.CourseDirectory.course_id = "iris"

# Where nbgrader hands work out and takes it in. On a shared server, name a folder outside the
# course that every student can reach.
exchange = Path(__file__).resolve().parent / "exchange"
exchange.mkdir(exist_ok=True)
c.Exchange.root = str(exchange)

# Limits on student code, at their defaults.
# c.Iriskit.cpu_seconds = 10
# c.Iriskit.total_seconds = 300
# c.Iriskit.memory_mb = 2048
# c.Iriskit.output_mb = 1
# c.Iriskit.submission_mb = 50
