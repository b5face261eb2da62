"""`readlint server`: the gate for the buffers of an editor. Only this imports pygls."""

import gc
import logging
import os
import signal
import sys

from readlint.frontends.server.handlers import register
from readlint.frontends.server.session import Session
from readlint.inputs.git import REPOSITORY_VARIABLES


def serve() -> int:
    """Until the editor leaves. The result is the exit status."""
    logging.basicConfig(level=logging.ERROR, format="%(message)s")
    for name in REPOSITORY_VARIABLES:
        os.environ.pop(name, None)
    # Nothing needs saving, and pygls would wait for its reader, which waits for the editor.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    protocol = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # for whatever a library may print
    session = Session()
    register(session)
    gc.freeze()
    session.start_io(stdout=protocol)
    return session.exit_status
