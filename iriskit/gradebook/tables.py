"""The columns of nbgrader's tables that we use, and the tables that we add beside them."""

from sqlalchemy import Boolean, Column, DateTime, Float, Interval, MetaData, String, Table, Text

_THEIRS = MetaData()
OURS = MetaData()


def _theirs(name: str, text: str = "", **typed: type) -> Table:
    columns = [Column(column, Text) for column in text.split()]
    columns += [Column(column, kind) for column, kind in typed.items()]
    return Table(name, _THEIRS, Column("id", Text, primary_key=True), *columns)


course = _theirs("course")
assignment = _theirs("assignment", "name course_id", duedate=DateTime)
notebook = _theirs("notebook", "name assignment_id kernelspec")
base_cell = _theirs("base_cell", "name notebook_id type")
grade_cell = _theirs("grade_cells", "cell_type", max_score=Float)
task_cell = _theirs("task_cells", "cell_type", max_score=Float)
solution_cell = _theirs("solution_cells")
source_cell = _theirs("source_cell", "name notebook_id cell_type source checksum", locked=Boolean)
student = _theirs("student", "first_name last_name email lms_user_id")
submission = _theirs(
    "submitted_assignment", "assignment_id student_id", timestamp=DateTime, extension=Interval
)
submitted_notebook = _theirs(
    "submitted_notebook",
    "assignment_id notebook_id",
    flagged=Boolean,
    late_submission_penalty=Float,
)
grade = _theirs(
    "grade",
    "notebook_id cell_id",
    auto_score=Float,
    manual_score=Float,
    extra_credit=Float,
    needs_manual_grade=Boolean,
)
comment = _theirs("comment", "notebook_id cell_id auto_comment manual_comment")
NBGRADERS = set(_THEIRS.tables)

# Without these, the formgrader's pages take time in the square of the class size.
INDEXES = [
    ("grade", "notebook_id"),
    ("comment", "notebook_id"),
    ("submitted_notebook", "assignment_id"),
    ("submitted_assignment", "student_id"),
]

# The formgrader saves a mark with no record of the answer that it was given for.
marked_answer = Table(
    "iriskit_marked_answer",
    OURS,
    Column("id", String(32), primary_key=True),  # the grade's
    Column("digest", String(32)),  # of the answer that the marker last had in front of them
    Column("doubted", Text),  # the mark and comment at the time the answer changed
)
# Manual marks and comments whose cell has left the notebook. They return if it does.
retired = Table(
    "iriskit_retired_mark",
    OURS,
    Column("id", String(32), primary_key=True),
    *(Column(name, String(128)) for name in ("assignment", "student", "notebook", "cell")),
    Column("manual_score", Float),
    Column("extra_credit", Float),
    Column("manual_comment", Text),
)
late_policy = Table(
    "iriskit_late_policy",
    OURS,
    Column("id", String(128), primary_key=True),  # the assignment's name
    Column("grace", Interval),
    Column("percent_per_day", Float),
)
# nbgrader's own extension needs a submission to hang on; this one can come first.
extension = Table(
    "iriskit_extension",
    OURS,
    Column("assignment", String(128), primary_key=True),
    Column("student", String(128), primary_key=True),
    Column("until", DateTime),
    Column("extra", Interval),
)
# What the learning platforms call each student: a Canvas id, a login, a participant number.
platform_key = Table(
    "iriskit_platform_key",
    OURS,
    Column("student", String(128), primary_key=True),
    Column("kind", String(160), primary_key=True),
    Column("value", Text),
)
