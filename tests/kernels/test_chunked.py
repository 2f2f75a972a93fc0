"""The host's chunked kernels, with chunks so small that every plan spans several."""

import pytest

from conform.kernels.chunked import Chunked
from tests.kernels.machines import Machines


class TestChunked(Machines):
    rounds_once = False

    @pytest.fixture
    def machine(self, request):
        return Chunked(7 if "generated" in request.node.name else 1000)
