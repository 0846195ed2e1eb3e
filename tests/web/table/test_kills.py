import os

import pytest

from tests.table_kills import write_through_kills

KILLS = 50


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
def test_no_acknowledged_write_is_lost_or_doubled(tmp_path):
    acknowledged, stored, integrity = write_through_kills(tmp_path, KILLS)
    assert len(acknowledged) > KILLS
    assert (stored, integrity) == (acknowledged, "ok")
